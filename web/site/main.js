// Loads the game, with its progress, and says so if it cannot run.

import * as controls from "./controls.js";
import { reconcileDensity } from "./density.js";
import * as drops from "./drops.js";
import * as durability from "./durability.js";
import * as editor from "./editor.js";
import * as errands from "./errands.js";
import * as files from "./files.js";
import { reportFault } from "./host.js";
import startGame, { describeFile, message } from "./inkdelve.js";
import * as offline from "./offline.js";
import { canvas, element, fail, showStatus } from "./page.js";
import * as store from "./store.js";
import * as topBar from "./top-bar.js";
import * as words from "./words.js";

function whatIsLacking() {
  if (!("WebAssembly" in window)) return "WebAssembly";
  if (!("DecompressionStream" in window)) return "a browser from 2023 or later";
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context ? undefined : "WebGL 2";
}

/** It is packed already, so that any file server sends it small. */
async function fetchGame() {
  const response = await fetch(new URL("inkdelve.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  void offline.keep(response);
  const [bar, length] = [element("progress", HTMLProgressElement), Number(response.headers.get("Content-Length"))];
  let loaded = 0;
  /** @type {TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>} */
  const gauge = new TransformStream({
    transform(chunk, output) {
      loaded += chunk.length;
      if (length > 0) bar.value = loaded / length;
      output.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(gauge).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

async function openStorage() {
  const isKept = await store.open(() => showStatus("Inkdelve is open in another tab. Close that one, and it starts here."));
  showStatus("Loading…");
  files.offerList();
  addEventListener("beforeunload", (event) => store.isAtRisk() && event.preventDefault());
  durability.tell(isKept);
}

async function start() {
  showStatus("Loading…");
  topBar.start();
  const [storage, lack] = [openStorage(), whatIsLacking()];
  if (lack) return fail(`Inkdelve cannot run here, because it needs ${lack}. Try another browser, or the desktop game.`);
  const [game] = await Promise.all([fetchGame(), storage]);
  canvas.addEventListener("webglcontextlost", () => reportFault("the browser has taken the graphics card away"));
  reconcileDensity();
  errands.useGame(game);
  await startGame({ module_or_path: game });
  words.useGame(message);
  controls.start(editor.isEditing);
  files.useGame(describeFile);
  drops.start();
  editor.start();
}

start().catch((cause) => fail(`Inkdelve could not be loaded: ${cause.message}. Reload the page to try again.`));
