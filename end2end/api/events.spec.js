// The contract of events. Their rules are tested on simulated time, in the rules crate.

import { Character, leap, tuned } from "../support/arena.js";
import { question, quiz } from "../support/client.js";
import { kill, LAVISH, planned, stock } from "../support/events.js";
import { expect, test } from "../support/fixtures.js";
import { telegramUser, WITH_TELEGRAM } from "../support/telegram.js";
import { playOut } from "../support/winners.js";

const durabilities = (items) => items.map((it) => [it.kind, it.durability]);

test("a tournament runs through a SIGKILL to its record, and its items come back", async ({
  server,
}) => {
  await server.restart(tuned(server, LAVISH));
  const { creator, event, order, teams } = await planned(server, [
    ["Лиса", "Рысь"],
    ["Кит", "Нерпа"],
  ]);
  const [[fox, lynx], [whale, seal]] = teams;
  expect((await creator.me()).gold).toBe(50);
  await order("team-chest-add", { tag: "RED", chest: "Ларь" });
  await stock(creator, "Ларь", ["sword", "mail"]);
  await order("respawn-count", { tag: "SEA", count: -1 });
  await order("respawn-region", { tag: "SEA", sector: "marsh" });
  const { checklist } = await order("endregion", { sector: "ruins" });
  expect(checklist.warnings).toContainEqual({ type: "no_kit", tag: "RED", count: 1 });

  expect(await fox.refusal("event/start", { event })).toBe("403 forbidden");
  expect(await creator.refusal("event/start", { event, minutes: 181 })).toBe("400 invalid");
  const { region } = await order("start", { minutes: 30 });
  expect(await fox.me()).toMatchObject({ event, place: region.place, team: { tag: "RED" } });
  expect(await fox.refusal("arena/attack", { user: lynx.id })).toBe("409 own_team");
  await creator.call("event/watch", { event });
  await kill(server, [[fox, whale]], [fox, whale, seal]);
  expect(durabilities((await fox.me()).items)).toEqual([
    ["sword", 14],
    ["mail", 14],
  ]);
  expect((await seal.call("event/scoreboard", { event })).teams).toMatchObject([
    { tag: "RED", score: 1 },
    { tag: "SEA", score: 0 },
  ]);

  expect((await order("scoreboard", { limit: 0 })).players).toMatchObject([
    { id: fox.id },
    { id: whale.id },
  ]);
  await order("disqualify", { user: seal.id });
  await order("win", { winner: "red" });
  expect([await fox.me(), await lynx.me()]).toMatchObject([
    { place: "ruins", items: [], event: null, pvp_off: true },
    { place: "temple" },
  ]);
  await leap(server, 3600);
  const { rows } = await creator.call("event/team-chest-info", { chest: "ларь" });
  expect(rows.map(durabilities)).toEqual([
    [
      ["sword", 8],
      ["mail", 8],
    ],
  ]);
  expect((await whale.call("event/info", { event })).tournaments).toMatchObject([
    { name: "Финал", mode: "tdm", participants: 4, spectators: 1, winner: "RED" },
  ]);
  const [whole] = (await order("info", { tournament: 1 })).tournaments;
  expect(whole.players.map((it) => it.name).sort()).toEqual(["Кит", "Лиса", "Нерпа", "Рысь"]);
  expect((await fox.call("event/stat", { user: "нерпа" })).items).toMatchObject([
    { event_name: "Кубок стихий", outcome: "lost", result: [0, 1], exit: "disqualified" },
  ]);

  await fox.call("account/delete");
  expect(JSON.stringify(await order("info", { tournament: 1 }))).not.toContain("Лиса");
  await order("remove");
  expect((await whale.call("event/stat")).total).toBe(0);
});

test("an account that is deleted in a tournament leaves no statistics", async ({
  server,
  telegram,
}) => {
  await server.restart({ ...WITH_TELEGRAM, ...tuned(server, LAVISH) });
  const { event, order } = await planned(server);
  const person = telegram.person("Рысь");
  const land = async () => Character.land(server, await telegramUser(server, person), "AIR");
  const lynx = await land();
  await lynx.call("event/part", { event, tag: "RED" });
  await order("accept", { user: lynx.id });
  await order("start");
  await lynx.call("account/delete");
  await order("win", { winner: "RED" });
  expect((await (await land()).call("event/stat")).total).toBe(0);
});

