// Sound, vibration, the screen, the clipboard, sharing and files. Some exist only over HTTPS.

import { canvas } from "./elements.js";
import { openFile } from "./game.js";
import { tr } from "./words.js";

/** One byte more than a record may have, so that the game can refuse a larger one itself. */
const MOST_BYTES_READ = (16 << 20) + 1;
/** The silence after which the sound device rests, since an open one keeps the processor awake. */
const LINGER_MS = 8000;

/** @type {AudioContext | undefined} */
let audio;
let rest = 0;

/** @param {AudioContext} context */
function rouse(context) {
  void context.resume();
  clearTimeout(rest);
  rest = setTimeout(() => context.suspend(), LINGER_MS);
}

// A browser allows sound only from within a tap or a key.
for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, () => navigator.userActivation?.isActive !== false && rouse((audio ??= new AudioContext())));
}

/** @type {(samples: Float32Array, rate: number, delay: number) => void} */
export function playSound(samples, rate, delay) {
  if (!audio) return;
  rouse(audio);
  const buffer = audio.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(audio.currentTime + delay);
}

export const canBuzz = () => "vibrate" in navigator;

export function buzz() {
  if (audio) navigator.vibrate(15);
}

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let screenLock;
let wantsScreen = false;

/** @param {boolean} on */
export function keepScreenOn(on) {
  wantsScreen = on;
  void screenLock?.then((lock) => lock?.release());
  screenLock = on ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
}

// A page that is hidden loses its lock.
document.addEventListener("visibilitychange", () => document.hidden || keepScreenOn(wantsScreen));

/** @param {string} text */
export function copy(text) {
  // Unlike `navigator.clipboard`, this works on a home network's plain HTTP too.
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  document.body.append(field);
  field.select();
  document.execCommand("copy");
  field.remove();
  // Focusing calls into the game, which is still in the frame that called this.
  queueMicrotask(() => canvas.focus());
}

export const canShare = () => "share" in navigator;

/** @param {string} url */
export function share(url) {
  // It fails if the person thinks better of it.
  navigator.share({ title: tr("page-share-title"), url }).catch(() => {});
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".toml") ? "application/toml" : "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFile() {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json,.toml" });
  picker.addEventListener("change", async () => {
    for (const file of picker.files ?? []) {
      openFile(file.name, new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
    }
  });
  picker.click();
}
