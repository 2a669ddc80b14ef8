// A Web Worker that runs one errand. `scripts/web` gives it a copy of the game's script that imports helper-host.js.
import { desk } from "./helper-host.js";
import startGame, { checkRoom, takeErrand } from "./inkdelve-helper.js";

let [restsUntil, isStopped] = [0, false];

/** Lets a message in. A timer would wait 4 ms each time. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/**
 * @param {WebAssembly.Module} game
 * @param {import("./errands.js").Errand} errand
 * @returns {Promise<string | undefined>}
 */
async function work(game, { kind, errand, files, language, font }) {
  Object.assign(desk, { files, font });
  await startGame({ module_or_path: game });
  if (kind === "room") return checkRoom(errand);
  const slice = takeErrand(kind, errand, language);
  for (;;) {
    const answer = slice();
    if (answer !== undefined) return answer;
    await breathe();
    while (performance.now() < restsUntil) await new Promise((resolve) => setTimeout(resolve, restsUntil - performance.now()));
    if (isStopped) return undefined;
  }
}

addEventListener("message", async ({ data: { game, errand, rest, stop } }) => {
  if (rest) restsUntil = performance.now() + rest;
  isStopped ||= Boolean(stop);
  if (!game) return;
  const answer = await work(game, errand).catch((cause) => void (desk.fault ??= String(cause)));
  postMessage({ answer, fault: desk.fault, written: desk.written, downloads: desk.downloads });
});
