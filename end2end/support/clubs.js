// Clubs set up through the public contract, and a clock that a test moves for all at once.
import { expect } from "@playwright/test";
import { OWNER } from "./bot-api/chat.js";
import { begin, Guest, question, RIGHT, WRONG } from "./client.js";
import { clockAhead } from "./server.js";
import { WITH_BOT } from "./telegram.js";
import { reachable } from "./winners.js";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Its questions are worth 1, 2, 4… thousand, so that any set of right answers has its own total. */
export function ladder(title, count = 4) {
  const step = (_, n) => question({ text: `${title} ${n + 1}?`, points: 1000 * 2 ** n });
  return { title, questions: Array.from({ length: count }, step) };
}

/** A club with no Telegram. Everyone's calls name it. */
export async function linkClub(server, names = [], fields = {}) {
  const host = await Guest.signIn(server, "Марина");
  const { club, key } = await host.call("club/create", { name: "Совы", ...fields });
  const members = [];
  for (const name of names) {
    members.push(await Guest.signIn(server, name));
    await members.at(-1).call("club/join", { key });
  }
  return { host, members, club, key };
}

/** A group whose owner has sent /club. */
export async function groupClub(server, telegram, { zone = "", ...group } = {}) {
  const [host, chat] = [await reachable(server, telegram, "Марина"), telegram.group(group)];
  chat.members.set(host.person.id, OWNER);
  await chat.ask(host.person, `/club ${zone}`);
  const [{ club }] = (await host.call("club/mine")).clubs;
  return { host, chat, club };
}

/** Saves the quiz and creates its game, under the rules in which only right answers count. */
export async function book(host, club, content, fields) {
  const { id } = await host.call("quiz/save", { quiz: content });
  const game = { quiz_id: id, club, rules: "plain", ...fields };
  return Object.assign(host, await host.call("game/create", game));
}

/**
 * Plays a `ladder` so that the players finish in this order, of up to 16.
 * `prepare` runs in the lobby, and `correct` before the last question is left.
 */
export async function playInOrder(host, players, { prepare, correct } = {}) {
  await host.join(host.code);
  for (const player of players) await player.join(host.code);
  await prepare?.();
  const { question_count } = await host.call("game/state");
  await begin({ host, players });
  for (let index = 0; index < question_count; index++) {
    const isRight = (place) => ((2 ** question_count - 1 - place) >> index) & 1;
    await Promise.all(players.map((it, place) => it.answer(index, isRight(place) ? RIGHT : WRONG)));
    await host.call("game/close", { index });
    if (index + 1 === question_count) await correct?.();
    await host.call("game/next", { index });
  }
  await host.call("game/podium", { place: 1 });
}

/** Stops every node, and starts them all with their clocks and Telegram's at this time. */
export async function travel(nodes, telegram, time, env = WITH_BOT) {
  await telegram.drained();
  // A send that is cut off by a kill may be made again, which is no fault of a timer.
  for (const node of nodes) expect(await node.kill("SIGTERM")).toBe(0);
  telegram.lead = Math.ceil((time - Date.now()) / 1000);
  await Promise.all(nodes.map((node) => node.start({ ...env, ...clockAhead(telegram.lead) })));
}

/** Each row's name and points. */
export async function pointsOf(member, club, season) {
  const { items } = await member.call("club/table", { club, season });
  return items.map((row) => `${row.name} ${row.points}`);
}

export const textsOf = (chat, pattern) =>
  chat.shown.map((post) => post.text).filter((text) => pattern.test(text));
