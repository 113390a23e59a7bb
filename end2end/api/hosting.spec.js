// A co-host's, a team's and a player's rights from the other side, and the quiz that a game plays.

import { begin, Guest, guest, lobby, question, quiz, RIGHT } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

const FORBIDDEN = "403 forbidden";

async function cohostOf(host, who) {
  const cohost = who ?? (await Guest.signIn(host.server, "Co-host"));
  const { key } = await host.call("game/cohost");
  cohost.game = (await cohost.call("game/cohost-join", { key })).game;
  return cohost;
}

test("a co-host runs this game, and reaches nothing else of the host's", async ({ server }) => {
  const { host, players } = await lobby(server, 2);
  const [{ id }] = (await host.call("quiz/list")).quizzes;
  const other = await host.call("game/create", { quiz_id: id });
  const cohost = await cohostOf(host);
  await begin({ host: cohost, players });
  expect((await cohost.call("game/live")).correct).toEqual([RIGHT]);
  await cohost.call("game/next", { index: 0 });

  expect((await cohost.call("game/invite")).quiz_id).toBeFalsy();
  for (const [name, body] of [
    ["quiz/get", { id }],
    ["quiz/delete", { id }],
    ["game/create", { quiz_id: id }],
    ["game/demo", { quiz_id: id, as_host: true }],
    ["game/state", other],
    ["game/cohost"],
    ["game/cohost-revoke"],
    ["game/kick", { user: host.id }],
    ["game/answer", { index: 1, options: [RIGHT] }],
  ])
    expect(await cohost.refusal(name, body), name).toMatch(/^40[034]/);
  await cohost.call("game/next", { index: 1 });
  await cohost.call("game/podium", { place: 1 });
  for (const name of ["game/report", "game/export", "game/again"])
    expect(await cohost.refusal(name, { format: "csv" }), name).toBe(FORBIDDEN);
});

test("a revoked co-host loses the console and the link, and cannot play", async ({ server }) => {
  const { host, players } = await begin(await lobby(server, 3));
  const { key } = await host.call("game/cohost");
  const cohost = await cohostOf(host, players[2]);
  const ear = await cohost.listen({ live: true });
  ear.socket.emit("follow", 1, "game/live", { game: host.game });
  await expect.poll(() => ear.named("view").at(-1)?.ok?.correct).toEqual([RIGHT]);

  await host.call("game/cohost-revoke");
  await expect.poll(() => ear.named("view").at(-1).error?.code).toBe("forbidden");
  await server.restart();
  for (const name of ["game/live", "game/closed", "game/next", "game/enter"])
    expect(await cohost.refusal(name, { index: 0 }), name).toBe(FORBIDDEN);
  expect(await host.refusal("game/admit", { user: cohost.id })).toBe(FORBIDDEN);
  for (const stale of [key, "", "ключ", host.game + host.game])
    expect(await cohost.refusal("game/cohost-join", { key: stale })).toBe("404 not_found");
});

test("a player and the big screen are refused each of the host's tools", async ({ server }) => {
  const room = await lobby(server, 2);
  const { host, players } = room;
  await host.call("game/set", { setting: "teams", on: true });
  const { team } = await host.call("game/team-add", { name: "Owls" });
  await begin(room);
  await host.call("game/next", { index: 0 });
  const token = `screen-${(await host.call("game/invite")).screen_path.split("/").at(-1)}`;
  const screen = Object.assign(new Guest(), { server, token, game: host.game });
  const body = { index: 0, on: true, correct: [0], text: "a", place: 1, team, name: "Mine" };
  const ofPlayer = { user: players[0].id, points: 5, reason: "Why" };
  const tools = `void rekey accept adjust review closed cohost cohost-revoke admit-all podium
    team-move team-deal team-rename team-remove`.split(/\s+/);
  for (const name of tools)
    for (const who of [players[0], screen])
      expect(await who.refusal(`game/${name}`, { ...body, ...ofPlayer }), name).toMatch(/^40[13]/);
  for (const name of ["team-add", "team-join", "enter", "appeal"])
    expect(await screen.refusal(`game/${name}`, body), name).toMatch(/^40[13]/);
  expect(await players[0].refusal("game/team-links")).toBe(FORBIDDEN);
  expect(await players[0].refusal("game/team-join", { team })).toBe("409 wrong_phase");
  expect((await host.call("game/state")).correction_count).toBe(0);
});

