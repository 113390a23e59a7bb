import { OWNER } from "../support/bot-api/chat.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { BOT_TOKEN, MINI_APP, SITE } from "../support/telegram.js";

const ALWAYS = "quiz club season blitz daily";

test("at start-up the bot registers its commands in both languages, and its menu button", async ({
  server,
  telegram,
}) => {
  await expect
    .poll(() => telegram.menuButton)
    .toMatchObject({ type: "web_app", web_app: { url: `${SITE}/` } });
  const listed = (key) => telegram.commands[key].map((it) => it.command).join(" ");
  for (const code of ["ru", "en"]) {
    expect(listed(`all_private_chats ${code}`)).toBe(
      "start newgame shop stop balance achievements arena event help lang",
    );
    for (const scope of ["all_group_chats", "all_chat_administrators"])
      expect(listed(`${scope} ${code}`)).toBe(`${ALWAYS} help lang`);
  }
  const about = ["all_group_chats ru", "all_group_chats en", "all_group_chats"].map(
    (it) => telegram.commands[it][0].description,
  );
  expect(about.map((it) => /[а-я]/.test(it))).toEqual([true, false, false]);

  await server.restart({ STIHIA_BOT_TOKEN: BOT_TOKEN });
  await expect.poll(() => telegram.menuButton.type).toBe("commands");
});

test("a group's menu and help have only the games that it plays", async ({ telegram }) => {
  const owner = telegram.person("Owner");
  const [chat, other] = [telegram.group(), telegram.group()];
  chat.members.set(owner.id, OWNER);
  const menu = (scope) => () =>
    telegram.commands[`${scope} ${chat.id} en`]?.map((it) => it.command).join(" ");
  expect((await chat.ask(owner, "/help")).text).not.toContain("/hookstats");
  await chat.ask(owner, "/hook");
  await expect.poll(menu("chat")).toBe(`${ALWAYS} hook hookstats help lang`);
  await expect.poll(menu("chat_administrators")).toContain("mod unmod unmute");
  expect((await chat.ask(owner, "/help")).text).toContain("/hookstats");
  expect((await other.ask(owner, "/help")).text).not.toContain("/hookstats");
  await chat.ask(owner, "/hook off");
  await expect.poll(menu("chat")).toBe(`${ALWAYS} help lang`);
});

test("a private chat follows its user's language until one is chosen", async ({
  server,
  telegram,
}) => {
  const ann = telegram.person("Ann", "de");
  const chat = telegram.privateChat(ann);
  const welcome = await chat.ask(ann, "/start");
  expect(welcome.text).toContain("This is Stihia");
  expect(welcome.buttons[0].web_app.url).toContain(SITE);
  expect((await chat.ask(ann, "/hook")).text).toContain("works in groups");

  const choice = await chat.ask(ann, "/lang");
  await chat.press(ann, choice, /Русский/);
  expect(await chat.waitFor(/по-русски\.$/)).toBe(choice);
  await server.restart({ STIHIA_BOT_TOKEN: BOT_TOKEN });
  expect((await chat.ask(ann, "/help")).text).toMatch(/Квиз.*53%.*5\sмин/s);
  expect((await chat.ask(ann, "привет")).text).toContain("/help");
  expect((await chat.ask(ann, "123 456")).buttons[0].url).toBe(`${MINI_APP}?startapp=123456`);
});

test("a group is greeted, and only its admins choose its language", async ({
  server,
  telegram,
}) => {
  const [owner, member] = [telegram.person("Ann", "en-GB"), telegram.person("Оля")];
  const [chat, other] = [telegram.group(), telegram.group()];
  chat.members.set(owner.id, OWNER);
  chat.addBot(owner);
  await chat.waitFor(/This is Stihia/);
  expect((await chat.ask(member, "/lang ru")).text).toContain("Only an admin");
  const choice = await chat.ask(owner, "/lang@Stihia_Test_Bot");
  expect(await chat.press(member, choice, /Русский/)).toContain("Only an admin");
  expect(await chat.press(owner, choice, "lang:xx")).toContain("out of date");
  expect((await other.ask(owner, "/help")).text).toContain("Квиз");

  chat.say(owner, "/help@another_bot");
  chat.say(owner, "/ban");
  expect((await chat.ask(owner, "/lang RU")).text).toContain("по-русски");
  expect(chat.posts).toHaveLength(4);
  expect(server.log).not.toContain("WARN");
});
