// Files that are dropped or chosen. They are only lent to the game, which asks before it keeps any.

import { edit } from "./editor.js";
import { ask } from "./host.js";
import { canvas, element, notify, withdraw } from "./page.js";
import * as rooms from "./rooms.js";
import * as store from "./store.js";
import { say } from "./words.js";

/** @typedef {{name: string, bytes: import("./store.js").Bytes}} Loan */

const LARGEST = 256;
/**
 * The game's own limits in MiB, by the first of these that a name has. A save may be larger only on a desktop.
 * @type {[RegExp, number][]}
 */
const LIMITS = [[/\.zip\b/i, LARGEST], [/\.replay\b/i, 64], [/\.(ron|retry)\b/i, LARGEST], [/\.txt\b/i, 4]];
const FOREIGN = /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|png|jpe?g|gif|webp|svg|heic|mp[34]|mov|ogg|wav|html?|exe|dmg|rar|7z|gz)$/i;

/**
 * Returns why not, if it is not for the game.
 * @param {File} file
 * @returns {Promise<Loan | string>}
 */
async function read(file) {
  const limit = LIMITS.find(([mark]) => mark.test(file.name))?.[1];
  /** @param {string} cause */
  const refusal = (cause) => say("page-drop-refused", { name: file.name, cause });
  if (!limit && (FOREIGN.test(file.name) || /^(image|audio|video)\//.test(file.type))) {
    return refusal(say("page-drop-foreign"));
  }
  if (file.size > (limit ?? LARGEST) * 2 ** 20) return refusal(say("page-drop-too-large", { limit: limit ?? LARGEST }));
  try {
    return { name: file.name.replaceAll("/", "-"), bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return refusal(say("page-drop-unreadable"));
  }
}

/** @param {File[]} files */
async function take(files) {
  if (files.length === 0) return;
  element("files", HTMLDialogElement).close();
  const results = await Promise.all(files.map(read));
  const refusals = results.filter((result) => typeof result === "string");
  const loans = results.filter((result) => typeof result !== "string");
  if (refusals.length > 0) notify("file", () => refusals.join(" "));
  else withdraw("file");
  canvas.focus();
  if (loans.length === 0) return;
  const [{ name, bytes }] = loans;
  // Some browsers and mail programs add .txt to the name of a save.
  const stem = /\.(ron|replay|retry)\b/i.test(name) ? undefined : /^\.*(.*)\.txt(\.replaced(-\d+)?)?$/is.exec(name)?.[1];
  if (loans.length === 1 && stem !== undefined) edit(rooms.keep(stem || "room", bytes));
  else await ask("open", store.lend(loans));
}

export function start() {
  const chosen = element("chosen", HTMLInputElement);
  element("choose", HTMLElement).onclick = () => chosen.click();
  chosen.onchange = () => take([...(chosen.files ?? [])]).finally(() => (chosen.value = ""));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void take([...event.dataTransfer.files]);
  });
}
