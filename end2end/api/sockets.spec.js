import { begin, Guest, guest, lobby, question, quiz, RIGHT, WRONG } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const effectsOf = (row) => [...row.element_effects, ...row.skill_effects];

test("a whole game through the stock socket.io-client", async ({ server }) => {
  const content = quiz(question({ bonuses: ["LUCKY_PLUS"] }), question({ time_s: 5 }));
  const { host, players } = await lobby(server, 5, content);
  const last = players[4];
  const hostEar = await host.listen();
  const ear = await players[0].listen({ transports: ["websocket"] });
  const pollingEar = await players[1].listen({ transports: ["polling"] });

  await host.call("game/prizes", { places: [1] });
  await players[0].call("game/element", { element: "WATER" });
  await begin({ host, players });
  const observer = await guest(server, "Late", host.code);
  const observerEar = await observer.listen();

  const started = await ear.waitFor("question-start");
  const state = await players[0].call("game/state");
  expect(started).toMatchObject({ question: state.question, deadline: state.deadline });
  expect(started.deadline - started.server_time).toBe(600_000);
  expect(state).toMatchObject({
    role: "player",
    player_count: 5,
    me: { element: "WATER", answered: false },
  });
  expect(players.map((player) => player.id)).toContain(state.element_avatar_id);

  const theft = await last.call("game/skill", { index: 0, skill: "THIEF" });
  expect(players.slice(0, 3).map((player) => player.id)).toContain(theft.target);
  for (const player of players) {
    const reply = await player.answer(0, RIGHT);
    expect(reply.correct).toBe(true);
    expect(sum(effectsOf(reply).map((effect) => effect.points))).toBe(reply.points);
  }
  await host.call("game/close", { index: 0 });
  expect((await ear.waitFor("question-end")).question).toMatchObject({
    status: "END",
    correct: [RIGHT],
    stats: { right: 5, wrong: 0, abstained: 0 },
  });
  const answered = ear.events.filter((event) => event.type === "answers").flatMap((it) => it.users);
  expect(answered).toEqual(players.map((player) => player.id));
  const lucky = await ear.waitFor("lucky-bonus");
  const luckyRank = await players.find((player) => player.id === lucky.user).call("game/my-rank");
  expect(luckyRank.element_effects).toContainEqual({ id: "lucky_bonus", points: lucky.points });
  expect((await last.call("game/my-rank")).skill_effects).toEqual([
    { id: "skill_thief_gain", points: 80 },
  ]);

  // The second question is left to its timer.
  await host.call("game/next", { index: 0 });
  expect((await ear.waitFor("question-end", 2)).question.stats.abstained).toBe(5);
  const end = await host.call("game/next", { index: 1 });
  for (const heard of [ear, pollingEar, hostEar]) {
    await heard.waitFor("phase", 4);
    const phases = heard.events.filter((event) => event.type === "phase").map((it) => it.phase);
    expect(phases).toEqual(["CHECKING", "START", "GAME", "END"]);
    const first = heard.events[0].seq;
    expect(heard.events.map((event) => event.seq)).toEqual(
      Array.from({ length: end.seq - first + 1 }, (_, n) => first + n),
    );
  }

  const activation = {
    type: "skill-activated",
    user: last.id,
    skill: "THIEF",
    target: theft.target,
  };
  expect([hostEar.staff, observerEar.staff, ear.staff]).toMatchObject([
    [activation],
    [activation],
    [],
  ]);
  expect(JSON.stringify(ear.all)).not.toMatch(/effects|skill/);

  const twice = ["phase", "question-start", "question-end"];
  const copies = () =>
    ear.events.map((event) => ear.all.filter((it) => it.seq === event.seq).length);
  await expect
    .poll(copies)
    .toEqual(ear.events.map((event) => (twice.includes(event.type) ? 2 : 1)));

  const results = await observer.call("game/results");
  expect(results.winners).toEqual([results.standings[0].id]);
  expect(results.random_winner).toBeNull();
  for (const row of results.standings) {
    const score = await players.find((player) => player.id === row.id).call("game/my-score");
    expect(score.questions.map((it) => it.outcome)).toEqual(["right", "abstained"]);
    expect(sum(score.questions.flatMap(effectsOf).map((it) => it.points))).toBe(row.total_points);
  }
  const page = await host.call("game/results", { offset: 1, limit: 2 });
  expect(page.standings).toEqual(results.standings.slice(1, 3));
});

test("the handshake refuses a bad token and a stranger", async ({ server }) => {
  const { host } = await lobby(server, 0);
  const stranger = await Guest.signIn(server, "Stranger");
  const attempts = [
    [{}, /войти/],
    [{ token: "nope", game: host.game }, /войти/],
    [{ token: host.token, game: 5 }, /войти/],
    [{ token: host.token, game: `${host.game}/watchers` }, /Такой игры нет/],
    [{ token: stranger.token, game: host.game }, /Вас нет в этой игре/],
  ];
  for (const [auth, message] of attempts) {
    await expect(host.listen({ auth })).rejects.toThrow(message);
  }
});

test("a new socket works beside the old one and outlives it", async ({ server }) => {
  const { host, players } = await lobby(server, 1);
  const [wifi, mobile] = [await players[0].listen(), await players[0].listen()];
  await host.call("game/start");
  await Promise.all([wifi.waitFor("phase"), mobile.waitFor("phase")]);
  wifi.socket.close();
  await players[0].call("game/confirm");
  await mobile.waitFor("question-start");
  expect((await players[0].answer(0, WRONG)).correct).toBe(false);
});

test("a kick closes the sockets and keeps the user out until let back", async ({ server }) => {
  const { host, players } = await lobby(server, 1);
  const [player] = players;
  const [heard, hostEar] = [await player.listen(), await host.listen()];
  await host.call("game/kick", { user: player.id });
  await expect.poll(() => heard.socket.connected).toBe(false);
  await expect
    .poll(() => hostEar.events.at(-1))
    .toMatchObject({ type: "roster", left: [player.id] });
  await expect(player.listen()).rejects.toThrow(/исключили/);
  expect(await player.refusal("game/join", { code: host.code })).toBe("403 forbidden");

  await host.call("game/readmit", { user: player.id });
  expect((await player.call("game/join", { code: host.code })).role).toBe("player");
});

test("the host hears of every skill when a hall plays them at once", async ({ server }) => {
  const { host, players } = await begin(await lobby(server, 400));
  const heard = await host.listen();
  await Promise.all(
    players.map((player) => player.call("game/skill", { index: 0, skill: "BOOST" })),
  );
  await expect.poll(() => heard.staff.length).toBe(400);
});
