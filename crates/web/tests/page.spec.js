// The page itself: its storage, its hosts and its versions.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { expect, test } from "./support/fixtures.js";
import { SITE } from "./support/server.js";
import { PHONE, Visitor } from "./support/visitor.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

test("a second tab on the same game plays on in a copy, and both stay whole", async ({ server, visit }) => {
  const first = await visit(PHONE, server.url);
  await first.hurry();
  await first.tap("QuickGame");
  await first.playUntil("Place(0)");
  const second = await new Visitor(await first.page.context().newPage(), PHONE).open(server.url);
  await second.tap("Continue", "Place(9)", "Confirm");
  await first.tap("Place(0)", "Confirm", "Place(0)", "Confirm");
  await second.page.close();
  await first.open(`${server.url}?again`);
  await first.tap("SavedGames");
  await expect(first.page.getByRole("button", { name: "Open game" })).toHaveCount(2);
  await expect(first.control("BadFile(2)")).toHaveCount(0);
  expect(second.faults).toEqual([]);
});

for (const [words, breakIt] of [
  [
    "this browser blocks its storage",
    "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
  ],
  [
    "this browser's storage is full",
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
  ],
]) {
  test(`of storage, "${words}" is said plainly`, async ({ server, visit }) => {
    const ann = await visit(PHONE, server.url, (context) => context.addInitScript(breakIt));
    await ann.tap("QuickGame");
    while ((await ann.control("Close").count()) === 0) await ann.step();
    await ann.sees(`Quayholm: ${words}`);
  });
}

const withoutWebGl = (context) => context.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");

test("a browser with no WebGL2 is told so", async ({ server, visit }) => {
  await expect((await visit(PHONE, server.url, withoutWebGl)).page.getByRole("alert")).toContainText("needs WebGL2");
});

test("the page speaks the browser's language, and then the game's", async ({ server, visit }) => {
  const german = { ...PHONE, locale: "de-AT" };
  const { page } = await visit(german, server.url, withoutWebGl);
  await expect(page.getByRole("alert")).toContainText("braucht WebGL2");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");

  const ann = await visit(german, server.url);
  await ann.tap("PlayTogether", "OwnName");
  await expect(ann.page.getByRole("dialog").getByRole("button")).toHaveText(["Fertig", "Abbrechen"]);

  await ann.open(`${server.url}?again`);
  await ann.tap("Settings", "ChangeLanguage", "Language(Some(French))");
  await expect(ann.page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(ann.page.locator("#typing button")).toHaveText(["OK", "Annuler"]);
});

test("it plays from a sub-folder of a plain host, and a new version waits for the next start", async ({ visit }) => {
  let version = "old";
  const host = createServer(async (request, response) => {
    const name = new URL(request.url, "http://host").pathname.replace("/games/isle/", "") || "index.html";
    const bytes = await readFile(join(SITE, name)).catch(() => void (response.statusCode = 404));
    const marked = () =>
      String(bytes).replace("<html", `<html class="${version}"`).replace("${FAMILY}", `$&${version}`);
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    response.end(["index.html", "offline.js"].includes(name) ? marked() : bytes);
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  const url = `http://127.0.0.1:${host.address().port}/games/isle/`;
  const ann = await visit(PHONE, url);
  await ann.tap("QuickGame");
  await ann.canPlayOffline();
  await ann.page.reload();

  version = "new";
  await ann.page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update())");
  await expect
    .poll(() => ann.page.evaluate("navigator.serviceWorker.ready.then((worker) => !!worker.waiting)"))
    .toBe(true);
  await ann.page.reload();
  await expect(ann.page.locator("html")).toHaveClass("old");
  await ann.playUntil("Place(0)");

  const startsAnew = async () => {
    await ann.page.goto("about:blank");
    await ann.page.waitForTimeout(1000);
    await ann.open(url);
    expect(await ann.page.locator("html").getAttribute("class")).toBe("new");
  };
  await expect(startsAnew).toPass({ timeout: 90_000 });
  await expect(ann.control("Continue")).toBeEnabled();
  host.close().closeAllConnections();
});
