import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { deleteFile, drop, linkTo, overhear, plant, press, requests, ROOM, roomIn, savedAt, says, started, stored, storedIn, until, viewOf, visit } from "./support.js";

const TROLL = "health: 1\nlegend: 1 = troll awake\n@1.>\n";
const shows = (page, text) => until(`${text} in the pane`, async () => (await page.inputValue("#room")) === text);

async function linked(text, options) {
  const page = await started(await visit(linkTo(text), options));
  await shows(page, text);
  return page;
}

/** Waits for the stored run of a linked room to hold these words. */
function plays(page, words) {
  const isIt = ([path, text]) => /^\/saves\/shared.*\.ron$/.test(path) && text.includes(words);
  return until(`a run with ${words}`, async () => Object.entries(await stored(page)).find(isIt)?.[1]);
}

test("a room is edited live, and its link opens in another browser", async () => {
  const page = await started(await visit());
  await page.click("#show-editor");
  await savedAt(page, 0, "my-room");
  await page.fill("#room", ROOM.replace("!", "§"));
  await says(page, "#verdict", /error.*§/s);
  await page.fill("#room", ROOM);
  await says(page, "#verdict", "floor 1");
  await until("the edit in the run", async () => (await savedAt(page, 0, "my-room")).includes("name: Hall"));
  await page.click("#copy-link");
  const link = await until("a link", () => page.inputValue("#link"));

  const other = await started(await visit(new URL(link).hash));
  await savedAt(other, 0, "shared");
  assert.equal(await other.inputValue("#room"), ROOM);
  await press(other, "l l");
  assert.equal(viewOf(await savedAt(other, 2, "shared")).room.name, "Hall");

  // Neither a reload nor a second link costs the first room anything.
  await other.reload();
  await press(await started(other), "c l");
  await savedAt(other, 3, "shared");
  await other.evaluate((hash) => (location.hash = hash), linkTo(ROOM.replace("Hall", "Cell")));
  await until("both rooms", async () => (await stored(other))["/levels/shared-2.txt"]);
  assert.equal((await stored(other))["/levels/shared.txt"], ROOM);
});

for (const [way, restart] of [["Restart room", (page) => page.click("#restart")], ["Same seed again", (page) => press(page, "r")]]) {
  test(`after a death, ${way} plays what the pane shows`, async () => {
    const page = await linked(TROLL);
    await savedAt(page, 0, "shared");
    await press(page, ". a");
    await until("a record", async () => (await storedIn(page, "/history")).length > 0);
    await page.locator("#room").fill(ROOM);
    await page.focus("#game");
    // The end screen ignores keys for a moment.
    await sleep(2000);
    await restart(page);
    assert.equal(viewOf(await plays(page, "name: Hall")).room.name, "Hall");
  });
}

test("what is typed after a reload is in the run that continues", async () => {
  const page = await linked(ROOM);
  await savedAt(page, 0, "shared");
  await press(page, "l");
  await savedAt(page, 1, "shared");
  await page.reload();
  await shows(await started(page), ROOM);
  await page.fill("#room", ROOM.replace("Hall", "Cell"));
  await page.focus("#game");
  await press(page, "c");
  assert.equal(viewOf(await plays(page, "name: Cell")).room.name, "Cell");
});

test("a solution that F6 records shows in the pane, and outlasts typing", async () => {
  const page = await linked("@.>\n");
  await savedAt(page, 0, "shared");
  await press(page, "F6 l l >");
  await until("the solution", async () => (await page.inputValue("#room")).includes("solution:"));
  await page.locator("#room").press("Control+Home");
  await page.keyboard.type("// mine\n");
  await until("both", async () => /^\/\/ mine\n.*solution:/s.test((await stored(page))["/levels/shared.txt"]));
});

test("the pane and the address follow a write to the room's file", async () => {
  const [page, longer] = [await linked(ROOM), `// Written by the game.\n${ROOM}`];
  await plant(page, { "/levels/shared.txt": longer });
  await shows(page, longer);
  await until("the address", () => roomIn(page.url()) === longer);
});

