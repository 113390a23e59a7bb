import { admin, BANNED, MEMBER, OWNER, restricted } from "../support/bot-api/chat.js";
import { tooMany } from "../support/bot-api/errors.js";
import { NEVER } from "../support/bot-api/index.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { aLoss, FINAL, firstOf } from "../support/hook.js";
import { WITH_BOT } from "../support/telegram.js";

function ownerOf(telegram, chat) {
  const owner = telegram.person("Анна");
  chat.members.set(owner.id, OWNER);
  return owner;
}

test("a loser is muted for five minutes, which /unmute does not lift", async ({
  server,
  telegram,
}) => {
  const { chat, player, post, trigger } = await aLoss(telegram);
  const { until_date, can_send_messages } = chat.standing(player.id);
  expect(post.text).toMatch(/Мут на 5\sмин/);
  expect(can_send_messages).toBe(false);
  expect(until_date).toBeGreaterThanOrEqual(trigger.date + 302);
  expect(until_date).toBeLessThanOrEqual(telegram.seconds() + 300);

  await server.restart(WITH_BOT);
  const refusal = await chat.ask(ownerOf(telegram, chat), "/unmute", { reply_to_message: trigger });
  expect(refusal.text).toContain("не снимается");
  expect(chat.standing(player.id).status).toBe("restricted");

  chat.members.set(player.id, restricted(0));
  const lifted = await chat.ask(ownerOf(telegram, chat), "/unmute", { reply_to_message: trigger });
  expect(lifted.text).toContain("снова может");
});

test("an admin who may not ban can neither unmute nor name moderators", async ({ telegram }) => {
  const [chat, titled, olya] = [telegram.group(), telegram.person("Иван"), telegram.person("Оля")];
  chat.members.set(titled.id, admin(false)).set(olya.id, restricted(0));
  for (const command of ["/unmute", "/mod"]) {
    const answer = await chat.ask(titled, command, {
      reply_to_message: chat.message(olya, { text: "…" }),
    });
    expect(answer.text).toContain("с правом блокировать");
  }
});

test("admins and moderators get only the cooldown", async ({ telegram }) => {
  const become = (standing) => (chat, player) => chat.members.set(player.id, standing);
  const appoint = (chat, player) =>
    chat.ask(ownerOf(telegram, chat), "/mod", { reply_to_message: chat.say(player, "Привет") });
  const cases = [
    [become(OWNER), "Администраторов"],
    [become(admin(false)), "Администраторов"],
    [appoint, "Модераторов"],
  ];
  const check = async ([before, cause]) => {
    const { chat, player, post } = await aLoss(telegram, { before });
    expect(post.text).toContain(cause);
    expect((await chat.ask(player, "/hook")).text).toMatch(/через [45]\sмин/);
  };
  await Promise.all(cases.map(check));
  expect(telegram.callsOf("restrictChatMember")).toEqual([]);
});

test("where it cannot mute, the game plays and says what to change", async ({ telegram }) => {
  const cases = [
    [{ bot: MEMBER }, "администратором"],
    [{ bot: admin(false) }, "правом блокировать"],
    [{ type: "group" }, "супергруппах"],
  ];
  const check = async ([group, advice]) => {
    const { chat, player, post } = await aLoss(telegram, { group });
    expect(post.text).toContain(advice);
    expect((await chat.ask(player, "/hook")).text).toMatch(/через [45]\sмин/);
    expect(telegram.callsOf("restrictChatMember", chat)).toHaveLength(1);
  };
  await Promise.all(cases.map(check));
});

test("what a moderator does in mid-animation survives", async ({ telegram }) => {
  const check = async (standing) => {
    const during = (chat, player) => chat.members.set(player.id, standing);
    const { chat, player, post } = await aLoss(telegram, { during });
    expect(post.text).toContain("Без мута");
    expect(chat.standing(player.id)).toBe(standing);
  };
  await Promise.all([restricted(0), restricted(0, { can_send_messages: true }), BANNED].map(check));
});

