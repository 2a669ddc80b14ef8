import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { deleteFile, exported, lineOf, newRun, plant, press, ROOM, savedAt, says, started, storedIn, until, visit } from "./support.js";

const [RUN, RECORD] = ["/saves/cave-0123456789abcdef.ron", "/history/2026-03-04T101500Z-7-120"];
const FILES = {
  ...Object.fromEntries(["", ".bak", ".replay", ".replaced", ".replaced-2"].map((ending) => [RUN + ending, "a run"])),
  ...Object.fromEntries([".ron", ".replay", ".retry", ".way.replay"].map((ending) => [RECORD + ending, "a record"])),
  "/levels/cave.txt": ROOM,
  "/levels/cave.txt.replaced": "@>\n",
  "/levels/den.txt": "@.>\n",
  "/levels/tower.zip": "a pack",
  "/places/cave": "the game's own",
};

async function listing(options) {
  const page = await visit("", options);
  await page.waitForSelector("#show-files:enabled");
  if (!options) await started(page);
  await plant(page, FILES);
  await page.click("#show-files");
  return page;
}

test("files are listed by run, room and pack, with plain names and dates", async () => {
  const page = await listing();
  const titles = (heading) => page.locator("section", { has: page.getByRole("heading", { name: heading }) }).locator(".file:visible b").allTextContents();
  assert.deepEqual(await titles("Runs in progress"), ["cave"]);
  assert.deepEqual(await titles("Rooms"), ["cave", "den"]);
  assert.deepEqual(await titles("Packs"), ["tower"]);
  assert.deepEqual(await titles("Finished runs"), ["Seed 7, turn 120"]);
  assert.match(await lineOf(page, `${RECORD}.ron`).textContent(), /2026/);
  assert((await lineOf(page, RUN).textContent()).includes(String(new Date().getFullYear())));
  assert.equal(await page.locator('[data-path^="/places"], [data-path^="/page"]').count(), 0);
  await page.getByText("4 more files").click();
  assert.deepEqual(await titles("Runs in progress"), ["cave", "The save before", "Replaced run 1", "Replaced run 2", "Replay"]);
});

test("a run is described in the game's words", async () => {
  const page = await newRun();
  await press(page, ". .");
  await savedAt(page, 2);
  await page.click("#show-files");
  await says(page, '.file[data-path="/saves/campaign.ron"]', /Campaign.*turn 2/);
});

test("a run is deleted with its companions, and only when the player agrees", async () => {
  const page = await listing();
  await lineOf(page, RUN).getByText("Delete").click();
  await until("all five files", async () => (await storedIn(page, "/saves")).length === 5);
  await page.click("#hide-files");
  await deleteFile(page, RUN);
  await until("no files", async () => (await storedIn(page, "/saves")).length === 0);
});

test("a room is renamed with its older copy, never over another, and the pane follows", async () => {
  const page = await started(await visit());
  await plant(page, FILES);
  await page.click("#show-editor");
  await page.click("#show-files");
  const [answers, questions] = [["den", "../up", "grotto"], []];
  page.on("dialog", (question) => (questions.push(question.message()), question.accept(answers.shift())));
  await lineOf(page, "/levels/cave.txt").getByText("Rename").click();
  const expected = ["den.txt", "grotto.txt", "grotto.txt.replaced", "tower.zip"].map((name) => `/levels/${name}`);
  await until("the new name", async () => String(await storedIn(page, "/levels")) === String(expected));
  assert.match(questions.join("\n"), /already a room named den.*\nA name has/);
  assert.deepEqual([await page.inputValue("#rooms"), await page.inputValue("#room")], ["/levels/grotto.txt", ROOM]);
});

test("files are exported where the game cannot run", async () => {
  const page = await listing({ prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  assert(await page.isDisabled("#export-all"));
  await page.click("#hide-files");
  assert.equal(readFileSync(await exported(page, "levels/cave.txt.replaced"), "utf8"), "@>\n");
});
