import { writeFileSync } from "node:fs";
import { admin } from "../support/bot-api/chat.js";
import { Refusal } from "../support/bot-api/errors.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { Club, describe, screenshot, TITLE } from "../support/pixel.js";
import { WITH_BOT } from "../support/telegram.js";

test("a set-up survives bad files, asks which group, and takes a title of digits", async ({
  server,
  telegram,
}) => {
  const [films, games] = [
    await Club.open(server, telegram),
    await Club.open(server, telegram, "Игротека"),
  ];
  const fox = telegram.person("Лиса");
  const own = telegram.privateChat(fox);
  expect((await own.after(() => films.sendShot(fox, 1))).text).toContain("не знаю, в какой группе");
  const start = new URL(games.welcome.buttons[0].url).searchParams.get("start");
  expect((await own.ask(fox, `/start ${start}`)).text).toMatch(/Игротека.*скриншот/);
  films.say(fox, "Я тоже играю");

  const album = () => [2, 3].map((n) => films.sendShot(fox, n, { media_group_id: "135" }));
  const which = await own.after(album, /Для какой группы/);
  await telegram.drained();
  await own.after(() => own.press(fox, which, /Игротека/), /Как это называется/);
  const bad = [
    [{ document: telegram.file(Buffer.from("%PDF-1.7")) }, /Не удалось открыть картинку/],
    [
      { document: { ...telegram.file(Buffer.alloc(0)), file_size: 30e6 } },
      /слишком велик: предел — 20/,
    ],
    [
      { document: { ...telegram.file(Buffer.alloc(21 * 2 ** 20)), file_size: undefined } },
      /слишком велик/,
    ],
    [{ voice: { ...telegram.file(Buffer.alloc(9)), duration: 1 } }, /Это не картинка/],
  ];
  for (const [fields, answer] of bad)
    expect((await own.after(() => own.send(fox, fields))).text).toMatch(answer);

  const preview = await own.after(() => own.say(fox, "123456"), /первый этап/);
  expect(describe(preview.photos[0])).toBe("2 in 12");
  const card = await own.waitFor(/Название: 123456\n.*подсказки: 1/s);
  expect((await games.ask(games.owner, "/status")).text).toContain("Лиса готовит раунд");
  await games.chat.after(() => own.press(fox, card, /Начать/), /Новый раунд/);
  expect((await games.chat.ask(games.owner, "/guess 123456")).text).toContain("в другой теме");
  await games.chat.after(() => games.guess(games.owner, "123456"), /Побеждает/);
  expect(films.chat.posts).toHaveLength(1);
});

test("/newgame takes from the library, and /correct finds a player or says why not", async ({
  server,
  telegram,
}) => {
  const club = await Club.open(server, telegram);
  const { chat } = club;
  const [host, fox] = [club.member("Сова", "owl"), club.member("Лиса", "Yuki")];
  const own = telegram.privateChat(host);
  expect((await own.ask(host, "/newgame")).text).toContain("пока пусто");
  await club.stock([TITLE], [5, 6].map(screenshot));
  const card = await own.after(() => own.say(host, "/newgame"), /Название: Шёпот/);
  const first = await chat.after(() => own.press(host, card, /Начать/), /Новый раунд/);
  expect(describe(first.photos[0])).toBe("5 in 12");

  expect((await club.ask(host, "/correct @yuki")).text).toContain("Догадок ещё не было");
  await club.missStage(fox, 1);
  expect((await club.ask(fox, "/guess ещё раз", { date: telegram.seconds() + 40 })).text).toContain(
    "Не так быстро",
  );
  chat.say(Object.assign(telegram.person("Молчун"), { username: "silent" }), "Пишу в другой теме");
  const refusals = {
    "@silent": "не знаю этого игрока",
    "@stihia_test_bot": "не игрок",
    "@owl": "нельзя засчитать себе",
  };
  for (const [name, answer] of Object.entries(refusals)) {
    expect((await club.ask(host, `/correct ${name}`)).text).toContain(answer);
  }
  // In a topic it looks like a reply to the topic's creator.
  const menu = await club.ask(host, "/correct");
  expect(menu.buttons.map((it) => it.text)).toEqual(["Лиса: Тоторо", "Отмена"]);
  expect(await chat.press(fox, menu, /Лиса/)).toContain("только тот, кто загадал");
  expect(await chat.press(fox, menu, /Отмена/)).toContain("чужое меню");
  expect((await chat.after(() => chat.press(host, menu, /Лиса/), /Побеждает/)).mentions).toEqual([
    fox.id,
  ]);
  await expect.poll(() => menu.deleted).toBe(true);
});

