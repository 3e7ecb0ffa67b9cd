/** @param {BlobPart} gzip */
export const inflate = (gzip) =>
  new Response(
    new Blob([gzip]).stream().pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();

/** @param {{ default: string }} module base64 of gzip */
export function unpack({ default: base64 }) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return inflate(bytes);
}
