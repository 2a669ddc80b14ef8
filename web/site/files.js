// Files in and out: the list with its exports, and what is dropped or chosen.

import { announceEdit, ask, catchUp } from "./host.js";
import { button, canvas, download, element, notify, withdraw } from "./page.js";
import * as store from "./store.js";

/** The game's own limits, by a file's ending, in MiB. A save may be larger only on a desktop. */
const LIMITS = new Map([["txt", 4], ["zip", 96], ["replay", 64], ["ron", 256]]);

const dialog = element("files", HTMLDialogElement);

/** @param {string} path */
function row(path) {
  const bytes = store.read(path) ?? new Uint8Array();
  const line = document.createElement("tr");
  const remove = () => {
    if (!confirm(`Delete ${path.slice(1)} for good?`)) return;
    store.discard(path);
    line.remove();
  };
  const give = () => {
    catchUp();
    download(path.slice(path.lastIndexOf("/") + 1), store.read(path) ?? bytes);
  };
  const cells = [path.slice(1), `${Math.ceil(bytes.length / 1024)} KiB`, button("Export", give), button("Delete", remove)];
  cells.forEach((cell) => line.insertCell().append(cell));
  return line;
}

function showList() {
  catchUp();
  const paths = ["/saves", "/levels", "/history"].flatMap((folder) => store.names(folder).map((name) => `${folder}/${name}`));
  element("file-list", HTMLElement).replaceChildren(...paths.map(row));
  dialog.showModal();
}

/**
 * @param {File | undefined} file
 * @param {(path: string) => void} editRoom
 */
async function take(file, editRoom) {
  if (!file) return;
  dialog.close();
  const [, stem, ending] = /^\.*(.*)\.([^.]*)$/s.exec(file.name.replaceAll("/", "-")) ?? [];
  const kind = ending?.toLowerCase();
  const limit = LIMITS.get(kind);
  /** @param {string} cause */
  const refuse = (cause) => notify("file", `${file.name} cannot be opened: ${cause}.`);
  if (limit === undefined) return refuse("the page takes a save (.ron), a .replay, a room (.txt) or a pack's .zip");
  if (file.size > limit * 2 ** 20) return refuse(`it is over the limit of ${limit} MiB`);
  const bytes = await file.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => undefined);
  if (!bytes) return refuse("the browser cannot read it");
  withdraw("file");
  canvas.focus();
  if (kind === "txt") return editRoom(store.keepRoom(stem || "room", bytes));
  if (kind === "zip") {
    const path = `/levels/${stem || "pack"}.zip`;
    store.write(path, bytes);
    announceEdit();
    return ask("open", path);
  }
  const path = `/opened/${stem}.${kind}`;
  store.lend(path, bytes);
  return ask("open", path);
}

/** The list needs no game, so that saves can be exported even where that cannot run. */
export function offerList() {
  const show = element("show-files", HTMLButtonElement);
  [show.disabled, show.onclick] = [false, showList];
  element("hide-files", HTMLElement).onclick = () => dialog.close();
  dialog.onclose = () => canvas.focus();
}

/** @param {(path: string) => void} editRoom */
export function acceptFiles(editRoom) {
  const chosen = element("chosen", HTMLInputElement);
  element("choose", HTMLElement).onclick = () => chosen.click();
  chosen.onchange = () => take(chosen.files?.[0], editRoom).finally(() => (chosen.value = ""));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void take(event.dataTransfer.files[0], editRoom);
  });
}
