import { Guest, playing, post, quiz, RIGHT } from "../support/client.js";
import { book, DAY, HOUR, ladder, linkClub, playInOrder, pointsOf } from "../support/clubs.js";
import { readWorkbook, upload, volcanoPng } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";

const NOWHERE = "0".repeat(32);

test("a stranger learns nothing of a club, and a member can do nothing that is a host's", async ({
  server,
}) => {
  const { host, members, club } = await linkClub(server, ["Оля"]);
  const { game } = await book(host, club, quiz(), { starts_at: Date.now() + DAY });
  const stranger = await Guest.signIn(server, "Чужой");
  const body = { club, game, user: host.id, name: "x", role: "removed", on: true, hour: "10:00" };
  Object.assign(body, { quiz_id: "bundled-space-en", starts_at: Date.now() + 2 * DAY });
  const forMembers =
    "club/get club/table club/form club/nights club/seasons club/export club/leave solo/list daily/get".split(
      " ",
    );
  const forHosts =
    "club/edit club/invite club/members club/role club/count club/season club/season-edit game/create daily/set daily/pool daily/quiz".split(
      " ",
    );
  for (const name of [...forMembers, ...forHosts]) {
    const refusal = await stranger.send(name, body);
    expect(refusal.status, name).toBe(403);
    expect(await stranger.send(name, { ...body, club: NOWHERE }), name).toEqual(refusal);
    expect((await post(server, name, body)).status, name).toBe(401);
  }
  const ofNight = ["game/move", "game/cancel", "game/weekly", "game/announce"];
  for (const name of ["game/going", "game/emblem", ...ofNight])
    expect(await stranger.refusal(name, body), name).toBe("403 forbidden");
  for (const name of [...forHosts, ...ofNight])
    expect(await members[0].refusal(name, body), name).toBe("403 forbidden");
  const later = { quiz_id: body.quiz_id, club, closes_at: body.starts_at };
  expect(await members[0].refusal("solo/create", later)).toBe("403 forbidden");
  expect(await stranger.refusal("club/join", { key: club })).toBe("404 not_found");
  expect(await stranger.call("club/mine")).toEqual({ clubs: [] });
  expect((await fetch(`${server.url}/calendar/${club}/${game}.ics`)).status).toBe(404);
  expect(await (await fetch(`${server.url}/my/club/${club}`)).text()).not.toContain("Совы");
  expect((await members[0].call("club/get", { club })).nights).toMatchObject([
    { game, code: null },
  ]);
});

test("a night has a date, a count and a calendar file, and a bad date changes nothing", async ({
  server,
}) => {
  const { host, members, club } = await linkClub(server, ["Оля"], { time_zone: "Екатеринбург" });
  const [olya] = members;
  const nights = async () => (await olya.call("club/get", { club })).nights;
  const create = { quiz_id: "bundled-space-en", club };
  for (const starts_at of ["скоро", "31.02 20:00", Date.now() - 1, Date.now() + 400 * DAY]) {
    const { status, body } = await host.send("game/create", { ...create, starts_at });
    expect([status, body.field, body.message]).toEqual([
      400,
      "starts_at",
      expect.stringMatching(/example/),
    ]);
  }
  for (const fields of [{ club: null, starts_at: Date.now() + DAY }, { weekly: true }])
    expect(await host.refusal("game/create", { ...create, ...fields })).toBe("400 invalid");
  expect(await host.refusal("club/create", { name: "x", time_zone: "Mars" })).toBe("400 invalid");
  expect([await nights(), (await host.call("game/mine")).games]).toEqual([[], []]);

  const title = "Соль, перец; и\nвсё";
  const { game } = await book(host, club, { ...quiz(), title }, { starts_at: "завтра 20:00" });
  for (const who of [olya, olya, host]) await who.call("game/going", { game, on: true });
  await host.call("game/going", { game, on: false });
  const [night] = await nights();
  expect(night).toMatchObject({
    game,
    title,
    going: 1,
    is_going: true,
    when: expect.stringMatching(/20:00$/),
  });
  expect(new Date(night.starts_at).getUTCHours()).toBe(15);
  expect(await host.refusal("game/create", { ...create, starts_at: night.starts_at })).toBe(
    "409 conflict",
  );

  await host.call("game/move", { game, starts_at: night.starts_at + HOUR });
  const file = await fetch(server.url + night.calendar_path);
  expect(file.headers.get("content-type")).toMatch(/^text\/calendar/);
  expect((await file.text()).split("\r\n")).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^DTSTART:\d{8}T160000Z$/),
      "SEQUENCE:1",
      "SUMMARY:Совы: Соль\\, перец\\; и всё",
    ]),
  );
  await host.call("game/announce", { game });
  expect(await nights()).toMatchObject([{ code: host.code, starts_at: night.starts_at + HOUR }]);
  await host.call("game/abort");
  expect(await nights()).toEqual([]);
  expect(await olya.refusal("game/going", { game, on: true })).toBe("404 not_found");
});

