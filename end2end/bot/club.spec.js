import { admin, MEMBER } from "../support/bot-api/chat.js";
import { question, quiz } from "../support/client.js";
import {
  book,
  DAY,
  groupClub,
  HOUR,
  ladder,
  MINUTE,
  playInOrder,
  pointsOf,
  textsOf,
  travel,
} from "../support/clubs.js";
import { expect, botTest as test, test as withoutServer } from "../support/fixtures.js";
import { SITE, WITH_BOT } from "../support/telegram.js";
import { invite, playOut, reachable } from "../support/winners.js";

test("/quiz with a date announces a night, whose message follows its count, its move and its cancelling", async ({
  server,
  telegram,
}) => {
  const { host, chat, club } = await groupClub(server, telegram, { zone: "Екатеринбург" });
  await host.call("quiz/save", { quiz: { ...quiz(), title: "Кино & <музыка>" } });
  const menu = await chat.ask(host.person, "/quiz кино послезавтра в 8 вечера");
  expect(menu.text).toMatch(/20:00\sUTC\+5/);
  const post = await chat.after(
    () => chat.press(host.person, menu, /Кино/),
    /🗓 Квиз Кино & <музыка>/,
  );
  expect(post.buttons.map((it) => it.text)).toEqual(["✋ Я иду · 0", "Не смогу", "📅 В календарь"]);
  expect(await (await fetch(post.buttons[2].url.replace(SITE, server.url))).text()).toContain(
    "T150000Z",
  );

  const [olya, petya] = [await reachable(server, telegram, "Оля", "en"), telegram.person("Петя")];
  for (const person of [olya.person, olya.person, petya, host.person])
    expect(await chat.press(person, post, /Я иду/)).toMatch(/Вы в списке/);
  await chat.press(host.person, post, /Не смогу/);
  await expect.poll(() => post.buttons[0].text).toBe("✋ Я иду · 2");
  const [{ game, starts_at }] = (await olya.call("club/get", { club })).nights;

  await host.call("game/move", { game, starts_at: starts_at + HOUR });
  await expect.poll(() => post.text).toMatch(/21:00[\s\S]*Время изменилось/);
  await olya.chat.waitFor(/has moved.*21:00/);
  const going = post.buttons[0].callback_data;
  await host.call("game/cancel", { game });
  await expect
    .poll(() => [post.text, post.buttons])
    .toEqual([expect.stringMatching(/отменён/), []]);
  await olya.chat.waitFor(/is cancelled/);
  expect(await chat.press(petya, post, going)).toMatch(/прошёл или отменён/);
  expect(chat.shown).toHaveLength(2);
  expect(await host.call("game/state", { game })).toMatchObject({ phase: "END", aborted: true });
});

test("a night keeps those who are going when its quiz is changed, and a move closes its lobby", async ({
  server,
  telegram,
}) => {
  const { host, chat, club } = await groupClub(server, telegram);
  const starts_at = Date.now() + 2 * DAY;
  const { game: old } = await book(host, club, ladder("Не тот"), { starts_at, weekly: true });
  const first = await chat.waitFor(/🗓 Квиз Не тот/);
  await host.call("game/going", { game: old, on: true });
  const { game } = await host.call("game/swap", { game: old, quiz_id: "bundled-space-ru" });
  expect((await chat.waitFor(/🗓 Квиз Поехали/)).buttons[0].text).toBe("✋ Я иду · 1");
  expect([first.text, first.buttons]).toEqual([expect.stringMatching(/будет другой/), []]);
  expect(await host.call("game/state", { game: old })).toMatchObject({ aborted: true });
  expect((await host.call("club/get", { club })).nights).toMatchObject([
    { game, starts_at, weekly: true, is_going: true },
  ]);

  const lobby = await chat.after(() => host.call("game/announce", { game }), /Лобби открыто/);
  await host.call("game/move", { game, starts_at: starts_at + HOUR });
  await expect.poll(() => lobby.text).toMatch(/перенесён/);
  await host.call("game/announce", { game });
  await expect.poll(() => textsOf(chat, /Лобби открыто/)).toHaveLength(1);
  expect(lobby.text).toMatch(/перенесён/);
});