test("a deleted room is still whole in its link, and Restart room brings it back", async () => {
  overhear();
  const page = await linked(ROOM);
  await deleteFile(page, "/levels/shared.txt");
  await says(page, "#verdict", "is deleted");
  await page.click("#copy-link");
  assert.equal(roomIn(await until("a link", () => page.inputValue("#link"))), ROOM);
  await page.click("#restart");
  await until("the room", async () => (await stored(page))["/levels/shared.txt"] === ROOM);
  assert.deepEqual([await requests(page, "restart"), await requests(page, "down")], [["/levels/shared.txt"], []]);
});

test("a link that is opened after a linked room is deleted has a run of its own", async () => {
  const page = await linked(ROOM);
  await savedAt(page, 0, "shared");
  await deleteFile(page, "/levels/shared.txt");
  await page.evaluate((hash) => (location.hash = hash), linkTo(ROOM.replace("Hall", "Cell")));
  await shows(page, ROOM.replace("Hall", "Cell"));
  assert.match(await savedAt(page, 0, "shared-2"), /name: Cell/);
});

test("a room in UTF-16 reads as text, and is whole after typing", async () => {
  const page = await started(await visit());
  await drop(page, { "wide.txt": Buffer.from(`\ufeff${ROOM}`, "utf16le") });
  await shows(page, ROOM);
  await page.locator("#room").press("Control+End");
  await page.keyboard.type(" ");
  await until("the edit", async () => (await stored(page))["/levels/wide.txt"] === `${ROOM} `);
});

test("a room that the pane cannot show whole is kept before the first edit", async () => {
  const page = await started(await visit());
  await drop(page, { "odd.txt": Buffer.concat([Buffer.from("// caf"), Buffer.from([0xe9]), Buffer.from(`\n${ROOM}`)]) });
  await page.waitForSelector("#room");
  const isGarbled = !(await page.inputValue("#room")).includes("café");
  await page.fill("#room", ROOM);
  await until("the edit", async () => (await stored(page))["/levels/odd.txt"] === ROOM);
  assert.equal("/levels/odd.txt.replaced" in (await stored(page)), isGarbled);
});

test("the pane closes when the game begins another pack's run", async () => {
  overhear();
  const page = await linked(ROOM);
  await savedAt(page, 0, "shared");
  await page.evaluate(async () => (await import(new URL("host.js", document.querySelector("script").src))).nowPlaying(""));
  await page.waitForSelector("#editor", { state: "hidden" });
  assert.deepEqual(await requests(page, "leave"), ["/levels/shared.txt"]);
  await until("an address with no room", () => roomIn(page.url()) === null);
});

test("each line in view has its number beside it", async () => {
  const page = await linked(ROOM);
  assert.equal(await page.textContent("#line-numbers"), "1\n2\n3\n4\n5");
  await page.fill("#room", "// A line.\n".repeat(500) + ROOM);
  await page.$eval("#room", (text) => (text.scrollTop = 300 * parseFloat(getComputedStyle(text).lineHeight)));
  await says(page, "#line-numbers", /^300\s301\s/);
  const [numbers, text] = [await page.locator("#line-numbers").boundingBox(), await page.locator("#room").boundingBox()];
  assert.equal(text.y - numbers.y, 19, "line 301 is at the top, with 300 one line above it");
});

test("the editor paints the pane's room, and shows what is typed there", async () => {
  const page = await linked(ROOM);
  await plays(page, "Hall");
  await page.click("#paint");
  await press(page, "ArrowDown ArrowRight ArrowRight o");
  await shows(page, ROOM.replace("@.", "@o"));
  await page.fill("#room", ROOM.replace("!", "T"));
  await sleep(1000);
  await page.focus("#game");
  await press(page, "ArrowRight ~");
  await shows(page, ROOM.replace(".!", "~T"));
  await press(page, "Control+z Control+z");
  await shows(page, ROOM.replace("@.", "@o"));
});
