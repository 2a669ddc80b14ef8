// Plays the game's sounds. A browser allows none before the first key or tap.

import { notify, withdraw } from "./page.js";
import { say } from "./words.js";

const FADE_SECONDS = 1.5;
const PATIENCE_MILLISECONDS = 2000;

/** @type {AudioContext | undefined} */
let context;
/** @type {Promise<AudioBuffer | undefined>[]} */
const clips = [];

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const decoding = new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes.slice().buffer);
  return decoding.catch((cause) => void console.warn("a sound is not played:", cause));
}

/**
 * @param {AudioContext} output
 * @param {AudioBufferSourceOptions} options
 * @param {number} gain
 */
function start(output, options, gain) {
  const [source, level] = [new AudioBufferSourceNode(output, options), new GainNode(output, { gain })];
  source.connect(level).connect(output.destination);
  source.start();
  return { source, level };
}

/** The music or the ambience: one looping sound at a time. */
class Loop {
  /** @type {Promise<AudioBuffer | undefined> | undefined} */
  #wanted;
  #volume = 0;
  /** @type {ReturnType<typeof start> | undefined} */
  #playing;

  /**
   * @param {Promise<AudioBuffer | undefined> | undefined} sound
   * @param {number} volume
   */
  set(sound, volume) {
    [this.#wanted, this.#volume] = [sound, volume];
    void this.refresh();
  }

  async refresh() {
    const wanted = this.#wanted;
    const buffer = await wanted;
    if (!context || wanted !== this.#wanted) return;
    if (this.#playing?.source.buffer !== buffer || this.#playing?.source.context !== context) {
      this.#playing?.source.stop();
      this.#playing = buffer && start(context, { buffer, loop: true }, 0);
    }
    this.#playing?.level.gain.setTargetAtTime(this.#volume, context.currentTime, FADE_SECONDS / 4);
  }
}

const loops = { ambience: new Loop(), music: new Loop() };
/** @type {{file: Uint8Array, sound: ReturnType<typeof decode>} | undefined} */
let piece;

/** The browser may refuse, and then the next input asks again. */
function resume() {
  if (!document.hidden && context?.state !== "running") context?.resume().catch(() => undefined);
}

/** Opens the sound device, or opens it again after it has failed. */
function wake() {
  if (context && context.state !== "closed") return resume();
  try {
    context = new AudioContext();
  } catch (cause) {
    return console.warn("there is no sound:", cause);
  }
  const opened = context;
  opened.addEventListener("error", () => void opened.close());
  // A phone call or another program can take the device for a while.
  opened.addEventListener("statechange", () => (opened.state === "running" ? withdraw("sound") : resume()));
  Object.values(loops).forEach((loop) => void loop.refresh());
}
["keydown", "pointerup", "touchend"].forEach((kind) => addEventListener(kind, wake, { capture: true }));
addEventListener("focus", resume);
document.addEventListener("visibilitychange", () => (document.hidden ? void context?.suspend().catch(() => undefined) : resume()));

let wasPressed = false;
let hasHeardGamepad = false;

/**
 * A gamepad sends no events, and not every browser takes it as leave to play sound.
 * @param {(Gamepad | null)[]} pads
 */
export function hearGamepads(pads) {
  const isPressed = pads.some((pad) => pad?.buttons.some((one) => one.pressed) || pad?.axes.some((axis) => Math.abs(axis) > 0.5));
  const isNew = isPressed && !wasPressed;
  wasPressed = isPressed;
  if (!isNew) return;
  wake();
  if (hasHeardGamepad) return;
  hasHeardGamepad = true;
  setTimeout(() => {
    if (context?.state === "suspended" && !document.hidden) notify("sound", () => say("page-sound-waits"));
  }, PATIENCE_MILLISECONDS);
}

/**
 * Returns the clip's number.
 * @param {Uint8Array} bytes
 */
export function load(bytes) {
  return clips.push(decode(bytes)) - 1;
}

/**
 * @param {number} clip
 * @param {number} volume
 * @param {number} playbackRate
 */
export async function play(clip, volume, playbackRate) {
  const buffer = await clips[clip];
  if (buffer && context?.state === "running") start(context, { buffer, playbackRate }, volume);
}

/**
 * @param {number | undefined} clip
 * @param {number} volume
 */
export function ambience(clip, volume) {
  loops.ambience.set(clip === undefined ? undefined : clips[clip], volume);
}

/**
 * The same piece goes on, at the new volume.
 * @param {Uint8Array | undefined} file
 * @param {number} volume
 */
export function music(file, volume) {
  const isTheSame = piece?.file.length === file?.length && file?.every((byte, index) => byte === piece?.file[index]);
  if (!isTheSame) piece = file && { file, sound: decode(file) };
  loops.music.set(piece?.sound, volume);
}
