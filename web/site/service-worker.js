// Keeps the site for use with no network. `scripts/web` fills in the build, and puts this beside the page.
//
// The kept page names its build's folder, so storing the page last is what switches builds. Any version of this
// worker then serves the new build, and none has to take a page from another.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FOLDER = "BUILD/";
/** @type {Record<string, string>} The SHA-256 of each file in the folder. */
const DIGESTS = {
  // DIGESTS
};
/** Kept only for players who have needed it. */
const FONT = "fusion-pixel.bin";
const PAGE = "index.html";
const BESIDE_BUILD = ["manifest.json", "licenses/INDEX.txt", PAGE];
/** Also the cache's name, since another copy of the site may share the host. */
const ROOT = worker.registration.scope;

/** @param {string} address */
const pathOf = (address) => address.split(/[?#]/)[0].slice(ROOT.length) || PAGE;
/** @param {string} path */
const folderOf = (path) => path.match(/^game-\d+\//)?.[0];
/** @param {string} path */
const kept = (path) => caches.match(ROOT + path, { cacheName: ROOT, ignoreVary: true });
const keptPaths = async () => (await (await caches.open(ROOT)).keys()).map(({ url }) => pathOf(url));

/**
 * A server in mid-upload sends parts of files, or another build's page.
 * @param {string} path
 * @param {Response} response
 */
async function isSound(path, response) {
  if (!response.ok) return false;
  if (path === PAGE) return (await response.clone().text()).includes(FOLDER);
  if (!folderOf(path)) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === DIGESTS[path.slice(FOLDER.length)];
}

/** @param {string} path */
async function obtain(path) {
  const old = folderOf(path) && (await kept(path));
  if (old && (await isSound(path, old))) return undefined;
  const response = await fetch(ROOT + path, { cache: "no-cache" });
  if (!(await isSound(path, response))) throw new Error(`the server lacks this build's ${path}`);
  // A copy, because a browser refuses a page that came by a redirect.
  return new Response(await response.blob(), response);
}

/**
 * @param {Cache} cache
 * @param {string[]} names in the build's folder
 */
async function keepFiles(cache, names) {
  for (const name of names.filter((name) => name in DIGESTS)) {
    const response = await obtain(FOLDER + name);
    if (response) await cache.put(ROOT + FOLDER + name, response);
  }
}

/** @param {string[]} paths */
async function discard(paths) {
  const cache = await caches.open(ROOT);
  await Promise.all(paths.map((path) => cache.delete(ROOT + path)));
}

async function keepBuild() {
  // Opened once, so that if it is deleted midway, the rest of the build does not land in a new one.
  const cache = await caches.open(ROOT);
  const before = await keptPaths();
  try {
    const beside = await Promise.all(BESIDE_BUILD.map(obtain));
    await keepFiles(cache, Object.keys(DIGESTS).filter((name) => name !== FONT || before.some((path) => path.endsWith(`/${FONT}`))));
    for (const [index, response] of beside.entries()) if (response) await cache.put(ROOT + BESIDE_BUILD[index], response);
  } catch (cause) {
    // Part of a build only takes room from the saves.
    if (before.includes(PAGE)) await discard((await keptPaths()).filter((path) => path.startsWith(FOLDER) && !before.includes(path)));
    else await caches.delete(ROOT);
    throw cause;
  }
}

const keepFont = async () => keepFiles(await caches.open(ROOT), [FONT]);

async function discardOldBuilds() {
  const paths = await keptPaths();
  // What a newer worker has fetched so far would look old.
  if (worker.registration.installing) return;
  const page = (await (await kept(PAGE))?.text()) ?? "";
  await discard(paths.filter((path) => !page.includes(folderOf(path) ?? "")));
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
// This comes once every page of the worker before has closed. The page of a first visit is claimed, so that it holds
// the next worker back too, and its own build stays.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(discardOldBuilds)));
worker.addEventListener("message", (event) => event.waitUntil(event.data === "font" ? keepFont() : keepBuild()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== "GET" || !request.url.startsWith(ROOT) || !(folderOf(path) || BESIDE_BUILD.includes(path))) return;
  event.respondWith(kept(path).catch(() => undefined).then((response) => response ?? fetch(request)));
});
