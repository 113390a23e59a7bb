import { OWNER } from "../support/bot-api/chat.js";
import { Refusal, tooMany } from "../support/bot-api/errors.js";
import { NEVER } from "../support/bot-api/index.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { SITE, WITH_BOT } from "../support/telegram.js";

test("an update that cannot be decoded blocks no other", async ({ server, telegram }) => {
  const olya = telegram.person("Оля");
  const chat = telegram.privateChat(olya);
  telegram.push({ hologram: { id: 1 } });
  telegram.push({ message: { message_id: "a secret", chat: null } });
  telegram.push({ message: chat.message(olya, { text: "half of a pair: \ud83d" }) });
  telegram.push({ message: JSON.parse(`${"[".repeat(300)}${"]".repeat(300)}`) });
  telegram.push({ message: chat.message(olya, { text: "/help", date: 2 ** 62 }) });
  expect((await chat.ask(olya, "/start")).text).toContain("Стихия");
  await telegram.drained();
  expect(server.log.match(/skipped an update/g)).toHaveLength(4);
  expect(server.log).not.toContain("a secret");
});

test("an update takes effect once, also across a restart", async ({ server, telegram }) => {
  const [olya, chat] = [telegram.person("Оля"), telegram.group()];
  telegram.before = (method, { offset }) => method === "getUpdates" && offset && NEVER;
  await server.kill();
  chat.say(olya, "/help");
  chat.say(olya, "/hookstats");
  await server.start(WITH_BOT);
  // Once the second answer is out, the first is on record as sent.
  await chat.waitFor(/Попыток/);
  await server.kill();
  expect(telegram.updates).toHaveLength(2);

  telegram.before = () => {};
  await server.start(WITH_BOT);
  await chat.ask(olya, "/start");
  expect(chat.posts.filter((post) => /Квиз/.test(post.text))).toHaveLength(1);
});

test("a stored update outlives a crash, and a low id after a quiet week is heard", async ({
  server,
  telegram,
}) => {
  const [olya, chat] = [telegram.person("Оля"), telegram.group()];
  telegram.before = (method) => method === "getChatMember" && NEVER;
  chat.say(olya, "/hook off");
  await telegram.drained();
  telegram.before = () => {};
  await server.restart(WITH_BOT);
  await chat.waitFor(/только администратор/);

  await chat.ask(olya, "/help");
  await telegram.drained();
  telegram.endPoll();
  await expect.poll(() => telegram.callsOf("getUpdates").at(-1).parameters.offset).toBeUndefined();
  telegram.nextUpdate = 7;
  await chat.ask(olya, "/hookstats");
});

test("a webhook takes updates only with its secret, and each once", async ({
  server,
  telegram,
}) => {
  const settings = { ...WITH_BOT, STIHIA_WEBHOOK: "true" };
  const deliver = async (body, secret) => {
    const headers = secret ? { "x-telegram-bot-api-secret-token": secret } : {};
    return (await fetch(`${server.url}/telegram/webhook`, { method: "POST", headers, body }))
      .status;
  };
  const [olya, chat] = [telegram.person("Оля"), telegram.group()];
  const update = (update_id, text) =>
    JSON.stringify({ update_id, message: chat.message(olya, { text }) });
  const help = update(9, "/help");
  expect(await deliver(help, "none is set")).toBe(405);

  await server.restart(settings);
  await expect.poll(() => telegram.webhook?.url).toBe(`${SITE}/telegram/webhook`);
  const secret = telegram.webhook.secret_token;
  expect([
    await deliver(update(8, "/start")),
    await deliver(update(8, "/start"), `${secret}x`),
  ]).toEqual([401, 401]);
  expect(await deliver("{", secret)).toBe(400);
  expect(await deliver('{"update_id": 1, "hologram": 2}', secret)).toBe(200);
  expect(await Promise.all([1, 2, 3].map(() => deliver(help, secret)))).toEqual([200, 200, 200]);
  await deliver(update(10, "/hookstats"), secret);
  await chat.waitFor(/Попыток/);

  await server.restart({ ...settings, STIHIA_WEBHOOK_SECRET: "my-own_secret" });
  expect([await deliver(help, secret), await deliver(help, "my-own_secret")]).toEqual([401, 200]);
  await deliver(update(2, "/hook what"), "my-own_secret");
  await chat.waitFor(/без других слов/);
  expect(chat.posts.filter((post) => /Квиз|Это Стихия/.test(post.text))).toHaveLength(1);
  expect(server.log).not.toMatch(new RegExp(`${secret}|my-own_secret`));

  await server.restart(WITH_BOT);
  await chat.ask(olya, "/start");
});

test("a command that must wait for Telegram holds up no other, and one that fails says so", async ({
  telegram,
}) => {
  const [owner, olya, chat] = [telegram.person("Анна"), telegram.person("Оля"), telegram.group()];
  chat.members.set(owner.id, OWNER);
  const troubles = [new Refusal(400, "PARTICIPANT_ID_INVALID"), tooMany(4)];
  telegram.before = (method) => {
    if (method === "getChatMember" && troubles.length) throw troubles.shift();
  };
  expect((await chat.ask(owner, "/hook off")).text).toContain("Не получилось");
  for (const text of ["/hook on", "/hook off"]) chat.say(owner, text);
  chat.say(olya, "/hookstats");
  await chat.waitFor(/выключен/);
  expect(
    chat.posts.map((post) => post.text.match(/Не получилось|Попыток|включён|выключен/)[0]),
  ).toEqual(["Не получилось", "Попыток", "включён", "выключен"]);
});
