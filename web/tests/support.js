// A file server for dist/web, Chromium, and the desktop's game to hold the page against.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const SITE = new URL("../../dist/web/", import.meta.url);
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

export const scratch = mkdtempSync(join(tmpdir(), "inkdelve-web-"));
/** `alter` may change what is sent. */
export const server = { sent: 0, alter: undefined, address: "" };
let browser;
let listener;

before(async () => {
  listener = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    try {
      assert(path.startsWith(FOLDER));
      const bytes = readFileSync(new URL(name, SITE));
      server.sent += bytes.length;
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", "Content-Length": bytes.length });
      if (!server.alter?.(name, bytes, response)) response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
  server.address = `http://127.0.0.1:${listener.address().port}${FOLDER}`;
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: [...QUIET, "--enable-unsafe-swiftshader"] });
});

afterEach(async () => {
  server.alter = undefined;
  await Promise.all(browser.contexts().map((context) => context.close()));
});

after(async () => {
  await browser.close();
  listener.close();
  rmSync(scratch, { recursive: true });
});

/** Runs the desktop's `inkdelve`. */
export function desktop(words, input = "") {
  const env = { ...process.env, INKDELVE_HOME: join(scratch, "home") };
  return execFileSync(process.env.INKDELVE, words, { input, env, cwd: scratch, encoding: "utf8", stdio: "pipe" });
}

export async function until(what, look) {
  let seen;
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(100)) {
    if ((seen = await look())) return seen;
  }
  assert.fail(`never came: ${what}`);
}

/** A tab. With no `context`, it is in a browser with nothing stored. */
export async function visit(fragment = "", { context, prepare, ...device } = {}) {
  context ??= await browser.newContext({ viewport: { width: 1000, height: 680 }, ...device });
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

/** The texts in the browser's storage, by path, and not those in the page's memory. */
export function stored(page) {
  return page.evaluate(async () => {
    const outcome = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await outcome(indexedDB.open("inkdelve"));
    const table = database.transaction("files").objectStore("files");
    const [paths, files] = await Promise.all([outcome(table.getAllKeys()), outcome(table.getAll())]);
    database.close();
    return Object.fromEntries(paths.map((path, index) => [path, new TextDecoder().decode(files[index])]));
  });
}

/** Waits for a stored save whose name begins so to be at a turn, and returns its text. */
export function savedAt(page, turn, name = "campaign") {
  const isIt = ([path, text]) => path.startsWith(`/saves/${name}`) && path.endsWith(".ron") && text.includes(`    turn: ${turn},`);
  return until(`a save of ${name} at turn ${turn}`, async () => Object.entries(await stored(page)).find(isIt)?.[1]);
}

export async function exported(page, name) {
  await page.click("#show-files");
  const arrival = page.waitForEvent("download");
  await page.getByRole("row").filter({ has: page.getByText(name, { exact: true }) }).getByText("Export").click();
  const path = await (await arrival).path();
  await page.click("#hide-files");
  return path;
}

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
  await page.dispatchEvent("#game", "drop", { dataTransfer });
}

export const says = (page, where, words) => page.locator(where).filter({ hasText: words }).waitFor();
