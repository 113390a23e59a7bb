import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { Guest, lobby, playing, RIGHT } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { WITH_BOT } from "../support/telegram.js";

test("SIGTERM finishes the calls and the messages that are on their way, and exits cleanly", async ({
  server,
  telegram,
}) => {
  await server.restart(WITH_BOT);
  const { players } = await playing(server, 1);
  const [player] = players;
  const sockets = await Promise.all(
    ["websocket", "polling"].map((it) => player.listen({ transports: [it] })),
  );
  const reasons = Promise.all(
    sockets.map(({ socket }) => new Promise((resolve) => socket.on("disconnect", resolve))),
  );
  const [olya, chat] = [telegram.person("Оля"), telegram.group()];
  telegram.after = (method) => method === "sendMessage" && reasons;
  await chat.ask(olya, "/help");
  const headers = {
    authorization: `Bearer ${player.token}`,
    "content-type": "application/json",
    expect: "100-continue",
  };
  const answer = request(`${server.url}/api/v1/game/answer`, { method: "POST", headers });
  answer.flushHeaders();
  await once(answer, "continue");

  const exited = server.kill("SIGTERM");
  // For these reasons a client connects again by itself.
  for (const reason of await reasons) expect(reason).toMatch(/^transport/);
  answer.end(JSON.stringify({ game: player.game, index: 0, options: [RIGHT] }));
  expect(await json((await once(answer, "response"))[0])).toMatchObject({ correct: true });
  expect(await exited).toBe(0);
  expect(server.log).toMatch(/stopped\n$/);
  expect(readdirSync(server.folder)).toEqual(["stihia.db"]);

  await server.start(WITH_BOT);
  expect((await player.call("game/state")).me.answered).toBe(true);
  await chat.ask(olya, "/hookstats");
  expect(chat.posts).toHaveLength(2);
});

/** Backs up in the middle of a question, and plays the game on from the copy. */
async function playsOnFromBackup(server, restored) {
  const { host, players } = await playing(server, 60);
  await Promise.all(players.slice(0, 20).map((player) => player.answer(0, RIGHT)));
  const backup = server.run(["backup", "копия 1%.db"]);
  for (const player of players.slice(20)) await player.answer(0, RIGHT);
  expect(await backup).toMatchObject({ status: 0 });
  expect(await server.run(["backup", "копия 1%.db"])).toMatchObject({
    status: 1,
    output: expect.stringMatching(/exists/),
  });
  expect(await server.run(["restore", "копия 1%.db"])).toMatchObject({
    status: 1,
    output: expect.stringMatching(/already holds data/),
  });
  expect(await server.run(["restore", "копия 1%.db", "--database", restored])).toMatchObject({
    status: 0,
  });

  await server.restart({ STIHIA_DATABASE: restored });
  const answered = [];
  for (const player of players) answered.push((await player.call("game/state")).me.answered);
  const count = answered.filter(Boolean).length;
  expect(count).toBeGreaterThanOrEqual(20);
  expect(answered).toEqual(players.map((_, n) => n < count));
  expect((await host.call("game/close", { index: 0 })).question.stats.right).toBe(count);
}

test("a backup of SQLite, made under a game, is restored into PostgreSQL", ({ server, cluster }) =>
  playsOnFromBackup(server, cluster.database));

test("a backup of PostgreSQL, made under a game, is restored into SQLite", async ({ cluster }) =>
  playsOnFromBackup(await cluster.node(), "sqlite://restored.db"));

test("a backup or a restore that cannot be made says why, and leaves no file", async ({
  server,
}) => {
  const files = readdirSync(server.folder);
  const cases = [
    [["backup", "copy.db", "--database", "sqlite://missing.db"], /unable to open/],
    [["backup", "nowhere/copy.db"], /No such file/],
    [["restore", "missing.db", "--database", "sqlite://new.db"], /No such file/],
  ];
  for (const [args, cause] of cases) {
    expect(await server.run(args)).toMatchObject({
      status: 1,
      output: expect.stringMatching(cause),
    });
  }
  expect(readdirSync(server.folder)).toEqual(files);
});

test("the log can be JSON, and metrics have an address of their own", async ({ server }) => {
  await server.kill();
  server.log = "";
  await server.start({
    ...WITH_BOT,
    STIHIA_LOG_FORMAT: "json",
    STIHIA_LOG_LEVEL: "trace",
    STIHIA_METRICS_LISTEN: "127.0.0.1:0",
  });
  const { host } = await lobby(server, 2);
  const { socket } = await host.listen();
  await (await Guest.signIn(server, "Stranger")).send("game/state", { game: host.game });
  const log = server.log
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(log).toContainEqual(expect.objectContaining({ level: "INFO", game: host.game }));
  expect(server.log).not.toContain(host.token);

  const metrics = async () => (await fetch(`http://${log[0].address}/metrics`)).text();
  const lines = (await metrics()).split("\n");
  for (const line of [
    'stihia_call_seconds_count{path="/api/v1/game/join",status="200"} 2',
    'stihia_call_seconds_count{path="/api/v1/game/state",status="403"} 1',
    'stihia_telegram_calls_total{method="getMe",outcome="ok"} 1',
    "stihia_games_loaded 1",
    "stihia_sockets 1",
    "stihia_database_up 1",
  ])
    expect(lines).toContain(line);
  socket.close();
  await expect.poll(metrics).toContain("stihia_sockets 0");
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
});
