// The screen in hidden elements, for screen readers and for tests. Players' words are only ever set as text.

import { canvas, element } from "./elements.js";
import { press } from "./game.js";
import { speak } from "./words.js";

/**
 * @typedef {object} Thing
 * @property {string} id
 * @property {"button" | "img" | "text"} role
 * @property {string} name
 * @property {string | null} control
 * @property {boolean} disabled
 * @property {boolean | null} pressed
 * @property {[number, number, number, number]} area
 */

const things = element("things", HTMLDivElement);
const prompt = element("prompt", HTMLParagraphElement);
const log = element("log", HTMLDivElement);
const loading = element("loading", HTMLDivElement);

/**
 * Makes `parent` hold one element for each key, in order. Those that it has stay, so that a reader keeps its place.
 * @type {(parent: HTMLElement, keys: string[]) => HTMLElement[]}
 */
function arrange(parent, keys) {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  children.filter((child) => !keys.includes(child.dataset.key ?? "")).forEach((child) => child.remove());
  const kept = new Map(children.map((child) => [child.dataset.key, child]));
  return keys.map((key, place) => {
    const child = kept.get(key) ?? document.createElement("div");
    child.dataset.key = key;
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
    return child;
  });
}

/** @type {(node: HTMLElement, text: string) => void} */
function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(node: HTMLElement, thing: Thing) => void} */
function show(node, { role, name, control, disabled, pressed, area: [left, top, width, height] }) {
  say(node, name);
  node.role = role === "text" ? null : role;
  node.ariaLabel = role === "img" ? name : null;
  node.ariaDisabled = disabled ? "true" : null;
  node.ariaPressed = pressed?.toString() ?? null;
  if (control) node.dataset.control = control;
  Object.assign(node.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
}

/** @param {string} json */
export function mirror(json) {
  /** @type {{ language: string, things: Thing[], commentary: { prompt: string, log: [number, string][] } }} */
  const { language, things: shown, commentary } = JSON.parse(json);
  speak([language]);
  const nodes = arrange(
    things,
    shown.map((thing) => thing.id),
  );
  shown.forEach((thing, place) => show(nodes[place], thing));
  const lines = arrange(
    log,
    commentary.log.map(([place]) => String(place)),
  );
  commentary.log.forEach(([, sentence], place) => say(lines[place], sentence));
  say(prompt, commentary.prompt);
  if (shown.length > 0 && !loading.hidden) {
    loading.hidden = true;
    queueMicrotask(() => canvas.focus());
  }
}

// Only an assistive tool can click these: a finger goes through to the canvas.
things.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.key) press(BigInt(target.dataset.key));
});
