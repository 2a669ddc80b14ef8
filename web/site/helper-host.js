// What the game imports in a Web Worker, in place of host.js. Its files are copies, and its changes go back at the end.

export const desk = {
  /** @type {Map<string, Uint8Array>} */
  files: new Map(),
  /** @type {Map<string, Uint8Array | undefined>} */
  written: new Map(),
  /** @type {[string, Uint8Array][]} */
  downloads: [],
  /** @type {Uint8Array | undefined} */
  font: undefined,
  /** @type {string | undefined} */
  fault: undefined,
};

const store = {
  has: (/** @type {string} */ path) => desk.files.has(path),
  read: (/** @type {string} */ path) => desk.files.get(path),
  write(/** @type {string} */ path, /** @type {Uint8Array} */ bytes) {
    // The bytes lie in the game's memory.
    const own = bytes.slice();
    desk.files.set(path, own);
    desk.written.set(path, own);
  },
  remove(/** @type {string} */ path) {
    desk.written.set(path, undefined);
    return desk.files.delete(path);
  },
  names(/** @type {string} */ folder) {
    const start = folder.endsWith("/") ? folder : `${folder}/`;
    const inside = [...desk.files.keys()].filter((path) => path.startsWith(start));
    return [...new Set(inside.map((path) => path.slice(start.length).split("/")[0]))];
  },
};

/** @type {Record<string | symbol, unknown>} */
const offered = {
  store,
  download: (/** @type {string} */ name, /** @type {Uint8Array} */ bytes) => desk.downloads.push([name, bytes.slice()]),
  reportFault: (/** @type {string} */ sentence) => (desk.fault ??= sentence),
  wideFont: () => desk.font,
  isAHelper: () => true,
};

/** The game links only if each of its imports is a function, though no errand calls the page's. */
export default new Proxy(offered, {
  get: (own, name) =>
    own[name] ??
    (() => {
      throw new Error(`a worker has no ${String(name)}`);
    }),
});
