import {
  book,
  DAY,
  groupClub,
  HOUR,
  ladder,
  MINUTE,
  playInOrder,
  textsOf,
  travel,
} from "../support/clubs.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { telegramUser } from "../support/telegram.js";
import { reachable } from "../support/winners.js";

const NAMES = "Аня Боря Вера Глеб Даша Егор Женя Зоя Илья Катя Лев Мила".split(" ");

/** Each week's players by their first letters, in the order of their answers. Week 4 is cancelled. */
const WEEKS = ["АБВГДЕЖЗИКЛМ", "БАГВЕД", "ВАБМЛК", "", "АГБДВЕ", "ДБАЖ", "ГВБАЗ", "БЕАИЛ"];
const TEAM_WEEK = 4;
const TEAMS = { Совы: "АГ", Ежи: "БД", Киты: "ВЕ" };
/** Its last key is changed, which turns every verdict on the dearest question around. */
const CORRECTED_WEEK = 0;
const ZOYA_LEAVES_AFTER = 6;

/**
 * Worked out on paper, with the best 5 nights counting. Week 1 ends ИКЛМАБВГДЕЖЗ after its correction.
 *
 *        1   2   3   5   6   7   8
 * Аня   10  18  18  25  15  12  15   25 + 18 + 18 + 15 + 15
 * Боря   8  25  15  18  18  15  25   25 + 25 + 18 + 18 + 15
 * Вера   6  12  25  15   -  18   -
 * Глеб   4  15   -  25   -  25   -
 * Даша   3   8   -  18  25   -   -
 * Егор   2  10   -  15   -   -  18
 * Илья  25   -   -   -   -   -  12
 * Лев   15   -  10   -   -   -  10
 * Катя  18   -   8   -   -   -   -
 * Мила  12   -  12   -   -   -   -
 * Женя   1   -   -   -  12   -   -
 * Зоя    1   -   -   -   -  10   -
 */
const TABLE = [
  ["Боря", 101, 7],
  ["Аня", 91, 7],
  ["Вера", 76, 5],
  ["Глеб", 69, 4],
  ["Даша", 54, 4],
  ["Егор", 45, 4],
  ["Илья", 37, 2],
  ["Лев", 35, 3],
  ["Катя", 26, 2],
  ["Мила", 24, 2],
  ["Женя", 13, 2],
  ["—", 11, 2],
];

/** 20:00 in Berlin on eight Fridays of next year, of which the third is the last in winter time. */
function fridays() {
  const endOfMarch = new Date(Date.UTC(new Date().getUTCFullYear() + 1, 2, 31));
  const change = endOfMarch.getTime() - endOfMarch.getUTCDay() * DAY;
  return WEEKS.map((_, week) => change + (7 * (week - 2) - 2) * DAY + (week < 3 ? 19 : 18) * HOUR);
}

test("a season of eight weeks, with all that happens in one", async ({ server, telegram }) => {
  test.slow();
  const dates = fridays();
  const reach = (time) => travel([server], telegram, time);
  await reach(dates[0] - 3 * DAY);
  let { host, chat, club } = await groupClub(server, telegram, { type: "group", zone: "Берлин" });
  const chats = [chat];
  const people = new Map();
  for (const name of NAMES) people.set(name[0], await reachable(server, telegram, name));
  const players = (letters) => [...letters].map((letter) => people.get(letter));
  const anya = people.get("А");
  await host.call("club/season", { club, name: "Весна", best: 5 });

  for (const [week, starts_at] of dates.entries()) {
    const title = `Неделя ${week + 1}`;
    if (week > 0) {
      expect((await host.call("club/get", { club })).nights).toMatchObject([
        { starts_at, needs_quiz: true },
      ]);
      await expect.poll(() => textsOf(host.chat, /Какой квиз/).length).toBe(week);
    }
    await book(host, club, ladder(title), { starts_at, weekly: week === 0 });
    const announcement = await chat.waitFor(new RegExp(`🗓 Квиз ${title}`));
    expect(announcement.text).toMatch(new RegExp(`пятница, .* 20:00\\sUTC\\+${week < 3 ? 1 : 2}`));
    await chat.press(anya.person, announcement, /Я иду/);
    if (week === 2) {
      chat = chat.upgrade(host.person);
      chats.push(chat);
    }
    // In week 7 the server is down for both reminders.
    if (week !== 6) {
      await reach(starts_at - DAY);
      await chat.waitFor(new RegExp(`Завтра квиз ${title}`));
    }
    if (!WEEKS[week]) {
      await host.call("game/cancel");
      await expect.poll(() => announcement.text).toMatch(/отменён/);
      continue;
    }
    if (week !== 6) {
      await reach(starts_at - HOUR);
      await chat.waitFor(new RegExp(`Через час квиз ${title}`));
    }
    await reach(starts_at - 5 * MINUTE);
    await anya.chat.waitFor(new RegExp(`Лобби открыто[\\s\\S]*${title}[\\s\\S]*${host.code}`));

    // A launch of the Mini App signs a player in, however long they have been away.
    for (const player of players(WEEKS[week]))
      player.token = (
        await telegramUser(server, player.person, { age: -1000 * telegram.lead })
      ).token;
    const seatTeams = async () => {
      await host.call("game/set", { setting: "teams", on: true });
      for (const [name, letters] of Object.entries(TEAMS)) {
        const { team } = await host.call("game/team-add", { name });
        for (const player of players(letters)) await player.call("game/team-join", { team });
      }
    };
    const play = () =>
      playInOrder(host, players(WEEKS[week]), {
        prepare: week === TEAM_WEEK ? seatTeams : undefined,
        correct:
          week === CORRECTED_WEEK
            ? () => host.call("game/rekey", { index: 3, correct: [0] })
            : undefined,
      });
    const top = await chat.after(play, /📊 Весна/);
    expect(top.photos).toHaveLength(1);
    if (week === 1)
      expect(top.text).toMatch(
        /🥇 Боря — 33\sочка ▲5\n🥈 Аня — 28\sочков ▲3\n🥉 Илья — 25\sочков ▼2/,
      );
    if (week === ZOYA_LEAVES_AFTER) await people.get("З").call("account/delete");
  }

  const { items, teams, total } = await anya.call("club/table", { club });
  expect(items.map((it) => [it.name, it.points, it.nights])).toEqual(TABLE);
  expect([total, items.map((it) => it.rank)]).toEqual([12, TABLE.map((_, place) => place + 1)]);
  expect(teams.map((it) => `${it.name} ${it.points}`)).toEqual(["Совы 25", "Ежи 18", "Киты 15"]);
  const final = await chat.after(
    () => host.call("club/season", { club, name: "Лето" }),
    /Весна: итоги/,
  );
  expect(final.text).toMatch(/титул: Боря/);
  expect((await anya.call("club/table", { club, season: 1 })).items).toEqual(items);

  const count = (pattern) => chats.flatMap((it) => textsOf(it, pattern)).length;
  expect([/Завтра/, /Через час/, /📊/].map(count)).toEqual([7, 6, 7]);
  expect(textsOf(anya.chat, /Лобби открыто/)).toHaveLength(7);
  expect(textsOf(people.get("Б").chat, /Лобби открыто/)).toEqual([]);
});
