// The address bar. It holds the seed and the room itself, so it means the same to everyone.
// Which of this browser's files the room is stays in `history.state`.

import { decodeRoom, encodeRoom, seedOf } from "./link.js";
import * as rooms from "./rooms.js";
import * as store from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./store.js").Bytes} Bytes */

/** Firefox takes no address over 1 MiB. */
const LONGEST = 1_000_000;

/** @type {bigint | undefined} */
let seed;
/** Counts changes, so that slow work gives way to what came after it. */
let edition = 0;

/** @param {Bytes} [room] */
export async function linkTo(room) {
  const fields = new URLSearchParams(seed === undefined ? {} : { seed: String(seed) });
  if (room) fields.set("room", await encodeRoom(room));
  return Object.assign(new URL(location.href), { hash: String(fields) }).href;
}

/**
 * @param {{path: string, isBehind: boolean} | null} state
 * @param {string} [address]
 */
function replace(state, address) {
  try {
    history.replaceState(state, "", address);
  } catch (cause) {
    // Safari limits how often.
    console.warn("the address is not changed:", cause);
  }
}

/**
 * Notes that the file is newer than the address, so that a reload opens the file.
 * @param {string} path
 */
export function fallBehind(path) {
  edition += 1;
  if (!history.state?.isBehind || history.state.path !== path) replace({ path, isBehind: true });
}

/** @param {{path: string, bytes: Bytes}} [room] */
export async function show(room) {
  const [mine, before] = [(edition += 1), location.href];
  const [link, bare] = await Promise.all([linkTo(room?.bytes), linkTo()]);
  if (mine !== edition || location.href !== before) return;
  const isTooLong = link.length > LONGEST;
  replace(room ? { path: room.path, isBehind: isTooLong } : null, isTooLong ? bare : link);
}

/**
 * Reads the address, and keeps its room if that is new here. Throws if it is a bad link.
 * @param {number} limit of a room, in bytes
 * @returns {Promise<{seed?: bigint, path?: string, challenge?: string} | undefined>} nothing if the address has changed meanwhile
 */
export async function follow(limit) {
  const [mine, fields, state] = [(edition += 1), new URLSearchParams(location.hash.slice(1)), history.state];
  const [digits, packed] = [fields.get("seed"), fields.get("room")];
  if (fields.has("edit")) throw new Error(say("page-link-without-room"));
  if (fields.has("challenge")) return { challenge: location.hash };
  const wanted = digits === null ? undefined : seedOf(digits);
  const bytes = packed === null ? undefined : await decodeRoom(packed, limit);
  if (mine !== edition) return undefined;
  // The game keeps the last seed that it was given.
  seed = wanted ?? seed;
  const own = rooms.isRoom(state?.path ?? "") ? state.path : undefined;
  if (own && store.has(own) && (state.isBehind || (bytes && rooms.holds(own, bytes)))) return { seed, path: own };
  return { seed, path: bytes && rooms.keep(own ? rooms.nameOf(own) : "shared", bytes) };
}
