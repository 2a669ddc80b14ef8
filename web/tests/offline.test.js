import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { launchProfile } from "./browsers.js";
import { serve, SITE } from "./server.js";
import { frames, hashOnDesktop, linkTo, newContext, press, ROOM, savedAt, says, scratch, started, until, viewOf } from "./support.js";

const BUILT = readdirSync(SITE).find((name) => name.startsWith("game-"));
const FONT = "fusion-pixel.bin";
const READY = "A new version is ready";

/** Replaces a folder with the site, as a build of that name. Its font is its name. */
function publish(folder, build) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(fileURLToPath(SITE), folder, { recursive: true, filter: (path) => !/licenses\/(?!INDEX)./.test(path) });
  renameSync(join(folder, BUILT), join(folder, build));
  writeFileSync(join(folder, build, FONT), build);
  const font = `"${FONT}": "${createHash("sha256").update(build).digest("hex")}",\n};`;
  for (const name of ["index.html", "manifest.json", "service-worker.js"]) {
    const text = readFileSync(join(folder, name), "utf8").replaceAll(BUILT, build);
    writeFileSync(join(folder, name), text.replace(/^};/m, font));
  }
}

/** A server of its own with `game-1`, which notes what it is asked for and forbids the browser's own cache. */
async function host(context) {
  const folder = mkdtempSync(join(scratch, "site-"));
  publish(folder, "game-1");
  const server = Object.assign(await serve(pathToFileURL(`${folder}/`)), { folder, asked: [], spoil: undefined });
  server.alter = (name, bytes, response) => {
    server.asked.push(name);
    response.setHeader("Cache-Control", "no-store");
    return server.spoil?.(name, bytes, response);
  };
  context.after(server.close);
  return server;
}

async function open(browser, address) {
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(address);
  await frames(await started(page));
  return page;
}

const keptPaths = (page) =>
  page.evaluate(async () => {
    const root = new URL(".", location).href;
    return (await caches.has(root)) ? (await (await caches.open(root)).keys()).map(({ url }) => url.slice(root.length)) : [];
  });
const keeps = (page, path) => until(`a kept ${path}`, async () => (await keptPaths(page)).includes(path));
const keptBuilds = async (page) => [...new Set((await keptPaths(page)).flatMap((path) => path.match(/^game-\d+/) ?? []))].join();
const isInstalled = (page) => until("a worker", () => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state === "activated"));
const buildOf = (page) => page.$eval("script", ({ src }) => src.split("/").at(-2));
const fetched = (page, path) => page.evaluate(async (path) => (await fetch(path)).text(), path);

/** Looks for an update as a start does, and gives the state that its worker comes to. */
const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });

test("after one visit and one download, the site is installable, and plays with the server stopped", async (context) => {
  const [server, browser] = [await host(context), await launchProfile(join(scratch, "profile"))];
  try {
    let page = await open(browser, server.address);
    await isInstalled(page);
    const tools = await browser.newCDPSession(page);
    assert.deepEqual((await tools.send("Page.getAppManifest")).errors, []);
    assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    assert.deepEqual(server.asked.filter((name) => name.endsWith(".bin")), ["game-1/inkdelve.bin"]);
    assert.equal(await page.getByText(READY).count(), 0);
    await fetched(page, `game-1/${FONT}`);
    await keeps(page, `game-1/${FONT}`);
    await page.close();
    server.close();

    page = await open(browser, `${server.address}?from=a-friend#seed=7`);
    await press(page, "n Enter .");
    assert.equal(viewOf(await savedAt(page, 1)).hash, hashOnDesktop("wait"));
    for (const name of readdirSync(join(server.folder, "game-1"))) assert(await page.evaluate(async (name) => (await fetch(`game-1/${name}`)).ok, name), name);
    assert.match(await fetched(page, "licenses/INDEX.txt"), /bevy/);
    await page.close();
    await savedAt(await open(browser, `${server.address}index.html${linkTo(ROOM)}`), 0, "shared");
  } finally {
    await browser.close();
  }
});

