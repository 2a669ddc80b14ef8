// The page's side of `service-worker.js`.

import { notify } from "./page.js";
import { say } from "./words.js";

const FOLDER = new URL(".", import.meta.url).href;
const ROOT = new URL("..", FOLDER).href;

const keptPage = async () => (await caches.match(`${ROOT}index.html`, { cacheName: ROOT, ignoreVary: true }))?.text();

let hasTold = false;

async function tellOfUpdate() {
  const page = await keptPage();
  if (hasTold || !page || page.includes(FOLDER.slice(ROOT.length))) return;
  hasTold = true;
  notify("update", () => say("page-update-ready"));
}

/** @param {Response} game */
async function register(game) {
  // The worker finds it there, and need not download it again.
  const cache = await caches.open(ROOT);
  const address = `${FOLDER}inkdelve.bin`;
  if (await cache.match(address, { ignoreVary: true })) void game.body?.cancel();
  else await cache.put(address, game);
  return navigator.serviceWorker.register(`${ROOT}service-worker.js`, { updateViaCache: "none" });
}

/** @param {ServiceWorkerRegistration} registration */
async function follow(registration) {
  const newest = () => registration.installing ?? registration.waiting ?? registration.active;
  const watch = () => registration.installing?.addEventListener("statechange", () => registration.waiting && tellOfUpdate());
  registration.addEventListener("updatefound", watch);
  watch();
  if (registration.waiting) void tellOfUpdate();
  // It may be fetched before there is a worker to see that.
  new PerformanceObserver((fetches) => {
    if (fetches.getEntriesByName(`${FOLDER}fusion-pixel.bin`).length > 0) newest()?.postMessage("font");
  }).observe({ type: "resource", buffered: true });
  if (registration.installing) return;
  // Chromium puts off its own check while the game runs. With no network this fails, which is no fault.
  await registration.update().catch(() => undefined);
  // Something has emptied the cache.
  if (!registration.installing && !(await keptPage())) newest()?.postMessage("build");
}

/**
 * Keeps the site for use with no network, where the browser can. The game plays either way.
 * @param {Response} game as it arrives, with its body unread
 */
export async function keep(game) {
  try {
    if ("serviceWorker" in navigator) await follow(await register(game.clone()));
  } catch (cause) {
    console.warn("the site is not kept for use with no network:", cause);
    await keptPage().then((page) => void (page ?? caches.delete(ROOT))).catch(() => undefined);
  }
}
