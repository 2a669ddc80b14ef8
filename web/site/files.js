// The list under Files. It needs no game, so that saves can be exported even where that cannot run.

import { fileName, roleOf, sections } from "./catalogue.js";
import { summary } from "./durability.js";
import { ask, catchUp } from "./host.js";
import { button, canvas, download, element, isStopped } from "./page.js";
import * as rooms from "./rooms.js";
import * as store from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./catalogue.js").Entry} Entry */

const dialog = element("files", HTMLDialogElement);
const list = element("file-list", HTMLElement);

/** @type {((path: string) => string) | undefined} */
let describeFile;
/** @type {WeakMap<Uint8Array, string>} */
const descriptions = new WeakMap();
/** @type {HTMLElement[]} */
const undescribed = [];

const hasGame = () => describeFile !== undefined && !isStopped();

/** One at a time, and only what is in view, for reading a save takes a moment. */
function describeNext() {
  const line = undescribed.shift();
  const path = line?.dataset.path ?? "";
  const bytes = store.read(path);
  if (undescribed.length > 0) setTimeout(describeNext);
  if (!bytes || !dialog.open || !line?.isConnected || !hasGame()) return;
  const words = descriptions.get(bytes) ?? describeFile?.(path) ?? "";
  descriptions.set(bytes, words);
  if (words) line.querySelector("small")?.prepend(`${words} · `);
}

const inView = new IntersectionObserver((sightings) => {
  for (const { target, isIntersecting } of sightings) {
    if (!isIntersecting) continue;
    inView.unobserve(target);
    if (undescribed.push(/** @type {HTMLElement} */ (target)) === 1) setTimeout(describeNext);
  }
});

/**
 * @param {string} tag
 * @param {...(Node | string)} children
 */
function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {string[]} paths
 * @param {number | undefined} date
 */
function facts(paths, date) {
  const size = paths.reduce((sum, path) => sum + (store.read(path)?.length ?? 0), 0) / 1024;
  const when = date && new Date(date).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return [when, size < 1024 ? `${Math.ceil(size)}\u00a0KiB` : `${(size / 1024).toFixed(1)}\u00a0MiB`].filter(Boolean).join(" · ");
}

/** @param {string} path */
function give(path) {
  catchUp();
  const bytes = store.read(path);
  if (bytes) download(fileName(path), bytes);
}

/** @param {string} path */
function rename(path) {
  let [name, fault] = [/** @type {string | null} */ (rooms.nameOf(path)), /** @type {string | undefined} */ (say("page-name-room", {}, "Name this room:"))];
  while (fault && (name = prompt(fault, name ?? "")) !== null) fault = rooms.rename(path, name);
  draw();
}

/**
 * @param {string} what
 * @param {string[]} paths
 */
function remove(what, paths) {
  const count = paths.length;
  const question = count > 1
    ? say("page-delete-all", { name: what, count }, `Delete ${what}, with all ${count} of its files, for good?`)
    : say("page-delete-one", { name: what }, `Delete ${what} for good?`);
  if (!confirm(question)) return;
  store.discard(paths);
  draw();
}

/**
 * @param {string} title
 * @param {string} path
 * @param {string[]} paths all that goes if it is deleted
 * @param {number | undefined} date
 */
function line(title, path, paths, date) {
  const made = Object.assign(make("div", make("span", make("b", title), make("small", facts(paths, date)))), { className: "file" });
  made.dataset.path = path;
  if (store.has(path)) {
    if (rooms.isRoom(path)) made.append(button(say("page-rename", {}, "Rename"), () => rename(path)));
    made.append(Object.assign(button(say("page-export", {}, "Export"), () => give(path)), { title: fileName(path) }));
    inView.observe(made);
  }
  made.append(button(say("page-delete", {}, "Delete"), () => remove(title, paths)));
  return made;
}

/**
 * @param {Entry} entry
 * @param {boolean} isUnfolded
 */
function item(entry, isUnfolded) {
  const made = make("li", line(entry.title, entry.path, entry.files, entry.date));
  const companions = entry.files.filter((file) => file !== entry.path);
  if (companions.length === 0) return made;
  const [count, noun] = [companions.length, companions.length > 1 ? "files" : "file"];
  const label = store.has(entry.path)
    ? say("page-more-files", { count }, `${count} more ${noun}`)
    : say("page-kept-files", { count }, `${count} kept ${noun}`);
  const lines = companions.map((file) => line(roleOf(file, entry), file, [file], store.dateOf(file)));
  const fold = Object.assign(make("details", make("summary", label), ...lines), { open: isUnfolded });
  fold.dataset.entry = entry.path;
  made.append(fold);
  return made;
}

function draw() {
  const unfolded = [...list.querySelectorAll("details")].filter((fold) => fold.open).map((fold) => fold.dataset.entry);
  inView.disconnect();
  const parts = sections().map(({ heading, entries }) =>
    make("section", make("h3", heading), make("ul", ...entries.map((entry) => item(entry, unfolded.includes(entry.path))))),
  );
  list.replaceChildren(...(parts.length > 0 ? parts : [make("p", say("page-files-none", {}, "Nothing is stored yet."))]));
}

function show() {
  catchUp();
  draw();
  for (const id of ["choose", "export-all"]) element(id, HTMLButtonElement).disabled = !hasGame();
  void summary().then((words) => (element("durability", HTMLElement).textContent = words));
  dialog.showModal();
}

export function offerList() {
  const opener = element("show-files", HTMLButtonElement);
  [opener.disabled, opener.onclick] = [false, show];
  element("hide-files", HTMLElement).onclick = () => dialog.close();
  element("export-all", HTMLElement).onclick = () => {
    // The game may have something to say.
    dialog.close();
    catchUp();
    void ask("export", "");
  };
  dialog.onclose = () => canvas.focus();
}

/**
 * Adds what takes a running game.
 * @param {(path: string) => string} describe
 */
export function useGame(describe) {
  describeFile = describe;
  if (dialog.open) show();
}
