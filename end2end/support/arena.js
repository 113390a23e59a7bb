// Characters of the Arena, played through the public contract.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Guest } from "./client.js";
import { clockAhead } from "./server.js";

const BANK = new URL("../../server/backend/src/arena/questions.txt", import.meta.url);
const KEYS = new Map(
  readFileSync(BANK, "utf8")
    .split("\n")
    .map((line) => line.split(" | ").slice(0, 2)),
);

/** The right option of a bundled question, in its language. */
export const keyOf = (text) => KEYS.get(text);

/** No round waits for anything but its answers, and the first for its 30 s of status. */
export const BRISK = { shortest_round_ms: 0, recap_ms: 0 };

/** The variables of a server with these numbers. */
export function tuned(server, rules) {
  const STIHIA_ARENA_RULES = join(server.folder, "arena.json");
  writeFileSync(STIHIA_ARENA_RULES, JSON.stringify(rules));
  return { STIHIA_ARENA_RULES };
}

/** Kills the server, and starts it so many seconds later. Every socket is lost. */
export async function leap(server, seconds, env) {
  server.secondsAhead = (server.secondsAhead ?? 0) + seconds;
  await server.restart({ ...clockAhead(server.secondsAhead), ...env });
}

export class Character extends Guest {
  news = [];

  /** Enters and connects. `account` is a name for a new guest, or someone who is signed in. */
  static async land(server, account, faction) {
    const user = typeof account === "string" ? await Guest.signIn(server, account) : account;
    const character = Object.assign(new Character(), user, { server, faction });
    await character.call("arena/enter", { faction });
    return character.connect();
  }

  async connect() {
    const auth = { token: this.token, arena: true };
    ({ socket: this.socket } = await this.listen({ auth, transports: ["websocket"] }));
    this.socket.on("arena:event", (news) => this.news.push(news));
    return this;
  }

  me() {
    return this.call("arena/me");
  }

  async attack(victim) {
    return (await this.call("arena/attack", { user: victim.id })).fight;
  }

  view(fight) {
    return this.call("arena/fight", { fight });
  }

  /** Waits until the fight is as described, and returns it. */
  async until(fight, wanted) {
    let view;
    const look = async () => {
      view = await this.view(fight);
      return view;
    };
    await expect.poll(look, { intervals: [200], timeout: 45_000 }).toMatchObject(wanted);
    return view;
  }

  /** Answers the open question. */
  async strike(fight, right = true, view = undefined) {
    const { round, question } = view ?? (await this.view(fight));
    const option = question.options.findIndex((it) => (it === keyOf(question.text)) === right);
    return this.call("arena/answer", { fight, round, options: [option] });
  }
}

/** Fire has attacked Water. */
export async function duel(server, names = ["Лиса", "Кит"]) {
  const attacker = await Character.land(server, names[0], "FIRE");
  const victim = await Character.land(server, names[1], "WATER");
  return { attacker, victim, fight: await attacker.attack(victim) };
}

/** Taps the right option of the question on the page, or a wrong one. */
export async function strikeOn(page, right = true) {
  const key = keyOf(await page.locator(".question h1").textContent());
  const options = await page.locator(".option-text").allTextContents();
  await page
    .locator(".option")
    .nth(options.findIndex((it) => (it === key) === right))
    .click();
}
