// What the game imports from the page, as src/platform/browser/ declares it, and the way to ask things of the game.

import * as errands from "./errands.js";
import { fail, notify, raiseCurtain, withdraw } from "./page.js";
import { hearGamepads } from "./speaker.js";
import { flush } from "./store.js";
import { relabel, say } from "./words.js";

export { callOff as callOffErrand, rest as restErrand } from "./errands.js";
export { download } from "./page.js";
export { speak } from "./reader.js";
export * as speaker from "./speaker.js";
export * as store from "./store.js";

/** @type {Map<ReturnType<typeof setTimeout>, () => void>} */
const timers = new Map();

/**
 * @param {number} milliseconds
 * @param {() => void} work
 */
export function later(milliseconds, work) {
  const timer = setTimeout(() => timers.delete(timer) && work(), milliseconds);
  timers.set(timer, work);
}

/** Has the game write what it has put off, and stores that. */
export function catchUp() {
  for (const [timer, work] of [...timers]) {
    timers.delete(timer);
    work();
  }
  flush();
}
document.addEventListener("visibilitychange", () => document.hidden && catchUp());
// Some browsers send this first. It is heard before the store lets go of the database.
addEventListener("pagehide", catchUp);

/** @type {(hear: (request: string) => boolean) => void} */
let begin;
/** @type {Promise<(request: string) => boolean>} */
const game = new Promise((resolve) => (begin = resolve));

/** @param {(request: string) => boolean} hear */
export function listen(hear) {
  begin(hear);
  requestAnimationFrame(() => requestAnimationFrame(raiseCurtain));
}

/**
 * Waits for the game to be up.
 * @param {"open" | "edit" | "leave" | "restart" | "paint" | "export" | "down" | "up" | "seed" | "challenge" | "wake"} kind
 * @param {string | string[] | bigint} value
 */
export async function ask(kind, value) {
  const request = `{"${kind}":${typeof value === "bigint" ? value : JSON.stringify(value)}}`;
  if (!(await game)(request)) throw new Error(`the game does not understand ${request}`);
}

/** @type {(() => void) | undefined} */
let hearEdit;

/** @param {() => void} hear */
export function watchEdits(hear) {
  hearEdit = hear;
}

export function announceEdit() {
  hearEdit?.();
}

/** @type {((path: string) => void) | undefined} */
let hearRun;
let playing = "";

/** @param {(path: string) => void} hear */
export function watchRuns(hear) {
  hearRun = hear;
}

/**
 * A run has begun. If several do in one frame, only the last counts.
 * @param {string} path of its pack, or "" for one that comes with the game
 */
export function nowPlaying(path) {
  playing = path;
  queueMicrotask(() => hearRun?.(playing));
}

/**
 * A browser only lets gamepads be polled, so that runs while one is connected.
 * @param {() => void} poll
 */
export function pollGamepads(poll) {
  let isPolling = false;
  const round = () => {
    const pads = navigator.getGamepads?.() ?? [];
    isPolling = pads.some(Boolean);
    hearGamepads(pads);
    poll();
    if (isPolling) requestAnimationFrame(round);
  };
  addEventListener("gamepadconnected", () => isPolling || round());
  requestAnimationFrame(() => isPolling || round());
}

/** @param {string} sentence */
export function reportFault(sentence) {
  console.error(sentence);
  fail(`${sentence[0].toUpperCase()}${sentence.slice(1)}. Reload the page to go on from the last save.`);
}

/** The address of this page, for a link to a room. */
export const site = () => location.href.split("#")[0];

export const isAHelper = () => false;

/** @type {Uint8Array | undefined} */
let font;
let isFetchingFont = false;
let hasMissedFont = false;

/** Only some languages need it. If it cannot be had, the game asks again at its next frame. */
export function wideFont() {
  if (!font && !isFetchingFont) {
    isFetchingFont = true;
    fetch(new URL("fusion-pixel.bin", import.meta.url))
      .then(async (response) => {
        if (!response.ok) throw new Error(`the server answered ${response.status}`);
        font = new Uint8Array(await response.arrayBuffer());
        withdraw("font");
        await ask("wake", "");
        // For the page's own words, on a system with no such font.
        const unpacked = new Blob([font.slice()]).stream().pipeThrough(new DecompressionStream("gzip"));
        document.fonts.add(new FontFace("Wide", await new Response(unpacked).arrayBuffer()));
        relabel();
      })
      .catch(() => {
        if (!hasMissedFont) notify("font", () => say("page-font-missing"));
        hasMissedFont = true;
        setTimeout(() => (isFetchingFont = false), 5000);
      });
  }
  return font;
}

/** @param {string} tag */
export function nowSpeaking(tag) {
  document.documentElement.lang = tag;
  // Not at once, for the game is in the middle of its work.
  queueMicrotask(relabel);
}

/**
 * @param {string} kind
 * @param {string} errand
 * @param {string[]} reads
 * @param {(answer?: string) => void} hear with no answer if it has failed
 */
export function sendErrand(kind, errand, reads, hear) {
  return errands.send({ kind, errand, language: document.documentElement.lang, font }, reads, hear, (fault) => {
    console.error(fault);
    hear();
  });
}
