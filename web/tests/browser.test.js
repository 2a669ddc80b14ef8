import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";

import { desktop, drop, exported, frames, press, savedAt, says, scratch, server, started, stored, until, visit } from "./support.js";

const ROOM = "name: Hall\n#########\n#@..!..>#\n#########\n";
const linkTo = (text) => `#room=${deflateSync(text).toString("base64url")}`;

function viewOf(save) {
  writeFileSync(join(scratch, "seen.ron"), save);
  return JSON.parse(desktop(["run", "--load", "seen.ron"]));
}

const hashOnDesktop = (commands) => JSON.parse(desktop(["run", "--seed", "7", "--commands", "-"], commands)).hash;

async function newRun(options) {
  const page = await started(await visit("#seed=7", options));
  await frames(page);
  await press(page, "n");
  return page;
}

test("a run is started, played, reloaded and continued, within 13 MB", async () => {
  server.sent = 0;
  const page = await newRun();
  await press(page, ". . +");
  await savedAt(page, 2);
  assert(server.sent > 1e6 && server.sent <= 13e6, `${server.sent} bytes`);
  assert((await page.locator("#game").screenshot()).length > 15_000, "the picture is blank");

  await page.reload();
  await press(await started(page), "c .");
  assert.equal(viewOf(await savedAt(page, 3)).hash, hashOnDesktop("wait; wait; wait"));
  const files = await stored(page);
  assert.match(files["/settings.ron"], /zoom: 1/);
  assert("/saves/campaign.ron.replay" in files);
});

test("a tab that is closed a second after a turn has kept it", async () => {
  const page = await newRun();
  await press(page, ". . .");
  await sleep(1000);
  await page.close();
  await savedAt(await started(await visit("", { context: page.context() })), 3);
});

test("a whole campaign comes to the same hash as on the desktop", async () => {
  desktop(["playtest", "--runs", "1", "--seed", "7", "--class", "warden", "--script", "bot.commands"]);
  const script = readFileSync(join(scratch, "bot.commands"), "utf8");
  const commands = script.split("\n").filter((line) => !line.startsWith("//")).flatMap((line) => line.split(";")).map((one) => one.trim()).filter(Boolean);
  assert(commands.length > 1000);
  const page = await started(await visit());
  for (const count of [0, 300, commands.length]) {
    const some = commands.slice(0, count);
    const hash = await page.evaluate(async (some) => {
      const game = await import(new URL("inkdelve.js", document.querySelector("script").src));
      return game.hashAfter(7n, some);
    }, some);
    assert.equal(hash, hashOnDesktop(some.join("\n")), `after ${count}`);
  }
});

test("a save goes from the desktop to the page and back", async () => {
  desktop(["run", "--seed", "7", "--commands", "-", "--save", "out.ron"], "wait; wait");
  const page = await started(await visit());
  await drop(page, "campaign.ron", readFileSync(join(scratch, "out.ron")));
  await savedAt(page, 2);
  await press(page, ".");
  const back = await exported(page, "saves/campaign.ron");
  assert.equal(JSON.parse(desktop(["run", "--load", back, "--commands", "-"], "wait")).hash, hashOnDesktop("wait; wait; wait; wait"));
});

test("a death leaves its record and a replay that the desktop reads", async () => {
  const page = await started(await visit(linkTo("health: 1\nlegend: 1 = troll awake\n@1.>\n")));
  await savedAt(page, 0, "shared");
  await press(page, ". a");
  const replay = await until("a replay", async () => Object.keys(await stored(page)).find((path) => /^\/history\/.*replay$/.test(path)));
  await until("a record", async () => /Killed by/.test((await stored(page))[replay.replace(/replay$/, "ron")] ?? ""));
  assert.match(desktop(["replay", await exported(page, replay.slice(1)), "--turn", "0"]), /Troll, 16 of 16 health/);
});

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

