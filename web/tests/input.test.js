import assert from "node:assert/strict";
import { test } from "node:test";

import { frames, linkTo, press, ROOM, savedAt, started, until, visit } from "./support.js";

/** Runs in a page. */
function plugInGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
  window.pad = { id: "pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [window.pad];
}

test("a mouse and a gamepad each play", async () => {
  const page = await started(await visit(linkTo("@....>\n"), { prepare: plugInGamepad }));
  await savedAt(page, 0, "shared");
  for (const value of [1, 0]) {
    await page.evaluate((value) => Object.assign(window.pad.buttons[15], { pressed: value > 0, value }), value);
    await frames(page);
  }
  await savedAt(page, 1, "shared");
  await page.click("#hide-editor");
  await frames(page);
  await page.locator("#game").click({ position: await middleOfBoard(page, 16) });
  await savedAt(page, 3, "shared");
});

/** In a window that is neither upright nor scaled. */
async function middleOfBoard(page, right) {
  const { width, height } = await page.locator("#game").boundingBox();
  return { x: (width - 288 + (width >= 1200 ? 288 : 0)) / 2 + right, y: (height - 120) / 2 };
}

for (const [width, height, deviceScaleFactor] of [[390, 844, 1], [844, 390, 1], [390, 844, 3], [844, 390, 2]]) {
  test(`at ${width}×${height} and a density of ${deviceScaleFactor} a finger alone plays`, async () => {
    const page = await started(await visit("#seed=7", { viewport: { width, height }, deviceScaleFactor, hasTouch: true, isMobile: true }));
    for (const button of await page.locator("#pad button").all()) {
      const box = await button.boundingBox();
      assert(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height && box.height >= 44);
    }
    await page.tap("[data-control=confirm]");
    await frames(page);
    await page.tap("[data-control=confirm]");
    await savedAt(page, 0);
    await page.tap("[data-control=wait]");
    await savedAt(page, 1);
    // The toolbar lies along the bottom, and its fourth button waits.
    const game = await page.locator("#game").boundingBox();
    await page.locator("#game").tap({ position: { x: deviceScaleFactor === 3 ? 110 : 82, y: game.height - 14 } });
    await savedAt(page, 2);
  });
}

for (const deviceScaleFactor of [1, 2, 3]) {
  test(`at a density of ${deviceScaleFactor} the canvas has as many pixels as pointers count`, async () => {
    const page = await started(await visit("", { viewport: { width: 390, height: 664 }, deviceScaleFactor, hasTouch: true, isMobile: true }));
    await until("a full canvas", () => page.$eval("#game", (canvas, width) => canvas.width === width, 390 * deviceScaleFactor));
  });
}

test("the keyboard stays the game's after a click on the top bar, Files or the pane's edge", async () => {
  const page = await started(await visit(linkTo(ROOM)));
  await savedAt(page, 0, "shared");
  const clicks = [
    () => page.click("#top-bar", { position: { x: 5, y: 5 } }),
    () => page.click("#show-files").then(() => page.click("#hide-files")),
    () => page.click("#editor", { position: { x: 2, y: 200 } }),
  ];
  for (const [turn, click] of clicks.entries()) {
    await click();
    await until("the focus", () => page.evaluate(() => document.activeElement.id === "game"));
    await press(page, ".");
    await savedAt(page, turn + 1, "shared");
  }
});

test("full screen takes the buttons for fingers along, and is offered only where it works", async () => {
  const page = await started(await visit("", { hasTouch: true, isMobile: true }));
  await page.tap("#full-screen");
  await until("full screen", () => page.evaluate(() => document.fullscreenElement?.contains(document.getElementById("pad"))));
  await page.tap("#full-screen");
  await until("a window", () => page.evaluate(() => document.fullscreenElement === null));
  const prepare = () => Object.defineProperty(document, "fullscreenEnabled", { value: false });
  assert(await (await started(await visit("", { prepare }))).isHidden("#full-screen"));
});

test("a gamepad alone starts the sound, and it comes back after an interruption or a failure", async () => {
  const listen = () => {
    window.outputs = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.outputs.push(this);
      }
    };
  };
  const page = await started(await visit("", { prepare: `(${plugInGamepad})(); (${listen})();` }));
  const sounds = (count) => until("sound", () => page.evaluate((count) => window.outputs.length === count && window.outputs.at(-1).state === "running", count));
  const nudge = async () => {
    for (const value of [1, 0]) {
      await page.evaluate((value) => Object.assign(window.pad.buttons[13], { pressed: value > 0, value }), value);
      await frames(page);
    }
  };
  await nudge();
  await sounds(1);
  await page.evaluate(() => window.outputs[0].suspend());
  await sounds(1);
  await page.evaluate(() => window.outputs[0].dispatchEvent(new Event("error")));
  await until("a closed device", () => page.evaluate(() => window.outputs[0].state === "closed"));
  await nudge();
  await sounds(2);
});
