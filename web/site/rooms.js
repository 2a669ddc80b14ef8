// The player's own rooms: their files and their names.

import * as store from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./store.js").Bytes} Bytes */

const LONGEST_NAME = 60;

/**
 * The game may still be playing one of these, so no other room gets its path.
 * @type {Set<string>}
 */
const removed = new Set();
store.watch((path) => store.has(path) || removed.add(path));

/** @param {string} path */
export const isRoom = (path) => /^\/levels\/[^/]+\.txt$/i.test(path);
/** @param {string} path */
export const nameOf = (path) => path.slice("/levels/".length, -".txt".length);
export const all = () => store.paths().filter(isRoom);

/**
 * @param {string} path
 * @param {Bytes} bytes
 */
export function holds(path, bytes) {
  const kept = store.read(path);
  return kept?.length === bytes.length && kept.every((byte, index) => byte === bytes[index]);
}

/**
 * Whether a room of that name has left a run, which a new one would inherit. See `Home::save_for`.
 * @param {string} name
 */
function hasRun(name) {
  const plain = [...name].slice(0, 40).map((letter) => (/[a-z0-9]/i.test(letter) ? letter : "-")).join("");
  return store.names("/saves").some((save) => /^(.*)-[0-9a-f]{16}\.ron$/.exec(save)?.[1] === plain);
}

/**
 * Keeps a room under its name, or under another if a different room has that. Returns its path.
 * @param {string} stem
 * @param {Bytes} bytes
 */
export function keep(stem, bytes) {
  const named = (/** @type {number} */ number) => `/levels/${stem}${number > 1 ? `-${number}` : ""}.txt`;
  const same = all().find((path) => path.startsWith(`/levels/${stem}`) && holds(path, bytes));
  if (same) return same;
  for (let number = 1; ; number += 1) {
    const path = named(number);
    if (store.has(path) || removed.has(path) || hasRun(nameOf(path))) continue;
    store.write(path, bytes);
    return path;
  }
}

/**
 * Keeps the file as it is now, beside itself.
 * @param {string} path
 */
export function keepCopy(path) {
  let copy = `${path}.replaced`;
  for (let number = 2; store.has(copy); number += 1) copy = `${path}.replaced-${number}`;
  const bytes = store.read(path);
  if (bytes) store.write(copy, bytes);
}

/** @type {((from: string, to: string) => void) | undefined} */
let hearRename;

/** @param {(from: string, to: string) => void} hear */
export function watchRenames(hear) {
  hearRename = hear;
}

/**
 * Its older copies go with it. Returns why not, if it cannot have that name.
 * @param {string} path
 * @param {string} wanted
 * @returns {string | undefined}
 */
export function rename(path, wanted) {
  const name = wanted.trim().replace(/\.txt$/i, "");
  const to = `/levels/${name}.txt`;
  if (to === path) return undefined;
  // It must also do for a file on any desktop.
  if (!/^[^.]/.test(name) || /[/\\:*?"<>|\p{Cc}]/u.test(name) || name.length > LONGEST_NAME) {
    return say("page-name-invalid", { longest: LONGEST_NAME }, `A name has 1 to ${LONGEST_NAME} characters, no dot at its start, and none of / \\ : * ? " < > |`);
  }
  const familyOf = (/** @type {string} */ room) => store.paths().filter((one) => one === room || one.startsWith(`${room}.replaced`));
  if (familyOf(to).length > 0) return say("page-name-taken", { name }, `There is already a room named ${name}.`);
  familyOf(path).forEach((from) => store.rename(from, to + from.slice(path.length)));
  hearRename?.(path, to);
  return undefined;
}
