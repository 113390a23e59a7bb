import { NEVER } from "../support/bot-api/index.js";
import { begin, Guest, question, quiz, RIGHT, WRONG } from "../support/client.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { MINI_APP, SITE, WITH_BOT } from "../support/telegram.js";
import { invite, playOut, reachable, reaches } from "../support/winners.js";

const ONE = quiz(question());
const crowd = (server, telegram, count, name = (n) => `P${n}`) =>
  Promise.all(Array.from({ length: count }, (_, n) => reachable(server, telegram, name(n))));

test("/quiz invites a topic, which gets the podium, and every winner is congratulated", async ({
  server,
  telegram,
}) => {
  const [host, chat] = [await reachable(server, telegram, "<i>Филин"), telegram.group()];
  const topic = chat.openTopic(host.person);
  const invitation = await invite(chat, host, { ...ONE, title: "Соль & <перец>" }, { topic });
  expect(invitation).toMatchObject({
    topic,
    buttons: [{ url: `${MINI_APP}?startapp=${host.code}` }],
  });
  expect(invitation.text).toMatch(/Соль & <перец>\n1\sвопрос · ведёт <i>Филин/);
  expect(invitation.text).toContain(`${SITE}/j/${host.code}`);

  const players = await Promise.all(
    ["ru", "en", "ru", "en"].map((lang, n) => reachable(server, telegram, `<P${n}>`, lang)),
  );
  const loser = await reachable(server, telegram, "Loser");
  const results = await playOut(host, [...players, loser], { losers: [loser] });
  const podium = await chat.waitFor(/итоги/);
  expect(podium.topic).toBe(topic);
  const names = [...results.winner_rows, results.random_winner_row].map((row) => row.name);
  expect(podium.text.match(/<P\d>/g)).toEqual(names);
  expect(podium.text).toMatch(/🥇.*\n🥈.*\n🥉.*\n\n🎁/);

  for (const { id, chat: own, person } of players) {
    const [{ text, buttons }, place] = [
      await own.waitFor(/Соль & <перец>/),
      results.winners.indexOf(id),
    ];
    const [ru, en] =
      place < 0
        ? ["случайный приз", "random prize"]
        : [`${place + 1}-е место`, `${["1st", "2nd", "3rd"][place]} place`];
    expect(text).toContain(person.language_code === "ru" ? ru : en);
    expect(buttons[0].web_app.url).toContain(host.game);
  }
  await expect
    .poll(() => reaches(host))
    .toEqual(Object.fromEntries(names.map((it) => [it, "delivered"])));
  await expect.poll(() => invitation.buttons).toEqual([]);
  expect([loser.chat.posts, host.chat.posts]).toEqual([[], []]);
  expect(chat.shown).toEqual([invitation, podium]);

  await host.call("game/abort", await host.call("game/again"));
  await chat.waitFor(/остановлен/);
  expect(chat.shown).toHaveLength(3);
});

test("the bot names the winning team, and only once the room has seen first place", async ({
  server,
  telegram,
}) => {
  const [host, chat] = [await reachable(server, telegram, "Филин"), telegram.group()];
  await invite(chat, host, ONE);
  const players = await crowd(server, telegram, 5);
  for (const player of [host, ...players]) await player.join(host.code);
  await host.call("game/set", { setting: "teams", on: true });
  await host.call("game/prizes", { places: [1] });
  for (const [n, player] of players.entries())
    await player.call("game/team-add", { name: ["<b>Совы", "Кроты", "Ежи"][n % 3] });
  await begin({ host, players });
  for (const [n, player] of players.entries()) await player.answer(0, n % 3 ? WRONG : RIGHT);
  await host.call("game/next", { index: 0 });
  await host.call("game/podium", { place: 2 });

  await server.restart(WITH_BOT);
  // A chat's posts go out in order, so the podium would be before this.
  await chat.ask(host.person, "/help");
  expect(
    [chat, ...players.map((it) => it.chat)]
      .flatMap((it) => it.posts.map((post) => post.text))
      .join(),
  ).not.toContain("Совы");
  await host.call("game/podium", { place: 1 });
  expect((await chat.waitFor(/итоги/)).text).toMatch(/🥇 <b>Совы/);
  for (const winner of [players[0], players[3]]) await winner.chat.waitFor(/<b>Совы/);
  expect(players[1].chat.posts).toEqual([]);
});

test("a winner who cannot be reached is named in the report, mentioned, and not retried", async ({
  server,
  telegram,
}) => {
  const [host, chat] = [await reachable(server, telegram, "Филин"), telegram.group()];
  await invite(chat, host, ONE);
  const names = ["Reached", "Shy", "Unknown", "Blocker", "Gone", "Late"];
  const players = await crowd(server, telegram, names.length, (n) => names[n]);
  const [, shy, unknown, blocker, gone, late] = players;
  for (const it of [shy, late]) it.chat.barred = "bot can't initiate conversation with a user";
  blocker.chat.barred = "bot was blocked by the user";
  gone.chat.barred = "user is deactivated";
  telegram.chats.delete(unknown.telegram_id);
  await playOut(host, [...players, await Guest.signIn(server, "Guest")], {
    places: [1, 2, 3, 4, 5, 6, 7],
  });

  const missed = "never_started, mentioned";
  const outcomes = {
    Reached: "delivered",
    Shy: missed,
    Unknown: missed,
    Late: missed,
    Blocker: "blocked, mentioned",
    Gone: "deleted",
    Guest: "guest",
  };
  await expect.poll(() => reaches(host)).toEqual(outcomes);
  const mentioned = () => chat.posts.flatMap((post) => post.mentions).sort();
  await expect
    .poll(mentioned)
    .toEqual([shy, unknown, blocker, late].map((it) => it.telegram_id).sort());
  for (const it of players) expect(telegram.callsOf("sendMessage", it.chat)).toHaveLength(1);

  shy.chat.say(shy.person, "/start prize");
  late.chat.barred = undefined;
  telegram.push({
    message: late.chat.message(late.person, { write_access_allowed: { from_request: true } }),
  });
  await expect
    .poll(() => reaches(host))
    .toMatchObject({ Shy: "delivered, mentioned", Late: "delivered, mentioned" });
  await shy.chat.waitFor(/Это Стихия/);
  await shy.chat.ask(shy.person, "/start");
  expect(shy.chat.posts.filter((post) => /Поздравляем/.test(post.text))).toHaveLength(1);

  await blocker.call("account/delete");
  expect(Object.keys(await reaches(host))).toHaveLength(6);
});