test("playing makes a member, and hosts keep the table: nights, members, seasons and the export", async ({
  server,
}) => {
  const { host, members, club, key } = await linkClub(server, ["Оля", "=Петя"]);
  const [olya, petya, newcomer] = [...members, await Guest.signIn(server, "Новичок")];
  const first = (await book(host, club, ladder("Раз", 2))).game;
  expect((await olya.call("club/get", { club })).live).toEqual([{ title: "Раз", code: host.code }]);
  await playInOrder(host, [olya, petya, newcomer]);
  Object.assign(host, await host.call("game/again"));
  await playInOrder(host, [newcomer, petya, olya]);
  expect(await pointsOf(newcomer, club)).toEqual(["Новичок 40", "Оля 40", "=Петя 36"]);
  const page = await olya.call("club/table", { club, offset: 1, limit: 1 });
  expect(page).toMatchObject({
    total: 3,
    items: [{ id: olya.id, rank: 2, nights: 2, previous_rank: 1 }],
  });
  expect((await olya.call("club/form", { club, user: olya.id })).nights).toMatchObject([
    { place: 1 },
    { points: 15 },
  ]);

  await host.call("club/count", { club, game: first, on: false });
  expect(await pointsOf(olya, club)).toEqual(["Новичок 25", "=Петя 18", "Оля 15"]);
  await host.call("club/count", { club, game: first, on: true });
  await host.call("club/role", { club, user: newcomer.id, role: "removed" });
  expect(await pointsOf(olya, club)).toEqual(["Оля 40", "=Петя 36"]);
  expect(await newcomer.refusal("club/join", { key })).toBe("403 forbidden");
  await host.call("club/season-edit", { club, name: "Зима", best: 1 });
  expect(await pointsOf(olya, club)).toEqual(["Оля 25", "=Петя 18"]);

  const { path } = await olya.call("club/export", { club });
  const [sheet] = await readWorkbook(await (await fetch(server.url + path)).arrayBuffer());
  expect(sheet.slice(1)).toEqual([
    [1, "Оля", 25, 2, 1, 25, 15],
    [2, "=Петя", 18, 2, 0, 18, 18],
  ]);

  for (const _ of [1, 2])
    expect(await host.call("club/season", { club, name: "Весна" })).toMatchObject({
      number: 2,
      best: null,
    });
  await host.call("club/role", { club, user: newcomer.id, role: "member" });
  expect(await host.refusal("club/count", { club, game: first, on: false })).toBe("409 conflict");
  expect([await pointsOf(olya, club), await pointsOf(olya, club, 1)]).toEqual([
    [],
    ["Оля 25", "=Петя 18"],
  ]);
  expect((await olya.call("club/seasons", { club })).seasons).toMatchObject([
    { name: "Зима", podium: [{ name: "Оля" }, {}] },
  ]);
  expect((await olya.call("account/characters")).championships).toBe(1);
});