test("a table's link seats its player, and teammates are not shown each other's answers", async ({
  server,
}) => {
  const { host } = await lobby(server, 0);
  await host.call("game/set", { setting: "teams", on: true });
  const { team } = await host.call("game/team-add", { name: "Owls" });
  const [{ url }] = (await host.call("game/team-links")).teams;
  expect(url).toBe(`${server.url}/j/${host.code}?team=${team}`);
  const players = [];
  for (const [name, table] of Object.entries({ Ann: team, Bob: team, Lost: "99" })) {
    const player = await Guest.signIn(server, name);
    player.game = (await player.call("game/join", { code: host.code, team: table })).game;
    players.push(player);
  }
  expect(await players[2].refusal("game/team-add", { name: "Xyйня" })).toBe("400 invalid");
  await begin({ host, players });
  const seen = () =>
    Promise.all(["table", "team-list", "standings"].map((it) => players[1].call(`game/${it}`)));
  const before = await seen();
  await players[0].answer(0, RIGHT);
  expect(await seen()).toEqual(before);

  await host.call("game/close", { index: 0 });
  const { items, teams } = await players[1].call("game/table");
  const total = (name) => items.find((it) => it.name === name).total_points;
  expect(teams).toMatchObject([
    { team, name: "Owls", rank: 1, total_points: Math.round((total("Ann") + total("Bob")) / 2) },
    { name: "Lost", rank: 2, total_points: total("Lost") },
  ]);
});

test("an obscene name reaches nobody but the host, until the host allows it", async ({
  server,
}) => {
  const { host, players } = await lobby(server, 1);
  const ear = await players[0].listen({ live: true });
  const rude = await guest(server, "Big Fucker", host.code);
  await begin({ host, players: [...players, rude] });
  await rude.answer(0, RIGHT);
  await host.call("game/next", { index: 0 });
  await server.restart();
  const seen = async () =>
    JSON.stringify([await players[0].call("game/table"), await players[0].call("game/roster")]);
  expect((await seen()) + JSON.stringify(ear.log)).not.toContain("Fucker");
  const [found] = (await host.call("game/roster", { search: "fuck" })).items;
  expect(found).toMatchObject({ id: rude.id, given_name: "Big Fucker" });
  await host.call("game/rename", { user: rude.id, name: found.given_name });
  expect(await seen()).toContain("Big Fucker");
});

test("a fix made while the lobby is open is played, and a spoilt quiz is refused", async ({
  server,
}) => {
  const room = await lobby(server, 1);
  const { host, players } = room;
  const [{ id }] = (await host.call("quiz/list")).quizzes;
  const draft = { id, quiz: quiz(question(), question({ correct: [] })), draft: true };
  await host.call("quiz/save", draft);
  const { status, body } = await host.send("game/start");
  expect([status, body.message]).toEqual([400, expect.stringContaining("Question 2")]);
  expect((await host.call("game/state")).phase).toBe("WAITING");

  await host.call("quiz/save", { id, quiz: quiz(question({ text: "Fixed?" })) });
  await begin(room);
  await host.call("quiz/save", draft);
  await server.restart();
  const state = await players[0].call("game/state");
  expect([state.question.text, state.question_count]).toEqual(["Fixed?", 1]);
});

test("a rehearsal plays the host's own quiz with bots, and leaves no history", async ({
  server,
}) => {
  const host = await Guest.signIn(server, "Host");
  const { id } = await host.call("quiz/save", { quiz: quiz(question({ text: "Mine?" })) });
  host.game = (await host.call("game/demo", { quiz_id: id, as_host: true })).game;
  await expect.poll(async () => (await host.call("game/state")).player_count).toBeGreaterThan(1);
  await begin({ host, players: [] });
  expect((await host.call("game/state")).question.text).toBe("Mine?");
  await host.call("game/next", { index: 0 });
  expect(JSON.stringify(await host.call("account/games"))).not.toContain(host.game);
});
