// Playing against bots.

import { spawnSync } from "node:child_process";
import { join } from "node:path";

import { expect, test } from "./support/fixtures.js";
import { PROGRAMS } from "./support/server.js";
import { DESKTOP, PHONE } from "./support/visitor.js";

/** Counts what is drawn, and the sounds that are played. */
function count() {
  for (const [kind, method] of [
    ["WebGL2RenderingContext", "drawElementsInstanced"],
    ["AudioBufferSourceNode", "start"],
  ]) {
    const plain = globalThis[kind].prototype[method];
    globalThis[kind].prototype[method] = function (...how) {
      globalThis[`${method}Calls`] = (globalThis[`${method}Calls`] ?? 0) + 1;
      return plain.apply(this, how);
    };
  }
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`a ${name} plays through a reload, and then offline to the end`, async ({ server, visit }) => {
    const ann = await visit(device, server.url, (context) => context.addInitScript(count));
    await ann.hurry();
    await ann.tap("NewGame", "HouseRules");
    await ann.lowerTheTarget();
    await ann.tap("Start");
    await ann.playUntil("EndTurn");
    await expect(ann.page.getByRole("log")).toContainText("rolled");
    expect(await ann.page.evaluate("startCalls")).toBeGreaterThan(0);
    expect(ann.page.workers()).toHaveLength(1);

    const drawsNothing = async () => {
      const before = await ann.page.evaluate("drawElementsInstancedCalls");
      await ann.page.waitForTimeout(2000);
      expect(await ann.page.evaluate("drawElementsInstancedCalls")).toBe(before);
    };
    await expect(drawsNothing).toPass({ timeout: 60_000 });

    const standing = await ann.standing();
    await ann.canPlayOffline();
    for (const isOffline of [false, true]) {
      if (isOffline) await Promise.all([server.kill(), ann.page.context().setOffline(true)]);
      await ann.page.reload();
      await expect.poll(() => ann.standing()).toEqual(standing);
    }
    await ann.finish();
    await ann.tapFor("Replay", "NextTurn");
    await ann.page.goBack();
    await ann.tapFor("Review", "Back");
    await expect(ann.page.locator("main")).not.toContainText("The coach is");
    await ann.sees("Chance to win");

    await ann.tap("Back");
    await ann.tapFor("Home", "SavedGames");
    await ann.tap("SavedGames");
    const [download] = await Promise.all([ann.page.waitForEvent("download"), ann.tap("DownloadGame(0)")]);
    const file = await download.path();
    expect(spawnSync(join(PROGRAMS, "quayholm-arena"), ["replay", file]).status).toBe(0);
    const [chooser] = await Promise.all([ann.page.waitForEvent("filechooser"), ann.tap("OpenFile")]);
    await chooser.setFiles(file);
    await expect(ann.control("SavedGame(1)")).toContainText("won");
  });
}
