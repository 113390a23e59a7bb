// A finished game with a record, and the hash that its lobby showed.

import { begin, lobby, question, quiz, RIGHT, WRONG } from "./client.js";

const ELEMENTS = ["FIRE", "WATER", "EARTH", "AIR"];

export async function balancedLobby(server) {
  const room = await lobby(
    server,
    7,
    quiz(question({ bonuses: ["PROGRESSIVE_BONUS"] }), question()),
  );
  for (const [n, player] of room.players.entries()) {
    await player.call("game/element", { element: ELEMENTS[n % 4] });
  }
  const state = await room.host.call("game/rules", { rules: "balanced" });
  return { ...room, hash: state.seed_hash };
}

/** The second player is always wrong, and the last leaves after one question. */
export async function playOut(room) {
  const { host, players } = await begin(room);
  await players[4].call("game/skill", { index: 0, skill: "THIEF" });
  for (const index of [0, 1]) {
    for (const [n, player] of players.slice(0, 7 - index).entries()) {
      await player.answer(index, n === 1 ? WRONG : RIGHT);
    }
    if (index === 0) await players[6].call("game/leave");
    await host.call("game/next", { index });
  }
  return room;
}

export async function fetchRecord(member) {
  const { path } = await member.call("game/record");
  return (await fetch(member.server.url + path)).json();
}

export function changed(record, change) {
  const copy = structuredClone(record);
  change(copy);
  return copy;
}
