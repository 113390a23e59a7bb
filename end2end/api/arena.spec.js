// The Arena's contract. Its rules are tested on simulated time, in the rules crate.

import { Character, duel, keyOf, leap, tuned } from "../support/arena.js";
import { Guest, question, quiz } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { telegramUser, WITH_TELEGRAM } from "../support/telegram.js";
import { playOut } from "../support/winners.js";

test("characters enter, attack, settle the status, intervene and surrender", async ({ server }) => {
  const newcomer = await Guest.signIn(server, "Сова");
  expect(await newcomer.refusal("arena/me")).toBe("404 not_found");
  expect(await newcomer.refusal("arena/enter", { faction: "MUD" })).toBe("400 invalid");
  expect(await newcomer.call("arena/enter", { faction: "WATER" })).toMatchObject({
    id: newcomer.id,
    faction: "WATER",
    level: 1,
    bloodlust: 10,
    gold: 10,
    status_changes: 5,
  });
  expect(await newcomer.refusal("arena/enter", { faction: "AIR" })).toBe("409 faction_locked");
  await expect(newcomer.listen({ auth: { token: "wrong", arena: true } })).rejects.toThrow();

  const { attacker, victim, fight } = await duel(server);
  const sides = [attacker, victim].map((it) => ({ members: [it.id], aura: null }));
  expect(await newcomer.call("arena/fight", { fight })).toMatchObject({
    fight,
    open: true,
    round: 1,
    sides,
  });
  await expect.poll(() => victim.news).toContainEqual({ type: "fight", fight });
  const joining = { fight, against: attacker.id };
  expect(await newcomer.refusal("arena/intervene", joining)).toBe("409 not_connected");
  const friend = await Character.land(server, newcomer, "WATER");
  expect(await friend.refusal("arena/intervene", joining)).toBe("409 status_pending");
  expect((await attacker.call("arena/status", { fight, open: false })).open).toBe(false);
  expect(await attacker.refusal("arena/status", { fight, open: true })).toBe(
    "409 attacker_cannot_open",
  );
  expect((await victim.call("arena/status", { fight, open: true })).open).toBe(true);
  expect((await victim.me()).status_changes).toBe(4);

  await leap(server, 30);
  await friend.connect();
  expect((await friend.call("arena/intervene", joining)).sides).toMatchObject([
    { members: [attacker.id], aura: { id: "fear_of_loneliness", percent: -5 } },
    { members: [victim.id, friend.id], aura: { id: "team_spirit", percent: 10 } },
  ]);
  expect(await attacker.call("arena/surrender", { fight })).toMatchObject({
    stage: "over",
    winner: "defenders",
  });
  await friend.call("arena/go", { place: "temple" });
  expect(await friend.call("arena/buy", { ware: "status_changes" })).toMatchObject({
    gold: 7.5,
    status_changes: 10,
  });
  expect((await friend.call("arena/ledger")).items.map((it) => it.gold)).toEqual([-2.5, 10]);

  // By now the fight is in the archive.
  await leap(server, 3600);
  expect((await friend.view(fight)).sides[1].fighters[0].name).toBe("Кит");
  expect((await friend.call("arena/log", { fight })).deeds.at(-1).type).toBe("surrendered");
  expect(await victim.refusal("arena/surrender", { fight })).toBe("409 fight_over");
  for (const unknown of ["999", "-1", "no", "9".repeat(40)])
    expect(await friend.refusal("arena/fight", { fight: unknown })).toBe("404 not_found");
  const huge = { offset: 2 ** 62, limit: 2 ** 63 };
  expect((await friend.call("arena/ledger", huge)).items).toEqual([]);
  expect((await friend.call("arena/island", huge)).people.items).toEqual([]);
});

