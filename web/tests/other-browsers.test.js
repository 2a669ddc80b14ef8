// The game itself in Firefox and WebKit. The other tests of the game run in Chromium.

import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { BROWSERS } from "./browsers.js";
import { readStorage, serve, until } from "./server.js";

for (const [name, start] of BROWSERS.filter(([name]) => name !== "Chromium")) {
  test(`in ${name} a run is started, played, reloaded and continued`, async (context) => {
    const [browser, server] = [await start(), await serve()];
    try {
      const tab = await browser.newTab();
      if (!(await tab.run(() => document.createElement("canvas").getContext("webgl2") !== null))) {
        return context.skip(`${name} has no WebGL 2 on this machine`);
      }
      const load = async (address) => {
        await tab.go(address);
        // Compiling the game can outlast several waits.
        const isUp = () => until("the game", () => tab.run(() => document.getElementById("curtain").hidden));
        await isUp().catch(isUp).catch(isUp);
        await sleep(1000);
      };
      const savedAt = (turn) => until(`turn ${turn}`, async () => (await tab.run(readStorage))["/saves/campaign.ron"]?.includes(`    turn: ${turn},`));

      await load(`${server.address}#seed=7`);
      await tab.press("n");
      await sleep(500);
      await tab.press("1");
      await savedAt(0);
      await tab.press(".");
      await savedAt(1);
      await load(`${server.address}?again`);
      await tab.press("c");
      await sleep(1000);
      await tab.press(".");
      await savedAt(2);
    } finally {
      server.close();
      await browser.quit();
    }
  });
}
