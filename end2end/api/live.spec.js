// A socket that asks to be told everything, and makes its calls over the same line.

import { once } from "node:events";
import { connect } from "node:net";
import {
  begin,
  Guest,
  guest,
  lobby,
  playing,
  question,
  quiz,
  RIGHT,
  WRONG,
} from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

const timeless = ({ server_time: _, ...state }) => state;

for (const transports of [["websocket"], ["polling"], ["polling", "websocket"]]) {
  test(`a live socket over ${transports.join(" then ")} is told what a fetch would bring`, async ({
    server,
  }) => {
    const { host, players } = await lobby(server, 2, quiz(question()));
    const [me, other] = players;
    const ear = await me.listen({ live: true, transports });
    await expect.poll(() => ear.socket.io.engine.transport.name).toBe(transports.at(-1));
    await expect.poll(() => ear.log[0]?.[0]).toBe("quiz:hello");
    expect(ear.log[0][1]).toMatchObject({ calls: true, state: { me: { id: me.id } } });

    await begin({ host, players });
    expect((await ear.waitFor("phase", 2)).state.avatar).toEqual(
      (await me.call("game/state")).avatar,
    );
    const paused = await host.call("game/pause");
    expect((await ear.waitFor("update")).state).toMatchObject({
      role: "player",
      paused_ms: paused.paused_ms,
    });
    await host.call("game/resume");
    await other.call("game/skill", { index: 0, skill: "BOOST" });
    await other.answer(0, RIGHT);
    const answer = { index: 0, options: [WRONG] };
    expect(await ear.call("game/answer", answer)).toMatchObject({ ok: { correct: false } });
    expect(await ear.call("game/answer", answer)).toMatchObject({
      error: { code: "already_answered" },
    });

    await host.call("game/close", { index: 0 });
    const end = await ear.waitFor("question-end");
    expect(end.my_rank).toEqual(await me.call("game/my-rank"));
    expect(end.me).toEqual((await me.call("game/state")).me);
    expect(end.leaders).toEqual((await me.call("game/table", { limit: 5 })).items);
    await host.call("game/next", { index: 0 });
    const podium = await ear.waitFor("phase", 4);
    expect(timeless(podium.state)).toEqual(timeless(await me.call("game/state")));
    expect(podium.results).toEqual(await me.call("game/results", { limit: 20 }));

    // The first beat comes later than a repeat would have.
    await expect.poll(() => ear.named("quiz:beat").at(-1)).toEqual({ seq: podium.seq });
    expect(ear.all).toEqual(ear.events);
    expect(JSON.stringify(ear.log)).not.toContain("skill_boost");
  });
}

test("each of a crowd gets their own result, and a plain socket gets nobody's", async ({
  server,
}) => {
  const { host, players } = await playing(server, 60);
  const ears = await Promise.all(players.map((it) => it.listen({ live: true })));
  const [plain, desk] = [await players[0].listen(), await host.listen({ live: true })];
  await Promise.all(ears.map((it, n) => it.call("game/answer", { index: 0, options: [n % 3] })));
  await expect.poll(() => desk.named("quiz:state").at(-1)?.state.question.answered_count).toBe(60);
  await host.call("game/close", { index: 0 });
  for (const [n, ear] of ears.entries()) {
    const end = await ear.waitFor("question-end");
    expect([end.me.id, end.my_rank]).toEqual([
      players[n].id,
      await players[n].call("game/my-rank"),
    ]);
  }
  const common = ["deadline", "question", "seq", "server_time", "type"];
  expect(Object.keys(await plain.waitFor("question-end")).sort()).toEqual(common);
  expect(Object.keys(await desk.waitFor("question-end")).sort()).toEqual(
    [...common, "leaders"].sort(),
  );
  expect(plain.log.map(([name]) => name).filter((name) => name !== "quiz:event")).toEqual([]);
});

test("a crowd's counts reach a player who does nothing, with no gap", async ({ server }) => {
  const { players } = await playing(server, 60);
  const ear = await players[0].listen({ live: true });
  await Promise.all(players.slice(1).map((it) => it.answer(0, RIGHT)));
  await expect.poll(() => ear.events.at(-1)).toMatchObject({ type: "answers", count: 59 });
  const first = ear.log[0][1].state.seq + 1;
  expect(ear.events.map((it) => it.seq)).toEqual(ear.events.map((_, n) => first + n));
});

for (const firstIsHost of [false, true])
  test(`${firstIsHost ? "a host" : "a new guest"} joins the game that a code leads to now, and a guest under their new name`, async ({
    server,
  }) => {
    const { host } = await playing(server, 1);
    await host.call("game/abort");
    const { game } = await host.call("game/again");
    const first = firstIsHost ? host : await Guest.signIn(server, "Оля");
    expect((await first.call("game/join", { code: host.code })).game).toBe(game);
    const renamed = await Guest.signIn(server, "Ира");
    await renamed.call("account/rename", { name: "Ирина" });
    expect((await renamed.call("game/join", { code: host.code })).me.name).toBe("Ирина");
  });

