// The text pane beside the game. It writes a room's file, and the game reloads it as on a desktop.

import { announceEdit, ask } from "./host.js";
import { checkRoom, roomLimit } from "./inkdelve.js";
import { decodeRoom, encodeRoom, seedOf } from "./link.js";
import { canvas, element, isForFingers, notify, withdraw } from "./page.js";
import * as store from "./store.js";

const FIRST_ROOM = `// p wall   - floor   @ start   E enemy
// ! potion   ? scroll   > stairs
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
const rooms = element("rooms", HTMLSelectElement);
const text = element("room", HTMLTextAreaElement);
const verdict = element("verdict", HTMLElement);
const link = element("link", HTMLInputElement);

let path = "";
/** @type {bigint | undefined} */
let seed;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pause;

const ownRooms = () => store.names("/levels").filter((name) => name.endsWith(".txt"));

export const isEditing = () => !pane.hidden;

/**
 * In place of the link that was followed, so that a reload neither undoes edits nor starts anew.
 * @param {Record<string, string>} fields
 */
function setAddress(fields) {
  const fragment = String(new URLSearchParams(fields));
  history.replaceState(null, "", fragment ? `#${fragment}` : location.pathname + location.search);
}

function check() {
  verdict.textContent = checkRoom(path);
}

/**
 * Shows a room in the pane and in the game.
 * @param {string} room its path
 * @param {boolean} showsText
 */
export function edit(room, showsText = true) {
  path = room;
  text.value = new TextDecoder().decode(store.read(path));
  rooms.replaceChildren(...ownRooms().map((name) => new Option(name, `/levels/${name}`)), new Option("New room…", ""));
  [rooms.value, pane.hidden, link.hidden] = [path, !showsText, true];
  setAddress({ edit: path.slice("/levels/".length) });
  void ask("edit", path);
  check();
}

function editNewRoom() {
  edit(store.keepRoom("my-room", new TextEncoder().encode(FIRST_ROOM)));
}

function takeEdit() {
  const bytes = new TextEncoder().encode(text.value);
  link.hidden = true;
  clearTimeout(pause);
  if (bytes.length > roomLimit()) {
    verdict.textContent = `error: this text is over the limit of ${roomLimit() >> 20} MiB, and is not kept`;
    return;
  }
  store.write(path, bytes);
  announceEdit();
  pause = setTimeout(() => {
    // A room that had an error from the start is not in the game yet.
    void ask("edit", path);
    check();
  }, PAUSE_MILLISECONDS);
}

async function copyLink() {
  const room = await encodeRoom(store.read(path) ?? new Uint8Array());
  const fields = new URLSearchParams(seed === undefined ? { room } : { seed: String(seed), room });
  [link.value, link.hidden] = [new URL(`#${fields}`, location.href).href, false];
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    verdict.textContent = "The link is copied. The whole room is in it.";
  } catch {
    verdict.textContent = "This browser does not let the page copy. The link is selected above, for you to copy.";
  }
}

async function followLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [digits, room, name] = ["seed", "room", "edit"].map((field) => fields.get(field));
  try {
    seed = digits === null ? undefined : seedOf(digits);
    const bytes = room === null ? undefined : await decodeRoom(room, roomLimit());
    withdraw("link");
    if (seed !== undefined) void ask("seed", seed);
    // A phone has room for the text or for playing, and a link is for playing.
    if (bytes) edit(store.keepRoom("shared", bytes), !isForFingers);
    else if (name !== null && ownRooms().includes(name)) edit(`/levels/${name}`, !isForFingers);
    else if (name !== null) throw new Error("it names a room in another browser. To share a room, use Copy link");
  } catch (fault) {
    notify("link", `This link cannot be opened: ${fault instanceof Error ? fault.message : fault}.`);
  }
}

export function start() {
  const show = element("show-editor", HTMLButtonElement);
  show.disabled = false;
  show.onclick = () => {
    const last = store.has(path) ? path : ownRooms().map((name) => `/levels/${name}`)[0];
    if (last) edit(last);
    else editNewRoom();
    canvas.focus();
  };
  element("hide-editor", HTMLElement).onclick = () => {
    pane.hidden = true;
    setAddress({});
    canvas.focus();
  };
  element("restart", HTMLElement).onclick = () => {
    void ask("down", "restart_room");
    canvas.focus();
  };
  element("copy-link", HTMLElement).onclick = copyLink;
  rooms.onchange = () => (rooms.value ? edit(rooms.value) : editNewRoom());
  text.oninput = takeEdit;
  addEventListener("hashchange", followLink);
  void followLink();
}
