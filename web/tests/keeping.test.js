import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { exported, newRun, press, savedAt, says, server, started, viewOf, visit } from "./support.js";

test("a tab that is closed a second after a turn has kept it", async () => {
  const page = await newRun();
  await press(page, ". . .");
  await sleep(1000);
  await page.close();
  await savedAt(await started(await visit("", { context: page.context() })), 3);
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
  await press(page, "n Enter .");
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

for (const isDurable of [false, true]) {
  test(`a browser that ${isDurable ? "agrees" : "refuses"} to keep the files is reported so`, async () => {
    const prepare = `navigator.storage.persist = navigator.storage.persisted = async () => ${isDurable};`;
    const page = await started(await visit("", { prepare }));
    await page.locator("#notices button").click();
    await page.click("#show-files");
    await says(page, "#durability", isDurable ? "has agreed" : "seven days");
    assert.equal(await page.locator("#notices").getByText("seven days").count(), isDurable ? 0 : 1);
  });
}
