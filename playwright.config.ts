import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tests/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than a small machine has cores, since a test spends part of its time waiting.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  projects: [
    { name: "quick", grepInvert: /@slow/ },
    { name: "slow", grep: /@slow/ },
  ],
  use: {
    locale: "en-US",
    // Storing the site takes a second in every new context, and hides requests from `page.route`.
    serviceWorkers: "block",
    launchOptions: CHROMIUM,
  },
});
