// A worker's side: it starts the Go program, and passes it each request.

import "./wasm_exec.js"; // Go's own, which `make wasm` copies here

/**
 * @param {(text: string) => void} reply
 * @returns {(message: string | WebAssembly.Module) => void}
 */
export function listener(reply) {
  return (message) => {
    if (typeof message === "string") return klondikeAsk(message, reply);
    const go = new Go();
    go.exit = () => {
      throw new Error("it ran out of memory, or has a fault");
    };
    go.run(new WebAssembly.Instance(message, go.importObject));
  };
}
