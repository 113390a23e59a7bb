import { BANNED } from "../support/bot-api/chat.js";
import { Refusal } from "../support/bot-api/errors.js";
import { NEVER } from "../support/bot-api/index.js";
import { expect, test as plainTest, botTest as test } from "../support/fixtures.js";
import { Club, describe, pixelsOf, screenshot, TITLE } from "../support/pixel.js";
import { WITH_BOT } from "../support/telegram.js";

const ALBUM = /^🖼 Подсказки этой игры$/;
const isGold = ([red, green, blue]) => red > 190 && green > 120 && blue < green - 30;

test.describe.configure({ timeout: 540_000 });

test("a round is won across a crash, by one of two right guesses at once", async ({
  server,
  telegram,
}) => {
  const club = await Club.open(server, telegram);
  const { chat, owner } = club;
  const [host, fox, whale] = ["Сова", "Лиса", "Кит"].map((name) => club.member(name));
  await club.ask(owner, "/pixel set start 500");
  telegram.portraits.set(fox.id, telegram.photo(screenshot(12)));

  const first = await club.start(host, 1);
  expect([describe(first.photos[0]), first.text]).toEqual([
    "0 in 12",
    expect.stringMatching(/Сова.*Этап 1 из 5 · попыток: 1.*40\s💠/s),
  ]);
  await expect.poll(() => chat.pinned).toEqual([first.message.message_id]);
  expect((await club.ask(host, "/guess шепот сердца")).text).toContain("Вы знаете ответ");
  const second = await club.missStage(whale, 1);
  expect(describe(second.photos[0])).toBe("0 in 20");
  await expect.poll(() => chat.pinned).toEqual([second.message.message_id]);
  expect(describe((await club.buy(whale, /скриншот · 150/)).photos[0])).toBe("1 in 20");
  expect((await club.ask(whale, "/bounty 45")).text).toMatch(/весь банк: 45/);

  // The win is stored, and the server dies before Telegram has taken its video.
  telegram.before = (method) => method === "sendVideo" && NEVER;
  club.guess(fox, "ШЕПОТ СЕРЦА 2");
  const late = club.guess(whale, "шёпот сердца");
  await expect.poll(() => telegram.callsOf("sendVideo")).toHaveLength(1);
  await server.kill();
  telegram.before = () => {};
  await server.start(WITH_BOT);

  const win = await chat.waitFor(/Побеждает/);
  expect(win.mentions).toEqual([fox.id]);
  expect(win.text).toMatch(
    new RegExp(
      `${TITLE}.*\\+30\\s💠 и \\+4\\sочка.*Банк: \\+45.*Сова.*\\+15\\s💠 и \\+1\\sочко`,
      "s",
    ),
  );
  expect([describe(win.video, 0.2), describe(win.video, 5)]).toEqual(["0 in 20", "0 sharp"]);
  const end = pixelsOf(win.video, 5);
  expect([isGold(end(412, 160)), end(412, 202)[0] > 220]).toEqual([true, true]);

  const album = await chat.waitFor(ALBUM);
  expect(album.photos.map((photo) => describe(photo))).toEqual(["1 sharp"]);
  expect((await chat.waitFor((post) => post.replyTo === late.message_id)).text).toContain(
    "раунда нет",
  );
  expect((await chat.waitFor(/^🏅/)).text).toContain("Лиса");
  await expect.poll(() => chat.pinned).toEqual([win.message.message_id]);
  expect(chat.posts.filter((post) => post.video)).toHaveLength(1);
  expect(chat.posts.every((post) => post.topic === club.topic)).toBe(true);
  expect([await club.balance(fox), await club.balance(whale), await club.balance(host)]).toEqual([
    575, 305, 515,
  ]);
  expect((await club.ask(whale, "/leaderboard")).text).toMatch(
    /(1\. Лиса — 4\n2\. Сова — 1.*){3}/s,
  );
  expect((await club.ask(whale, "/status")).text).toContain("Следующий раунд начинает Лиса");
});

