// The game's files. They live in memory, where the game reads and writes them at once, and each
// change is copied to IndexedDB. So a failure of the browser's storage loses nothing while the tab is open.

import * as database from "./database.js";
import { notify, withdraw } from "./page.js";
import { say } from "./words.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const { TABLE, outcome } = database;
const LENT = "/opened/";
const DATES = "/page/dates";
/** The batch of all but rooms and packs, so that a finished run is never in neither its save nor the history. */
const PLAY = "";
const RETRY_MILLISECONDS = 1000;
/** A large file is tried less often, for each try copies it. */
const BYTES_PER_MILLISECOND = 1000;

/** @type {Map<string, Bytes>} */
const files = new Map();
/** @type {Map<string, number>} */
let dates = new Map();
/**
 * Each path with its batch. A batch is stored whole or not at all.
 * @type {Map<string, string>}
 */
const unstored = new Map();
/** @type {Set<string>} */
const failing = new Set();
/** @type {Map<string, ReturnType<typeof setTimeout>>} */
const retries = new Map();
/** @type {((path: string) => void)[]} */
const watchers = [];
let isAllowed = false;
let isReconnecting = false;
let isLeaving = false;
addEventListener("pagehide", () => (isLeaving = true));
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * Reads what is stored. Returns whether the browser allows storage at all.
 * @param {() => void} onLongWait called if another tab seems to have the files
 * @returns {Promise<boolean>}
 */
export async function open(onLongWait) {
  addEventListener("pagehide", () => {
    flush();
    database.retire();
  });
  // A page from the back-forward cache holds the files as they were when it was left.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  const wait = setTimeout(onLongWait, 1500);
  try {
    const connection = await database.connect(reconnect).finally(() => clearTimeout(wait));
    const table = connection.transaction(TABLE).objectStore(TABLE);
    const [keys, contents] = await Promise.all([outcome(table.getAllKeys()), outcome(table.getAll())]);
    keys.forEach((path, index) => files.set(String(path), contents[index]));
    isAllowed = true;
  } catch (cause) {
    console.warn("storage is not used:", cause);
  }
  takeDates();
  return isAllowed;
}

function takeDates() {
  try {
    dates = new Map(JSON.parse(new TextDecoder().decode(files.get(DATES))));
  } catch {
    // Earlier releases kept none.
  }
  files.delete(DATES);
}

