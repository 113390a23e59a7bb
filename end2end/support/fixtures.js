import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { test as base, expect } from "@playwright/test";
import { BotApi } from "./bot-api/index.js";
import { Server } from "./server.js";
import { WITH_BOT } from "./telegram.js";

const POSTGRES = fileURLToPath(new URL("postgres.sh", import.meta.url));

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1366, height: 768 };

export const test = base.extend({
  telegram: async ({}, use) => {
    const api = await new BotApi().start();
    await use(api);
    api.stop();
    expect(api.faults).toEqual([]);
  },

  /** The variables that the server first starts with. */
  settings: [{}, { option: true }],

  server: async ({ telegram, settings }, use) => {
    const server = await new Server(telegram).start(settings);
    await use(server);
    await server.dispose();
  },

  /** Starts any number of nodes on a PostgreSQL of the test's own. */
  cluster: async ({ telegram }, use) => {
    const [folder, nodes] = [mkdtempSync(join(tmpdir(), "stihia-postgres-")), []];
    const postgres = async (command) =>
      (await promisify(execFile)(POSTGRES, [command, folder])).stdout.trim();
    const database = (await postgres("start")).replace("NAME", "stihia");
    const node = (env) => {
      nodes.push(new Server(telegram, { STIHIA_DATABASE: database }));
      return nodes.at(-1).start(env);
    };
    await use({ database, postgres, node });
    for (const it of nodes) await it.kill();
    await postgres("crash");
    rmSync(folder, { recursive: true });
    for (const it of nodes) await it.dispose();
  },

  /** Anything a page logs as an error fails the test, unless the test says that it expects it. */
  consoleErrors: async ({}, use) => {
    const errors = { seen: [], expected: undefined };
    await use(errors);
    expect(errors.seen.filter((text) => !errors.expected?.test(text))).toEqual([]);
  },

  /** Opens a page on a device of its own, signed in as `as` if that is given. */
  device: async ({ browser, server, consoleErrors }, use) => {
    const contexts = [];
    await use(async ({ as, ...options } = {}) => {
      const defaults = { baseURL: server.url, locale: "ru-RU", colorScheme: "dark" };
      const context = await browser.newContext({ ...defaults, viewport: PHONE, ...options });
      contexts.push(context);
      context.on("weberror", (error) => consoleErrors.seen.push(String(error.error())));
      context.on("console", (message) => {
        if (message.type() !== "error") return;
        consoleErrors.seen.push(`${message.text()} at ${message.location().url}`);
      });
      if (as) {
        const account = JSON.stringify({ token: as.token, user: { id: as.id, name: as.name } });
        await context.addInitScript((text) => {
          if (location.protocol === "http:") localStorage["stihia.account"] ??= text;
        }, account);
      }
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

/** Its server runs the bot, whether or not the test names it. */
export const botTest = test.extend({
  settings: WITH_BOT,
  running: [({ server }, use) => use(server), { auto: true }],
});

export { expect };