test("a character is connected for as long as it has any socket", async ({ server }) => {
  const hunter = await Character.land(server, "Лиса", "FIRE");
  const prey = await Character.land(server, "Кит", "WATER");
  const listed = async () => (await hunter.call("arena/island")).people.total;
  const first = prey.socket;
  await prey.connect();
  first.close();
  await prey.call("account/rename", { name: "Кашалот" });
  await prey.listen({ auth: { token: prey.token, arena: true } }).then((it) => it.socket.close());
  expect((await hunter.call("arena/island")).people.items[0].name).toBe("Кашалот");
  prey.socket.close();
  await expect.poll(listed).toBe(0);
  expect(await hunter.refusal("arena/attack", { user: prey.id })).toBe("409 target_offline");

  await prey.connect();
  await server.restart();
  expect(await listed()).toBe(0);
});

test("a round's key and verdicts are secret until it ends", async ({ server }) => {
  await server.restart(tuned(server, { recap_ms: 30_000 }));
  const { attacker, victim, fight } = await duel(server);
  const onlooker = await Character.land(server, "Сова", "FIRE");
  const replies = [await attacker.strike(fight, true), await victim.strike(fight, false)];
  expect(replies).toEqual([{}, {}]);
  for (const who of [attacker, victim, onlooker]) {
    const view = await who.view(fight);
    const told = [view, await who.call("arena/log", { fight }), await who.call("arena/island")];
    expect(JSON.stringify([told, who.news])).not.toMatch(/"correct"|"right":(true|false)|"hit"/);
    expect(view.sides.map((side) => side.fighters[0].health)).toEqual([264, 264]);
    expect(view.question === null).toBe(who === onlooker);
  }

  await leap(server, 30);
  const { question, key, me, sides } = await victim.until(fight, { stage: "recap" });
  expect(question.options[key.correct[0]]).toBe(keyOf(question.text));
  expect([me.right, sides[1].fighters[0].health < 264]).toEqual([false, true]);
});

test("a fight survives SIGKILL with its question and its answers, however long the outage", async ({
  server,
}) => {
  const rules = tuned(server, { power_base: 1000 });
  await server.restart(rules);
  const { attacker, victim, fight } = await duel(server);
  await attacker.strike(fight);
  const { question } = await victim.view(fight);
  await leap(server, 600, rules);

  expect(await victim.view(fight)).toMatchObject({ round: 1, question, awaited: 1 });
  const again = { fight, round: 1, options: [0] };
  expect(await attacker.refusal("arena/answer", again)).toBe("409 already_answered");
  await victim.strike(fight, false);
  await attacker.until(fight, { winner: "attackers" });
  await leap(server, 0, rules);
  expect(await attacker.me()).toMatchObject({ gold: 11, experience: 3, points: 1, bloodlust: 11 });
  expect((await attacker.call("arena/ledger")).total).toBe(2);
});

test("on two nodes nobody gets into two fights, and a fight outlives its node", async ({
  cluster,
}) => {
  const nodes = await Promise.all([cluster.node(), cluster.node()]);
  const land = (n) => Character.land(nodes[n % 2], `P${n}`, ["FIRE", "WATER"][n % 2]);
  const all = await Promise.all(Array.from({ length: 12 }, (_, n) => land(n)));
  // Everyone attacks both neighbours at once, and so is attacked by both.
  const tries = all.flatMap((it, n) =>
    [1, all.length - 1].map((step) =>
      it.send("arena/attack", { user: all[(n + step) % all.length].id }),
    ),
  );
  const replies = await Promise.all(tries);
  expect(new Set(replies.map((it) => it.status))).toEqual(new Set([200, 409]));
  const fights = replies.filter((it) => it.status === 200).map((it) => it.body);
  const members = fights.flatMap((it) => it.sides.flatMap((side) => side.members));
  expect(new Set(members).size).toBe(members.length);

  const { fight, sides } = fights[0];
  const pair = all.filter((it) => sides.some((side) => side.members.includes(it.id)));
  const [doomed, survivor] = nodes.map((node) => pair.find((it) => it.server === node));
  for (const it of pair) await expect.poll(() => it.news).toContainEqual({ type: "fight", fight });
  await Promise.all([doomed.strike(fight), survivor.strike(fight, false)]);
  for (const other of fights.slice(1)) {
    const quitter = all.find((it) => it.id === other.sides[0].members[0]);
    await quitter.call("arena/surrender", { fight: other.fight });
  }
  await nodes[0].kill();

  const hit = (await survivor.until(fight, { round: 2 })).sides.flatMap((it) => it.fighters);
  expect(hit.filter((it) => it.health < 264).map((it) => it.id)).toEqual([survivor.id]);
  // The dead node's people have gone, but for the one whom the fight holds.
  const strangers = async () =>
    (await survivor.call("arena/island")).people.items.filter((it) => it.faction === "FIRE");
  await expect.poll(strangers).toMatchObject([{ id: doomed.id }]);
  doomed.server = nodes[1];
  await doomed.call("arena/surrender", { fight });
});