test("another host can stand in, and a removed host's nights go with them", async ({ server }) => {
  const { host, members, club } = await linkClub(server, ["Глеб", "Оля"]);
  const [gleb, olya] = members;
  await host.call("club/role", { club, user: gleb.id, role: "host" });
  const { game, code } = await book(host, club, quiz(), { starts_at: Date.now() + DAY });
  expect(await olya.refusal("game/stand-in", { game })).toBe("403 forbidden");
  await gleb.call("game/stand-in", { game });
  await olya.join(code);
  expect(await gleb.call("game/start", { game })).toMatchObject({ phase: "CHECKING" });
  const swap = { game, quiz_id: "bundled-space-ru" };
  expect(await olya.refusal("game/swap", swap)).toBe("403 forbidden");
  expect(await gleb.refusal("game/swap", swap)).toBe("409 wrong_phase");

  const booked = (await book(gleb, club, quiz(), { starts_at: Date.now() + 2 * DAY })).game;
  await book(gleb, club, ladder("Без даты", 1));
  const removal = { club, role: "removed" };
  expect(await gleb.refusal("club/role", { ...removal, user: host.id })).toBe("409 conflict");
  await host.call("club/role", { ...removal, user: gleb.id });
  expect((await host.call("club/get", { club })).nights.map((it) => it.game)).toEqual([game]);
  expect(await gleb.call("game/state", { game: booked })).toMatchObject({ aborted: true });
  await playInOrder(gleb, [olya]);
  expect(await pointsOf(host, club)).toEqual([]);
});

test("a club always has a host, and a replaced link lets nobody in", async ({ server }) => {
  const { host, members, club, key } = await linkClub(server, ["Оля", "Петя"]);
  expect(await host.refusal("club/leave", { club })).toBe("409 conflict");
  expect(await host.refusal("club/role", { club, user: host.id, role: "member" })).toBe(
    "409 conflict",
  );
  const { body: logo } = await upload(host, "picture/upload", volcanoPng(90, 60));
  await host.call("club/edit", { club, logo: logo.id });
  await book(
    host,
    club,
    { ...quiz(), title: "Тайна" },
    { starts_at: Date.now() + DAY, weekly: true },
  );
  expect(await host.call("game/emblem")).toMatchObject({ name: "Совы", logo });
  await host.call("club/invite", { club, renew: true });
  expect(await (await Guest.signIn(server, "Поздний")).refusal("club/join", { key })).toBe(
    "404 not_found",
  );

  await host.call("account/delete");
  await server.restart();
  const seen = await members[0].call("club/get", { club });
  expect(seen).toMatchObject({
    is_host: true,
    hosts: [{ name: "Оля" }],
    nights: [{ needs_quiz: true }],
  });
  expect(JSON.stringify(seen)).not.toMatch(/Марина|Тайна/);
  expect((await fetch(`${server.url}/pictures/${logo.id}`)).status).toBe(200);
});

test("a finished game is experience for its element, and a stopped one is not", async ({
  server,
}) => {
  const { host, members, club } = await linkClub(server, ["Оля", "Петя"]);
  const stopped = await playing(server, 1);
  await stopped.players[0].answer(0, RIGHT);
  await stopped.host.call("game/close", { index: 0 });
  await stopped.host.call("game/abort");
  const { characters } = await stopped.players[0].call("account/characters");
  expect(characters.map((it) => it.experience)).toEqual([0, 0, 0, 0]);

  // With two players one is the avatar, whose total is split in four.
  await book(host, club, ladder("Раз", 5), { rules: "classic" });
  await playInOrder(host, members, {
    prepare: () => Promise.all(members.map((it) => it.call("game/element", { element: "FIRE" }))),
  });
  await book(host, club, ladder("Два"), { rules: "classic" });
  for (const player of members) {
    const [{ me }, { total_points }] = [
      await player.call("game/state"),
      await player.call("game/my-score"),
    ];
    const { characters } = await player.call("account/characters");
    const expected = me.avatar
      ? Array(4).fill(Math.floor(total_points / 4))
      : [total_points, 0, 0, 0];
    expect(characters.map((it) => it.experience)).toEqual(expected);
    await player.join(host.code);
    const levelAs = async (element) => (await player.call("game/element", { element })).me.level;
    expect(characters[0].level).toBeGreaterThan(0);
    expect([await levelAs("FIRE"), await levelAs("AIR")]).toEqual([
      characters[0].level,
      me.avatar ? characters[3].level : undefined,
    ]);
  }
  const { titles } = await members[0].call("account/characters");
  expect(titles).toContainEqual({ kind: "streak", count: 1 });
});

