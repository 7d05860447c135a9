// The page's end of the Web Worker in which bots think.

import { jobDone } from "./game.js";

/** @type {Worker | undefined} */
let worker;

/** @param {string} job */
export function beginJob(job) {
  if (!worker) {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => jobDone(data);
    // The bot passes, and the next job gets a new worker.
    worker.onerror = (event) => {
      event.preventDefault();
      console.error("the bots' worker has failed", event.message);
      worker?.terminate();
      worker = undefined;
      jobDone("");
    };
  }
  worker.postMessage(job);
}
