// Events, set up through the public contract.

import { Character, leap, tuned } from "./arena.js";

/** Any hit kills, and everyone can afford an event. */
export const LAVISH = { power_base: 1000, starting_gold: 10_000 };

export const TEAMS = [
  { tag: "RED", color: 1, name: "Рыжие лисы" },
  { tag: "SEA", color: 2, name: "Морские киты" },
];

/** Plans a tournament of the two teams. `names` has the players of each, who are all of Fire. */
export async function planned(server, names = [["Лиса"], ["Кит"]]) {
  const creator = await Character.land(server, "Филин", "AIR");
  const { event } = await creator.call("event/create", { name: "Кубок стихий" });
  const order = (name, body) => creator.call(`event/${name}`, { event, ...body });
  await order("tournament", { name: "Финал", mode: "tdm" });
  const teams = [];
  for (const [at, team] of TEAMS.entries()) {
    await order("team-add", team);
    teams.push([]);
    for (const name of names[at]) {
      const player = await Character.land(server, name, "FIRE");
      await player.call("event/part", { event, tag: team.tag });
      await order("accept", { user: player.id });
      teams[at].push(player);
    }
  }
  return { creator, event, order, teams };
}

/** The creator buys the items, and puts each into the first row that lacks one. */
export async function stock(creator, chest, items) {
  await creator.call("arena/go", { place: "temple" });
  for (const item of items) {
    await creator.call("arena/buy", { ware: item });
    await creator.call("event/team-chest-put", { chest, item });
  }
}

/** Ends the first round of each pair's fight by a SIGKILL and a leap, after which all reconnect. */
export async function kill(server, pairs, everyone, env = tuned(server, LAVISH)) {
  for (const [killer, victim] of pairs) {
    const fight = await killer.attack(victim);
    await Promise.all([killer.strike(fight), victim.strike(fight, false)]);
  }
  await leap(server, 30, env);
  for (const it of everyone) await it.connect();
}
