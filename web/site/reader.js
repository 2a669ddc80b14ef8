// What a screen reader gets of the canvas: its news as they come, and all its words to browse.
import { element } from "./page.js";

/** A reader may still be speaking the one before. */
const NEWS_KEPT = 6;
const paragraph = (/** @type {string} */ words) => Object.assign(document.createElement("p"), { textContent: words });

/**
 * @param {string} news
 * @param {string[]} screen
 */
export function speak(news, screen) {
  element("screen-words", HTMLElement).replaceChildren(...screen.map(paragraph));
  const log = element("news", HTMLElement);
  if (news) log.append(paragraph(news));
  if (log.children.length > NEWS_KEPT) log.firstChild?.remove();
}
