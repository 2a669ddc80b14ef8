import assert from "node:assert/strict";
import { test } from "node:test";

import { desktop, hashOnDesktop, linkTo, press, ROOM, roomIn, savedAt, says, started, stored, storedIn, until, viewOf, visit } from "./support.js";

test("text from a link stays text, and a bad link says what is wrong", async () => {
  const markup = "<img src=x onerror=alert(1)></textarea>";
  const page = await started(await visit(linkTo(`name: ${markup}\n${markup}: 1\n@>\n`)));
  await says(page, "#verdict", markup);
  assert.equal(await page.locator("img").count(), 1);
  const faults = [
    [linkTo(ROOM).slice(0, -6), "cut short"],
    [linkTo("-".repeat(5 << 20)), "over the limit of 4 MiB"],
    ["#seed=18446744073709551616", "no whole number"],
    ["#edit=../saves/campaign.ron", "without holding it"],
  ];
  for (const [hash, words] of faults) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await says(page, "#notices", words);
  }
  assert.deepEqual(await storedIn(page, "/levels"), ["/levels/shared.txt"]);
});

test("the address holds the seed and the pane's text, and means the same in another browser", async () => {
  const [page, edited] = [await started(await visit(linkTo(ROOM).replace("#", "#seed=42&"))), ROOM.replace("Hall", "Cell")];
  await page.fill("#room", edited);
  await until("the address", () => roomIn(page.url()) === edited);
  await page.reload();
  await (await started(page)).click("#copy-link");
  assert.equal(await until("a link", () => page.inputValue("#link")), page.url());
  assert.match(page.url(), /#seed=42&room=[\w-]+$/);
  assert.deepEqual(await storedIn(page, "/levels"), ["/levels/shared.txt"]);

  const other = await started(await visit(new URL(page.url()).hash));
  await until("the room", async () => (await other.inputValue("#room")) === edited);
  await page.click("#hide-editor");
  await until("the seed alone", () => new URL(page.url()).hash === "#seed=42");
});

test("a reload straight after typing loses nothing and makes no copy", async () => {
  const [page, edited] = [await started(await visit()), ROOM.replace("Hall", "Cell")];
  await page.click("#show-editor");
  await until("the address", () => roomIn(page.url()));
  await page.fill("#room", edited);
  await page.reload();
  await (await started(page)).waitForSelector("#room");
  assert.equal(await page.inputValue("#room"), edited);
  assert.deepEqual(await storedIn(page, "/levels"), ["/levels/my-room.txt"]);
});

test("Back returns to the room before, and makes no copy", async () => {
  const page = await started(await visit(linkTo(ROOM)));
  await until("the first room", () => page.evaluate(() => history.state?.isBehind === false));
  await page.evaluate((hash) => (location.hash = hash), linkTo("@.>\n"));
  await until("the second room", async () => (await stored(page))["/levels/shared-2.txt"]);
  await page.goBack();
  await until("the first again", async () => (await page.inputValue("#room")) === ROOM);
  assert.deepEqual(await storedIn(page, "/levels"), ["/levels/shared-2.txt", "/levels/shared.txt"]);
});

test("a challenge that a desktop made is checked and raced here, and one that is cut short is refused", async () => {
  const words = ["challenge", "make", "--seed", "7", "--commands", "-", "--name", "Desk"];
  const link = `#${desktop(words, "move e; move w; wait").trim()}`;
  const page = await started(await visit(link.slice(0, -8)));
  await press(page, "r");
  await page.evaluate((hash) => (location.hash = hash), link);
  await until("the link to be taken", () => !page.url().includes("challenge"));
  await press(page, "r ArrowRight");
  const save = await savedAt(page, 1);
  assert.ok(save.includes(`race("${link.slice(1)}")`));
  assert.equal(viewOf(save).hash, hashOnDesktop("move e"));
});
