// The built site in Chromium, and the desktop's game to hold it against.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";

import { launchChromium } from "./browsers.js";
import { readStorage, serve, until } from "./server.js";

export { until };
export const ROOM = "name: Hall\n#########\n#@..!..>#\n#########\n";
export const scratch = mkdtempSync(join(tmpdir(), "inkdelve-web-"));
export const server = await serve();
let browser;

before(async () => (browser = await launchChromium()));

afterEach(async () => {
  server.alter = undefined;
  await Promise.all(browser.contexts().map((context) => context.close()));
});

after(async () => {
  server.close();
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export const linkTo = (text) => `#room=${deflateSync(text).toString("base64url")}`;

export function roomIn(address) {
  const packed = new URLSearchParams(new URL(address).hash.slice(1)).get("room");
  return packed && inflateSync(Buffer.from(packed, "base64url")).toString();
}

/** Runs the desktop's `inkdelve`. */
export function desktop(words, input = "") {
  const env = { ...process.env, INKDELVE_HOME: join(scratch, "home") };
  return execFileSync(process.env.INKDELVE, words, { input, env, cwd: scratch, encoding: "utf8", stdio: "pipe" });
}

export function viewOf(save) {
  writeFileSync(join(scratch, "seen.ron"), save);
  return JSON.parse(desktop(["run", "--load", "seen.ron"]));
}

export const hashOnDesktop = (commands, seed = "7") => JSON.parse(desktop(["run", "--seed", seed, "--commands", "-"], commands)).hash;

export const newContext = (device) => browser.newContext({ viewport: { width: 1000, height: 680 }, ...device });

/** A tab. With no `context`, it is in a browser with nothing stored and no service workers. */
export async function visit(fragment = "", { context, prepare, ...device } = {}) {
  if (!context) {
    context = await newContext(device);
    // A service worker would answer in place of `server.alter`.
    await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  }
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  if (prepare) await page.addInitScript(prepare);
  await page.goto(server.address + fragment);
  return page;
}

export async function started(page) {
  await page.waitForSelector("#curtain", { state: "hidden" });
  return page;
}

export const frames = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

export async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    await frames(page);
  }
}

export async function newRun(options) {
  const page = await started(await visit("#seed=7", options));
  await frames(page);
  await press(page, "n Enter");
  return page;
}

export const stored = (page) => page.evaluate(readStorage);
export const storedIn = async (page, folder) => Object.keys(await stored(page)).filter((path) => path.startsWith(`${folder}/`));

/** Writes texts by path, as the game does. */
export function plant(page, files) {
  return page.evaluate(async (files) => {
    const store = await import(new URL("store.js", document.querySelector("script").src));
    for (const [path, text] of Object.entries(files)) store.write(path, new TextEncoder().encode(text));
  }, files);
}

/** Waits for a stored save whose name begins so to be at a turn, and returns its text. */
export function savedAt(page, turn, name = "campaign") {
  const isIt = ([path, text]) => path.startsWith(`/saves/${name}`) && path.endsWith(".ron") && text.includes(`    turn: ${turn},`);
  return until(`a save of ${name} at turn ${turn}`, async () => Object.entries(await stored(page)).find(isIt)?.[1]);
}

/** A file's line in the open list. */
export const lineOf = (page, path) => page.locator(`.file[data-path="${path}"]`);

export async function exported(page, name) {
  await page.click("#show-files");
  const line = lineOf(page, `/${name}`);
  if (await line.isHidden()) await page.locator("details", { has: line }).locator("summary").click();
  const arrival = page.waitForEvent("download");
  await line.getByRole("button", { name: "Export" }).click();
  const path = await (await arrival).path();
  await page.click("#hide-files");
  return path;
}

export async function deleteFile(page, path) {
  await page.click("#show-files");
  page.once("dialog", (question) => question.accept());
  await lineOf(page, path).getByRole("button", { name: "Delete" }).click();
  await page.click("#hide-files");
}

/** Drops files, by name, all at once. */
export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of files) transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]),
  );
  await page.dispatchEvent("#game", "drop", { dataTransfer });
}

/** From now on, `requests(page)` gives all that the page asks of the game. */
export function overhear() {
  server.alter = (name, bytes, response) => {
    if (!name.endsWith("/host.js")) return false;
    const spy = "(window.requests ??= []).push(JSON.parse(request));";
    return response.end(String(bytes).replace("if (!(await game)", `${spy} $&`));
  };
}

export const requests = (page, kind) => page.evaluate((kind) => (window.requests ?? []).filter((one) => kind in one).map((one) => one[kind]), kind);

export const says = (page, where, words) => page.locator(where).filter({ hasText: words }).waitFor();
