// The page's own words, which the game looks up in assets/languages/*/page.ftl.

/** @typedef {(key: string, namesAndValues: string[]) => string} LookUp */

/** @type {LookUp | undefined} */
let lookUp;
let hasStopped = false;
/** @type {(() => void)[]} */
const watchers = [];

/**
 * Never call it from within a call that the game is making.
 * @param {string} key written whole and in double quotes, for a test looks for it
 * @param {Record<string, string | number>} [values]
 * @param {string} [english] for what must also show with no game running. All else is empty until the game is up.
 */
export function say(key, values = {}, english = "") {
  if (!lookUp || (hasStopped && english)) return english;
  return lookUp(key, Object.entries(values).flat().map(String));
}

/** @param {() => void} hear called once the game is up, and when its language changes */
export function watchLanguage(hear) {
  watchers.push(hear);
}

export function relabel() {
  if (!lookUp || hasStopped) return;
  for (const one of document.querySelectorAll("[data-say]")) one.textContent = say(one.getAttribute("data-say") ?? "");
  for (const one of document.querySelectorAll("[data-say-label]")) one.setAttribute("aria-label", say(one.getAttribute("data-say-label") ?? ""));
  watchers.forEach((hear) => hear());
}

/** @param {LookUp} message */
export function useGame(message) {
  lookUp = message;
  relabel();
}

export function loseGame() {
  hasStopped = true;
}