test("a date that cannot be understood gets an example and changes nothing", async ({
  server,
  telegram,
}) => {
  const { host, chat, club } = await groupClub(server, telegram);
  for (const words of ["пятница", "пятница 25:00", "31.02 20:00", "пятнца 23:59"]) {
    const { text, buttons } = await chat.ask(host.person, `/quiz ${words}`);
    expect([text, buttons], words).toEqual([
      expect.stringMatching(/пятница 20:00|завтра 20:00/),
      [],
    ]);
  }
  expect((await chat.ask(host.person, "/quiz завтра в 20:00 в баре")).text).toMatch(
    /«баре».*\nНичего не назначено/,
  );
  expect((await chat.ask(host.person, "/club Атлантида")).text).toMatch(/не знаю такого пояса/);
  expect((await chat.ask(telegram.person("Петя"), "/quiz завтра 20:00")).text).toMatch(
    /могут админы/,
  );
  expect(await host.call("club/get", { club })).toMatchObject({
    nights: [],
    live: [],
    time_zone: "Europe/Moscow",
  });

  await host.call("quiz/save", { quiz: { ...quiz(), title: "Пятница 13" } });
  const menu = await chat.ask(host.person, "/quiz пятница 13");
  expect([menu.text.includes("🗓"), menu.buttons[0].text]).toEqual([
    false,
    expect.stringMatching(/^Пятница 13/),
  ]);
});

test("a group's admins are its club's hosts, and only a host's game counts by itself", async ({
  server,
  telegram,
}) => {
  const chat = telegram.group();
  const [vera, olya] = [
    await reachable(server, telegram, "Вера"),
    await reachable(server, telegram, "Оля"),
  ];
  await invite(chat, vera, quiz(question()));
  await playOut(vera, [olya]);
  const [{ club, name, is_host }] = (await olya.call("club/mine")).clubs;
  expect([name, is_host, await pointsOf(olya, club)]).toEqual(["Game night", false, []]);
  expect((await chat.ask(olya.person, "/season")).text).toMatch(/ещё не играли/);
  expect(await vera.refusal("club/count", { club, on: true })).toBe("403 forbidden");

  chat.members.set(vera.person.id, admin());
  await vera.call("club/count", { club, on: true });
  const table = await chat.ask(vera.person, "/season");
  expect([table.text, table.photos.length]).toEqual([expect.stringMatching(/🥇 Оля — 25/), 1]);
  chat.members.set(vera.person.id, MEMBER);
  expect(await vera.refusal("club/count", { club, on: false })).toBe("403 forbidden");
});

withoutServer(
  "on two nodes every timer and every post comes once, through restarts",
  async ({ cluster, telegram }) => {
    const nodes = [await cluster.node(WITH_BOT), await cluster.node(WITH_BOT)];
    const { host, chat, club } = await groupClub(nodes[0], telegram);
    const olya = await reachable(nodes[1], telegram, "Оля");
    await host.call("club/edit", { club, offers_later: true });
    await host.call("daily/quiz", { club, quiz_id: "bundled-space-ru", on: true });
    await book(host, club, ladder("Вечер", 2), { starts_at: "послезавтра 20:00", weekly: true });
    await chat.press(olya.person, await chat.waitFor(/🗓 Квиз Вечер/), /Я иду/);
    const [{ starts_at }] = (await olya.call("club/get", { club })).nights;

    // Both nodes have the rooms loaded as each timer falls due.
    const reach = async (time) => {
      await travel(nodes, telegram, time - 3000);
      for (const who of [host, olya])
        for (const name of ["club/get", "daily/get"]) await who.call(name, { club });
    };
    await reach(starts_at - DAY);
    await chat.waitFor(/Завтра квиз/);
    await host.call("daily/set", { club, hour: "19:00" });
    await reach(starts_at - HOUR);
    await chat.waitFor(/Через час/);
    chat.vote(olya.person, await chat.waitFor((post) => post.poll), 0);
    await reach(starts_at - 10 * MINUTE);
    await olya.chat.waitFor(/Лобби открыто/);
    await playInOrder(host, [olya]);
    await chat.waitFor(/Пропустили квиз/);
    await host.chat.waitFor(/Какой квиз проведём/);
    await reach(starts_at + 4 * HOUR);
    await chat.ask(olya.person, "/club");

    const kinds = [/Завтра квиз/, /Через час/, /сыгран/, /итоги/, /📊/, /Пропустили/];
    expect(kinds.map((it) => textsOf(chat, it).length)).toEqual(kinds.map(() => 1));
    expect(chat.shown.filter((post) => post.poll)).toHaveLength(1);
    expect([textsOf(olya.chat, /Лобби/).length, textsOf(host.chat, /Какой квиз/).length]).toEqual([
      1, 1,
    ]);
    expect((await olya.call("solo/list", { club })).solos).toHaveLength(1);
    expect(await pointsOf(olya, club)).toEqual(["Оля 25"]);
  },
);
