// Long work goes to a Web Worker with a copy of the game, so that it never holds up a key.
import { download } from "./page.js";
import * as store from "./store.js";

/** @typedef {{kind: string, errand: string, files: Map<string, Uint8Array>, language: string, font?: Uint8Array}} Errand */
/** @typedef {{answer?: string, fault?: string, written: Map<string, Uint8Array | undefined>, downloads: [string, Uint8Array<ArrayBuffer>][]}} Outcome */

/** @type {WebAssembly.Module} */
let game;
/** @type {Map<number, Worker>} */
const running = new Map();
let count = 0;

/** @param {WebAssembly.Module} compiled */
export function useGame(compiled) {
  game = compiled;
}

/**
 * @param {Omit<Errand, "files">} errand
 * @param {string[]} reads the files and folders that it needs
 * @param {(answer: string) => void} hear
 * @param {(sentence: string) => void} hearFault
 * @returns {number}
 */
export function send(errand, reads, hear, hearFault) {
  const [worker, number] = [new Worker(new URL("helper.js", import.meta.url), { type: "module" }), ++count];
  const paths = store.paths().filter((path) => reads.some((read) => `${path}/`.startsWith(`${read}/`)));
  worker.onmessage = (/** @type {MessageEvent<Outcome>} */ { data: { answer, fault, written, downloads } }) => {
    worker.terminate();
    // What it wrote is kept, though nobody waits for its answer any more.
    for (const [path, bytes] of written) {
      if (bytes) store.write(path, bytes);
      else store.remove(path);
    }
    for (const [name, bytes] of downloads) download(name, bytes);
    if (!running.delete(number)) return;
    if (answer === undefined) hearFault(fault ?? "a worker has stopped");
    else hear(answer);
  };
  worker.onerror = () => running.delete(number) && hearFault("a worker cannot be started");
  worker.postMessage({ game, errand: { ...errand, files: new Map(paths.map((path) => [path, store.read(path)])) } });
  running.set(number, worker);
  return number;
}

/**
 * @param {number} number
 * @param {number} milliseconds
 */
export function rest(number, milliseconds) {
  running.get(number)?.postMessage({ rest: milliseconds });
}

/** @param {number} number */
export function callOff(number) {
  running.get(number)?.postMessage({ stop: true });
  running.delete(number);
}

// The game asks for a rest too, but only in the frame that the key is waiting for.
for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, () => running.forEach((_, number) => rest(number, 200)), true);
