// The numbers beside the pane's text. Only those in view are drawn, for a room may have a million lines.

import { element } from "./page.js";

const text = element("room", HTMLTextAreaElement);
const numbers = element("line-numbers", HTMLElement);

let count = 1;

function draw() {
  const height = parseFloat(getComputedStyle(text).lineHeight);
  const first = Math.max(0, Math.floor(text.scrollTop / height) - 1);
  const length = Math.min(count - first, Math.ceil(text.clientHeight / height) + 2);
  numbers.textContent = Array.from({ length }, (_, index) => first + index + 1).join("\n");
  numbers.style.width = `${Math.max(2, String(count).length)}ch`;
  numbers.style.translate = `0 ${first * height - text.scrollTop}px`;
}

export function countLines() {
  count = text.value.split("\n").length;
  draw();
}

text.addEventListener("scroll", draw);
new ResizeObserver(() => requestAnimationFrame(draw)).observe(text);
