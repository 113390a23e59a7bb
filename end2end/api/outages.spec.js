import { setTimeout as sleep } from "node:timers/promises";
import { playing, question, quiz, RIGHT } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { clockAhead } from "../support/server.js";

const health = async (server) => (await fetch(`${server.url}/healthz`)).status;

async function answerCounts({ host, players }) {
  const { body } = await players[0].insist("game/answer", { index: 0, options: [RIGHT] });
  expect(body).toMatchObject({ correct: true });
  await host.call("game/close", { index: 0 });
}

test("a question that ran out while the server was down gets its time back", async ({ server }) => {
  const game = await playing(server, 1, quiz(question({ time_s: 60 })));
  await server.restart(clockAhead(3_600));
  await answerCounts(game);
  expect((await game.players[0].call("game/my-score")).questions[0].at_ms).toBeLessThan(60_000);
});

test("so does one that ran out on a full disk, and meanwhile the server says that it is ill", async ({
  server,
}) => {
  server.expectErrors();
  const game = await playing(server, 1, quiz(question({ time_s: 15 })));
  expect(await health(server)).toBe(200);
  const { deadline } = await game.host.call("game/state");
  server.limitFiles(1);
  await expect.poll(() => health(server)).toBe(503);
  await sleep(deadline - Date.now() + 500);
  server.limitFiles("unlimited");
  await answerCounts(game);
  await expect.poll(() => health(server)).toBe(200);
});

test("and one that ran out while PostgreSQL was down", async ({ cluster }) => {
  const node = await cluster.node();
  node.expectErrors();
  const game = await playing(node, 1, quiz(question({ time_s: 15 })));
  const { deadline } = await game.host.call("game/state");
  await cluster.postgres("crash");
  await expect.poll(() => health(node)).toBe(503);
  await sleep(deadline - Date.now() + 500);
  await cluster.postgres("start");
  await answerCounts(game);
});

test("a second server refuses an SQLite file that is being served", async ({ server }) => {
  const { status, output } = await server.run(["serve", "--listen", "127.0.0.1:0"]);
  expect([status === 0, output]).toEqual([false, expect.stringContaining("another Stihia server")]);
  expect(await health(server)).toBe(200);
});
