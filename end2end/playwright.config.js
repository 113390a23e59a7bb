import { defineConfig } from "@playwright/test";

export default defineConfig({
  // Generous, since nothing here measures speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  projects: [
    { name: "api", testDir: "api" },
    { name: "browser", testDir: "browser" },
  ],
});
