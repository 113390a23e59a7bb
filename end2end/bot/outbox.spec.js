import { OWNER } from "../support/bot-api/chat.js";
import { Refusal, tooMany } from "../support/bot-api/errors.js";
import { NEVER } from "../support/bot-api/index.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { BOT_TOKEN, WITH_BOT } from "../support/telegram.js";

test("retry_after is obeyed across a restart, and holds up no other chat", async ({
  server,
  telegram,
}) => {
  const [olya, busy, hung, other] = [
    telegram.person("Оля"),
    telegram.group(),
    telegram.group(),
    telegram.group(),
  ];
  telegram.before = (method, { chat_id }) => {
    if (chat_id === busy.id && telegram.callsOf(method, busy).length === 1) throw tooMany(5);
    return chat_id === hung.id && NEVER;
  };
  for (const chat of [busy, hung]) for (const text of ["/help", "/hookstats"]) chat.say(olya, text);
  await expect
    .poll(() => [busy, hung].map((chat) => telegram.callsOf("sendMessage", chat).length))
    .toEqual([1, 1]);
  for (const text of ["/help", "/hookstats"]) await other.ask(olya, text);
  expect(telegram.callsOf("sendMessage", hung)).toHaveLength(1);

  await server.kill();
  telegram.before = () => {};
  await server.start(WITH_BOT);
  for (const chat of [busy, hung]) {
    await chat.waitFor(/Попыток/);
    expect(chat.posts.map((post) => /Квиз/.test(post.text))).toEqual([true, false]);
  }
});

test("what is temporary is retried, and what is not is given up", async ({ server, telegram }) => {
  const [olya, chat, kicked] = [telegram.person("Оля"), telegram.group(), telegram.group()];
  const troubles = [
    new Error("a dropped connection"),
    new Refusal(502, `no way to /bot${BOT_TOKEN}/sendMessage`),
  ];
  telegram.before = (_, { chat_id }) => {
    if (chat_id === chat.id && troubles.length) throw troubles.pop();
  };
  kicked.barred = "bot was kicked from the supergroup chat";
  kicked.say(olya, "/help");
  await chat.ask(olya, "/help");
  expect([chat, kicked].map((it) => telegram.callsOf("sendMessage", it).length)).toEqual([3, 1]);
  expect(server.log).toMatch(/no way to.*sendMessage/);
  expect(server.log).toMatch(/gave up.*kicked/);
});

test("a flood of commands is answered at the pace of its chat", async ({ telegram }) => {
  const olya = telegram.person("Оля");
  const chat = telegram.privateChat(olya);
  for (let n = 0; n < 9; n++) chat.say(olya, `10000${n}`);
  await chat.waitFor(/100008/);
  expect(chat.posts.map((post) => post.text.at(-1)).join("")).toBe("012345678");
});

for (const announced of [true, false]) {
  test(`a group's upgrade is followed, ${announced ? "as announced" : "from an error"}`, async ({
    telegram,
  }) => {
    const [owner, basic] = [telegram.person("Ann"), telegram.group({ type: "group" })];
    basic.members.set(owner.id, OWNER);
    await basic.ask(owner, "/lang en");
    await basic.ask(owner, "/hook");
    const upgraded = basic.upgrade(announced && owner);
    expect((await upgraded.waitFor(/100%/)).replyTo).toBeUndefined();
    expect((await upgraded.ask(owner, "/hookstats")).text).toContain("Attempts: 1");
    expect((await upgraded.ask(owner, "/hook")).text).toContain("Next try in");
  });
}

test("a topic that is deleted or closed in mid-game is not retried, and the rest goes on", async ({
  telegram,
}) => {
  const [olya, forums] = [telegram.person("Оля"), [telegram.group(), telegram.group()]];
  const play = async (forum, lose) => {
    const topic = forum.openTopic(olya);
    const post = await forum.ask(olya, "/hook", { topic });
    expect(post.topic).toBe(topic);
    lose(forum.topics, topic);
    post.deleted = true;
    const results = () =>
      telegram.callsOf("sendMessage", forum).filter((it) => /100%/.test(it.parameters.text));
    await expect.poll(results).toHaveLength(1);
    const general = await forum.ask(telegram.person("Иван"), "/help");
    expect([general.topic, results().length, forum.posts.length]).toEqual([undefined, 1, 2]);
  };
  await Promise.all([
    play(forums[0], (topics, topic) => topics.delete(topic)),
    play(forums[1], (topics, topic) => topics.set(topic, "closed")),
  ]);
});

test("someone who repeats a command does not use up the group's allowance", async ({
  telegram,
}) => {
  const [olya, ivan, chat] = [telegram.person("Оля"), telegram.person("Иван"), telegram.group()];
  for (let n = 0; n < 60; n++) chat.say(olya, "Стата крюк");
  await chat.ask(ivan, "/quiz");
  expect(chat.posts.length).toBeLessThan(16);
});

test("a message of the old group is never taken for one of its supergroup", async ({
  telegram,
}) => {
  const [olya, basic] = [telegram.person("Оля"), telegram.group({ type: "group" })];
  const menu = await basic.ask(olya, "/quiz");
  const upgraded = basic.upgrade(olya);
  await basic.press(olya, menu, /Отмена/);
  await upgraded.ask(olya, "/help");
  expect(telegram.callsOf("deleteMessage")).toEqual([]);
});