test("a move in one tab is told to the player's other tab, and to nobody else", async ({
  server,
}) => {
  const { host, players } = await playing(server, 2);
  const live = { live: true };
  const [first, second] = [await players[0].listen(live), await players[0].listen(live)];
  const stranger = await players[1].listen(live);
  await first.call("game/answer", { index: 0, options: [RIGHT] });
  await expect
    .poll(() => second.named("quiz:state").at(-1))
    .toMatchObject({ state: { me: { options: [RIGHT] } }, my_rank: { outcome: "right" } });
  await host.call("game/close", { index: 0 });
  await stranger.waitFor("question-end");
  expect(stranger.named("quiz:state")).toEqual([]);
});

test("a followed view is sent when it changes, until it is unfollowed", async ({ server }) => {
  const { host } = await lobby(server, 0);
  const { socket, log } = await host.listen({ live: true });
  const totals = (id) =>
    log.filter((it) => it[0] === "view" && it[1] === id).map((it) => it[2].ok.total);
  for (const id of [1, 2]) socket.emit("follow", id, "game/roster", { game: host.game });
  await expect.poll(() => [totals(1), totals(2)]).toEqual([[0], [0]]);
  await guest(server, "Аня", host.code);
  await expect
    .poll(() => [totals(1), totals(2)])
    .toEqual([
      [0, 1],
      [0, 1],
    ]);
  socket.emit("unfollow", 1);
  await socket.emitWithAck("call", "game/prizes", { game: host.game, places: [1] });
  await guest(server, "Боря", host.code);
  await expect.poll(() => totals(2)).toEqual([0, 1, 2]);
  expect(totals(1)).toEqual([0, 1]);
});

test("over a socket a member has the rights and the limits that they have over HTTP", async ({
  server,
}) => {
  const { host, players } = await playing(server, 1);
  const ear = await players[0].listen({ live: true, transports: ["websocket"] });
  const refusal = async (name, body) => (await ear.call(name, body)).error.code;
  expect(await refusal("game/close", { index: 0 })).toBe("forbidden");
  expect(await refusal("game/answer", { index: "first" })).toBe("invalid");
  for (const name of ["game/nothing", "../../healthz", "a b", 5, "quiz/list", "game/demo"])
    expect(await refusal(name), name).toBe("not_found");

  const game = host.game;
  ear.socket.emit("follow", 0, "game/live", { game });
  ear.socket.emit("follow", 1, "game/answer", { game, index: 0, options: [RIGHT] });
  for (let id = 2; id <= 9; id++) ear.socket.emit("follow", id, "game/table", { game });
  await expect.poll(() => ear.named("view")).toHaveLength(10);
  const codes = ear.named("view").flatMap((it) => it.error?.code ?? []);
  expect(codes.sort()).toEqual(["forbidden", "not_found", "rate_limited"]);
  expect((await players[0].call("game/state")).me.answered).toBe(false);

  await expect
    .poll(
      async () => {
        const burst = await Promise.all(Array.from({ length: 10 }, () => ear.call("game/state")));
        return burst.map((it) => it.error?.code);
      },
      { intervals: [0] },
    )
    .toContain("rate_limited");
});

test("an answer that the disk did not take is not acknowledged, and one that was survives a crash", async ({
  server,
}) => {
  server.expectErrors();
  const { host, players } = await playing(server, 1);
  const ear = await players[0].listen({ live: true });
  const answer = async () => {
    const { ok, error } = await ear.call("game/answer", { index: 0, options: [RIGHT] });
    return ok?.correct ?? error.code;
  };
  server.limitFiles(1);
  expect(await answer()).toBe("unavailable");
  server.limitFiles("unlimited");
  await expect.poll(answer).toBe(true);
  await server.kill();
  await server.start();
  expect((await host.call("game/live")).votes).toEqual([0, 1, 0]);
});

test("a connection that has rested serves the next request, and one cut in two by a pause", async ({
  server,
}) => {
  const line = connect(new URL(server.url).port, "127.0.0.1").setEncoding("utf8");
  const pause = () => new Promise((later) => setTimeout(later, 700));
  const request = "GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n";
  for (const parts of [[request], [request], [request.slice(0, 9), request.slice(9)]]) {
    const reply = once(line, "data");
    for (const part of parts) {
      line.write(part);
      await pause();
    }
    expect((await reply)[0]).toMatch(/^HTTP\/1.1 200/);
  }
  line.destroy();
});
