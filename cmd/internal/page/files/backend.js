// The solver behind the page: the server that sent it. `make site` puts the WebAssembly module in this file's place.

const BUSY = 429;

export const solver = {
  /**
   * @param {object} request
   * @param {{signal?: AbortSignal}} options
   * @returns {Promise<object>} the answer, or an object with an error
   */
  async ask(request, { signal }) {
    try {
      const response = await fetch("api", { method: "POST", body: JSON.stringify(request), signal });
      if (response.status === BUSY || response.status > 500) throw new Error(`status ${response.status}`);
      return await response.json();
    } catch (cause) {
      signal?.throwIfAborted();
      throw new Error("The server does not answer. Your game is kept: see that klondike serve is running, and go on.", { cause });
    }
  },
};
