// What every test has: a server, and visitors whose consoles must stay clean.

import { test as plain, expect } from "@playwright/test";

import { Server } from "./server.js";
import { Visitor } from "./visitor.js";

export { expect };

export const test = plain.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const server = await new Server().start();
    await use(server);
    await server.remove();
  },
  async visit({ browser }, use) {
    const visitors = [];
    await use(async (...how) => visitors[visitors.push(await Visitor.arrive(browser, ...how)) - 1]);
    const faults = visitors.flatMap((visitor) => visitor.faults);
    await Promise.all(visitors.map((visitor) => visitor.page.context().close()));
    expect(faults).toEqual([]);
  },
});
