// Lines to the host: WebSockets that dial again whenever they are lost.

import { wake } from "./game.js";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 3000;
/** How long a connection must last for the next pause to be short again. */
const STEADY_MS = 10_000;
/** A hidden page's timers run once a minute. One whose did not has slept, and may hold a dead socket that looks open. */
const SLEEP_MS = 75_000;
/** The codes to close with. Only a goodbye gives up a seat at a waiting table. */
const GOODBYE = 1000;
const STALE = 4000;

class Line {
  /** @type {[string, string, WebSocket][]} */
  events = [];
  /** The socket that is dialling or open. @type {WebSocket | undefined} */
  socket;
  /** The socket that the game has last heard of, which is the only one it may write to. @type {WebSocket | undefined} */
  known;
  pause = FIRST_PAUSE_MS;
  timer = 0;

  /** @param {string} url */
  constructor(url) {
    this.url = url;
    this.dial();
  }

  dial() {
    const [socket, began] = [new WebSocket(this.url), Date.now()];
    const tell = (/** @type {string} */ kind, text = "") => {
      this.events.push([kind, text, socket]);
      wake();
    };
    this.socket = socket;
    socket.onopen = () => tell("connected");
    socket.onmessage = ({ data }) => tell("received", String(data));
    socket.onclose = () => {
      this.pause = Date.now() - began > STEADY_MS ? FIRST_PAUSE_MS : Math.min(2 * this.pause, LONGEST_PAUSE_MS);
      this.timer = setTimeout(() => this.dial(), this.pause);
      tell("lost");
    };
  }

  /** Stops listening to the socket, and returns it. */
  abandon() {
    clearTimeout(this.timer);
    return this.socket && Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null });
  }

  refresh() {
    this.abandon()?.close(STALE);
    this.events.push(["slept", "", /** @type {WebSocket} */ (this.socket)]);
    this.dial();
  }
}

/** @type {Map<number, Line>} */
const lines = new Map();
let linesMade = 0;
let awakeAt = Date.now();
let pulse = 0;

// The game ends with its page and so hangs up, though the person may be back at once.
let isUnloading = false;
addEventListener("pagehide", (event) => (isUnloading = !event.persisted));

function checkForSleep() {
  if (Date.now() - awakeAt > SLEEP_MS) lines.forEach((line) => line.refresh());
  awakeAt = Date.now();
}

document.addEventListener("visibilitychange", () => {
  clearInterval(pulse);
  if (document.hidden) [awakeAt, pulse] = [Date.now(), setInterval(checkForSleep, SLEEP_MS / 8)];
  else checkForSleep();
});

/** @param {string} url */
export function dial(url) {
  lines.set(++linesMade, new Line(url));
  return linesMade;
}

/** @type {(number: number, url: string) => void} */
export function redirect(number, url) {
  Object.assign(lines.get(number) ?? {}, { url });
}

/** @type {(number: number) => string[]} */
export function pollLine(number) {
  const line = lines.get(number);
  const event = line?.events.shift();
  if (!line || !event) return [];
  line.known = event[2];
  return [event[0], event[1]];
}

/** @type {(number: number, text: string) => boolean} */
export function sendOnLine(number, text) {
  const socket = lines.get(number)?.known;
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(text);
  return true;
}

/** @param {number} number */
export function hangUp(number) {
  lines
    .get(number)
    ?.abandon()
    ?.close(isUnloading ? STALE : GOODBYE);
  lines.delete(number);
}
