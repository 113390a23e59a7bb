// Games whose winners the bot has to reach.

import { begin, RIGHT, WRONG } from "./client.js";
import { telegramUser } from "./telegram.js";

/** Signs a user of the stand-in in, as someone who has let the bot write to them. */
export async function reachable(server, telegram, name, lang) {
  const person = telegram.person(name, lang);
  const chat = Object.assign(telegram.privateChat(person), { barred: undefined });
  return Object.assign(await telegramUser(server, person, { age: -1000 * telegram.lead }), {
    person,
    chat,
  });
}

/** Plays a game of one question to its end. All but the `losers` are right. */
export async function playOut(host, players, { places, losers = [] } = {}) {
  for (const player of [host, ...players]) await player.join(host.code);
  if (places) await host.call("game/prizes", { places });
  await begin({ host, players });
  for (const player of players) await player.answer(0, losers.includes(player) ? WRONG : RIGHT);
  await host.call("game/close", { index: 0 });
  await host.call("game/next", { index: 0 });
  await host.call("game/podium", { place: 1 });
  return host.call("game/results");
}

/** The report's word on each winner, by name. */
export async function reaches(host) {
  const { congratulations } = await host.call("game/report");
  return Object.fromEntries(
    congratulations.map((it) => [it.person.name, it.reach + (it.mentioned ? ", mentioned" : "")]),
  );
}

/** The host picks a quiz of theirs with /quiz. Returns the invitation. */
export async function invite(chat, host, content, fields) {
  await host.call("quiz/save", { quiz: content });
  const menu = await chat.ask(host.person, "/quiz", fields);
  await chat.press(host.person, menu, /./);
  const invitation = await chat.waitFor((post) => post.buttons[0]?.url?.includes("startapp"));
  host.code = new URL(invitation.buttons[0].url).searchParams.get("startapp");
  return invitation;
}
