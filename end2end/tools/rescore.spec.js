// `./x bench`: how long an answer waits while 1,000 players are scored again over 50 questions.

import { setTimeout as sleep } from "node:timers/promises";
import { timeAnswers } from "../support/answering.js";
import { begin, lobby, question, quiz } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

const PLAYERS = 1_000;
const QUESTIONS = 50;
const MOST_MS = 200;
const CORRECTION_EVERY_MS = 2_000;
const ELEMENTS = ["FIRE", "WATER", "EARTH", "AIR"];
const SKILLS = ["BOOST", "THIEF", "SHIELD", "FOG"];

test.use({ settings: { STIHIA_NO_RATE_LIMIT: "1" } });

test("answers while the first question's key is changed", async ({ server }) => {
  test.setTimeout(600_000);
  const timed = question({ time_s: 10 });
  const content = quiz(...Array(QUESTIONS).fill(question()), timed, timed);
  const room = await lobby(server, PLAYERS, content);
  const { host, players } = room;
  await Promise.all(players.map((it, n) => it.call("game/element", { element: ELEMENTS[n % 4] })));
  await begin(room);
  const ears = await Promise.all(players.map((player) => player.listen({ live: true })));
  for (let index = 0; index < QUESTIONS; index++) {
    const play = async (ear, n) => {
      if ((n + index) % 12 === 0) await ear.call("game/skill", { index, skill: SKILLS[index % 4] });
      const { error } = await ear.call("game/answer", { index, options: [(n * index + n) % 3] });
      if (error) throw new Error(error.message);
    };
    await Promise.all(ears.map(play));
    await host.call(index + 1 < QUESTIONS ? "game/next" : "game/close", { index });
  }
  // As on the page, whoever has answered asks at once what a correction did to them.
  for (const ear of ears) {
    ear.socket.offAny().off("quiz:event");
    ear.socket.on("quiz:event", ({ type, state }) => {
      if (type === "update" && state.me.answered)
        ear.socket.emit("call", "game/corrections", { game: host.game }, () => {});
    });
  }

  const replies = [];
  const correct = async () => {
    await sleep(CORRECTION_EVERY_MS);
    const sent = Date.now();
    await host.call("game/rekey", { index: 0, correct: [(replies.length + 2) % 3] });
    replies.push(Date.now() - sent);
  };
  const quiet = await timeAnswers(room, QUESTIONS - 1, () => sleep(500));
  const busy = await timeAnswers(room, QUESTIONS, correct);
  for (const [name, { took, refused }] of Object.entries({ quiet, busy })) {
    const figures = {
      refused,
      "median reply, ms": took[PLAYERS / 2],
      "slowest reply, ms": took.at(-1),
    };
    console.log(name.padEnd(6), JSON.stringify(figures));
  }
  console.log("the corrections' own replies, ms:", replies.join(", "));
  expect((await host.call("game/state")).correction_count).toBe(replies.length);
  expect(busy.refused).toBe(0);
  // Even an answer that nothing holds up waits for its commit.
  expect(busy.took.at(-1) - quiet.took[PLAYERS / 2]).toBeLessThanOrEqual(MOST_MS);
});
