// The solver behind the page: the server that sent it. `make site` puts the WebAssembly module in this file's place.

export const solver = {
  /**
   * @param {object} request
   * @param {{signal?: AbortSignal}} options
   * @returns {Promise<object>} the answer, or an object with an error
   */
  async ask(request, { signal }) {
    try {
      const response = await fetch("api", { method: "POST", body: JSON.stringify(request), signal });
      return await response.json();
    } catch (cause) {
      signal?.throwIfAborted();
      throw new Error("The server does not answer. Your game is kept: start klondike serve again, and go on.", { cause });
    }
  },
};
