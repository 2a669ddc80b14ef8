// The connection to IndexedDB, which one tab has at a time, and which the browser may close at any time.

import { fail } from "./page.js";

export const TABLE = "files";

/** @type {IDBDatabase | undefined} */
let claim;
/** @type {Promise<void> | undefined} */
let claiming;
/** @type {IDBDatabase | undefined} */
let connection;
let hasClaimed = false;
let isOutdated = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Whether another tab may have written since this one read. If so, this one never writes again. */
export const isRetired = () => isOutdated;

export const current = () => connection;

export function disconnect() {
  connection?.close();
  connection = undefined;
}

export function retire() {
  isOutdated = true;
  disconnect();
  claim?.close();
}

/**
 * Waits until no other tab has the files. A database cannot be deleted while a tab holds it open,
 * and unlike the Web Locks API that also works on a plain http server.
 */
async function becomeTheOnlyTab() {
  indexedDB.deleteDatabase("inkdelve-tab").onblocked = () => {
    if (!hasClaimed) return;
    retire();
    fail("Inkdelve has started in another tab. Close that one, and reload this page to play here.");
  };
  claim = await outcome(indexedDB.open("inkdelve-tab"));
  hasClaimed = true;
  claim.onclose = () => {
    claiming = undefined;
    disconnect();
    // At once, before another tab can come and go unseen. If this fails, the next write tries again.
    holdClaim().catch(console.warn);
  };
  if (isOutdated) claim.close();
}

function holdClaim() {
  return (claiming ??= becomeTheOnlyTab().catch((cause) => {
    claiming = undefined;
    throw cause;
  }));
}

/**
 * @param {() => void} onLoss called if the browser closes this connection
 * @returns {Promise<IDBDatabase>}
 */
export async function connect(onLoss) {
  await holdClaim();
  const request = indexedDB.open("inkdelve", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  const opened = await outcome(request);
  if (isOutdated) {
    opened.close();
    throw new Error("another tab has the files");
  }
  opened.onclose = opened.onversionchange = () => {
    if (opened !== connection) return;
    disconnect();
    onLoss();
  };
  return (connection = opened);
}
