// Several nodes on one PostgreSQL.

import { begin, Guest, guest, playing, question, quiz, RIGHT } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { WITH_BOT } from "../support/telegram.js";
import { invite, playOut, reachable, reaches } from "../support/winners.js";

const choice = (player) => player.id % 3;
const moved = (who, server) => Object.assign(new Guest(), who, { server });

/** Answers ten at a time, calls `disaster` midway, and returns who was acknowledged. */
async function answerThrough(players, disaster) {
  const [waiting, acknowledged] = [[...players], []];
  let [struck, over] = [];
  const keepAnswering = async () => {
    while (waiting.length && !over) {
      const player = waiting.shift();
      if (await player.answer(0, choice(player)).catch(() => false)) acknowledged.push(player);
      if (acknowledged.length >= players.length / 3)
        struck ??= disaster().then(() => {
          over = true;
        });
    }
  };
  await Promise.all(Array.from({ length: 10 }, keepAnswering));
  await struck;
  return acknowledged;
}

async function expectAllCounted(host, players, acknowledged) {
  for (const player of acknowledged) {
    expect((await player.insist("game/state")).body.me.options).toEqual([choice(player)]);
  }
  for (const player of players)
    await player.insist("game/answer", { index: 0, options: [choice(player)] });
  const right = players.filter((player) => choice(player) === RIGHT).length;
  const { body } = await host.insist("game/close", { index: 0 });
  expect(body.question.stats).toEqual({ right, wrong: players.length - right, abstained: 0 });
}

function expectNoGap({ events }) {
  expect(events.map((it) => it.seq)).toEqual(events.map((_, n) => events[0].seq + n));
}

test("a game over two nodes loses no acknowledged answer when one is killed in mid-question", async ({
  cluster,
}) => {
  const nodes = await Promise.all([cluster.node(), cluster.node()]);
  const [doomed, survivor] = nodes;
  const host = await (await Guest.signIn(doomed, "Host")).host(
    quiz(question(), question({ time_s: 5 })),
  );
  const players = await Promise.all(
    Array.from({ length: 120 }, (_, n) => guest(nodes[n % 2], `P${n}`, host.code)),
  );
  const [near, far] = await Promise.all([players[0].listen(), players[1].listen()]);
  const live = await players[1].listen({ live: true });
  await begin({ host, players });
  expect(await far.waitFor("question-start")).toEqual(await near.waitFor("question-start"));

  const acknowledged = await answerThrough(players, () => doomed.kill());
  expect(acknowledged.filter((it) => it.server === doomed).length).toBeGreaterThan(0);
  expect(acknowledged.length).toBeLessThan(players.length);
  for (const who of [host, ...players]) who.server = survivor;
  await expectAllCounted(host, players, acknowledged);

  // The question is opened on a node that then dies, and the other closes it on time.
  await moved(host, await doomed.start()).call("game/next", { index: 0 });
  await doomed.kill();
  await far.waitFor("question-end", 2);
  expectNoGap(far);
  const { my_rank } = await live.waitFor("question-end", 2);
  expect(my_rank).toEqual(await players[1].call("game/my-rank"));
  expectNoGap(live);
});

test("a game outlives a crash of PostgreSQL", async ({ cluster }) => {
  const nodes = await Promise.all([cluster.node(), cluster.node()]);
  for (const node of nodes) node.expectErrors();
  const { host, players } = await playing(nodes[0], 150);
  const heard = await moved(players[0], nodes[1]).listen();

  const acknowledged = await answerThrough(players, () => cluster.postgres("crash"));
  expect(await host.refusal("game/close", { index: 0 })).toBe("503 unavailable");
  await cluster.postgres("start");
  await expectAllCounted(host, players, acknowledged);
  await heard.waitFor("question-end");
  expectNoGap(heard);
});

test("a kick, a dismissal and a deleted account take effect on every node", async ({ cluster }) => {
  const first = await cluster.node();
  const admin = await (await Guest.signIn(first, "Admin")).host(quiz());
  const second = await cluster.node({ STIHIA_ADMINS: String(admin.id) });
  const [player, remote] = [await guest(first, "Оля", admin.code), moved(admin, second)];
  const role = async () => (await player.send("account/me")).body.site_role;
  await remote.call("staff/appoint", { user: player.id });
  await expect.poll(role).toBe("manager");
  await remote.call("staff/dismiss", { user: player.id });
  await expect.poll(role).toBeNull();

  const { socket } = await player.listen();
  await remote.call("game/kick", { user: player.id });
  await expect.poll(() => socket.connected).toBe(false);
  await moved(player, second).call("account/delete");
  await expect.poll(() => player.refusal("game/mine")).toBe("401 unauthenticated");
});

test("one node runs the bot, and another takes over when it dies", async ({
  cluster,
  telegram,
}) => {
  const leader = await cluster.node(WITH_BOT);
  await expect.poll(() => telegram.menuButton).toBeTruthy();
  const other = await cluster.node(WITH_BOT);
  const [host, chat] = [await reachable(other, telegram, "Филин"), telegram.group()];
  await invite(chat, host, quiz(question()));
  const winner = await reachable(other, telegram, "Лиса");
  await playOut(host, [winner]);
  await expect.poll(() => reaches(host)).toEqual({ Лиса: "delivered" });
  expect(telegram.callsOf("getMe")).toHaveLength(1);

  await chat.ask(winner.person, "!Крюк");
  await leader.kill();
  await chat.waitFor(/100%/);
  expect((await chat.ask(winner.person, "Стата крюк")).text).toContain("Попыток: 1");
  expect(winner.chat.posts).toHaveLength(1);
  expect((await other.run(["doctor"])).output).toContain("up to date");
});
