// Corrections over the public contract: through a crash, on two nodes, and in the record.

import { begin, Guest, guest, playing, question, quiz, RIGHT, WRONG } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { changed, fetchRecord } from "../support/records.js";
import { run } from "../support/server.js";

const POET = { kind: "text", text: "Who wrote Onegin?", answers: ["Пушкин"], time_s: 600 };
const TYPED = ["Пушкин", "Лермонтова", "Гоголь", "Лермонтов"];
const DISPUTED = quiz(question(), POET, question(), question());

/** Makes one correction of each kind, with the last question open. */
async function dispute({ host, players }) {
  for (const index of [0, 1, 2]) {
    await players[3].send("game/skill", { index, skill: ["THIEF", "FOG", "BOOST"][index] });
    for (const [n, player] of players.entries()) {
      const given = index === 1 ? { text: TYPED[n] } : { options: [n % 2 ? WRONG : RIGHT] };
      await player.call("game/answer", { index, ...given });
    }
    await host.call("game/next", { index });
  }
  await players[2].call("game/appeal", { index: 1 });
  await host.call("game/rekey", { index: 0, correct: [WRONG] });
  await host.call("game/rekey", { index: 1, answers: ["Лермонтов"] });
  await host.call("game/accept", { index: 1, text: "гоголь" });
  await host.call("game/void", { index: 2, on: true });
  await host.call("game/adjust", { user: players[0].id, points: -150, reason: "=A phone" });
}

const seenBy = (player) =>
  Promise.all(
    ["table", "my-score", "corrections"].map(
      async (it) => (await player.insist(`game/${it}`)).body,
    ),
  );
const verify = (record) => run(["verify", "-"], { input: JSON.stringify(record) });

test("corrections survive SIGKILL, the record verifies, and a forged one does not", async ({
  server,
}) => {
  const { host, players } = await playing(server, 4, DISPUTED);
  await dispute({ host, players });
  const before = await Promise.all(players.map(seenBy));
  expect(before.map(([, score]) => score.questions.map((it) => it.outcome))).toEqual([
    ["wrong", "wrong", "void"],
    ["right", "right", "void"],
    ["wrong", "right", "void"],
    ["right", "right", "void"],
  ]);
  await server.kill();
  await server.start();
  expect(await Promise.all(players.map(seenBy))).toEqual(before);

  await host.call("game/next", { index: 3 });
  const record = await fetchRecord(players[0]);
  await server.restart();
  expect(await fetchRecord(players[0])).toEqual(record);
  expect(verify(record).status).toBe(0);
  for (const forge of [
    (it) => it.corrections.pop(),
    (it) => it.corrections[0].right.pop(),
    (it) => it.corrections.push({ ...it.corrections[3], question: 0 }),
  ])
    expect(verify(changed(record, forge)).status).toBe(1);
});

test("two nodes agree on a corrected game, also once its own node is gone", async ({ cluster }) => {
  const nodes = await Promise.all([cluster.node(), cluster.node()]);
  const creator = await (await Guest.signIn(nodes[0], "Host")).host(DISPUTED);
  const players = [];
  for (const n of [0, 1, 2, 3]) players.push(await guest(nodes[n % 2], `P${n}`, creator.code));
  const on = (server) => (who) => Object.assign(new Guest(), who, { server });
  const host = await Guest.signIn(nodes[1], "Co-host");
  const { key } = await creator.call("game/cohost");
  host.game = (await host.call("game/cohost-join", { key })).game;
  await dispute(await begin({ host, players }));

  const views = (server) => Promise.all(players.map(on(server)).map(seenBy));
  const before = await views(nodes[0]);
  expect(before[0][2].corrections).toHaveLength(5);
  expect(await views(nodes[1])).toEqual(before);
  await nodes[0].kill();
  expect(await views(nodes[1])).toEqual(before);
});

test("an adjustment that is sent again with its key is made once", async ({ server }) => {
  const { host, players } = await playing(server, 1);
  const send = () =>
    fetch(`${server.url}/api/v1/game/adjust`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${host.token}`,
        "content-type": "application/json",
        "idempotency-key": "0123456789abcdef0123456789abcdef",
      },
      body: JSON.stringify({ game: host.game, user: players[0].id, points: 50, reason: "Why" }),
    });
  expect([(await send()).status, (await send()).status]).toEqual([200, 200]);
  expect((await players[0].call("game/my-rank")).total_points).toBe(50);
  for (const fields of [
    { points: 0 },
    { points: 1e7 },
    { reason: " " },
    { reason: "я".repeat(201) },
  ]) {
    const body = { user: players[0].id, points: 5, reason: "Why", ...fields };
    expect(await host.refusal("game/adjust", body)).toBe("400 invalid");
  }
});

test("a near miss holds the reveal for the host when the clock runs out", async ({ server }) => {
  const { host, players } = await playing(server, 2, quiz({ ...POET, time_s: 5 }, question()));
  await players[0].call("game/answer", { index: 0, text: "великий русский поэт Пушкин" });
  const asked = async () => (await players[1].call("game/state")).question;
  await expect.poll(asked, { timeout: 20_000 }).toMatchObject({ held: true });
  expect(JSON.stringify(await asked())).not.toContain("Пушкин");
  expect(await players[1].refusal("game/answer", { index: 0, text: "Пушкин" })).toMatch(/^409/);
  const [first] = (await host.call("game/live")).typed;
  expect(first).toMatchObject({ near: true, correct: false });
  await host.call("game/accept", { index: 0, text: first.text });
  expect((await host.call("game/close", { index: 0 })).question.stats.right).toBe(1);
});
