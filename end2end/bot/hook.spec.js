import { OWNER } from "../support/bot-api/chat.js";
import { NEVER } from "../support/bot-api/index.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { FINAL, firstOf, LOST, resultOf } from "../support/hook.js";
import { telegramUser, WITH_BOT } from "../support/telegram.js";

const percents = (post) => post.versions.map((text) => Number(text.match(/(\d+)%/)[1]));
const counts = (post) => post.text.match(/\d+$/gm).map(Number);

test("an escape is one message that grows to its result, and then a cooldown", async ({
  server,
  telegram,
}) => {
  const player = telegram.person("<b>Оля</b> & Co");
  const { chat, post } = await firstOf(async () => {
    const chat = telegram.group();
    const post = await resultOf(chat, chat.say(player, "!КРЮК"));
    // On a busy machine a frame may be overtaken by the next.
    return !LOST.test(post.text) && post.versions.length === 5 && { chat, post };
  });
  expect(percents(post)).toEqual([20, 40, 60, 80, 100]);
  expect(post.text).toMatch(/^🎉 <b>Оля<\/b> & Co срывается.*\n▓▓▓▓▓ 100%\n.*5\sмин/);
  expect(telegram.callsOf("restrictChatMember", chat)).toEqual([]);

  await server.restart(WITH_BOT);
  expect((await chat.ask(player, "!Крюк")).text).toMatch(/через [45]\sмин/);
  chat.say(player, "!Крюк");
  expect(counts(await chat.ask(player, "Стата крюк"))).toEqual([1, 1, 0]);
  expect(chat.posts).toHaveLength(3);
  expect(counts(await telegram.group().ask(player, "!стата крюк"))).toEqual([0, 0, 0]);

  await (await telegramUser(server, player)).call("account/delete");
  expect(counts(await chat.ask(player, "/hookstats"))).toEqual([0, 0, 0]);
});

test("when ten people play at once, every result is posted", async ({ telegram }) => {
  const chat = telegram.group();
  const players = Array.from({ length: 10 }, (_, n) => telegram.person(`Игрок ${n}`));
  const posts = await Promise.all(
    players.map((player) => resultOf(chat, chat.say(player, "!Крюк"))),
  );
  expect(chat.posts).toHaveLength(10);
  for (const [n, post] of posts.entries()) {
    expect(post.text).toContain(`Игрок ${n}`);
    expect(chat.standing(players[n].id).status).toBe(
      LOST.test(post.text) ? "restricted" : "member",
    );
  }
});

test("when the allowance has run out, frames are dropped and results wait", async ({
  telegram,
}) => {
  const chat = telegram.group();
  const players = Array.from({ length: 22 }, (_, n) => telegram.person(`Игрок ${n}`));
  await Promise.all(players.map((player) => resultOf(chat, chat.say(player, "!Крюк"))));
  expect(chat.posts).toHaveLength(22);
  expect(chat.posts.at(-1).versions).toHaveLength(1);
});

test("a restart in mid-animation ends the same game in the same message", async ({
  server,
  telegram,
}) => {
  const [player, chat] = [telegram.person("Оля"), telegram.group()];
  telegram.before = (method) => method === "editMessageText" && NEVER;
  const trigger = chat.say(player, "!Крюк");
  await expect.poll(() => telegram.callsOf("editMessageText").length, { intervals: [20] }).toBe(1);
  await server.kill();
  telegram.before = () => {};
  await server.start(WITH_BOT);

  const lost = LOST.test((await resultOf(chat, trigger)).text);
  expect(chat.posts).toHaveLength(1);
  expect(chat.standing(player.id).status).toBe(lost ? "restricted" : "member");
  expect(counts(await chat.ask(player, "/hookstats"))).toEqual([1, Number(!lost), Number(lost)]);
});

test("a result whose message was deleted is posted anew", async ({ telegram }) => {
  const chat = telegram.group();
  const first = await chat.ask(telegram.person("Оля"), "!Крюк");
  first.deleted = true;
  expect(await chat.waitFor(FINAL)).not.toBe(first);
  expect(chat.posts).toHaveLength(2);
});

test("channels, anonymous admins, edits, forwards and old messages start nothing", async ({
  telegram,
}) => {
  const [olya, chat] = [telegram.person("Оля"), telegram.group()];
  const standIns = [
    [{ id: 1_087_968_824, is_bot: true, first_name: "Group" }, chat.json],
    [
      { id: 136_817_688, is_bot: true, first_name: "Channel" },
      { id: -1_002_000_000_000, type: "channel", title: "News" },
    ],
    [
      { id: 777_000, is_bot: false, first_name: "Telegram" },
      { id: -1_002_000_000_001, type: "channel", title: "News" },
    ],
  ];
  for (const [from, sender_chat] of standIns) {
    for (const text of ["!Крюк", "Стата крюк"]) {
      expect((await chat.ask(from, text, { sender_chat })).text).toContain("от своего имени");
    }
  }
  telegram.push({
    edited_message: chat.message(olya, { text: "!Крюк", edit_date: telegram.seconds() }),
  });
  chat.say(olya, "!Крюк", { date: telegram.seconds() - 125 });
  chat.say(olya, "!Крюк", {
    forward_origin: { type: "hidden_user", date: 1, sender_user_name: "Иван" },
  });
  chat.say(olya, "кто писал !Крюк?");
  const post = await resultOf(chat, chat.say(olya, "!Крюк", { date: telegram.seconds() - 60 }));
  expect(chat.posts.slice(6)).toEqual([post]);
});

test("only an admin turns the game off and on, and only in that chat", async ({
  server,
  telegram,
}) => {
  const [owner, olya, chat] = [telegram.person("Анна"), telegram.person("Оля"), telegram.group()];
  chat.members.set(owner.id, OWNER);
  expect((await chat.ask(olya, "/hook off")).text).toContain("только администратор");
  expect((await chat.ask(owner, "/hook off")).text).toContain("выключен");
  await server.restart(WITH_BOT);
  expect((await chat.ask(olya, "!Крюк")).text).toContain("выключен");
  expect((await telegram.group().ask(olya, "!Крюк")).text).toContain("▓");
  await chat.ask(owner, "/hook on");
  expect((await chat.ask(olya, "!Крюк")).text).toContain("▓");
});
