// Loading the game, starting it, and saying so if that fails.

import { canvas, element } from "./elements.js";
import load, { start } from "./game.js";
import { LINK_KEY, whereabouts } from "./history.js";
import { openStore } from "./store.js";
import { tr } from "./words.js";

const progress = element("progress", HTMLProgressElement);

/** @param {string} words */
function fail(words) {
  element("loading", HTMLDivElement).hidden = false;
  progress.hidden = true;
  element("trouble", HTMLParagraphElement).textContent = words;
}

/** Fetches the game's module, and moves the bar as it comes. */
async function fetchGame() {
  const response = await fetch(new URL("game_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

async function run() {
  await Promise.all([load({ module_or_path: fetchGame() }), openStore()]);
  // A panic in a later frame comes as an error, and nothing runs after it.
  addEventListener("error", () => fail(tr("page-stopped")));
  canvas.addEventListener("webglcontextlost", () => location.reload());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.preventDefault());
  canvas.addEventListener("keydown", (event) => event.key === "Tab" && event.preventDefault());

  // There is none on a home network's plain HTTP, and the game does without.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);

  const home = new URL(".", location.href).href.replace("http", "ws");
  const holdsMap = location.hash.startsWith("#QMAP");
  const link = holdsMap || new URLSearchParams(location.search).has(LINK_KEY) ? location.href : undefined;
  // A reload must not take the map in again, in place of going back to the game.
  if (holdsMap) history.replaceState(history.state, "", location.pathname + location.search);
  try {
    start(home, link, whereabouts());
  } catch (thrown) {
    // This is how winit hands its loop over to the browser.
    if (!String(thrown).includes("Using exceptions for control flow")) throw thrown;
  }
}

if (document.createElement("canvas").getContext("webgl2")) {
  run().catch((why) => fail(tr("page-cannot-load", { cause: why.message })));
} else {
  fail(tr("page-needs-webgl"));
}