test("the turn's reminder goes in private, then by username, then to anyone", async ({
  server,
  telegram,
}) => {
  const club = await Club.open(server, telegram);
  const { chat, owner } = club;
  const [fox, whale, owl] = [club.member("Лиса"), club.member("Кит", "whale"), club.member("Сова")];
  await club.start(owner);
  await chat.after(() => club.guess(fox, TITLE), /^🏅/);
  const own = telegram.privateChat(fox);
  await own.ask(fox, "/start");
  await own.after(() => club.restart(0.25), /Киноклуб следующий раунд за вами/);

  expect((await club.ask(owl, "/skip")).text).toContain("не ваша очередь");
  expect((await club.ask(fox, "/skip @WHALE")).mentions).toEqual([whale.id]);
  await chat.after(() => club.restart(0.25), /^⏰ @whale/);
  const menu = await club.ask(whale, "/skip");
  expect(menu.buttons[0].text).toBe("🔓 Открыть для всех");
  expect(await chat.press(fox, menu, /Лиса/)).toContain("не ваша очередь");
  expect((await chat.after(() => chat.press(whale, menu, /Сова/), /начинает/)).mentions).toEqual([
    owl.id,
  ]);
  await chat.after(() => club.restart(0.25), /Любой может отправить \/skip/);
  expect((await club.ask(fox, "/skip")).text).toContain("Очередь открыта");
  expect((await club.ask(fox, "/skip")).text).toContain("Пропускать нечего");
});

test("settings are for admins, and a group without Pixel hears nothing of it", async ({
  server,
  telegram,
}) => {
  const [other, fox] = [telegram.group(), telegram.person("Лиса")];
  other.say(fox, "/status");
  expect((await other.ask(fox, "/guess Тоторо")).text).toContain("выключен");
  expect((await other.ask(fox, "/pixel on")).text).toContain("только администратор");
  expect(other.posts).toHaveLength(2);

  const club = await Club.open(server, telegram);
  const answers = [
    [fox, "/quiethours 23-8", /только администратор/],
    [club.owner, "/quiethours ночью", /Напишите начало и конец/],
    [club.owner, "/quiethours 23-8", /23:00–08:00/],
    [club.owner, "/timezone Narnia", /не знаю такого пояса/],
    [club.owner, "/timezone europe/moscow", /Europe\/Moscow, сейчас/],
    [club.owner, "/pixel set prizes 1 2", /от 0 до 100\s000.*prizes 40 30 25 20 15/],
    [club.owner, "/lang en", /English/],
    [fox, "/pixel", /23:00–08:00.*Europe\/Moscow.*prizes 40 30 25 20 15/s],
    [fox, "/achievements", /First pixel.*A hidden achievement/s],
  ];
  for (const [who, text, answer] of answers)
    expect((await club.ask(who, text)).text).toMatch(answer);
});

test("a clue that cannot be delivered is refunded, and a chat's limits never hide a result", async ({
  server,
  telegram,
}) => {
  const club = await Club.open(server, telegram);
  const { chat, owner } = club;
  const fox = club.member("Лиса");
  const own = telegram.privateChat(fox);
  chat.members.set(telegram.me.id, { ...admin(), can_pin_messages: false });
  await club.ask(owner, "/pixel set start 500");
  await club.start(owner, 1);
  const shop = await own.ask(fox, "/shop");
  own.forbidden = ["photos"];
  await own.after(() => own.press(fox, shop, /скриншот/), /вернул 150/);
  own.forbidden = [];
  expect(await club.balance(fox)).toBe(500);

  telegram.before = (method) => {
    if (method === "sendVideo") throw new Refusal(413, "Request Entity Too Large");
  };
  const win = await chat.after(() => club.guess(fox, TITLE), /Побеждает/);
  expect([describe(win.photos[0]), chat.pinned]).toEqual(["0 sharp", []]);

  // A deleted topic ends no round, and the game moves with /pixel on.
  await club.start(fox);
  chat.topics.delete(club.topic);
  const refused = () =>
    telegram.callsOf("sendPhoto", chat).filter((it) => /thread/.test(it.reply?.description));
  club.guess(owner, "Тоторо");
  await expect.poll(refused).toHaveLength(1);
  club.topic = chat.openTopic(owner);
  const moved = await chat.after(() => club.say(owner, "/pixel on"), /продолжается здесь/);
  expect([moved.topic, describe(moved.photos[0]), refused().length]).toEqual([
    club.topic,
    "0 in 20",
    1,
  ]);
  const last = await chat.after(() => club.say(owner, "/pixel off"), /остановлен/);
  expect([last.text, last.buttons]).toEqual(["🛑 Раунд остановлен.", []]);
});

test("a video that is late gives way to the screenshot", async ({ server, telegram }) => {
  const slow = test.info().outputPath("ffmpeg");
  writeFileSync(slow, "#!/bin/sh\nexec sleep 600\n", { mode: 0o755 });
  await server.restart({ ...WITH_BOT, STIHIA_FFMPEG: slow });
  const club = await Club.open(server, telegram);
  await club.start(club.owner);
  const win = await club.chat.after(() => club.guess(club.member("Лиса"), TITLE), /Побеждает/);
  expect(describe(win.photos[0])).toBe("0 sharp");
  expect(server.log).toContain("not ready in 15 s");
});