test("a restart between the podium and the congratulations loses and repeats nothing", async ({
  server,
  telegram,
}) => {
  const [host, chat] = [await reachable(server, telegram, "Филин"), telegram.group()];
  await invite(chat, host, ONE);
  const players = await crowd(server, telegram, 4);
  telegram.before = (_, { chat_id }) => chat_id > 0 && NEVER;
  await playOut(host, players);
  // This edit follows the podium, which is then on record as sent.
  await chat.waitFor(/сыгран/);
  expect(Object.values(await reaches(host))).toEqual(Array(4).fill("sending"));

  await server.kill();
  telegram.before = () => {};
  await server.start(WITH_BOT);
  await expect
    .poll(async () => Object.values(await reaches(host)))
    .toEqual(Array(4).fill("delivered"));
  expect(players.map((it) => it.chat.posts.length)).toEqual([1, 1, 1, 1]);
  expect(chat.posts.filter((post) => /итоги/.test(post.text))).toHaveLength(1);
});

test("a quiz is played while Telegram is down, and its winners hear later", async ({
  server,
  telegram,
}) => {
  telegram.before = () => {
    throw new Error("a dropped connection");
  };
  await server.restart(WITH_BOT);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  const [host, players] = [
    await (await Guest.signIn(server, "Host")).host(ONE),
    await crowd(server, telegram, 1),
  ];
  await playOut(host, players);
  expect(await reaches(host)).toEqual({ P0: "sending" });
  expect(server.log).toContain("Telegram cannot be reached");

  telegram.before = () => {};
  await players[0].chat.waitFor(/1-е место/);
});

test("a hundred winners with the longest names fit the overall pace and one podium", async ({
  server,
  telegram,
}) => {
  const [host, chat] = [await reachable(server, telegram, "🦉".repeat(64)), telegram.group()];
  await invite(chat, host, { ...ONE, title: "🔥".repeat(300) });
  const players = await crowd(server, telegram, 101, (n) => `${"🦊".repeat(61)}${n}`);
  await playOut(host, players, { places: Array.from({ length: 100 }, (_, n) => n + 1) });
  expect((await chat.waitFor(/итоги/)).text).toContain("Ещё призёров: 85");
  await expect.poll(() => players.filter((it) => it.chat.posts.length === 1).length).toBe(101);
});

test("the list is its host's alone, turns its pages, and makes one game", async ({
  server,
  telegram,
}) => {
  const [host, stranger] = await crowd(server, telegram, 2);
  const chat = telegram.group();
  for (let n = 0; n < 7; n++)
    await host.call("quiz/save", { quiz: { ...ONE, title: `Тема ${n}` } });
  await host.call("quiz/save", { quiz: { title: "Черновик", questions: [] }, draft: true });
  const { id: foreign } = await stranger.call("quiz/save", { quiz: ONE });
  const labels = (post) => post.buttons.map((it) => it.text.split(" · ")[0]);

  const menu = await chat.ask(host.person, "/quiz");
  expect(await chat.press(stranger.person, menu, /Тема/)).toContain("кто вызвал");
  const data = menu.buttons[0].callback_data;
  expect(await chat.press(host.person, menu, data.replace(/\w+$/, foreign))).toBeTruthy();
  expect(
    await telegram.group().press(host.person, { deleted: true, message: menu.message }, data),
  ).toContain("устарела");
  await chat.press(host.person, menu, /Ещё/);
  await expect
    .poll(() => labels(menu).slice(1))
    .toEqual([
      "Четыре стихии",
      "Поехали!",
      "Книги, кино и музыка",
      "Большой вечер",
      "‹ Назад",
      "Отмена",
    ]);

  const notices = await Promise.all([1, 2].map(() => chat.press(host.person, menu, /Поехали/)));
  expect(notices).toEqual([undefined, "Эта кнопка устарела."]);
  expect((await host.call("game/mine")).games).toMatchObject([{ title: "Поехали!", role: "host" }]);

  const found = await chat.ask(host.person, "/quiz ТЕМА 3");
  expect(labels(found)).toEqual(["Тема 3", "Отмена"]);
  await chat.press(host.person, found, /Отмена/);
  expect((await chat.ask(host.person, "/quiz черновик")).text).toContain("такого нет");
  expect(chat.shown).toHaveLength(2);
});

test("someone new to the app can host from a group, unless the owner forbids it", async ({
  server,
  telegram,
}) => {
  const [olya, chat] = [telegram.person("Оля"), telegram.group()];
  await chat.press(olya, await chat.ask(olya, "/quiz"), /Четыре стихии/);
  await chat.waitFor(/ведёт Оля/);
  const menu = await chat.ask(olya, "/quiz");
  await server.restart({ ...WITH_BOT, STIHIA_HOSTS: "staff" });
  const refusal = await chat.ask(olya, "/quiz");
  expect(refusal.buttons).toEqual([]);
  expect(await chat.press(olya, menu, /Четыре стихии/)).toBe(refusal.text);
});
