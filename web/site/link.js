// A link's fragment, which no server sees: `#room=…&seed=N`. The room is its bytes, deflated, in URL-safe base64.

import { say } from "./words.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * @param {string} text
 * @returns {bigint}
 */
export function seedOf(text) {
  if (!/^\d{1,20}$/.test(text) || BigInt(text) >= 2n ** 64n) {
    throw new Error(say("page-link-bad-seed"));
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
    const fault = length > limit ? say("page-link-too-large", { limit: limit >> 20 }) : say("page-link-damaged");
    throw new Error(fault, { cause });
  }
}
