// Sorts the stored files into what a player thinks of as one thing: a run, a room or a pack.

import * as store from "./store.js";
import { say } from "./words.js";

/**
 * @typedef {object} Entry
 * @property {() => string} section which gives its heading
 * @property {string} title
 * @property {string} path of its main file, which may be gone, or be a folder
 * @property {string[]} files the main one and its companions
 * @property {number} [date]
 */

const SECTIONS = [
  () => say("page-section-runs", {}, "Runs in progress"),
  () => say("page-section-rooms", {}, "Rooms"),
  () => say("page-section-packs", {}, "Packs"),
  () => say("page-section-finished", {}, "Finished runs"),
  () => say("page-section-other", {}, "Settings and other files"),
];
const [RUNS, ROOMS, PACKS, FINISHED, OTHER] = SECTIONS;
const TITLES = new Map([
  ["/saves/campaign.ron", () => say("page-file-campaign", {}, "Campaign")],
  ["/saves/puzzle.ron", () => say("page-file-puzzle", {}, "Puzzle")],
  ["/settings.ron", () => say("page-file-settings", {}, "Settings")],
  ["/puzzles.ron", () => say("page-file-solved", {}, "Solved puzzles")],
  ["/earned.ron", () => say("page-file-earned", {}, "What you have earned")],
]);

/** @param {string} path */
export const fileName = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * The entry that a file belongs to.
 * @param {string} file
 * @returns {Omit<Entry, "files">}
 */
function placeOf(file) {
  const original = file.replace(/\.(replaced|damaged)(-\d+)?$/, "");
  const [, folder, name] = original.split("/");
  if (folder === "saves") {
    const stem = name.replace(/\.ron\b.*/, "");
    return { section: RUNS, path: `/saves/${stem}.ron`, title: stem.replace(/-[0-9a-f]{16}$|^shipped-(?!.*[0-9a-f]{16}$)/, "") };
  }
  if (folder === "levels") {
    return { section: /\.txt$/i.test(name) ? ROOMS : PACKS, path: `/levels/${name}`, title: name.replace(/\.(txt|zip)$/i, "") };
  }
  if (folder === "history") {
    const [stem] = name.split(".");
    const [, day, hour, minute, second, seed, turn] = /^(.{10})T(\d\d)(\d\d)(\d\d)Z-(\d+)-(\d+)/.exec(stem) ?? [];
    const date = Date.parse(`${day}T${hour}:${minute}:${second}Z`) || undefined;
    return { section: FINISHED, path: `/history/${stem}.ron`, title: day ? say("page-file-finished", { seed, turn }, `Seed ${seed}, turn ${turn}`) : stem, date };
  }
  return { section: OTHER, path: original, title: fileName(original) };
}

/**
 * Runs come newest first, and the rest by name.
 * @returns {{heading: string, entries: Entry[]}[]}
 */
export function sections() {
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const file of store.paths().filter((path) => !/^\/(page|places)\//.test(path))) {
    const place = placeOf(file);
    const date = place.date ?? store.dateOf(place.path) ?? store.dateOf(file);
    const entry = entries.get(place.path) ?? { ...place, title: TITLES.get(place.path)?.() ?? place.title, date, files: [] };
    entry.files.push(file);
    entries.set(place.path, entry);
  }
  /** @type {(one: Entry, other: Entry) => number} */
  const order = (one, other) =>
    ([RUNS, FINISHED].includes(one.section) && (other.date ?? 0) - (one.date ?? 0)) ||
    one.title.localeCompare(other.title, undefined, { numeric: true });
  const all = SECTIONS.map((section) => ({ heading: section(), entries: [...entries.values()].filter((entry) => entry.section === section).sort(order) }));
  return all.filter((section) => section.entries.length > 0);
}

/**
 * What a companion is to its entry.
 * @param {string} file
 * @param {Entry} entry
 */
export function roleOf(file, entry) {
  if (file.startsWith(`${entry.path}/`)) return file.slice(entry.path.length + 1);
  const replaced = /\.replaced(?:-(\d+))?(\.\w+)?$/.exec(file);
  if (replaced) {
    const [number, isRun] = [replaced[1] ?? 1, entry.section === RUNS];
    if (!replaced[2]) {
      if (isRun) return say("page-file-replaced-run", { number }, `Replaced run ${number}`);
      return say("page-file-replaced-copy", { number }, `Replaced copy ${number}`);
    }
    if (replaced[2] === ".replay") {
      if (isRun) return say("page-file-replaced-run-replay", { number }, `Replay of replaced run ${number}`);
      return say("page-file-replaced-copy-replay", { number }, `Replay of replaced copy ${number}`);
    }
  }
  if (file.endsWith(".way.replay")) return say("page-file-other-way", {}, "Replay of another way");
  if (file.endsWith(".replay")) return say("page-file-replay", {}, "Replay");
  if (file.endsWith(".retry")) return say("page-file-retry", {}, "Place to retry from");
  if (file.endsWith(".bak")) return say("page-file-backup", {}, "The save before");
  return /\.damaged-\d+$/.test(file) ? say("page-file-damaged", {}, "Damaged copy") : fileName(file);
}