test("an update changes nothing until the next start, and a failed one changes nothing at all", async (context) => {
  const [server, browser] = [await host(context), await newContext()];
  let page = await open(browser, `${server.address}#seed=7`);
  await isInstalled(page);
  await press(page, "n Enter .");
  await fetched(page, `game-1/${FONT}`);
  await keeps(page, `game-1/${FONT}`);
  await page.evaluate(() => (navigator.serviceWorker.oncontrollerchange = () => (window.isTakenOver = true)));

  const oldPage = readFileSync(join(server.folder, "index.html"));
  publish(server.folder, "game-2");
  const faults = [
    (name, bytes, response) => name === "index.html" && response.end(oldPage),
    (name, bytes, response) => name.endsWith("store.js") && response.writeHead(404).end(),
    (name, bytes, response) => name.endsWith("inkdelve.bin") && response.end(bytes.subarray(0, 1e6)),
    (name, bytes, response) => name.endsWith("inkdelve.bin") && response.destroy(),
  ];
  for (server.spoil of faults) {
    assert.equal(await update(page), "redundant");
    assert.equal(await keptBuilds(page), "game-1");
  }
  server.spoil = undefined;
  assert.match(await fetched(page, "./"), /game-1/);
  assert.equal(await page.getByText(READY).count(), 0);

  assert.equal(await update(page), "installed");
  await says(page, "#notices", READY);
  server.close();
  await press(page, ".");
  await savedAt(page, 2);
  assert.deepEqual([await buildOf(page), await fetched(page, `game-1/${FONT}`), await page.evaluate(() => window.isTakenOver)], ["game-1", "game-1", undefined]);

  await page.reload();
  await press(await started(page), "c .");
  assert.equal(viewOf(await savedAt(page, 3)).hash, hashOnDesktop("wait; wait; wait"));
  assert.deepEqual([await buildOf(page), await fetched(page, `game-2/${FONT}`), await page.getByText(READY).count()], ["game-2", "game-2", 0]);
  const [worker] = browser.serviceWorkers().slice(-1);
  await page.close();
  await until("the new worker", () => worker.evaluate(() => self.serviceWorker.state === "activated"));
  page = await open(browser, server.address);
  assert.equal(await keptBuilds(page), "game-2");
});

test("with no network, a language whose font was never fetched says so, and the game plays", async (context) => {
  const [server, browser] = [await host(context), await newContext({ locale: "zh-CN" })];
  server.spoil = (name, bytes, response) => name.endsWith(FONT) && response.destroy();
  const page = await open(browser, `${server.address}#seed=7`);
  await says(page, "#notices", "字体");
  await press(page, "n Enter .");
  await savedAt(page, 1);
});

test("two copies on one host are kept and updated apart, and an emptied cache is filled again", async (context) => {
  const [server, browser] = [await host(context), await newContext()];
  publish(join(server.folder, "beta"), "game-2");
  const page = await open(browser, server.address);
  await isInstalled(page);
  await page.evaluate(() => caches.delete(location.href));
  await page.reload();
  await keeps(page, "index.html");
  await page.goto(`${server.address}beta/`);
  await keeps(page, "index.html");
  publish(join(server.folder, "beta"), "game-3");
  await page.reload();
  await says(page, "#notices", READY);
  server.close();
  for (const [path, build] of [["", "game-1"], ["beta/", "game-3"]]) {
    await page.goto(server.address + path);
    assert.equal(await buildOf(await started(page)), build);
  }
  assert(!server.asked.some((name) => name.endsWith(FONT)));
});

test("with no room for a build the game plays, and keeps no part of it", async (context) => {
  const [server, browser] = [await host(context), await newContext()];
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const tools = await browser.newCDPSession(page);
  const limit = (quotaSize) => tools.send("Storage.overrideQuotaForOrigin", { origin: new URL(server.address).origin, quotaSize });
  await limit(5e6);
  await page.goto(`${server.address}#seed=7`);
  await frames(await started(page));
  await press(page, "n Enter .");
  await savedAt(page, 1);
  assert.deepEqual(await keptPaths(page), []);

  await limit(20e6);
  await page.reload();
  await isInstalled(page);
  publish(server.folder, "game-2");
  assert.equal(await update(page), "redundant");
  assert.equal(await keptBuilds(page), "game-1");
  server.close();
  await page.reload();
  await press(await started(page), "c .");
  await savedAt(page, 2);
});
