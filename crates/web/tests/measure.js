// The figures of docs/web.md: `npm run measure`.

import { chromium } from "@playwright/test";

import { Server } from "./support/server.js";
import { BROWSER, PHONE, Visitor } from "./support/visitor.js";

const THINKING_SECONDS = 60;

const [server, browser] = await Promise.all([new Server().start(), chromium.launch(BROWSER)]);

/** Notes when Home first shows. */
function listen() {
  const { document, MutationObserver } = globalThis;
  const noteHome = () =>
    document.querySelector("[data-control=QuickGame]") && (globalThis.homeAt ??= performance.now());
  new MutationObserver(noteHome).observe(document, { subtree: true, childList: true });
}

async function timeToHome(visitor) {
  await visitor.control("QuickGame").waitFor();
  return Math.round(await visitor.page.evaluate("homeAt"));
}

const [first, again] = [[], []];
for (let run = 0; run < 5; run++) {
  const visitor = await Visitor.arrive(browser, PHONE, server.url, (context) => context.addInitScript(listen));
  first.push(await timeToHome(visitor));
  await visitor.canPlayOffline();
  await visitor.page.reload();
  again.push(await timeToHome(visitor));
  await visitor.page.context().close();
}
console.log("ms to Home on a first visit:", first, "and on the next:", again);

const visitor = await Visitor.arrive(browser, PHONE, server.url, (context) => context.addInitScript(listen));
await visitor.press("NewGame");
for (const seat of [0, 1, 2, 3]) await visitor.press(`SeatController(Seat(${seat}))`, "Controller(Bot(Master))");
await visitor.tap("Start");
await browser.startTracing(visitor.page, { categories: ["toplevel", "__metadata"] });
await visitor.page.waitForTimeout(THINKING_SECONDS * 1000);
const { traceEvents } = JSON.parse(await browser.stopTracing());
const pageThreads = traceEvents.filter((event) => event.args?.name === "CrRendererMain").map((event) => event.tid);
const tasks = traceEvents.filter((event) => event.name.endsWith("RunTask") && pageThreads.includes(event.tid));
for (const [key, clock] of Object.entries({ dur: "the wall's clock", tdur: "the thread's own" })) {
  const lengths = tasks.map((task) => Math.round((task[key] ?? 0) / 1000)).sort((one, other) => other - one);
  console.log(
    `The longest of ${tasks.length} tasks beside four masters, in ms by ${clock}:`,
    lengths.slice(0, 10).join(" "),
  );
}

await Promise.all([browser.close(), server.remove()]);
