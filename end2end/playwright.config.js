import { defineConfig } from "@playwright/test";

export default defineConfig({
  // Generous, since nothing here measures speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // Browsers keep the processor busy, and beside them run the other tests, which mostly wait.
  workers: 6,
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        // No other host can be reached, so a page that needs one fails.
        "--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--test-third-party-cookie-phaseout",
        // The stand-in for Telegram Web has a public name, and frames a server on loopback.
        "--disable-features=LocalNetworkAccessChecks",
      ],
    },
  },
  projects: [
    // Animations are drawn in software, at great cost. A test of them asks for them.
    {
      name: "browser",
      testDir: "browser",
      workers: 3,
      use: { contextOptions: { reducedMotion: "reduce" } },
    },
    // The bot's tests wait longest, so they must not come last.
    { name: "bot", testDir: "bot", fullyParallel: true },
    { name: "api", testDir: "api", fullyParallel: true },
    { name: "tools", testDir: "tools", workers: 3 },
  ],
});
