// Chromium, Firefox and WebKit behind the same few commands. Playwright drives only its own builds of the
// last two, so those are spoken to in WebDriver's commands.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

import { serve, until } from "./server.js";

const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
/** Of the storage, in Chromium and Firefox. WebKit cannot be told. */
const QUOTA_KIB = 20 * 1024;

const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.aboutwelcome.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "browser.startup.page": 0,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
  "dom.quotaManager.temporaryStorage.fixedLimit": QUOTA_KIB,
  "marionette.port": 0,
  "webgl.force-enabled": true,
};

const CHROMIUM = { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: [...QUIET, "--enable-unsafe-swiftshader"] };

export const launchChromium = (options) => chromium.launch({ ...CHROMIUM, ...options });
/** Any other context is a private window, which installs no apps. */
export const launchProfile = (folder) => chromium.launchPersistentContext(folder, CHROMIUM);

async function startChromium() {
  const browser = await launchChromium({ ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  const context = await browser.newContext();
  return {
    async newTab() {
      const page = await context.newPage();
      const tools = await context.newCDPSession(page);
      return {
        go: (address) => page.goto(address),
        // Playwright loses track of a page that comes from the back-forward cache.
        async run(work, ...values) {
          const expression = `(${work})(...${JSON.stringify(values)})`;
          const { result, exceptionDetails } = await tools.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
          if (exceptionDetails) throw new Error(result.description);
          return result.value;
        },
        press: (key) => page.keyboard.press(key),
        limitStorage: (origin) => tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: QUOTA_KIB * 1024 }),
        close: () => page.close(),
      };
    },
    quit: () => browser.close(),
  };
}

/** Starts a program with a home of its own. `stop` ends it with all that it started. */
function startProgram(home, program, words) {
  const env = { ...process.env, HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, TMPDIR: home };
  const child = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1280x800x24", program, ...words], { env, detached: true, stdio: "ignore" });
  const kill = () => child.exitCode === null && child.signalCode === null && process.kill(-child.pid);
  process.once("exit", kill);
  return async function stop() {
    if (kill()) await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

/** `send` takes a command by Firefox's name for it. The first window stays, for the session ends with the last. */
async function driveTabs(send, stop, limitStorage) {
  const first = await send("GetWindowHandle");
  let current = first;
  const turnTo = async (handle) => current !== handle && send("SwitchToWindow", { handle: (current = handle) });
  return {
    async newTab() {
      await turnTo(first);
      const { handle } = await send("NewWindow", { type: "window" });
      const inTab = (command, values) => turnTo(handle).then(() => send(command, values));
      return {
        go: (url) => inTab("Navigate", { url }),
        run: (work, ...args) => inTab("ExecuteScript", { script: `return (${work})(...arguments)`, args }),
        press: (value) => inTab("PerformActions", { actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }] }),
        limitStorage,
        close: () => inTab("CloseWindow"),
      };
    },
    quit: stop,
  };
}

/** Marionette is WebDriver over a socket: a length, a colon and JSON. */
async function startFirefox() {
  const home = mkdtempSync(join(tmpdir(), "inkdelve-firefox-"));
  // Whatever it still asks of the network goes to a server of ours, which has nothing.
  const sink = await serve(new URL("nothing/", import.meta.url));
  const proxies = ["http", "ssl"].flatMap((kind) => [[`network.proxy.${kind}`, "127.0.0.1"], [`network.proxy.${kind}_port`, Number(new URL(sink.address).port)]]);
  const preferences = [...Object.entries(FIREFOX_PREFERENCES), ["network.proxy.type", 1], ...proxies];
  writeFileSync(join(home, "user.js"), preferences.map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`).join(""));
  const end = startProgram(home, process.env.FIREFOX ?? "firefox-esr", ["--marionette", "--no-remote", "--profile", home]);
  let socket;
  const stop = () => (socket?.destroy(), sink.close(), end());
  try {
    const portFile = join(home, "MarionetteActivePort");
    socket = connect(await until("Firefox", () => existsSync(portFile) && Number(readFileSync(portFile, "utf8"))), "127.0.0.1");
    const waiting = new Map();
    let [unread, count] = [Buffer.alloc(0), 0];
    socket.on("data", (chunk) => {
      unread = Buffer.concat([unread, chunk]);
      for (let colon; (colon = unread.indexOf(":")) > 0; ) {
        const end = colon + 1 + Number(unread.subarray(0, colon));
        if (unread.length < end) break;
        const message = JSON.parse(unread.subarray(colon + 1, end));
        unread = unread.subarray(end);
        waiting.get(message[1])?.(message[2], message[3]);
      }
    });
    socket.on("close", () => waiting.forEach((answer) => answer({ message: "Firefox has ended" })));
    const send = (command, values = {}) =>
      new Promise((resolve, reject) => {
        waiting.set((count += 1), (fault, result) => (fault ? reject(new Error(fault.message)) : resolve(result && "value" in result ? result.value : result)));
        const message = JSON.stringify([0, count, `WebDriver:${command}`, values]);
        socket.write(`${Buffer.byteLength(message)}:${message}`);
      });
    await send("NewSession");
    return await driveTabs(send, stop, () => undefined);
  } catch (fault) {
    await stop();
    throw fault;
  }
}

const ROUTES = {
  GetWindowHandle: "GET /window",
  SwitchToWindow: "POST /window",
  NewWindow: "POST /window/new",
  CloseWindow: "DELETE /window",
  Navigate: "POST /url",
  ExecuteScript: "POST /execute/sync",
  PerformActions: "POST /actions",
};

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Its browser is a bare window, which asks nothing of the network. */
async function startWebKit() {
  const port = await freePort();
  const stop = startProgram(mkdtempSync(join(tmpdir(), "inkdelve-webkit-")), process.env.WEBKIT_DRIVER ?? "WebKitWebDriver", [`--port=${port}`]);
  const request = async (method, path, values = {}) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: method === "POST" ? JSON.stringify(values) : undefined });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until("WebKit's driver", () => request("GET", "/status").catch(() => false));
    const { sessionId } = await request("POST", "/session", { capabilities: {} });
    const send = (command, values) => {
      const [method, path] = ROUTES[command].split(" ");
      return request(method, `/session/${sessionId}${path}`, values);
    };
    return await driveTabs(send, stop, undefined);
  } catch (fault) {
    await stop();
    throw fault;
  }
}

const wanted = process.env.BROWSERS?.toLowerCase().split(",");
/** By name. BROWSERS=firefox,webkit picks some. */
export const BROWSERS = Object.entries({ Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit }).filter(
  ([name]) => wanted?.includes(name.toLowerCase()) ?? true,
);
