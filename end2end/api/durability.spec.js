import { begin, lobby, playing, question, quiz, RIGHT, untilQuestion } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

const PLAYERS = 150;
const KILL_AFTER = 60;
const AT_ONCE = 20;

test("SIGKILL during a burst of answers loses none that was acknowledged", async ({ server }) => {
  const games = await Promise.all([playing(server, PLAYERS), playing(server, PLAYERS)]);
  const before = await Promise.all(games.map(({ host }) => host.call("game/state")));
  const everyone = games[0].players.flatMap((player, n) => [player, games[1].players[n]]);
  const choice = (player) => player.id % 3;

  const [waiting, acknowledged] = [[...everyone], new Map()];
  let killed;
  const keepAnswering = async () => {
    while (!killed) {
      const player = waiting.shift();
      const reply = await player.answer(0, choice(player)).catch((error) => {
        if (!killed) throw error;
      });
      if (reply) acknowledged.set(player, reply);
      if (acknowledged.size >= KILL_AFTER) killed ??= server.kill();
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepAnswering));
  await killed;
  expect(acknowledged.size).toBeLessThan(everyone.length);
  await server.start();

  for (const [player, reply] of acknowledged) {
    expect((await player.call("game/state")).me.options).toEqual([choice(player)]);
    expect((await player.call("game/my-rank")).element_effects).toEqual(reply.element_effects);
  }
  for (const [n, { host, players }] of games.entries()) {
    const state = await host.call("game/state");
    expect(state.deadline).toBe(before[n].deadline);
    expect(state.seq).toBeGreaterThanOrEqual(before[n].seq);

    // Whoever got no acknowledgement sends again, and is counted once either way.
    for (const player of players.filter((it) => !acknowledged.has(it))) {
      const reply = await player.send("game/answer", { index: 0, options: [choice(player)] });
      expect(reply.body.code ?? "accepted").toMatch(/accepted|already_answered/);
    }
    const right = players.filter((player) => choice(player) === RIGHT).length;
    const closed = await host.call("game/close", { index: 0 });
    expect(closed.question.stats).toEqual({ right, wrong: PLAYERS - right, abstained: 0 });
    await host.call("game/next", { index: 0 });
    await host.call("game/next", { index: 1 });
    const { standings } = await host.call("game/results", { limit: PLAYERS });
    expect(standings.filter((row) => row.correct === 1)).toHaveLength(right);
  }
});

test("a game outlives a SIGKILL in every phase", async ({ server }) => {
  const { host, players } = await lobby(server, 2);
  async function survives(phase) {
    const view = async () => {
      const { server_time, seq, ...state } = await players[0].call("game/state");
      return [seq, state];
    };
    const [seq, state] = await view();
    await server.restart();
    const [seqAfter, stateAfter] = await view();
    expect(stateAfter).toEqual({ ...state, phase });
    expect(seqAfter).toBeGreaterThanOrEqual(seq);
  }

  await players[0].call("game/element", { element: "AIR" });
  await survives("WAITING");
  await host.call("game/start");
  await players[0].call("game/confirm");
  await survives("CHECKING");
  await players[1].call("game/confirm");
  await server.restart();
  await untilQuestion(host);
  await players[0].call("game/skill", { index: 0, skill: "GAMBIT" });
  await players[0].answer(0, RIGHT);
  await survives("GAME");
  await host.call("game/close", { index: 0 });
  await survives("GAME");
  await host.call("game/next", { index: 0 });
  await host.call("game/next", { index: 1 });
  const results = await host.call("game/results");
  await survives("END");
  expect(await host.call("game/results")).toEqual(results);
});

test("a deadline is re-armed after a restart, and fires with no call to prompt it", async ({
  server,
}) => {
  const game = await lobby(server, 1, quiz(question(), question({ time_s: 8 })));
  const { host } = await begin(game);
  const { seq } = await host.call("game/next", { index: 0 });
  await server.restart();
  const heard = await host.listen();
  expect(await heard.waitFor("question-end")).toMatchObject({
    seq: seq + 1,
    question: { index: 1 },
  });
});
