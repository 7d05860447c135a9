// The page's own words, from each language's `page.ftl`. They are in the browser's language until the game names one.

import { element } from "./elements.js";
import languages from "./languages.js";

let spoken = "";

/** @param {string} tag */
const withoutRegion = (tag) => tag.split("-")[0].toLowerCase();

/**
 * Returns a message in the reader's language. A test finds these calls, and checks them against the files.
 * @type {(id: string, values?: Record<string, string>) => string}
 */
export const tr = (id, values = {}) => languages[spoken][id].replace(/\{\$(.+?)\}/g, (_, name) => values[name]);

/**
 * Speaks the first of `wanted` that Quayholm has, whatever its region, or else English.
 * @param {readonly string[]} wanted
 */
export function speak(wanted) {
  const shipped = Object.keys(languages);
  const [tag = "en"] = wanted.flatMap((one) => shipped.filter((ours) => withoutRegion(ours) === withoutRegion(one)));
  if (tag === spoken) return;
  spoken = tag;
  document.documentElement.lang = tag;
  element("description", HTMLMetaElement).content = tr("page-description");
  element("progress", HTMLProgressElement).ariaLabel = tr("page-loading");
  element("log", HTMLDivElement).ariaLabel = tr("page-moves");
  element("done", HTMLButtonElement).textContent = tr("page-done");
  element("cancel", HTMLButtonElement).textContent = tr("page-cancel");
}

speak(navigator.languages);
