// Other languages, a screen reader, and a page that answers while it works.

import assert from "node:assert/strict";
import { test } from "node:test";

import { hashOnDesktop, linkTo, newRun, press, savedAt, says, started, storedIn, until, viewOf, visit } from "./support.js";

const news = (page, words) => says(page, "#news", words);
const fetchedFont = (page) => page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("fusion-pixel")));

test("a screen reader hears the menu, each turn and the keys that tell more", async () => {
  const page = await started(await visit("#seed=7"));
  await news(page, "n: New game");
  await press(page, "ArrowDown");
  await news(page, "d: Daily run");
  await press(page, "n 1 7");
  await news(page, /Health \d+ of \d+/);
  await press(page, "9");
  await news(page, "Waiting: safe.");
  const tree = await page.locator("main").ariaSnapshot();
  for (const part of ['application "Inkdelve"', "- log:", 'region "On screen"', "Your page"]) assert.ok(tree.includes(part), tree);
  assert.equal(await fetchedFont(page), false);
});

test("the browser's language is the game's and the page's, fetches its font, and changes no run", async () => {
  const page = await started(await visit("#seed=7", { locale: "zh-CN" }));
  await until("the font", () => fetchedFont(page));
  await press(page, "n 1 ArrowRight");
  assert.equal(viewOf(await savedAt(page, 1)).hash, hashOnDesktop("move e"));
  assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
  await until("the page to have it too", () => page.evaluate(() => [...document.fonts].some(({ status }) => status === "loaded")));
  for (const part of ["#top-bar", "#screen-words"]) assert.match(await page.locator(part).textContent(), /\p{Script=Han}/u);
});

test("the seed is proven in a worker", async () => {
  const page = await newRun();
  await until("a worker", () => page.workers().length === 1);
  await press(page, "Escape");
  await page.locator("#screen-words").filter({ hasText: "proven winnable" }).waitFor({ timeout: 240_000 });
  await until("the worker to end", () => page.workers().length === 0);
});

test("a room's check, a post-mortem and a GIF come back from their workers", async () => {
  const page = await started(await visit(linkTo("health: 3\n########\n#>.@.T.#\n########\n")));
  await page.click("#show-editor");
  await says(page, "#verdict", "a win is proven");
  await page.click("#hide-editor");
  await page.focus("#game");
  await press(page, "ArrowRight a . a . a");
  await news(page, "would have saved you");
  await until("the way out's files", async () => (await storedIn(page, "/history")).some((path) => path.endsWith(".way.replay")));
  const download = page.waitForEvent("download");
  await press(page, "i g");
  assert.match((await download).suggestedFilename(), /\.gif$/);
});
