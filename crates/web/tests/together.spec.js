// Playing from a link.

import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

import { expect, test } from "./support/fixtures.js";
import { PROGRAMS } from "./support/server.js";
import { DESKTOP, PHONE } from "./support/visitor.js";

const NAME = "<b>Bo';--</b>";
const LINE = `<img src=x onerror="alert(1)">`;

/** Lists whatever a host has sent that the receiver's seat may not know. */
function leaks(received) {
  const found = [];
  const news = received.map((message) => message.Seated ?? message.Update).filter(Boolean);
  expect(news.length).toBeGreaterThan(50);
  for (const { seats, record } of news) {
    const [{ view, facts }] = seats;
    const others = view.position.players.filter((_, seat) => seat !== view.seat);
    found.push(...others.flatMap((other) => [...Object.keys(other.cards), ...other.devcards, ...other.fresh_devcards]));
    for (const fact of facts) {
      const { card, seat, thief, victim } = fact.Robbed ?? fact.BoughtDevcard ?? {};
      if (card && ![seat, thief, victim].includes(view.seat)) found.push(fact);
    }
    if (record && view.position.flow.phase !== "Ended") found.push("the record");
  }
  return found;
}

test("two browsers and a native client finish a game from a link, across a kill of the server", async ({
  server,
  visit,
}) => {
  const ann = await visit({ ...DESKTOP, permissions: ["clipboard-read"] }, server.url);
  await ann.hurry();
  await ann.tap("PlayTogether", "OwnName");
  await ann.type("Ann");
  await ann.tap("NewTable", "Invite", "Copy", "Close");
  const link = await ann.page.evaluate("navigator.clipboard.readText()");
  expect(link).toMatch(new RegExp(`^${server.url}\\?table=\\w{10}$`));
  await ann.lowerTheTarget();

  const bo = await visit(PHONE, link);
  await bo.tap("Join");
  await bo.type(NAME);
  await bo.sees("Waiting for Ann");
  await bo.page.reload();
  await bo.sees("Waiting for Ann");
  const native = promisify(execFile)(join(PROGRAMS, "examples/play_by_link"), [link], { timeout: 600_000 });
  await ann.sees("Robin");
  await ann.tap("Start");

  await bo.tap("Chat", "TypeMessage");
  await bo.type(LINE);
  await ann.tap("Chat");
  await ann.sees(`${NAME}${LINE}`);
  await expect(ann.page.locator("main b, main img")).toHaveCount(0);
  await ann.tap("Close");

  while ((await bo.control("EndTurn").count()) === 0) await ann.step().then(() => bo.step());
  const standing = await bo.standing();
  await server.kill();
  for (const visitor of [ann, bo]) await visitor.sees("Reconnecting to the host");
  await server.start();
  for (const visitor of [ann, bo]) {
    await expect(visitor.page.locator("main")).not.toContainText("Reconnecting");
    // The browser itself reports each dial that fails.
    visitor.faults = visitor.faults.filter((fault) => !fault.startsWith("WebSocket connection to"));
  }
  await bo.page.reload();
  await expect.poll(() => bo.standing()).toEqual(standing);

  await Promise.all([ann.finish(), bo.finish()]);
  expect((await native).stdout).toMatch(/^Seat \d won/);
  expect([...leaks(ann.received), ...leaks(bo.received)]).toEqual([]);

  for (const [late, answer] of [
    [link, "That game has finished."],
    [`${server.url}?table=0000000000`, "No table has that code."],
  ]) {
    await bo.open(late);
    await bo.tap("Join");
    await bo.sees(answer);
  }
});

test("a host who closes the tab has their table again by its link", async ({ server, visit }) => {
  const ann = await visit({ ...PHONE, permissions: ["clipboard-read"] }, server.url);
  await ann.tap("PlayTogether", "OwnName");
  await ann.type("Ann");
  await ann.tap("NewTable", "Invite", "Copy");
  const link = await ann.page.evaluate("navigator.clipboard.readText()");
  await ann.page.goto("about:blank");
  await ann.open(link);
  await ann.tap("Join");
  await expect(ann.control("Start")).toBeEnabled();
});

test("a browser and a native client finish a game with knights", async ({ server, visit }) => {
  const ann = await visit({ ...PHONE, permissions: ["clipboard-read"] }, server.url);
  await ann.hurry();
  await ann.tap("PlayTogether", "OwnName");
  await ann.type("Ann");
  await ann.tap("NewTable", "Expansion(Some(Knights))");
  await ann.sees("A longer game");
  await ann.tap("Invite", "Copy", "Close");
  const link = await ann.page.evaluate("navigator.clipboard.readText()");
  await ann.lowerTheTarget();
  const native = promisify(execFile)(join(PROGRAMS, "examples/play_by_link"), [link], { timeout: 600_000 });
  await ann.sees("Robin");
  await ann.tap("Start");

  await ann.finish();
  expect((await native).stdout).toMatch(/^Seat \d won/);
  const updates = ann.received.flatMap((message) => message.Update?.seats ?? []);
  const facts = updates.flatMap((update) => update.facts).flatMap((fact) => fact.Knights ?? []);
  expect(facts.filter((fact) => fact.Attacked)).not.toEqual([]);
});
