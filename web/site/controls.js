// The buttons for fingers, and the keys that stay the browser's.

import { ask } from "./host.js";
import { canvas, isForFingers } from "./page.js";

/** @param {() => boolean} isEditing */
export function start(isEditing) {
  if (isForFingers) void ask("up", "wait");
  for (const button of document.querySelectorAll("button")) {
    const { control } = button.dataset;
    if (!control) continue;
    button.onpointerdown = (event) => {
      // The game keeps the focus.
      event.preventDefault();
      void ask("down", control);
    };
    button.onpointerup = button.onpointercancel = button.onpointerleave = () => ask("up", control);
    button.oncontextmenu = (event) => event.preventDefault();
    // A click that no pointer made is a screen reader's or a keyboard's.
    button.onclick = (event) => event.detail === 0 && ask("down", control).then(() => ask("up", control));
  }

  // The game would swallow every key, reloading and the way out of the canvas among them.
  /** @param {KeyboardEvent} event */
  const keepForBrowser = (event) => {
    // The room editor has these, and the browser's own undo would go to the text pane.
    const isForRooms = /^[acvyz]$/i.test(event.key);
    const isShortcut = (event.ctrlKey || event.metaKey) && !isForRooms && !/^(Arrow|Numpad|Control|Meta)/.test(event.code);
    const isOwn = ["F11", "F12"].includes(event.key) || (event.key === "F5" && !isEditing());
    if (event.target === canvas && (isShortcut || isOwn || (event.key === "Tab" && event.shiftKey))) event.stopPropagation();
  };
  addEventListener("keydown", keepForBrowser, { capture: true });
}
