// The store in all three browsers. These need no build of the game.

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { BROWSERS } from "./browsers.js";
import { readStorage, serve, until } from "./server.js";

const SAVE = "/saves/campaign.ron";

for (const [name, start] of BROWSERS) {
  describe(`storage in ${name}`, () => {
    let browser, server;
    const tabs = new Set();
    before(async () => (browser = await start()));
    after(() => browser?.quit());
    beforeEach(async () => (server = await serve(new URL("../", import.meta.url))));
    afterEach(async () => {
      for (const tab of tabs) await close(tab);
      server.close();
    });

    const go = (tab, page) => tab.go(`${server.address}tests/pages/${page}.html`);
    const close = (tab) => tabs.delete(tab) && tab.close();
    // A tab that is between two pages answers nothing.
    const reaches = (tab, state) => until(state, () => tab.run(() => window.state).then((seen) => seen === state, () => false));
    const write = (tab, path, text) => tab.run((path, text) => window.write(path, text), path, text);
    const read = (tab, path) => tab.run((path) => window.read(path), path);
    const stores = (tab, path, text) => until(`${text} in ${path}`, async () => (await tab.run(readStorage))[path] === text);
    const notices = (tab) => tab.run(() => document.getElementById("notices").textContent);
    const limitStorage = (tab) => (tab.limitStorage ? tab.limitStorage(new URL(server.address).origin) : tab.run(() => window.pretendQuota()));

    async function visit(page = "store", state = "open") {
      const tab = await browser.newTab();
      tabs.add(tab);
      await go(tab, page);
      if (page === "store") await reaches(tab, state);
      return tab;
    }

    async function reload(tab) {
      await go(tab, "elsewhere");
      await go(tab, "store");
      await reaches(tab, "open");
    }

    test("what is written, added to, renamed and removed is so at the next visit, with its date", async () => {
      const [tab, began] = [await visit(), Date.now()];
      for (const path of [SAVE, "/levels/old.txt", "/levels/gone.txt"]) await write(tab, path, "one");
      await stores(tab, "/levels/gone.txt", "one");
      await tab.run((save) => {
        window.store.append(save, new TextEncoder().encode(" two"));
        window.store.rename("/levels/old.txt", "/levels/new.txt");
        window.store.discard(["/levels/gone.txt"]);
      }, SAVE);
      await stores(tab, "/levels/new.txt", "one");
      await reload(tab);
      assert.deepEqual(await tab.run(() => window.store.paths()), ["/levels/new.txt", SAVE]);
      assert.equal(await read(tab, SAVE), "one two");
      assert((await tab.run((save) => window.store.dateOf(save), SAVE)) >= began - 1000);
    });

    test("what an earlier release stored opens whole", async () => {
      const files = { [SAVE]: "a run", "/levels/my room.txt": "@>", "/page/told-of-storage": "", "/settings.ron": "()" };
      const tab = await visit("elsewhere");
      await tab.run(async (files) => {
        const request = indexedDB.open("inkdelve", 1);
        request.onupgradeneeded = () => {
          const table = request.result.createObjectStore("files");
          for (const [path, text] of Object.entries(files)) table.put(new TextEncoder().encode(text), path);
        };
        await new Promise((resolve) => (request.onsuccess = resolve));
        request.result.close();
      }, files);
      await reload(tab);
      assert.deepEqual(await tab.run(() => Object.fromEntries(window.store.paths().map((path) => [path, window.read(path)]))), files);
    });

    test("lent files are never stored, and last until the next are lent", async () => {
      const tab = await visit();
      const lend = (...names) => tab.run((names) => window.store.lend(names.map((name) => ({ name, bytes: new TextEncoder().encode(name) }))), names);
      assert.deepEqual(await lend("a.zip", "a.zip"), ["/opened/a.zip", "/opened/1/a.zip"]);
      await write(tab, "/opened/a.zip.bak", "by the game");
      await write(tab, SAVE, "one");
      await stores(tab, SAVE, "one");
      assert.deepEqual(Object.keys(await tab.run(readStorage)).filter((path) => path.startsWith("/opened")), []);
      assert.equal(await read(tab, "/opened/a.zip"), "a.zip");
      await lend("b.ron");
      assert.deepEqual(await tab.run(() => window.store.names("/opened")), ["b.ron"]);
    });

    test("a second tab waits for the first, and then has its last write", async () => {
      const first = await visit();
      const second = await visit("store", "waiting");
      await write(first, SAVE, "last");
      await stores(first, SAVE, "last");
      await close(first);
      await reaches(second, "open");
      assert.equal(await read(second, SAVE), "last");
    });

    test("Back loads afresh, and overwrites nothing that another tab has stored meanwhile", async () => {
      const first = await visit();
      await write(first, SAVE, "older");
      await stores(first, SAVE, "older");
      await first.run(() => addEventListener("pageshow", () => window.write("/saves/campaign.ron", "stale")));
      await go(first, "elsewhere");
      const second = await visit();
      await write(second, SAVE, "newer");
      await stores(second, SAVE, "newer");
      await close(second);
      await first.run(() => void setTimeout(() => history.back()));
      await until("the newer save", () => read(first, SAVE).then((text) => text === "newer", () => false));
      await stores(first, SAVE, "newer");
    });

    test("a page that is kept for Back stores nothing more", async () => {
      const tab = await visit();
      await tab.run((save) => {
        window.write(save, "as it left");
        dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
        window.write(save, "stale");
      }, SAVE);
      await sleep(300);
      assert.equal(await read(await visit(), SAVE), "as it left");
    });

    test("a closed connection is opened again, without a notice", async () => {
      const tab = await visit();
      await tab.run(() => window.connections.inkdelve.close());
      await write(tab, SAVE, "after");
      await stores(tab, SAVE, "after");
      assert.equal(await notices(tab), "");
      assert.equal(await tab.run(() => window.store.isAtRisk()), false);
    });

    test("a storage that is emptied under the page gets every file again", async () => {
      const tab = await visit();
      await write(tab, "/levels/pack.zip", "a pack");
      await stores(tab, "/levels/pack.zip", "a pack");
      await tab.run(() => new Promise((resolve) => (indexedDB.deleteDatabase("inkdelve").onsuccess = () => resolve())));
      await stores(tab, "/levels/pack.zip", "a pack");
    });

    test("a tab whose place another has taken says so, and stores nothing more", async () => {
      const first = await visit();
      await first.run(() => window.connections["inkdelve-tab"].close());
      const second = await visit();
      await write(second, SAVE, "newer");
      await first.run(() => void window.connections["inkdelve-tab"].dispatchEvent(new Event("close")));
      await write(first, SAVE, "stale");
      await until("a word", () => first.run(() => document.getElementById("status").textContent.includes("another tab")));
      await close(second);
      await sleep(500);
      assert.equal((await first.run(readStorage))[SAVE], "newer");
    });

    test("a zip that is to replace another, and does not fit, leaves the old one stored", async () => {
      const tab = await visit();
      await limitStorage(tab);
      await write(tab, "/levels/pack.zip", "old");
      await stores(tab, "/levels/pack.zip", "old");
      await tab.run(() => {
        window.write("/levels/pack.zip.replaced", "old");
        window.writeNoise("/levels/pack.zip", 24);
      });
      await until("a notice", async () => (await notices(tab)).includes("pack.zip is not stored"));
      const files = await tab.run(readStorage);
      assert.deepEqual([files["/levels/pack.zip"], "/levels/pack.zip.replaced" in files], ["old", false]);
    });

    test("a zip that does not fit fails alone, and says so until it is deleted", async () => {
      const tab = await visit();
      await limitStorage(tab);
      await tab.run((save) => {
        window.writeNoise("/levels/big.zip", 24);
        window.write("/levels/small.txt", "@>");
        window.write(save, "one");
      }, SAVE);
      await until("a notice", async () => (await notices(tab)).includes("big.zip is not stored: this browser's storage is full"));
      await stores(tab, SAVE, "one");
      await write(tab, SAVE, "two");
      await stores(tab, SAVE, "two");
      await stores(tab, "/levels/small.txt", "@>");
      assert.doesNotMatch(await notices(tab), /Not saved/);
      assert.equal(await tab.run(() => window.store.isAtRisk()), true);
      await tab.run(() => window.store.discard(["/levels/big.zip"]));
      await until("no notice", async () => (await notices(tab)) === "");
    });
  });
}
