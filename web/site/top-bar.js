// The bar above the game: full screen, and clicks that must not take the keyboard from the game.

import { canvas, element } from "./page.js";

function offerFullScreen() {
  const toggle = element("full-screen", HTMLButtonElement);
  toggle.hidden = !document.fullscreenEnabled;
  toggle.onclick = () => {
    // The whole page, so that the buttons for fingers come along.
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    change.catch((cause) => console.warn("full screen is refused:", cause));
    canvas.focus();
  };
  document.addEventListener("fullscreenchange", () => toggle.setAttribute("aria-pressed", String(document.fullscreenElement !== null)));
}

export function start() {
  offerFullScreen();
  // A disabled button gets no mouse events, but it does get this one.
  addEventListener("pointerup", () =>
    setTimeout(() => document.activeElement === document.body && getSelection()?.type !== "Range" && canvas.focus()),
  );
  element("top-bar", HTMLElement).onmousedown = (event) => {
    event.preventDefault();
    canvas.focus();
  };
}
