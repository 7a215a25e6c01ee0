/** @import {Spawn} from "./pool.js" */

/**
 * A browser's workers, as the pool takes them.
 * @param {() => Worker} start
 * @returns {Spawn}
 */
export const threadsOf = (start) => (onReply, onFailure) => {
  const worker = start();
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = ({ message }) => onFailure(new Error(`The solver stopped: ${message ?? "its worker could not be loaded"}`));
  return { send: (message) => worker.postMessage(message), keepAlive() {}, end: () => worker.terminate() };
};