test("text from a link stays text, and a bad link says what is wrong", async () => {
  const markup = "<img src=x onerror=alert(1)></textarea>";
  const page = await started(await visit(linkTo(`name: ${markup}\n${markup}: 1\n@>\n`)));
  await says(page, "#verdict", markup);
  assert.equal(await page.locator("img").count(), 1);
  const faults = [
    [linkTo(ROOM).slice(0, -6), "cut short"],
    [linkTo("-".repeat(5 << 20)), "over the limit of 4 MiB"],
    ["#seed=18446744073709551616", "no whole number"],
    ["#edit=../saves/campaign.ron", "another browser"],
  ];
  for (const [hash, words] of faults) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await says(page, "#notices", words);
  }
  assert.deepEqual(Object.keys(await stored(page)).filter((path) => path.startsWith("/levels/")), ["/levels/shared.txt"]);
});

test("a pack's zip is dropped in, and other files are refused", async () => {
  desktop(["new", "mine"]);
  desktop(["pack", "mine"]);
  const page = await started(await visit());
  await drop(page, "notes.pdf", "text");
  await says(page, "#notices", "notes.pdf cannot be opened");
  await drop(page, "mine.zip", readFileSync(join(scratch, "mine.zip")));
  await savedAt(page, 0, "mine");
  await press(page, ".");
  await savedAt(page, 1, "mine");
});

test("a second tab waits for the first, and then has its last turn", async () => {
  const first = await newRun();
  const second = await visit("", { context: first.context() });
  await says(second, "#status", "open in another tab");
  await first.bringToFront();
  await press(first, ".");
  await savedAt(first, 1);
  await first.close();
  await press(await started(second), "c .");
  await savedAt(second, 2);
});

test("full storage keeps the old save, says so, and catches up when there is room", async () => {
  const page = await started(await visit("#seed=7"));
  const tools = await page.context().newCDPSession(page);
  const origin = new URL(server.address).origin;
  // Chromium remembers for half a minute that it has room, so the limit comes before the first write.
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await press(page, "n .");
  await says(page, "#notices", "storage is full");
  assert.equal(viewOf(readFileSync(await exported(page, "saves/campaign.ron"))).turn, 1);
  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await savedAt(page, 1);
  await page.getByText("storage is full").waitFor({ state: "detached" });
});

test("with no storage the game plays, says so, and exports", async () => {
  const prepare = () => Object.defineProperty(window, "indexedDB", { get: () => { throw new DOMException("denied", "SecurityError"); } });
  const page = await newRun({ prepare });
  await says(page, "#notices", "keeps nothing");
  await press(page, ".");
  assert.equal(viewOf(readFileSync(await exported(page, "saves/campaign.ron"))).turn, 1);
});

test("a private window is told that it forgets", async () => {
  await says(await visit(), "#notices", "A private window forgets");
});

test("loading shows its progress, and a page that cannot run says why", async () => {
  let cutOff;
  server.alter = (name, bytes, response) => {
    if (!name.endsWith(".bin")) return false;
    response.write(bytes.subarray(0, bytes.length / 2));
    return (cutOff = () => response.destroy());
  };
  const page = await visit();
  await until("half a bar", () => page.$eval("#progress", (bar) => bar.value > 0.4 && bar.value < 0.6));
  cutOff();
  await says(page, "#status", "could not be loaded");
  await says(await visit("", { prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) }), "#status", "needs WebGL 2");
});

test("a mouse and a gamepad each play", async () => {
  const prepare = () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
    window.pad = { id: "pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  };
  const page = await started(await visit(linkTo("@....>\n"), { prepare }));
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
  return { x: (width - 288) / 2 + right, y: (height - 112) / 2 };
}

for (const [width, height] of [[390, 844], [844, 390]]) {
  test(`at ${width}×${height} a finger alone plays`, async () => {
    const page = await started(await visit("#seed=7", { viewport: { width, height }, hasTouch: true, isMobile: true }));
    for (const button of await page.locator("#pad button").all()) {
      const box = await button.boundingBox();
      assert(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height && box.height >= 44);
    }
    await page.tap("[data-control=confirm]");
    await savedAt(page, 0);
    await page.tap("[data-control=wait]");
    await savedAt(page, 1);
    // The first quick slot and the toolbar lie along the strip; this is its button for waiting.
    const game = await page.locator("#game").boundingBox();
    const strip = height > width ? game.height - 128 : game.height;
    await page.locator("#game").tap({ position: { x: 230, y: strip - 12 } });
    await savedAt(page, 2);
  });
}