test("a backup has the club, its nights to come and an attempt that is under way", async ({
  server,
  cluster,
}) => {
  const { host, members, club } = await linkClub(server, ["Оля", "Петя"]);
  const [olya, petya] = members;
  const night = (await book(host, club, ladder("Раз", 2))).game;
  await playInOrder(host, [olya]);
  const { key } = await host.call("solo/create", {
    game: night,
    club,
    closes_at: Date.now() + DAY,
  });
  await petya.call("solo/next", { key });
  await petya.call("solo/answer", { key, index: 0, options: [RIGHT] });
  await host.call("club/season", { club, name: "Весна" });
  const { game } = await book(host, club, quiz(), { starts_at: Date.now() + DAY });
  await petya.call("game/going", { game, on: true });
  const names = ["club/get", "club/nights", "club/seasons", "solo/list", "solo/get"];
  const look = () => Promise.all(names.map((name) => petya.call(name, { club, key })));
  const before = await look();

  expect(await server.run(["backup", "copy.db"])).toMatchObject({ status: 0 });
  expect(await server.run(["restore", "copy.db", "--database", cluster.database])).toMatchObject({
    status: 0,
  });
  await server.restart({ STIHIA_DATABASE: cluster.database });
  expect(await look()).toEqual(before);
  expect(await pointsOf(petya, club, 1)).toEqual(["Оля 25"]);
  expect((await petya.call("solo/next", { key })).question.index).toBe(1);

  // PostgreSQL runs the rest of the clubs' SQL here.
  await host.call("club/count", { club, game, on: false });
  await host.call("club/role", { club, user: olya.id, role: "removed" });
  expect((await host.call("club/members", { club })).items.map((it) => it.role)).toEqual([
    "host",
    "member",
    "removed",
  ]);
  expect((await petya.call("solo/list")).solos).toMatchObject([{ state: "begun" }]);
  await host.call("account/delete");
  expect(await petya.call("club/mine")).toMatchObject({ clubs: [{ is_host: true, nights: [] }] });
  await server.kill();
});

test("namesakes are told apart in the same way in the table and among the members", async ({
  server,
}) => {
  const { host, members, club } = await linkClub(server, ["Оля", "оля", "Петя"]);
  await book(host, club, ladder("Вечер", 2));
  await playInOrder(host, members);
  const names = async (call) => (await host.call(call, { club })).items.map((it) => it.name);
  const table = await names("club/table");
  expect(table).toEqual([
    expect.stringMatching(/^Оля #\d{3}$/),
    expect.stringMatching(/^оля #\d{3}$/),
    "Петя",
  ]);
  expect(await names("club/members")).toEqual(expect.arrayContaining(table));
});

test("a booked night has the rules and the tables of the last one, and its doors open", async ({
  server,
}) => {
  const { host, members, club } = await linkClub(server, ["Оля", "Петя"]);
  await book(host, club, ladder("Первый", 1));
  const prepare = async () => {
    await host.call("game/set", { setting: "teams", on: true });
    await host.call("game/team-add", { name: "Совы" });
    await host.call("game/set", { setting: "locked", on: true });
  };
  await playInOrder(host, members, { prepare });
  const { screen_path } = await host.call("game/invite");

  await book(host, club, ladder("Второй", 1), { rules: undefined, starts_at: Date.now() + DAY });
  expect(await host.call("game/state")).toMatchObject({
    rules: "plain",
    player_count: 0,
    settings: { teams: true, locked: false },
  });
  expect((await host.call("game/team-links")).teams.map((it) => it.name)).toEqual(["Совы"]);
  expect((await host.call("game/invite")).screen_path.split("/").at(-1)).not.toBe(
    screen_path.split("/").at(-1),
  );
});