for (const [bought, sizes] of [
  [10, [10]],
  [11, [10, 1]],
]) {
  test(`an unsolved round returns its pot and posts its ${bought} clues`, async ({
    server,
    telegram,
  }) => {
    const club = await Club.open(server, telegram);
    const { chat, owner } = club;
    const players = ["Лиса", "Кит", "Барсук", "Ёж"].map((name) => club.member(name));
    await club.ask(owner, "/pixel set start 900");
    await club.start(owner, 11);
    for (let n = 0; n < bought; n++) await club.buy(players[n % 4], /скриншот/);
    club.say(players[3], "/bounty 30");
    expect((await club.ask(players[0], "/pass")).text).toContain("1/3");

    await club.restart();
    for (const player of players.slice(1, 3)) club.say(player, "/pass");
    const reveal = await chat.waitFor(/Группа сдаётся: 3\/3/);
    expect(reveal.text).toMatch(/Шёпот.*Банк, 30\s💠, возвращён.*Очередь открыта/s);
    expect(isGold(pixelsOf(reveal.video, 5)(412, 160))).toBe(false);
    const albums = () => chat.posts.filter((post) => ALBUM.test(post.text));
    await expect
      .poll(() => albums().map((post) => post.photos.length), { timeout: 150_000 })
      .toEqual(sizes);
    const shown = albums().flatMap((post) => post.photos.map((photo) => describe(photo)));
    expect(shown).toEqual(Array.from({ length: bought }, (_, n) => `${n + 1} sharp`));
    await expect.poll(() => chat.pinned).toEqual([reveal.message.message_id]);
    expect(await club.balance(players[3])).toBe(900 - 150 - 225);
  });
}

test("a silent round is nudged, sharpens and runs out, and without ffmpeg ends on the screenshot", async ({
  server,
  telegram,
}) => {
  const club = await Club.open(server, telegram);
  const { chat, owner } = club;
  await club.start(owner);
  await chat.after(() => club.restart(3), /Раунд ещё идёт/);
  for (const [hours, blocks] of [
    [3, 20],
    [6, 32],
    [6, 48],
    [6, 72],
  ]) {
    const picture = await chat.after(() => club.restart(hours), /Догадок давно нет/);
    expect(describe(picture.photos[0])).toBe(`0 in ${blocks}`);
  }
  const status = await club.ask(owner, "/status");
  expect([describe(status.photos[0]), status.text]).toEqual([
    "0 in 72",
    expect.stringMatching(/попыток: 5.*закончится через 6\sч/s),
  ]);
  const reveal = await chat.after(
    () => club.restart(6, { STIHIA_FFMPEG: "no-such-ffmpeg" }),
    /никто не угадал/,
  );
  expect(describe(reveal.photos[0])).toBe("0 sharp");
  expect((await club.ask(owner, "/status")).text).toContain("Очередь открыта");
  expect(chat.posts.filter((post) => ALBUM.test(post.text))).toEqual([]);
});

test("a round is stopped with its refunds, and a stale or foreign button does nothing", async ({
  server,
  telegram,
}) => {
  const club = await Club.open(server, telegram);
  const { chat, owner } = club;
  const [host, fox] = ["Сова", "Лиса"].map((name) => club.member(name));
  const [hosts, owners, foxes] = [host, owner, fox].map((who) => telegram.privateChat(who));
  await club.ask(owner, "/pixel set start 500");
  await club.start(host, 1);
  expect((await club.buy(fox, /Форма/)).text).toMatch(/▢{5}\s<▢{6}>\nБукв в словах: 5, 6/);
  await club.buy(fox, /скриншот/);
  await club.ask(fox, "/bounty 100");
  const shop = foxes.posts.findLast((post) => post.text.startsWith("🛒"));

  expect((await foxes.after(() => foxes.say(fox, "/stop"), /Останавливать/)).buttons).toEqual([]);
  const [own, admins] = [
    await hosts.after(() => hosts.say(host, "/stop"), /^Остановить/),
    await owners.ask(owner, "/stop"),
  ];
  expect([own.text.includes(TITLE), admins.text.includes("Шёпот")]).toEqual([true, false]);
  expect(own.buttons.map((it) => it.text)).toEqual([
    "🛑 Да, остановить",
    "🔎 Остановить и раскрыть",
    "❌ Нет, продолжить",
  ]);
  const [yes, buy] = [own.buttons[0].callback_data, shop.buttons[0].callback_data];
  expect(await foxes.press(fox, shop, yes)).toContain("создатель или администратор");
  expect(await chat.press(host, chat.posts[0], yes)).toContain("устарела");
  await hosts.press(host, own, /Нет, продолжить/);

  await club.restart();
  const reveal = await chat.after(() => owners.press(owner, admins, /раскрыть/), /остановлен/);
  expect([reveal.text, describe(reveal.video, 5)]).toEqual([
    expect.stringMatching(/Шёпот.*возмещены полностью: 370/s),
    "0 sharp",
  ]);
  await chat.waitFor(ALBUM);
  expect(await club.balance(fox)).toBe(500);

  const next = await club.start(host);
  expect([await hosts.press(host, own, yes), await foxes.press(fox, shop, buy)]).toEqual(
    Array(2).fill("Эта кнопка устарела."),
  );
  await expect.poll(() => chat.pinned).toEqual([next.message.message_id]);
  const again = await hosts.after(() => hosts.say(host, "/stop"), /^Остановить/);
  // An unpin that fails is retried apart from the messages.
  telegram.before = (method) => {
    if (method === "unpinChatMessage") throw new Refusal(502, "Bad Gateway");
  };
  const unpins = telegram.callsOf("unpinChatMessage").length;
  const notice = await chat.after(() => hosts.press(host, again, /Да, остановить/), /остановлен/);
  expect([notice.text.includes("Шёпот"), notice.video]).toEqual([false, undefined]);
  await expect.poll(() => telegram.callsOf("unpinChatMessage").length).toBeGreaterThan(unpins);
  await club.ask(fox, "/status");
  telegram.before = () => {};
  await expect.poll(() => chat.pinned).toEqual([]);
  chat.members.set(fox.id, BANNED);
  expect((await foxes.ask(fox, "/shop")).text).toContain("не знаю, в какой группе");
});

