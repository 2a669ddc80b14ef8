// A link's fragment, which no server sees: `#room=…&seed=N`. The room is its bytes, deflated, in URL-safe base64.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * @param {string} text
 * @returns {bigint}
 */
export function seedOf(text) {
  if (!/^\d{1,20}$/.test(text) || BigInt(text) >= 2n ** 64n) {
    throw new Error("its seed is no whole number from 0 to 18446744073709551615");
  }
  return BigInt(text);
}

/**
 * @param {Bytes} bytes
 * @returns {Promise<string>}
 */
export async function encodeRoom(bytes) {
  const packed = await new Response(new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Stops unpacking as soon as it is over the limit.
 * @param {string} text
 * @param {number} limit in bytes
 * @returns {Promise<Bytes>}
 */
export async function decodeRoom(text, limit) {
  let length = 0;
  /** @type {TransformStream<Bytes, Bytes>} */
  const gauge = new TransformStream({
    transform: (chunk, output) => ((length += chunk.length) > limit ? output.error() : output.enqueue(chunk)),
  });
  try {
    const packed = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(gauge);
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  } catch (cause) {
    const fault = length > limit ? `is over the limit of ${limit >> 20} MiB` : "is cut short or damaged, so ask for the link again";
    throw new Error(`its room ${fault}`, { cause });
  }
}
