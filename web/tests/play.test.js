import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { desktop, exported, hashOnDesktop, linkTo, newRun, press, savedAt, says, scratch, server, started, stored, until, viewOf, visit } from "./support.js";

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

test("a whole campaign comes to the same hash as on the desktop", async () => {
  desktop(["playtest", "--runs", "1", "--seed", "2", "--class", "warden", "--script", "bot.commands"]);
  const script = readFileSync(join(scratch, "bot.commands"), "utf8");
  const commands = script.split("\n").filter((line) => !line.startsWith("//")).flatMap((line) => line.split(";")).map((one) => one.trim()).filter(Boolean);
  assert(commands.length > 1000);
  const page = await started(await visit());
  for (const count of [0, 300, commands.length]) {
    const some = commands.slice(0, count);
    const hash = await page.evaluate(async (some) => {
      const game = await import(new URL("inkdelve.js", document.querySelector("script").src));
      return game.hashAfter(2n, some);
    }, some);
    assert.equal(hash, hashOnDesktop(some.join("\n"), "2"), `after ${count}`);
  }
});

test("a death leaves its record and a replay that the desktop reads", async () => {
  const page = await started(await visit(linkTo("health: 1\nlegend: 1 = troll awake\n@1.>\n")));
  await savedAt(page, 0, "shared");
  await press(page, ". a");
  const replay = await until("a replay", async () => Object.keys(await stored(page)).find((path) => /^\/history\/.*replay$/.test(path)));
  await until("a record", async () => /Killed by/.test((await stored(page))[replay.replace(/replay$/, "ron")] ?? ""));
  assert.match(desktop(["replay", await exported(page, replay.slice(1)), "--turn", "0"]), /Troll, 16 of 16 health/);
});

test("loading shows its progress, and a page that cannot run says why", async () => {
  let cutOff;
  server.alter = (name, bytes, response) => {
    if (!name.endsWith(".bin")) return false;
    response.setHeader("Content-Length", bytes.length).write(bytes.subarray(0, bytes.length / 2));
    return (cutOff = () => response.destroy());
  };
  const page = await visit();
  await until("half a bar", () => page.$eval("#progress", (bar) => bar.value > 0.4 && bar.value < 0.6));
  cutOff();
  await says(page, "#status", "could not be loaded");
  await says(await visit("", { prepare: () => (HTMLCanvasElement.prototype.getContext = () => null) }), "#status", "needs WebGL 2");
});
