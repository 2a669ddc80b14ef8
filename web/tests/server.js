// A file server on this machine, and waiting for what a browser does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

/** INKDELVE_SITE names another build of the site. */
export const SITE = process.env.INKDELVE_SITE ? pathToFileURL(`${process.env.INKDELVE_SITE}/`) : new URL("../../dist/web/", import.meta.url);
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png", ".json": "application/json" };

/** Each server has an origin, and so a storage, of its own. Its `alter` may change what is sent. */
export async function serve(root = SITE) {
  const server = { sent: 0, alter: undefined, address: "", close: undefined };
  const listener = createServer((request, response) => {
    try {
      const path = new URL(request.url, "http://localhost").pathname;
      assert(path.startsWith(FOLDER));
      const name = path.slice(FOLDER.length).replace(/(^|\/)$/, "$1index.html");
      const bytes = readFileSync(new URL(name, root));
      server.sent += bytes.length;
      response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
      if (!server.alter?.(name, bytes, response)) response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
  server.address = `http://127.0.0.1:${listener.address().port}${FOLDER}`;
  server.close = () => listener.close().closeAllConnections();
  return server;
}

export async function until(what, look) {
  let seen;
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(100)) {
    if ((seen = await look())) return seen;
  }
  assert.fail(`never came: ${what}`);
}

/** Runs in a page. The texts in the browser's storage, by path, and not those in the page's memory. */
export async function readStorage() {
  const outcome = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  // Opening it would create it, without its table.
  if (!(await indexedDB.databases()).some(({ name }) => name === "inkdelve")) return {};
  const database = await outcome(indexedDB.open("inkdelve"));
  const table = database.transaction("files").objectStore("files");
  const [paths, files] = await Promise.all([outcome(table.getAllKeys()), outcome(table.getAll())]);
  database.close();
  return Object.fromEntries(paths.map((path, index) => [path, new TextDecoder().decode(files[index])]));
}
