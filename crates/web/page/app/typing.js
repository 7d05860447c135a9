// Typing in a field of the page's own, which brings up the system's keyboard and takes a paste.

import { canvas, element } from "./elements.js";
import { typed } from "./game.js";

const dialog = element("typing", HTMLDialogElement);
const field = element("field", HTMLInputElement);

/** @type {(label: string, text: string, limit: number, wantsCapital: boolean) => void} */
export function beginTyping(label, text, limit, wantsCapital) {
  element("label", HTMLLabelElement).textContent = label;
  Object.assign(field, {
    value: text,
    maxLength: limit,
    autocapitalize: wantsCapital ? "sentences" : "off",
  });
  dialog.returnValue = "";
  // Taking the focus calls into the game, which is still in the frame that called this.
  queueMicrotask(() => {
    dialog.showModal();
    field.select();
  });
}

export function endTyping() {
  queueMicrotask(() => dialog.close());
}

dialog.addEventListener("close", () => {
  typed(dialog.returnValue ? field.value : undefined);
  canvas.focus();
});
