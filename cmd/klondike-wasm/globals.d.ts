// What Go's wasm_exec.js and main.go give a worker.

declare module "*/wasm_exec.js";

declare class Go {
  importObject: WebAssembly.Imports;
  exit: (status: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare function klondikeAsk(request: string, reply: (text: string) => void): void;

// What pack writes.

declare module "*/wasm.js" {
  const text: string;
  export default text;
}

declare module "*/browser-worker-text.js" {
  const text: string;
  export default text;
}
