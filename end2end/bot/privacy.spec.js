import { admin, OWNER } from "../support/bot-api/chat.js";
import { expect, botTest as test } from "../support/fixtures.js";

test("a bot that is added as an admin greets the group, whatever rights the server lists", async ({
  telegram,
}) => {
  const chat = telegram.group();
  expect(admin()).not.toHaveProperty("can_send_welcome_messages");
  await chat.after(() => chat.addBot(telegram.person("Анна"), admin()));
});

test("a bot that is no admin misses a bare command after another bot, and hears a named one", async ({
  telegram,
}) => {
  const [olya, chat] = [telegram.person("Оля"), telegram.group()];
  chat.members.delete(telegram.me.id);
  chat.anotherBotWroteLast = true;
  chat.say(olya, "/help");
  const answer = await chat.ask(olya, `/help@${telegram.me.username}`);
  expect(chat.posts).toEqual([answer]);
});

test("where Telegram hides the members, an admin is still an admin and a member is none", async ({
  telegram,
}) => {
  const [anna, olya, chat] = [telegram.person("Анна"), telegram.person("Оля"), telegram.group()];
  chat.members.delete(telegram.me.id);
  chat.members.set(anna.id, OWNER);
  chat.hidesMembers = true;
  expect((await chat.ask(olya, "/hook off")).text).not.toContain("выключен");
  expect((await chat.ask(anna, "/hook off")).text).toContain("выключен");
});