test("a mute that a 429 delays is sent only with a minute left", async ({ telegram }) => {
  const waits = new Map();
  telegram.before = (method, { chat_id }) => {
    const wait = method === "restrictChatMember" && waits.get(chat_id);
    if (wait && waits.delete(chat_id)) throw tooMany(wait);
  };
  const delayed = (seconds) => aLoss(telegram, { before: (chat) => waits.set(chat.id, seconds) });
  const [short, long] = await Promise.all([delayed(3), delayed(280)]);
  expect(short.post.versions.slice(-2)).toEqual([
    expect.stringMatching(/100%$/),
    expect.stringContaining("Мут на"),
  ]);
  expect(short.chat.standing(short.player.id).status).toBe("restricted");
  expect(long.post.text).toContain("не удалось");
  expect(telegram.callsOf("restrictChatMember", long.chat)).toHaveLength(1);
});

/** Kills the server while it waits for Telegram's answer about a loser. */
async function crashAt(server, telegram, hook, stalled) {
  telegram[hook] = (method) => method === stalled && NEVER;
  const game = await firstOf(async () => {
    const [chat, player] = [telegram.group(), telegram.person("Оля")];
    const post = await chat.ask(player, "/hook");
    await expect
      .poll(() => FINAL.test(post.text) || telegram.callsOf(stalled, chat).length > 0)
      .toBe(true);
    return !FINAL.test(post.text) && { chat, player };
  });
  await server.kill();
  telegram[hook] = () => {};
  return game;
}

test("a mute that a restart delays by 280 s is not sent", async ({ server, telegram }) => {
  const { chat } = await crashAt(server, telegram, "before", "getChatMember");
  telegram.lead = 280;
  await server.start(WITH_BOT);
  expect((await chat.waitFor(FINAL)).text).toContain("не удалось");
  expect(telegram.callsOf("restrictChatMember")).toEqual([]);
});

test("a mute whose answer a crash lost is known as the game's own", async ({
  server,
  telegram,
}) => {
  const { chat } = await crashAt(server, telegram, "after", "restrictChatMember");
  await server.start(WITH_BOT);
  expect((await chat.waitFor(FINAL)).text).toContain("Мут на");
  expect(telegram.callsOf("restrictChatMember", chat)).toHaveLength(1);
});

test("moderators lift other mutes until they are dismissed", async ({ telegram }) => {
  const chat = telegram.group();
  const [owner, moderator, olya] = [
    ownerOf(telegram, chat),
    telegram.person("Иван"),
    telegram.person("Оля"),
  ];
  const about = async (user, by, text) =>
    (await chat.ask(by, text, { reply_to_message: chat.message(user, { text: "…" }) })).text;
  chat.members.set(olya.id, restricted(0));
  expect(await about(olya, moderator, "/unmute")).toContain("модераторы и администраторы");
  expect(await about(moderator, moderator, "/mod")).toContain("только администратор");
  expect(await about(moderator, owner, "/mod")).toContain("Иван теперь модератор");
  expect(await about(olya, moderator, "/mod")).toContain("только администратор");
  expect(await about(olya, moderator, "/unmute")).toContain("Оля снова может писать");
  expect(chat.standing(olya.id)).toBe(MEMBER);
  chat.members.set(olya.id, BANNED);
  expect(await about(olya, moderator, "/unmute")).toContain("не в чате");
  expect(await about(moderator, owner, "/unmod")).toContain("больше не модератор");
  expect(await about(olya, moderator, "/unmute")).toContain("модераторы и администраторы");
});

test("in a topic, a command that answers nobody does not pick the topic's author", async ({
  telegram,
}) => {
  const [chat, author] = [telegram.group(), telegram.person("Иван")];
  const [owner, topic] = [ownerOf(telegram, chat), chat.openTopic(author)];
  chat.members.set(author.id, restricted(0));
  for (const command of ["/mod", "/unmute"]) {
    expect(await chat.ask(owner, command, { topic })).toMatchObject({
      topic,
      text: expect.stringContaining("в ответ на"),
    });
  }
  const reply_to_message = chat.message(author, { topic, text: "Привет" });
  delete reply_to_message.reply_to_message;
  expect((await chat.ask(owner, "/unmute", { topic, reply_to_message })).text).toContain(
    "снова может",
  );
});
