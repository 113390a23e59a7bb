import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { connect } from "node:net";
import { Guest, lobby, playing, post, RIGHT, rawSocket } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

/** By inode: other connections close meanwhile, and their descriptor numbers are used again. */
function openSockets(server) {
  const folder = `/proc/${server.pid}/fd`;
  const files = readdirSync(folder).map((fd) =>
    statSync(`${folder}/${fd}`, { throwIfNoEntry: false }),
  );
  return new Set(files.filter((file) => file?.isSocket()).map((file) => file.ino));
}

test("on a full disk a call gets 503 and leaves nothing, and play then resumes", async ({
  server,
}) => {
  server.expectErrors();
  const { host, players } = await playing(server, 2);
  const heard = await host.listen();
  await players[0].answer(0, RIGHT);

  server.limitFiles(1);
  expect(await players[1].refusal("game/answer", { index: 0, options: [RIGHT] })).toBe(
    "503 unavailable",
  );
  expect(await host.refusal("game/close", { index: 0 })).toBe("503 unavailable");
  expect((await post(server, "auth/guest", { name: "Оля" })).status).toBe(503);
  expect(heard.events.filter((it) => it.type === "question-end")).toEqual([]);

  server.limitFiles("unlimited");
  const { body: state } = await players[1].insist("game/state");
  expect(state).toMatchObject({
    me: { answered: false },
    question: { status: "GAME", answered_count: 1 },
  });
  await players[1].answer(0, RIGHT);
  await host.call("game/close", { index: 0 });
  expect((await heard.waitFor("question-end")).question.stats.right).toBe(2);
  await server.restart();
  expect((await host.call("game/state")).question.stats.right).toBe(2);
});

test("clients that never read hold up nobody, and are let go", async ({ server }) => {
  const options = Array.from({ length: 10 }, (_, n) => `${n}`.padEnd(500, "ё"));
  const questions = Array(300).fill({ text: "ё".repeat(2000), options, correct: [0], time_s: 600 });
  await server.restart({ STIHIA_NO_RATE_LIMIT: "1" });
  const { host, players } = await playing(server, 2, { title: "Long", questions });
  const heard = await players[1].listen();
  const before = openSockets(server);
  const newSockets = () => [...openSockets(server)].filter((socket) => !before.has(socket));

  (await rawSocket(server, players[0])).pause();
  const deaf = connect(new URL(server.url).port, "127.0.0.1")
    .pause()
    .on("error", () => {});
  deaf.write("GET /rules HTTP/1.1\r\nhost: x\r\n\r\n".repeat(200));
  await expect.poll(() => newSockets().length).toBeGreaterThanOrEqual(2);
  const theirs = newSockets();
  // Several megabytes of questions, which is more than the kernel will hold for one client.
  for (let index = 0; index < 299; index++) await host.call("game/next", { index });
  await heard.waitFor("question-start", 299);

  await expect
    .poll(() => theirs.filter((socket) => openSockets(server).has(socket)), { timeout: 120_000 })
    .toEqual([]);
  expect(heard.socket.connected).toBe(true);
});

test("an oversized frame or head ends only its own connection", async ({ server }) => {
  const { host, players } = await lobby(server, 1);
  const [heard, socket] = [await host.listen(), await rawSocket(server, players[0])];
  socket.send(`42["x","${"a".repeat(5000)}"]`);
  await once(socket, "close");
  // The server may answer and hang up before the client has finished sending.
  const huge = await fetch(server.url, { headers: { cookie: "a".repeat(200_000) } }).then(
    (reply) => reply.status,
    (error) => error.cause.code,
  );
  expect([431, "ECONNRESET", "EPIPE"]).toContain(huge);
  await host.call("game/start");
  await heard.waitFor("phase");
});

test("a forwarding header counts only from loopback or a trusted proxy, and only its own part", async ({
  server,
}) => {
  /** 350 wrong codes, each 10 from a new user, with the header that `forwarded` makes for that user. */
  const isStopped = async (forwarded) => {
    const statuses = [];
    for (let user = 0; user < 35; user++) {
      const { token } = await Guest.signIn(server, "Guesser");
      const headers = {
        authorization: `Bearer ${token}`,
        "x-forwarded-for": forwarded(user),
        "x-real-ip": `192.0.2.${user}`,
      };
      const tries = Array.from({ length: 10 }, (_, n) =>
        post(server, "game/join", { code: `00000${n}` }, headers),
      );
      statuses.push(...(await Promise.all(tries)).map((reply) => reply.status));
    }
    return statuses.includes(429);
  };
  expect(await isStopped((user) => `192.0.2.${user}`)).toBe(false);
  await server.restart({ STIHIA_TRUSTED_PROXIES: "" });
  expect(await isStopped((user) => `192.0.2.${user}`)).toBe(true);
  await server.restart({ STIHIA_TRUSTED_PROXIES: "10.0.0.0/8, 127.0.0.1" });
  expect(await isStopped((user) => `192.0.2.${user}, 198.51.100.7`)).toBe(true);
  expect(await isStopped((user) => `198.51.100.7, 192.0.2.${user}`)).toBe(false);
});
