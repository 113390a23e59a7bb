import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Guest, question, quiz, RIGHT, WRONG } from "../support/client.js";
import { book, DAY, ladder, linkClub, playInOrder, pointsOf } from "../support/clubs.js";
import { readWorkbook } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";
import { clockAhead } from "../support/server.js";

const TYPED = { kind: "text", text: "Which lake?", answers: ["Baikal"], time_s: 600 };

async function offer(server, content, fields) {
  const host = await Guest.signIn(server, "Марина");
  const { id } = await host.call("quiz/save", { quiz: content });
  const created = await host.call("solo/create", {
    quiz_id: id,
    closes_at: Date.now() + DAY,
    ...fields,
  });
  return { host, ...created };
}

test("one attempt outlasts a restart, and its keys wait for the close", async ({ server }) => {
  const poll = { kind: "poll", text: "Like it?", options: ["Yes", "No"] };
  const { host, key, solo, url } = await offer(
    server,
    quiz(question({ explanation: "Spicy" }), poll, TYPED),
  );
  expect(url).toContain(key);
  const olya = await Guest.signIn(server, "Оля");
  const told = [await olya.call("solo/get", { key }), await olya.call("solo/next", { key })];
  expect(await olya.call("solo/next", { key })).toMatchObject({
    question: told[1].question,
    deadline: told[1].deadline,
  });
  expect(await olya.refusal("solo/answer", { key, index: 1, text: "Baikal" })).toBe(
    "409 wrong_phase",
  );
  expect(await olya.refusal("solo/answer", { key, index: 0, options: [7] })).toBe("400 invalid");

  await server.restart();
  const again = await olya.call("solo/next", { key });
  expect(again.question).toEqual(told[1].question);
  expect(again.deadline).toBeGreaterThanOrEqual(told[1].deadline);
  told.push(await olya.call("solo/answer", { key, index: 0, options: [WRONG] }));
  expect(told.at(-1)).toMatchObject({ correct: null, points: null });
  expect(await olya.refusal("solo/answer", { key, index: 0, options: [RIGHT] })).toBe(
    "409 already_answered",
  );
  told.push(await olya.call("solo/next", { key }));
  told.push(await olya.call("solo/answer", { key, index: 1, text: "baykal" }));
  told.push(await olya.call("solo/get", { key }));
  const end = await olya.call("solo/next", { key });
  expect(end).toMatchObject({ finished: true, rank: 1 });
  expect(end.total_points).toBeGreaterThan(900);
  expect(JSON.stringify(told)).not.toMatch(/Baikal|Spicy|"correct":\[|"outcome":"/);
  for (const name of ["game/my-score", "game/results", "game/report", "game/state", "game/export"])
    expect((await olya.send(name, { game: solo, format: "xlsx" })).status, name).toBe(409);
  expect(await host.refusal("solo/next", { key })).toBe("403 forbidden");
  expect(await olya.refusal("solo/close", { key })).toBe("403 forbidden");

  await server.restart(clockAhead(2 * 86_400));
  const { questions } = await olya.call("game/my-score", { game: solo });
  expect(questions).toMatchObject([
    { outcome: "wrong", explanation: "Spicy" },
    { outcome: "right" },
  ]);
  expect(await olya.refusal("game/report", { game: solo })).toBe("403 forbidden");
  const late = await Guest.signIn(server, "Поздний");
  expect(await late.refusal("solo/next", { key })).toBe("409 closed");
  expect(await late.refusal("game/my-score", { game: solo })).toBe("403 forbidden");
});

test("practice tells each verdict, and the host gets the usual report", async ({ server }) => {
  const { host, key, solo } = await offer(server, quiz(question()), { practice: true });
  for (const [name, pick] of [
    ["Оля", WRONG],
    ["Петя", RIGHT],
    ["Ушедший", RIGHT],
  ]) {
    const player = await Guest.signIn(server, name);
    await player.call("solo/next", { key });
    const { correct, points } = await player.call("solo/answer", {
      key,
      index: 0,
      options: [pick],
    });
    expect([correct, points > 0]).toEqual([pick === RIGHT, pick === RIGHT]);
    if (name === "Ушедший") await player.call("account/delete");
  }
  const { items, total } = await host.call("solo/table", { key });
  expect([items.map((it) => it.name).sort(), items[2].rank, total]).toEqual([
    ["Оля", "Петя", "—"],
    3,
    3,
  ]);
  expect(await host.call("game/report", { game: solo })).toMatchObject({
    player_count: 3,
    questions: [{ votes: [1, 2, 0], stats: { right: 2, wrong: 1 } }],
  });
  const { path } = await host.call("game/export", { game: solo, format: "xlsx" });
  const [table] = await readWorkbook(await (await fetch(server.url + path)).arrayBuffer());
  expect(table.slice(1).map((row) => row[1])).toEqual(items.map((it) => it.name));
});

test("a race is for those who missed the night, and gives no season points", async ({ server }) => {
  const { host, members, club } = await linkClub(server, ["Оля", "Петя", "Рита"]);
  const { game } = await book(host, club, ladder("Вечер", 2));
  const create = { game, club, closes_at: Date.now() + DAY };
  expect(await host.refusal("solo/create", create)).toBe("409 wrong_phase");
  await playInOrder(host, members);
  expect(await members[0].refusal("solo/create", { ...create, club: null })).toBe("403 forbidden");
  const { key } = await host.call("solo/create", create);
  expect(await members[0].refusal("solo/next", { key })).toBe("403 forbidden");
  expect((await members[0].call("solo/list", { club })).solos).toMatchObject([
    { key, state: "was_there" },
  ]);

  const absent = await Guest.signIn(server, "Опоздавший");
  expect(await absent.call("solo/for-code", { code: host.code })).toEqual({ key });
  expect(await absent.call("solo/get", { key })).toMatchObject({
    rival_count: 3,
    club: null,
    barred: null,
  });
  expect(await absent.refusal("solo/table", { key })).toBe("403 forbidden");
  const places = [];
  for (const index of [0, 1]) {
    await absent.call("solo/next", { key });
    places.push((await absent.call("solo/answer", { key, index, options: [WRONG] })).place);
  }
  expect(places).toEqual([3, 4]);
  expect(await pointsOf(absent, club)).toEqual(["Оля 25", "Петя 18", "Рита 15"]);

  // After a restart nobody has shown that they know the code.
  await server.restart();
  expect(await absent.call("solo/for-code", { code: host.code })).toEqual({ key: null });
  expect(await absent.refusal("game/join", { code: host.code })).toBe("404 not_found");
  expect(await absent.call("solo/for-code", { code: host.code })).toEqual({ key });

  // A code was on the room's screen, so it does not last as long as the link.
  await host.call("solo/create", { ...create, closes_at: Date.now() + 7 * DAY });
  await server.restart(clockAhead(2 * 86_400));
  expect(await absent.refusal("game/join", { code: host.code })).toBe("404 not_found");
  expect(await absent.call("solo/for-code", { code: host.code })).toEqual({ key: null });
});

test("a host who deletes their account takes their questions with them", async ({ server }) => {
  const { host, key } = await offer(server, {
    title: "Тайный квиз",
    questions: [{ ...TYPED, text: "Тайный вопрос" }],
  });
  const olya = await Guest.signIn(server, "Оля");
  await olya.call("solo/next", { key });
  await host.call("account/delete");
  expect(await olya.call("solo/get", { key })).toMatchObject({ closed: true, title: "—" });
  await server.kill("SIGTERM");
  expect(readFileSync(join(server.folder, "stihia.db"), "utf8")).not.toMatch(/Тайный|Baikal/);
});