test("each of the other commands is a call, and a refusal names its cause", async ({ server }) => {
  await server.restart(tuned(server, LAVISH));
  const { creator, event, order, teams } = await planned(server);
  const [[fox], [whale]] = teams;
  const refused = (name, body) => creator.refusal(`event/${name}`, { event, ...body });
  expect(await refused("tournament", { name: "Ещё", mode: "dm" })).toBe("409 tournament_active");
  await order("cancel");
  for (const mode of ["quiz", "ffa"])
    expect(await refused("tournament", { name: "Ещё", mode })).toBe("400 invalid");
  expect(await refused("team-add", { tag: "RED", color: 3, name: "X" })).toBe("409 tag_taken");
  expect(await refused("team-add", { tag: "ЛИС", color: 3, name: "X" })).toBe("400 invalid");
  for (const unknown of ["2", "-1", "no", "9".repeat(40)])
    expect(await refused("get", { event: unknown })).toBe("404 not_found");
  expect(await refused("info", { tournament: 2 ** 62 })).toBe("404 not_found");
  expect(await refused("scoreboard")).toBe("409 not_running");

  await order("describe", { text: "По пятницам" });
  await order("team-edit", { tag: "RED", new_tag: "FOX", color: 6, name: "Лисы" });
  await whale.call("event/unpart", { event });
  await whale.call("event/part", { event, tag: "fox" });
  expect((await order("requests")).roster).toMatchObject([{ id: whale.id, tag: "FOX" }]);
  await order("decline", { user: whale.id });
  expect((await order("team-list", { tag: "FOX" })).roster).toMatchObject([{ id: fox.id }]);
  expect((await order("team-remove", { tag: "SEA" })).teams).toMatchObject([{ color: 6 }]);
  expect(await fox.call("event/list")).toMatchObject({
    events: [{ event, about: "По пятницам" }],
    fee: 50,
  });
  expect((await fox.call("event/list", { offset: 2 ** 62, limit: 2 ** 63 })).events).toEqual([]);

  await order("sector-create", { name: "Нора" });
  await order("team-org", { tag: "FOX", org: "Стая" });
  await order("org-sector", { org: "Стая", sector: "Нора" });
  await order("org-chest", { org: "Стая", chest: "Склад" });
  await stock(creator, "Склад", ["potion"]);
  expect((await order("org-post", { org: "Стая", text: "Сбор" })).orgs).toMatchObject([
    {
      sectors: [{ name: "Нора" }],
      chests: [{ rows: [[{ kind: "potion" }]] }],
      feed: [{ text: "Сбор" }],
    },
  ]);
  await order("team-chest-take", { chest: "Склад", item: "potion" });
  await order("org-remove", { org: "Стая" });
  await order("team-chest-remove", { chest: "Склад" });
  await order("sector-remove", { sector: "Нора" });
  expect(await order("estate")).toEqual({ sectors: [], chests: [], orgs: [], grants: [] });
  expect((await creator.call("arena/ledger")).items.map((it) => it.reason)).toContain(
    "taken_from_chest",
  );

  const grant = { sector: "crater", user: creator.id };
  await server.restart({ STIHIA_ADMINS: String(fox.id) });
  await fox.call("staff/appoint", { user: whale.id });
  expect(await whale.refusal("event/sector-grant", grant)).toBe("403 forbidden");
  expect(await refused("region", grant)).toBe("409 no_sector_rights");
  await fox.call("event/sector-grant", grant);
  expect((await order("region", grant)).region.place).toBe("crater");
  await whale.call("event/create", { name: "Даром" });
  expect((await whale.me()).gold).toBe(100);
});

test("a quiz ranks the creator's teams, and is recorded as one of the event's tournaments", async ({
  server,
}) => {
  await server.restart(tuned(server, LAVISH));
  const { creator, event, order, teams } = await planned(server, [["Лиса", "Рысь"], ["Кит"]]);
  const [[fox, lynx], [whale]] = teams;
  await fox.host(quiz(question()));
  expect(await fox.refusal("game/event", { event })).toBe("403 forbidden");
  await creator.host(quiz(question()));
  expect(await creator.refusal("game/teams")).toBe("404 not_found");
  expect((await creator.call("game/event", { event })).has_teams).toBe(true);

  // The rosters count as they are at the start.
  const dropped = await Character.land(server, "Барсук", "AIR");
  await dropped.call("event/part", { event, tag: "SEA" });
  await order("accept", { user: dropped.id });
  await creator.call("game/event", { event });
  await order("decline", { user: dropped.id });
  const players = [fox, lynx, whale, dropped];
  const { standings } = await playOut(creator, players, { losers: [lynx] });
  const points = ({ id }) => standings.find((it) => it.id === id).total_points;
  expect(await lynx.call("game/teams")).toMatchObject({
    own: "RED",
    teams: [
      { tag: "SEA", score: points(whale), players: 1 },
      { tag: "RED", score: Math.round((points(fox) + points(lynx)) / 2), players: 2 },
    ],
  });
  await server.restart();
  await expect
    .poll(async () => (await order("info")).tournaments)
    .toMatchObject([{ name: "Pantry", mode: "quiz", participants: 3, winner: "SEA" }]);
});

test("two nodes share a tournament, and record its end once", async ({ cluster }) => {
  const [one, other] = await Promise.all([cluster.node(), cluster.node()]);
  const creator = await Character.land(one, "Филин", "AIR");
  await one.restart({ STIHIA_ADMINS: String(creator.id) });
  const { event } = await creator.call("event/create", { name: "Кубок" });
  await creator.call("event/tournament", { event, name: "Свалка", mode: "dm" });
  const players = [
    await Character.land(one, "Лиса", "FIRE"),
    await Character.land(other, "Кит", "FIRE"),
  ];
  for (const player of players) {
    await player.call("event/part", { event });
    await creator.call("event/accept", { event, user: player.id });
  }
  await creator.call("event/start", { event });
  await players[1].call("arena/surrender", { fight: await players[0].attack(players[1]) });
  for (const player of players)
    expect((await player.call("event/info", { event })).tournaments).toMatchObject([
      { winner: players[0].id },
    ]);
});
