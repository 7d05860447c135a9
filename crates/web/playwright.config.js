import { defineConfig } from "@playwright/test";

import { BROWSER } from "./tests/support/visitor.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "../../target/playwright",
  reporter: "list",
  // Drawing in software takes every core. Only a broken test waits this long.
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: BROWSER, actionTimeout: 60_000 },
});
