import { chownSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  begin,
  Guest,
  lobby,
  post,
  question,
  quiz,
  RIGHT,
  secondDevice,
} from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { clockAhead } from "../support/server.js";
import { telegramUser, WITH_TELEGRAM } from "../support/telegram.js";

const [OLYA, GLEB] = [
  { id: 5_123_456_789, first_name: "Оля" },
  { id: 4_987_654_321, first_name: "Глеб" },
];
const DAY_S = 86_400;

test.use({ settings: WITH_TELEGRAM });

const fetchText = async (server, { path }) => (await fetch(server.url + path)).text();

test("a Telegram id goes only to its owner, to staff and into the report, and still orders ties", async ({
  server,
}) => {
  await server.restart({ ...WITH_TELEGRAM, STIHIA_ADMINS: String(OLYA.id) });
  const { host, players } = await lobby(server, 1, quiz(question()));
  const [olya, gleb] = [await telegramUser(server, OLYA), await telegramUser(server, GLEB)];
  expect(olya.id).not.toBe(OLYA.id);
  expect((await telegramUser(server, OLYA)).id).toBe(olya.id);
  const { managers } = await olya.call("staff/appoint", { user: GLEB.id });
  expect(managers).toEqual([{ id: gleb.id, name: "Глеб", telegram_id: GLEB.id }]);

  for (const it of [olya, gleb]) await it.join(host.code);
  const [heard, stranger] = [await players[0].listen(), players[0]];
  await begin({ host, players: [olya, gleb, stranger] });
  await host.call("game/next", { index: 0 });
  const results = await stranger.call("game/results");
  const level = results.standings.filter((row) => !row.avatar).map((row) => row.id);
  expect(level).toEqual([gleb.id, olya.id, stranger.id].filter((id) => level.includes(id)));

  const record = await fetchText(server, await stranger.call("game/record"));
  const seen = JSON.stringify([results, record, heard.all, await stranger.call("game/roster")]);
  expect(seen).not.toMatch(new RegExp(`${OLYA.id}|${GLEB.id}`));
  expect((await host.call("game/report")).telegram_ids[olya.id]).toBe(OLYA.id);
  const table = await fetchText(server, await host.call("game/export", { format: "csv" }));
  expect(table).toContain(String(GLEB.id));

  await server.restart({ ...WITH_TELEGRAM, STIHIA_ADMINS: String(gleb.id) });
  expect((await gleb.call("account/me")).site_role).toBe("admin");
});

test("signing out ends tokens and their sockets, but never a guest's only one", async ({
  server,
}) => {
  const { players } = await lobby(server, 1);
  const first = players[0];
  expect(await first.refusal("account/sign-out")).toBe("409 conflict");
  const [second, third] = [await secondDevice(server, first), await secondDevice(server, first)];
  await third.call("account/sign-out");
  expect(await third.refusal("account/me")).toBe("401 unauthenticated");

  const { socket } = await first.listen();
  await second.call("account/sign-out", { others: true });
  expect(await first.refusal("account/me")).toBe("401 unauthenticated");
  await expect.poll(() => socket.connected).toBe(false);
  expect(await second.refusal("account/sign-out")).toBe("409 conflict");
});

test("an idle Telegram token expires, and one in use or a guest's does not", async ({ server }) => {
  const [idle, used] = [await telegramUser(server, OLYA), await telegramUser(server, OLYA)];
  const guest = await Guest.signIn(server, "Гость");
  await server.restart({ ...WITH_TELEGRAM, ...clockAhead(20 * DAY_S) });
  await used.call("account/rename", { name: "Оля" });
  // No reply waits for the note of a token's use, but a later write is queued behind it.
  await used.call("quiz/save", { quiz: quiz() });
  await server.restart({ ...WITH_TELEGRAM, ...clockAhead(40 * DAY_S) });
  const statuses = [idle, used, guest].map(async (it) => (await it.send("account/me")).status);
  expect(await Promise.all(statuses)).toEqual([401, 200, 200]);
});

test("a deleted account leaves neither its quiz nor its Telegram id in the database's files", async ({
  server,
}) => {
  const host = await telegramUser(server, OLYA);
  await host.host({ ...quiz(question({ text: "A-secret-question" })), title: "A-secret-title" });
  const [gleb, guest] = [await telegramUser(server, GLEB), await Guest.signIn(server, "Гость")];
  await begin({ host, players: [await gleb.join(host.code), await guest.join(host.code)] });
  await guest.answer(0, RIGHT);
  await host.call("game/next", { index: 0 });
  const stored = () =>
    readdirSync(server.folder).map((name) => readFileSync(join(server.folder, name), "latin1"));
  const traces = () => ["A-secret", String(GLEB.id)].filter((it) => stored().join().includes(it));
  expect(traces()).toHaveLength(2);

  for (const it of [host, gleb]) await it.call("account/delete");
  expect(traces()).toEqual([]);
  expect((await guest.call("game/my-score")).total_points).toBeGreaterThan(0);
});

test("a call that spends or creates is carried out once for each key", async ({ server }) => {
  const host = await Guest.signIn(server, "Host");
  const { id } = await host.call("quiz/save", { quiz: quiz() });
  const copy = async (key) => {
    const headers = { authorization: `Bearer ${host.token}`, "idempotency-key": key };
    return (await post(server, "quiz/duplicate", { id }, headers)).body.id;
  };
  const copies = await Promise.all(["a", "a", "b"].map(copy));
  await server.restart();
  expect([copies[1], await copy("a")]).toEqual([copies[0], copies[0]]);
  expect((await host.call("quiz/list")).quizzes).toHaveLength(3);
});

test("a new quiz that is sent again under its key is made once", async ({ server }) => {
  const host = await Guest.signIn(server, "Host");
  const headers = { authorization: `Bearer ${host.token}`, "idempotency-key": "a" };
  const create = async () => (await post(server, "quiz/create", { quiz: quiz() }, headers)).body;
  expect(await create()).toEqual(await create());
  expect((await host.call("quiz/list")).quizzes).toHaveLength(1);
});

test("what root restores into a service's folder is the service's", async ({ server }) => {
  test.skip(process.getuid() !== 0, "only root can give a file away");
  const folder = join(server.folder, "service");
  mkdirSync(folder);
  chownSync(folder, 4242, 4243);
  await server.run(["backup", "copy.db"]);
  await server.run(["restore", "copy.db", "--database", `sqlite://${folder}/stihia.db`]);
  expect(statSync(join(folder, "stihia.db"))).toMatchObject({ uid: 4242, gid: 4243 });
});