test("a quiz pays its players' characters, but not if aborted, and no guest where Telegram signs in", async ({
  server,
}) => {
  await server.restart(WITH_TELEGRAM);
  const people = [1, 2, 3, 4].map((id) => telegramUser(server, { id, first_name: `P${id}` }));
  const players = [await Guest.signIn(server, "Гость"), ...(await Promise.all(people))];
  for (const player of players.slice(0, 4)) await player.call("arena/enter", { faction: "AIR" });
  const host = await (await Guest.signIn(server, "Host")).host(quiz(question()));
  const quitter = await (await Guest.signIn(server, "Quitter")).host(quiz(question()));
  for (const player of players) await player.join(quitter.code);
  await quitter.call("game/start");
  for (const player of players) await player.call("game/confirm");
  await quitter.call("game/abort");
  await playOut(host, players, { losers: [players[3]] });
  const gold = () =>
    Promise.all([0, 1, 3].map(async (n) => (await players[n].call("arena/me")).gold));
  await expect.poll(gold).toEqual([10, 16, 11]);
  const { id } = await host.call("quiz/save", { quiz: quiz() });
  expect(await host.refusal("arena/offer", { id, offered: true })).toBe("409 guests_cannot_offer");
});

test("a quiz is offered only by one who may host, and staff can withdraw anyone's", async ({
  server,
}) => {
  const [admin, owner] = [await Guest.signIn(server, "Филин"), await Guest.signIn(server, "Сова")];
  const { id } = await owner.call("quiz/save", { quiz: quiz(question()) });
  await owner.call("arena/offer", { id, offered: true });
  await server.restart({ STIHIA_ADMINS: String(admin.id), STIHIA_HOSTS: "staff" });
  expect((await admin.call("arena/offers")).quizzes).toMatchObject([{ id, owner: "Сова" }]);
  expect((await admin.call("arena/offer", { id, offered: false })).quizzes).toEqual([]);
  expect(await owner.refusal("arena/offer", { id, offered: true })).toBe("403 forbidden");
});

test("only an admin sets the hours, and a faulty file of rules names its fault", async ({
  server,
}) => {
  const admin = await Guest.signIn(server, "Филин");
  const later = new Date(Date.now() + 3 * 3_600_000).getUTCHours();
  const hours = { hours: `${later}-${later + 1}`, zone: "utc" };
  expect(await admin.refusal("arena/hours", hours)).toBe("403 forbidden");
  await server.restart({ STIHIA_ADMINS: String(admin.id) });
  expect((await admin.send("arena/hours", { ...hours, zone: "Mars" })).body.message).toMatch(
    /zone/,
  );
  await admin.call("arena/hours", hours);
  await expect(duel(server)).rejects.toThrow(/island_closed/);

  for (const [rules, fault] of [
    [{ rounds: 0 }, /rounds must be from 1 to 100/],
    [{ runds: 5 }, /unknown field `runds`/],
  ]) {
    const { status, output } = await server.run(["serve"], tuned(server, rules));
    expect([status, output]).toEqual([2, expect.stringMatching(fault)]);
  }
});

test("a stop while news is still going out is a clean one", async ({ server }) => {
  const crowd = await Promise.all(
    Array.from({ length: 120 }, (_, n) => Character.land(server, `P${n}`, "FIRE")),
  );
  const told = new Promise((resolve) =>
    crowd[0].socket.onAny((_, it) => it.type === "island" && resolve()),
  );
  await crowd[1].call("arena/go", { place: "marsh" });
  await told;
  await server.kill("SIGTERM");
  expect(server.log).not.toContain("panicked");
});
