import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { desktop, drop, exported, hashOnDesktop, newRun, overhear, plant, press, requests, ROOM, savedAt, says, scratch, started, stored, storedIn, until, viewOf, visit } from "./support.js";

test("a save goes from the desktop to the page and back", async () => {
  desktop(["run", "--seed", "7", "--commands", "-", "--save", "out.ron"], "wait; wait");
  const page = await started(await visit());
  await drop(page, { "campaign.ron": readFileSync(join(scratch, "out.ron")) });
  await savedAt(page, 2);
  await press(page, ".");
  const back = await exported(page, "saves/campaign.ron");
  assert.equal(JSON.parse(desktop(["run", "--load", back, "--commands", "-"], "wait")).hash, hashOnDesktop("wait; wait; wait; wait"));
});

test("a pack's zip is dropped in, and other files are refused", async () => {
  desktop(["new", "mine"]);
  desktop(["pack", "mine"]);
  const page = await started(await visit());
  await drop(page, { "notes.pdf": "text" });
  await says(page, "#notices", "notes.pdf cannot be opened");
  await drop(page, { "mine.zip": readFileSync(join(scratch, "mine.zip")) });
  await savedAt(page, 0, "mine");
  await press(page, ".");
  await savedAt(page, 1, "mine");
});

test("several files reach the game at once, under their whole names, and each refusal is named", async () => {
  overhear();
  const page = await started(await visit());
  const names = ["campaign.ron.replaced", "x.ron.bak", "x.ron.replay", "settings.ron", "pack.zip", "one.txt", "no-ending"];
  const refused = { "notes.pdf": "", "me.JPG": "", "huge.txt": "-".repeat((4 << 20) + 1) };
  await drop(page, { ...Object.fromEntries(names.map((name) => [name, "nonsense"])), ...refused });
  await says(page, "#notices", /notes.pdf cannot.*me.JPG cannot.*huge.txt cannot be opened: it is over the limit of 4 MiB/);
  assert.deepEqual(await requests(page, "open"), [names.map((name) => `/opened/${name}`)]);
  await sleep(500);
  assert.deepEqual(await storedIn(page, "/opened"), []);
  assert(!("/levels/pack.zip" in (await stored(page))));
});

test("a zip of a kept pack's name changes nothing before the answer, nor ever if it is broken", async () => {
  const zipOf = (name) => (desktop(["new", name]), desktop(["pack", name]), readFileSync(join(scratch, `${name}.zip`)));
  const [kept, other] = [zipOf("kept"), zipOf("other")];
  const page = await started(await visit());
  await drop(page, { "my-pack.zip": kept });
  await savedAt(page, 0, "my-pack");
  await press(page, ". .");
  const save = await savedAt(page, 2, "my-pack");
  const zip = (await stored(page))["/levels/my-pack.zip"];
  assert(zip);
  for (const bytes of [other, kept.subarray(0, kept.length / 2)]) {
    await drop(page, { "my-pack.zip": bytes });
    await sleep(1000);
    await press(page, "Escape");
    await sleep(500);
    assert.deepEqual(await storedIn(page, "/levels"), ["/levels/my-pack.zip"]);
    assert.equal((await stored(page))["/levels/my-pack.zip"], zip);
    assert.equal(viewOf(await savedAt(page, 2, "my-pack")).hash, viewOf(save).hash);
  }
});

test("a replaced run that the page gave out is taken back", async () => {
  desktop(["run", "--seed", "7", "--commands", "-", "--save", "old.ron"], "wait; wait");
  const page = await started(await visit());
  await plant(page, { "/saves/campaign.ron.replaced": readFileSync(join(scratch, "old.ron"), "utf8") });
  await drop(page, { "campaign.ron.replaced": readFileSync(await exported(page, "saves/campaign.ron.replaced")) });
  assert.equal(viewOf(await savedAt(page, 2)).hash, hashOnDesktop("wait; wait"));
});

test("one file carries everything to another browser", async () => {
  const page = await newRun();
  await press(page, ". . +");
  await savedAt(page, 2);
  await plant(page, { "/levels/hall.txt": ROOM });
  await page.click("#show-files");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#export-all")]);
  assert.equal(download.suggestedFilename(), "inkdelve-data.zip");

  const other = await started(await visit());
  await drop(other, { "inkdelve-data.zip": readFileSync(await download.path()) });
  await sleep(1000);
  // The key that agrees, if the game asks.
  if ((await storedIn(other, "/saves")).length === 0) await press(other, "a");
  assert.equal(viewOf(await savedAt(other, 2)).hash, hashOnDesktop("wait; wait"));
  await until("the room", async () => (await stored(other))["/levels/hall.txt"] === ROOM);
  assert.match((await stored(other))["/settings.ron"], /zoom: 1/);
});

test("a deed plays a sound from its pack's zip", async () => {
  const bell = new URL("../../levels/overdue/sounds/bell.wav", import.meta.url);
  cpSync(bell, join(scratch, "loud/sounds/gong.wav"));
  writeFileSync(join(scratch, "loud/1.txt"), "when: after 2 turns: play gong\n@.....>");
  desktop(["pack", "loud"]);
  const listen = () => {
    window.lengths = [];
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      start() {
        window.lengths.push(this.buffer.duration);
        super.start();
      }
    };
  };
  const page = await started(await visit("", { prepare: `(${listen})();` }));
  await drop(page, { "loud.zip": readFileSync(join(scratch, "loud.zip")) });
  await savedAt(page, 0, "loud");
  await press(page, ".");
  await press(page, ".");
  const seconds = (readFileSync(bell).length - 44) / 2 / 22_050;
  await until("the gong", () => page.evaluate((seconds) => window.lengths.some((length) => Math.abs(length - seconds) < 0.001), seconds));
});