test("the bot sets a hard round from the library, and the group votes on it", async ({
  server,
  telegram,
}) => {
  const club = await Club.open(server, telegram);
  const { chat, owner } = club;
  const [fox, whale, ...voters] = ["Лиса", "Кит", "Барсук", "Ёж"].map((name) => club.member(name));
  await club.stock([TITLE], [3, 4].map(screenshot));
  await club.ask(owner, "/pixel auto on");
  const pair = await chat.after(() => club.restart(24), /Хардмод/);
  expect(pair.photos.map((photo) => describe(photo))).toEqual(["3 in 12", "4 in 12"]);
  await club.ask(owner, "/pixel auto off");
  expect((await club.ask(owner, "/guess шепот сердца")).text).toContain("Вы знаете ответ");
  expect((await club.missStage(fox, 1)).photos.map((photo) => describe(photo))).toEqual([
    "3 in 32",
    "4 in 32",
  ]);
  expect((await club.missStage(whale, 1)).text).toContain(TITLE);
  expect(describe((await chat.waitFor(ALBUM)).photos[0])).toBe("4 sharp");

  const ballot = await chat.waitFor(/Чья догадка/);
  expect(ballot.buttons.map((it) => it.text)).toEqual([
    "Лиса: Тоторо",
    "Кит: Тоторо",
    "Никто не угадал",
  ]);
  expect(await chat.press(fox, ballot, /Лиса/)).toContain("За себя");
  const other = await Club.open(server, telegram);
  const forFox = ballot.buttons[0].callback_data;
  expect(await other.chat.press(whale, other.welcome, forFox)).toContain("устарела");
  for (const voter of voters)
    expect(await chat.press(voter, ballot, /Лиса/)).toContain("Голос учтён");
  await club.restart(0.1);
  await chat.press(whale, ballot, /Лиса/);

  const win = await chat.after(() => club.restart(0.15), /Побеждает/);
  expect([win.mentions, win.text]).toEqual([
    [fox.id],
    expect.stringMatching(/Ход 1 из 2: \+80\s💠 и \+10/),
  ]);
  expect([ballot.text, ballot.buttons]).toEqual([
    expect.stringMatching(/Лиса: Тоторо — 3\nКит: Тоторо — 0/),
    [],
  ]);
  expect(await chat.press(whale, ballot, forFox)).toContain("устарела");
});

plainTest(
  "on PostgreSQL a round outlives the node that ran the bot",
  async ({ cluster, telegram }) => {
    const first = await cluster.node(WITH_BOT);
    const [club, other] = [
      await Club.open(first, telegram),
      await Club.open(first, telegram, "Игротека"),
    ];
    await cluster.node(WITH_BOT);
    const [host, fox] = [club.member("Сова"), club.member("Лиса", "fox")];
    other.say(host, "Я и здесь играю");
    const own = telegram.privateChat(host);
    const which = await own.after(() => club.sendShot(host, 2, { caption: TITLE }));
    const card = await own.after(() => own.press(host, which, /Киноклуб/), /Название/);
    await club.chat.after(() => own.press(host, card, /Начать/), /Новый раунд/);
    await club.ask(fox, "/bounty 50");
    await club.missStage(fox, 1);

    await first.kill("SIGTERM");
    const win = await club.chat.after(() => club.say(host, "/correct @fox"), /Побеждает/);
    expect([describe(win.video, 5), await club.balance(fox)]).toEqual(["2 sharp", 90]);
    expect((await club.ask(fox, "/leaderboard")).text).toContain("1. Лиса — 5");
  },
);