/** Whether closing the tab would lose something. */
export function isAtRisk() {
  if (database.isRetired()) return false;
  return failing.size > 0 || (!database.current() && [...unstored.keys()].some((path) => /^\/(saves|levels)\//.test(path)));
}

/**
 * A room or a pack goes with its older copies and nothing else, so that one that does not fit fails alone.
 * @param {string} path
 */
function batchOf(path) {
  return path.startsWith("/levels/") ? path.split("/")[2].replace(/\.replaced(-\d+)?$/, "") : PLAY;
}

async function reconnect() {
  if (!isAllowed || isReconnecting || database.isRetired()) return;
  isReconnecting = true;
  try {
    const connection = await database.connect(reconnect);
    // The browser may have emptied the storage as it closed it.
    const kept = new Set(await outcome(connection.transaction(TABLE).objectStore(TABLE).getAllKeys()));
    for (const path of paths()) if (!kept.has(path) && !unstored.has(path)) unstored.set(path, batchOf(path));
    isReconnecting = false;
    flush();
  } catch (cause) {
    isReconnecting = false;
    database.disconnect();
    noteFailure(PLAY, cause, 0);
  }
}

/**
 * @param {string} batch
 * @param {unknown} cause
 * @param {number} size in bytes
 */
function noteFailure(batch, cause, size) {
  if (database.isRetired()) return;
  const isFull = cause instanceof Error && cause.name === "QuotaExceededError";
  // Safari can lose a connection without closing it.
  if (!isFull) database.disconnect();
  const words = () => {
    const why = isFull ? say("page-storage-full", {}, "this browser's storage is full") : say("page-storage-failed", {}, "this browser's storage has failed");
    return batch === PLAY
      ? say("page-not-saved", { cause: why }, `Not saved: ${why}. The old save is kept, and the game keeps trying. Under Files you can export this run, or make room.`)
      : say("page-not-stored", { name: batch, cause: why }, `${batch} is not stored: ${why}. You can play it until this tab closes. Under Files you can export it, or make room.`);
  };
  if (batch === PLAY || !failing.has(batch)) notify(`storage${batch}`, words);
  failing.add(batch);
  clearTimeout(retries.get(batch));
  const wait = batch === PLAY ? RETRY_MILLISECONDS : Math.max(RETRY_MILLISECONDS, size / BYTES_PER_MILLISECOND);
  retries.set(batch, setTimeout(() => storeBatch(batch), wait));
}

/** @param {string} batch */
function storeBatch(batch) {
  clearTimeout(retries.get(batch));
  retries.delete(batch);
  const connection = database.current();
  if (!connection) return void reconnect();
  const changed = [...unstored.keys()].filter((path) => unstored.get(path) === batch);
  changed.forEach((path) => unstored.delete(path));
  /** @param {unknown} cause */
  const putBack = (cause) => {
    changed.forEach((path) => unstored.set(path, batch));
    if (cause instanceof Error && cause.name === "InvalidStateError" && !failing.has(batch)) {
      // The connection was closed, which is worth a notice only if a new one fails too.
      failing.add(batch);
      database.disconnect();
      return void reconnect();
    }
    noteFailure(batch, cause, changed.reduce((sum, path) => sum + (files.get(path)?.length ?? 0), 0));
  };
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    const begun = (transaction = connection.transaction(TABLE, "readwrite"));
    const table = begun.objectStore(TABLE);
    changed.forEach((path) => (files.has(path) ? table.put(files.get(path), path) : table.delete(path)));
    if (changed.some(has)) table.put(new TextEncoder().encode(JSON.stringify([...dates])), DATES);
    /** @type {DOMException | null} */
    let fault = null;
    begun.onerror = (event) => (fault ??= /** @type {IDBRequest} */ (event.target).error);
    begun.onabort = () => putBack(begun.error ?? fault);
    begun.oncomplete = () => {
      if (fault) return putBack(fault);
      if (retries.has(batch)) return;
      failing.delete(batch);
      withdraw(`storage${batch}`);
    };
    // This outlasts a closing tab. But Firefox then completes the batch even if a part fails, so it is for when that is the lesser risk.
    if (isLeaving || document.hidden || changed.length === 1) begun.commit();
  } catch (cause) {
    putBack(cause);
    // Or the half that was put would be stored.
    if (transaction) Object.assign(transaction, { onabort: null }).abort();
  }
}

/** Saves come first, to have whatever room there is. */
function waitingBatches() {
  return [...new Set([...unstored.values(), ...failing])].sort();
}

export function flush() {
  clearTimeout(timer);
  timer = undefined;
  if (!isAllowed) return;
  waitingBatches().filter((batch) => batch === PLAY || !retries.has(batch)).forEach(storeBatch);
}

/** @param {string} path */
function noteChange(path) {
  if (path.startsWith(LENT)) return;
  if (files.has(path)) dates.set(path, Date.now());
  else dates.delete(path);
  if (!unstored.has(path)) unstored.set(path, batchOf(path));
  timer ??= setTimeout(flush);
  // Not at once, for the game may be in the middle of its work.
  queueMicrotask(() => watchers.forEach((hear) => hear(path)));
}

/** @param {(path: string) => void} hear called after a file is written or removed, by the game or the page */
export function watch(hear) {
  watchers.push(hear);
}

/** @param {string} path */
export function has(path) {
  return files.has(path);
}

/**
 * Each write makes a new array, so the same array means the same contents.
 * @param {string} path
 */
export function read(path) {
  return files.get(path);
}

/**
 * When it was last written, if that is known.
 * @param {string} path
 */
export function dateOf(path) {
  return dates.get(path);
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes copied, for they may lie in the game's memory
 */
export function write(path, bytes) {
  files.set(path, bytes.slice());
  noteChange(path);
}

/**
 * Lets the game read files that are never stored, in place of those lent before. Returns their paths.
 * @param {{name: string, bytes: Bytes}[]} loans
 */
export function lend(loans) {
  for (const path of files.keys()) if (path.startsWith(LENT)) files.delete(path);
  return loans.map(({ name, bytes }, index) => {
    const path = files.has(LENT + name) ? `${LENT}${index}/${name}` : LENT + name;
    files.set(path, bytes);
    return path;
  });
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function append(path, bytes) {
  const old = files.get(path) ?? new Uint8Array();
  const longer = new Uint8Array(old.length + bytes.length);
  longer.set(old);
  longer.set(bytes, old.length);
  files.set(path, longer);
  noteChange(path);
}

/**
 * Returns whether it was there.
 * @param {string} path
 */
export function remove(path) {
  const wasThere = files.delete(path);
  noteChange(path);
  return wasThere;
}

/**
 * The storage holds it under one name or the other, whatever fails.
 * @param {string} from
 * @param {string} to
 */
export function rename(from, to) {
  const bytes = files.get(from);
  if (!bytes) return;
  write(to, bytes);
  remove(from);
  unstored.set(from, batchOf(to));
}

/**
 * Removes files in a transaction of their own, which goes through even when the storage is full,
 * and then stores what was waiting for room.
 * @param {string[]} unwanted
 */
export function discard(unwanted) {
  unwanted.forEach(remove);
  if (!isAllowed) return;
  try {
    const table = database.current()?.transaction(TABLE, "readwrite").objectStore(TABLE);
    unwanted.forEach((path) => table?.delete(path));
  } catch {
    // The connection is closed. The next one removes them.
  }
  waitingBatches().forEach(storeBatch);
}

/** Of every file but those lent. */
export function paths() {
  return [...files.keys()].filter((path) => !path.startsWith(LENT)).sort();
}

/**
 * Of the files and folders directly in a folder.
 * @param {string} folder
 */
export function names(folder) {
  const prefix = folder.replace(/\/?$/, "/");
  const inside = [...files.keys()].filter((path) => path.startsWith(prefix));
  return [...new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]))].sort();
}
