// The page's own elements and messages. All text goes in as text, never as markup.

import { loseGame, say, watchLanguage } from "./words.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export const isForFingers = matchMedia("(pointer: coarse)").matches;
export const canvas = element("game", HTMLCanvasElement);

/**
 * @param {string} words
 * @param {() => void} onClick
 * @returns {HTMLButtonElement}
 */
export function button(words, onClick) {
  return Object.assign(document.createElement("button"), { textContent: words, onclick: onClick });
}

/** @type {Map<string, {line: HTMLElement, words: () => string, close: () => void}>} */
const notices = new Map();

/** One that has no words yet waits for the game. */
function drawNotices() {
  for (const { line, words, close } of notices.values()) {
    const [text, ok] = [words(), say("page-ok", {}, "OK")];
    if (!text || line.textContent === text + ok) continue;
    line.replaceChildren(text, button(ok, close));
    if (!line.isConnected) element("notices", HTMLElement).append(line);
  }
}
watchLanguage(drawNotices);

/**
 * A line above the game, in place of any other on its topic.
 * @param {string} topic
 * @param {() => string} words asked again when the language changes
 * @param {() => void} [onClose]
 */
export function notify(topic, words, onClose) {
  const close = () => {
    withdraw(topic);
    canvas.focus();
    onClose?.();
  };
  notices.set(topic, { line: notices.get(topic)?.line ?? document.createElement("p"), words, close });
  // Not at once, for the game may be in the middle of its work.
  queueMicrotask(drawNotices);
}

/** @param {string} topic */
export function withdraw(topic) {
  notices.get(topic)?.line.remove();
  notices.delete(topic);
}

let hasFailed = false;

/** Whether the game has stopped for good. */
export const isStopped = () => hasFailed;

/**
 * What the curtain says while the game is not up.
 * @param {string} words
 */
export function showStatus(words) {
  if (!hasFailed) element("status", HTMLElement).textContent = words;
}

/**
 * Brings the curtain down for good. The first cause is the one that stays.
 * @param {string} words
 */
export function fail(words) {
  showStatus(words);
  hasFailed = true;
  loseGame();
  element("progress", HTMLElement).hidden = true;
  element("curtain", HTMLElement).hidden = false;
}

export function raiseCurtain() {
  element("curtain", HTMLElement).hidden = !hasFailed;
  canvas.focus();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
