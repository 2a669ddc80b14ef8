// Tells the player how safe their files are in this browser.

import { notify } from "./page.js";
import * as store from "./store.js";
import { say } from "./words.js";

const TOLD_OF_STORAGE = "/page/told-of-storage";
const TOLD_OF_DELETION = "/page/told-of-deletion";

let isAllowed = false;

/**
 * A plain http server has no `navigator.storage`.
 * @param {"persist" | "persisted"} question
 */
const answerTo = async (question) => (await navigator.storage?.[question]?.().catch(() => false)) ?? false;

/** @param {string} mark */
const remember = (mark) => store.write(mark, new Uint8Array());

async function askToKeep() {
  if (store.has(TOLD_OF_DELETION) || (await answerTo("persist"))) return;
  notify("deletion", () => say("page-may-delete"), () => remember(TOLD_OF_DELETION));
}

/** @param {boolean} hasStorage */
export function tell(hasStorage) {
  isAllowed = hasStorage;
  if (!isAllowed) return notify("storage", () => say("page-keeps-nothing"));
  if (store.has(TOLD_OF_STORAGE)) return void askToKeep();
  // A page cannot tell that it is in a private window, so it says this wherever it has not yet.
  notify("private", () => say("page-saves-stay-here"), () => {
    remember(TOLD_OF_STORAGE);
    // Firefox puts this to the player, who by now knows why.
    void askToKeep();
  });
}

/** For the list of files. */
export async function summary() {
  if (!isAllowed) return say("page-files-not-kept", {}, "This browser keeps nothing for this page once the tab closes.");
  if (await answerTo("persisted")) return say("page-files-kept", {}, "This browser has agreed to keep these files until you clear its data.");
  return say("page-files-at-risk", {}, "This browser may delete these files when it is short of space, and Safari may after seven days away.");
}
