/**
 * Compiles the module from the text that wasm.js holds, which is gzip in base64.
 * @param {string} text
 */
export async function unpack(text) {
  const bytes = atob(text);
  const packed = new Uint8Array(bytes.length);
  for (let i = 0; i < bytes.length; i++) packed[i] = bytes.charCodeAt(i);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
