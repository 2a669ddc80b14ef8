// The text pane beside the game. It writes a room's file, and the game reloads it as on a desktop.

import * as address from "./address.js";
import { announceEdit, ask, callOffErrand, sendErrand, watchRuns } from "./host.js";
import { roomLimit, roomText } from "./inkdelve.js";
import { countLines } from "./line-numbers.js";
import { canvas, element, isForFingers, notify, withdraw } from "./page.js";
import * as rooms from "./rooms.js";
import * as store from "./store.js";
import { say, watchLanguage } from "./words.js";

const FIRST_ROOM = `// p wall   - floor   @ start
// E enemy  ! potion  ? scroll
// > stairs
name: My room
ppppppppppppp
p-----p-----p
p-@---p--E--p
p-----------p
p--!--p---->p
ppppppppppppp
`;
/** A check can take a moment, so it waits for a pause in the typing. */
const PAUSE_MILLISECONDS = 300;

const pane = element("editor", HTMLElement);
const chooser = element("rooms", HTMLSelectElement);
const text = element("room", HTMLTextAreaElement);
const verdict = element("verdict", HTMLElement);
const link = element("link", HTMLInputElement);

/**
 * The pane's room, with the bytes that it shows. They outlast the file's deletion.
 * @type {{path: string, bytes: import("./store.js").Bytes, isGarbled: boolean} | undefined}
 */
let room;
/** The room that was last played or edited. */
let latest = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pause;

export const isEditing = () => !pane.hidden;

function listRooms() {
  if (!room) return;
  const { path } = room;
  const options = rooms.all().map((one) => new Option(rooms.nameOf(one), one));
  if (!store.has(path)) options.push(new Option(say("page-room-deleted-name", { name: rooms.nameOf(path) }), path));
  chooser.replaceChildren(...options, new Option(say("page-new-room"), ""));
  chooser.value = path;
}

/** @param {string} path */
function load(path) {
  const [bytes, words] = [store.read(path) ?? new Uint8Array(), roomText(path)];
  room = { path, bytes, isGarbled: bytes.length > 0 && (words === "" || words.includes("\ufffd")) };
  [text.value, link.hidden] = [words, true];
  countLines();
}

/** The errand that finds the verdict. */
let checking = 0;

/** What follows a change of the room, and can wait while the player types. */
function settle() {
  clearTimeout(pause);
  if (!room) return;
  void address.show(room);
  callOffErrand(checking);
  if (!store.has(room.path)) {
    verdict.textContent = say("page-room-deleted");
    return;
  }
  // Its folder may hold its definitions.
  const folder = room.path.slice(0, room.path.lastIndexOf("/"));
  checking = sendErrand("room", room.path, [folder], (words) => (verdict.textContent = words ?? ""));
}

/**
 * Shows a room in the pane and in the game.
 * @param {string} path
 * @param {boolean} showsText
 */
export function edit(path, showsText = true) {
  [latest, pane.hidden] = [path, !showsText];
  load(path);
  listRooms();
  address.fallBehind(path);
  void ask("edit", path).then(announceEdit);
  settle();
}

function editNewRoom() {
  edit(rooms.keep("my-room", new TextEncoder().encode(FIRST_ROOM)));
}

function close() {
  if (!room) return;
  const hadFocus = pane.contains(document.activeElement);
  clearTimeout(pause);
  void ask("leave", room.path);
  [room, pane.hidden] = [undefined, true];
  void address.show();
  if (hadFocus) canvas.focus();
}

/** @param {Uint8Array} bytes */
function write(bytes) {
  if (!room) return;
  // The pane could not show all that the file holds.
  if (room.isGarbled) rooms.keepCopy(room.path);
  store.write(room.path, bytes);
  room = { path: room.path, bytes: store.read(room.path) ?? room.bytes, isGarbled: false };
  address.fallBehind(room.path);
  announceEdit();
}

function takeEdit() {
  const bytes = new TextEncoder().encode(text.value);
  link.hidden = true;
  clearTimeout(pause);
  countLines();
  if (bytes.length > roomLimit()) {
    verdict.textContent = say("page-room-too-long", { limit: roomLimit() >> 20 });
    return;
  }
  write(bytes);
  pause = setTimeout(() => {
    // A room that had an error from the start is not in the game yet.
    if (room) void ask("edit", room.path);
    settle();
  }, PAUSE_MILLISECONDS);
}

/**
 * The game writes rooms too, as when it records a solution, and Files deletes them.
 * @param {string} path
 */
function followFile(path) {
  if (!room || !rooms.isRoom(path)) return;
  listRooms();
  if (path !== room.path || store.read(path) === room.bytes) return;
  if (store.has(path)) {
    const { selectionStart, selectionEnd, scrollTop } = text;
    load(path);
    Object.assign(text, { selectionStart, selectionEnd, scrollTop });
    address.fallBehind(path);
    announceEdit();
  }
  settle();
}

function restart() {
  if (!room) return;
  if (!store.has(room.path)) {
    write(room.bytes);
    settle();
  }
  void ask("restart", room.path);
  canvas.focus();
}

async function copyLink() {
  if (!room) return;
  [link.value, link.hidden] = [await address.linkTo(room.bytes), false];
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    verdict.textContent = say("page-link-copied");
    canvas.focus();
  } catch {
    verdict.textContent = say("page-link-not-copied");
  }
}

async function followLink() {
  clearTimeout(pause);
  try {
    const found = await address.follow(roomLimit());
    if (!found) return;
    withdraw("link");
    if (found.seed !== undefined) void ask("seed", found.seed);
    if (found.challenge) void ask("challenge", found.challenge);
    // A phone has room for the text or for playing, and a link is for playing.
    if (found.path) edit(found.path, !isForFingers || isEditing());
    else if (room) close();
    else void address.show();
  } catch (fault) {
    notify("link", () => say("page-link-refused", { cause: fault instanceof Error ? fault.message : String(fault) }));
  }
}

function offerRooms() {
  // The arrow keys go through the list, so only a pointer's choice gives the keyboard back to the game.
  let isByPointer = false;
  chooser.onpointerdown = () => (isByPointer = true);
  chooser.onkeydown = () => (isByPointer = false);
  chooser.onchange = () => {
    if (chooser.value) edit(chooser.value);
    else editNewRoom();
    if (isByPointer) canvas.focus();
  };
}

export function start() {
  const show = element("show-editor", HTMLButtonElement);
  show.disabled = false;
  show.onclick = () => {
    const path = store.has(latest) ? latest : rooms.all()[0];
    if (room) pane.hidden = false;
    else if (path) edit(path);
    else editNewRoom();
    canvas.focus();
  };
  element("hide-editor", HTMLElement).onclick = () => {
    close();
    canvas.focus();
  };
  element("paint", HTMLElement).onclick = () => {
    if (room) void ask("paint", room.path);
    canvas.focus();
  };
  element("restart", HTMLElement).onclick = restart;
  element("copy-link", HTMLElement).onclick = copyLink;
  text.oninput = takeEdit;
  offerRooms();
  store.watch(followFile);
  watchLanguage(listRooms);
  rooms.watchRenames((from, to) => {
    if (from === room?.path) edit(to, isEditing());
    else if (from === latest) latest = to;
  });
  watchRuns((path) => {
    if (rooms.isRoom(path)) latest = path;
    if (path !== room?.path) close();
  });
  addEventListener("hashchange", followLink);
  void followLink();
}
