// The Web Worker in which bots think.

import load, { work } from "./bots.js";

const loaded = load();

onmessage = ({ data }) => loaded.then(() => postMessage(work(data))).catch(reportError);
