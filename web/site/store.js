// The game's files. They live in memory, where the game reads and writes them at once, and each
// change is copied to IndexedDB. So a failure of the browser's storage loses nothing while the tab is open.

import { notify, withdraw } from "./page.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const TABLE = "files";
const RETRY_MILLISECONDS = 1000;

/** @type {Map<string, Bytes>} */
const files = new Map();
/** @type {Set<string>} */
const unstored = new Set();
/** @type {IDBDatabase | undefined} */
let database;
let isFailing = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Waits until no other tab has the files. A database cannot be deleted while a tab holds it open,
 * and unlike the Web Locks API that also works on a plain http server.
 */
async function becomeTheOnlyTab() {
  indexedDB.deleteDatabase("inkdelve-tab");
  const claim = await outcome(indexedDB.open("inkdelve-tab"));
  // This keeps the claim from being collected as garbage.
  addEventListener("pagehide", (event) => event.persisted || claim.close());
}

/**
 * Reads what is stored. Returns whether the browser allows storage at all.
 * @param {() => void} onLongWait called if another tab seems to have the files
 * @returns {Promise<boolean>}
 */
export async function open(onLongWait) {
  const wait = setTimeout(onLongWait, 1500);
  try {
    await becomeTheOnlyTab().finally(() => clearTimeout(wait));
    const request = indexedDB.open("inkdelve", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    const opened = await outcome(request);
    const table = opened.transaction(TABLE).objectStore(TABLE);
    const [paths, contents] = await Promise.all([outcome(table.getAllKeys()), outcome(table.getAll())]);
    paths.forEach((path, index) => files.set(String(path), contents[index]));
    database = opened;
  } catch (cause) {
    console.warn("storage is not used:", cause);
  }
  return database !== undefined;
}

/** Whether closing the tab would lose turns. */
export function isAtRisk() {
  return isFailing || (!database && [...unstored].some((path) => path.startsWith("/saves/")));
}

/** One transaction for all, so that a finished run is never in neither its save nor the history. */
export function flush() {
  clearTimeout(timer);
  timer = undefined;
  if (!database || unstored.size === 0) return;
  const paths = [...unstored];
  unstored.clear();
  /** @param {unknown} cause */
  const retry = (cause) => {
    isFailing = true;
    const what = cause instanceof Error && cause.name === "QuotaExceededError" ? "is full" : "has failed";
    notify("storage", `Not saved: this browser's storage ${what}. The old save is kept, and the game keeps trying. Under Files you can export this run, or make room.`);
    paths.forEach((path) => unstored.add(path));
    clearTimeout(timer);
    timer = setTimeout(flush, RETRY_MILLISECONDS);
  };
  try {
    const transaction = database.transaction(TABLE, "readwrite");
    const table = transaction.objectStore(TABLE);
    paths.forEach((path) => (files.has(path) ? table.put(files.get(path), path) : table.delete(path)));
    transaction.onabort = () => retry(transaction.error);
    transaction.oncomplete = () => {
      isFailing = false;
      withdraw("storage");
    };
    transaction.commit();
  } catch (cause) {
    retry(cause);
  }
}

/** @param {string} path */
function noteChange(path) {
  unstored.add(path);
  timer ??= setTimeout(flush);
}

/** @param {string} path */
export function has(path) {
  return files.has(path);
}

/** @param {string} path */
export function read(path) {
  return files.get(path);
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
 * For a file that the game is only to read.
 * @param {string} path
 * @param {Bytes} bytes
 */
export function lend(path, bytes) {
  files.set(path, bytes);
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
  noteChange(path);
  return files.delete(path);
}

/**
 * Removes it in a transaction of its own, which goes through even when the storage is full.
 * @param {string} path
 */
export function discard(path) {
  remove(path);
  database?.transaction(TABLE, "readwrite").objectStore(TABLE).delete(path);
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

/**
 * Keeps a room under its name, or under another if a different room has that. Returns its path.
 * @param {string} stem
 * @param {Bytes} bytes
 */
export function keepRoom(stem, bytes) {
  for (let number = 1; ; number += 1) {
    const path = `/levels/${stem}${number > 1 ? `-${number}` : ""}.txt`;
    const old = files.get(path);
    if (!old) write(path, bytes);
    if (!old || (old.length === bytes.length && old.every((byte, index) => byte === bytes[index]))) return path;
  }
}
