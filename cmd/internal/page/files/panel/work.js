// The one piece of long work that is under way. It shows while it runs, and can be cancelled.

import { the } from "../dom.js";
import { showError } from "./message.js";

let current = new AbortController();

/**
 * Cancels any other work, and starts this.
 * @param {string} doing
 * @param {(signal: AbortSignal) => Promise<void>} work
 */
export async function startWork(doing, work) {
  cancelWork();
  const mine = (current = new AbortController());
  the("#work").hidden = false;
  the("#work-text").textContent = doing;
  try {
    await work(mine.signal);
  } catch (error) {
    if (!mine.signal.aborted) showError(error);
  }
  if (current === mine) cancelWork();
}

export function cancelWork() {
  current.abort();
  the("#work").hidden = true;
}

the("#work-cancel").addEventListener("click", cancelWork);
