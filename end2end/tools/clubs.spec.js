// `./x bench`: a large club's page, and a crowd that plays later all at once.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { Guest, question, quiz } from "../support/client.js";
import { book, DAY, linkClub, playInOrder } from "../support/clubs.js";
import { expect, test } from "../support/fixtures.js";

const MEMBERS = 5_000;
const NIGHTS = 200;
const VISITS = 50;
const PLAYERS = 1_000;
const QUESTIONS = 5;
const MOST_MS = 100;

test.use({ settings: { STIHIA_NO_RATE_LIMIT: "1" } });

async function timed(work) {
  const began = performance.now();
  await work();
  return Math.round(performance.now() - began);
}

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  return { median: at(0.5), p99: at(0.99), slowest: at(1) };
}

async function signIn(server, count, prepare) {
  const people = [];
  while (people.length < count) {
    const next = async (_, n) => {
      const person = await Guest.signIn(server, `Игрок ${people.length + n + 1}`);
      await prepare?.(person);
      return person;
    };
    people.push(...(await Promise.all(Array.from({ length: 200 }, next))));
  }
  return people;
}

/** Playing them would take hours. Every member has a place in every night, in a random order. */
const pastNights = (club, host) => `
  CREATE TEMP TABLE past AS SELECT value AS n, printf('%032x', value) AS id FROM generate_series(1, ${NIGHTS});
  INSERT INTO rooms (id, kind, setup) SELECT id, 'quiz', '{}' FROM past;
  INSERT INTO nights (room_id, club_id, host_id, title, created_at, counts, ended_at, season, player_count, winner_id)
    SELECT id, '${club}', ${host.id}, 'Вечер ' || n, n, 1, n, 1, ${MEMBERS}, ${host.id} FROM past;
  INSERT INTO night_places SELECT id, (
    SELECT json_object('players', json_group_array(json_array(user_id, place)), 'departed', json('[]'), 'teams', json('[]'))
    FROM (SELECT user_id, row_number() OVER (ORDER BY random() + n) AS place FROM club_members WHERE role = 'member')
  ) FROM past;
  UPDATE clubs SET revision = revision + 1;`;

/** The page asks for the club, and then for all of its sections at once. */
async function openPage(member, club) {
  await member.call("club/get", { club });
  const sections = ["club/table", "club/nights", "club/seasons", "solo/list"];
  const [table] = await Promise.all(sections.map((it) => member.call(it, { club, limit: 10 })));
  return table;
}

test("a club of 5,000 members and 200 nights opens its page", async ({ server }) => {
  test.setTimeout(600_000);
  const { host, club, key } = await linkClub(server);
  const members = await signIn(server, MEMBERS, (it) => it.call("club/join", { key }));
  await server.kill("SIGTERM");
  execFileSync("sqlite3", ["-bail", "stihia.db", pastNights(club, host)], { cwd: server.folder });
  await server.start();

  const changed = await timed(() => openPage(members[0], club));
  await server.restart();
  const restarted = await timed(() => openPage(members[1], club));
  const visits = [];
  for (const member of members.slice(-VISITS))
    visits.push(await timed(() => openPage(member, club)));
  const form = await timed(() => host.call("club/form", { club, user: members[0].id }));
  console.log("the page and its table, ms:", JSON.stringify(summary(visits)));
  console.log(`first after a restart: ${restarted} ms; first after a change: ${changed} ms`);
  console.log(`a player's form: ${form} ms`);
  const table = await openPage(members[0], club);
  expect([table.total, table.me.nights]).toEqual([MEMBERS, NIGHTS]);
  expect(Math.max(restarted, ...visits)).toBeLessThan(MOST_MS);
});

test("1,000 people race against a night at once", async ({ server }) => {
  test.setTimeout(600_000);
  const { host, club } = await linkClub(server);
  const content = quiz(...Array(QUESTIONS).fill(question({ time_s: 60 })));
  const { game } = await book(host, club, content, { rules: "balanced" });
  await playInOrder(host, await signIn(server, 200));
  const { key } = await host.call("solo/create", { game, club, closes_at: Date.now() + DAY });
  const players = await signIn(server, PLAYERS);

  const [answers, others] = [[], []];
  const pause = (least, most) => sleep(least + Math.random() * (most - least));
  const play = async (player, n) => {
    const call = async (times, name, body) =>
      times.push(await timed(() => player.call(name, { key, ...body })));
    await pause(0, 10_000);
    await call(others, "solo/get");
    for (let index = 0; index < QUESTIONS; index++) {
      await pause(500, 3_000);
      await call(others, "solo/next");
      await pause(500, 8_000);
      await call(answers, "solo/answer", { index, options: [(n + index) % 3] });
    }
    await pause(500, 3_000);
    await call(others, "solo/get");
    await call(others, "solo/table", { limit: 10 });
  };
  await Promise.all(players.map(play));
  console.log("answers, ms:", JSON.stringify(summary(answers)));
  console.log("the page's other calls, ms:", JSON.stringify(summary(others)));
  expect((await host.call("solo/table", { key })).total).toBe(PLAYERS);
  expect(summary(answers).p99).toBeLessThanOrEqual(MOST_MS);
  expect(summary(others).p99).toBeLessThanOrEqual(MOST_MS);
});
