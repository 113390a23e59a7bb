// `./x bench`: searches of 20,000 questions, by a host whose club has heard a quarter of them.

import { BANK_QUESTIONS, fillBank } from "../support/bank.js";
import { begin } from "../support/client.js";
import { linkClub } from "../support/clubs.js";
import { expect, test } from "../support/fixtures.js";

const BUDGET_MS = 100;
const RUNS = 15;
const HEARD_QUIZZES = 25;

test.use({ settings: { STIHIA_NO_RATE_LIMIT: "1" } });

test("the bank", async ({ server }) => {
  test.setTimeout(900_000);
  const { host, members: players, club } = await linkClub(server, ["Оля"]);
  const quizzes = await fillBank(host);
  for (const { id, content } of quizzes.slice(0, HEARD_QUIZZES)) {
    Object.assign(host, await host.call("game/create", { quiz_id: id, club, rules: "plain" }));
    for (const it of [host, ...players]) await it.join(host.code);
    await begin({ host, players });
    for (const index of content.questions.keys()) {
      await host.call("game/close", { index });
      await host.call("game/next", { index });
    }
  }
  expect((await host.call("quiz/bank")).total).toBe(BANK_QUESTIONS);

  const calls = {
    "no words": ["quiz/bank", {}],
    "a common word": ["quiz/bank", { search: "давово" }],
    "one hit in each of 20 quizzes": ["quiz/bank", { search: "-177?" }],
    "no hit": ["quiz/bank", { search: "даво нет такого" }],
    "the last page": ["quiz/bank", { offset: BANK_QUESTIONS - 20 }],
    "warnings for 200 questions": ["quiz/heard", { id: quizzes.at(-1).id }],
  };
  for (const [name, call] of Object.entries(calls)) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      await host.call(...call);
      times.push(Math.round(performance.now() - start));
    }
    times.sort((a, b) => a - b);
    console.log(`${name}: median ${times[RUNS >> 1]} ms, slowest ${times.at(-1)} ms`);
    expect.soft(times.at(-1), name).toBeLessThan(BUDGET_MS);
  }
});
