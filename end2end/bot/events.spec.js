import { Character, tuned } from "../support/arena.js";
import { OWNER } from "../support/bot-api/chat.js";
import { kill, LAVISH } from "../support/events.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { MINI_APP, WITH_BOT } from "../support/telegram.js";
import { reachable } from "../support/winners.js";

/** Someone on the island, whose `event` sends a command in private and returns the reply. */
async function member(server, telegram, name, lang) {
  const it = await Character.land(server, await reachable(server, telegram, name, lang), "FIRE");
  it.event = async (typed) => (await it.chat.ask(it.person, `/event ${typed}`)).text;
  return it;
}

test("a two-team tournament runs by commands from creation to the result", async ({
  server,
  telegram,
}) => {
  const env = { ...WITH_BOT, ...tuned(server, LAVISH) };
  await server.restart(env);
  const everyone = [];
  for (const name of ["Филин", "Лиса", "<b>Кит</b>", "Нерпа"])
    everyone.push(await member(server, telegram, name));
  const [owl, fox, whale, seal] = everyone;
  const group = telegram.group();

  expect(await owl.event("create Кубок <стихий>")).toContain(
    "Кубок <стихий> создан, его номер — 1",
  );
  expect(await owl.event("tournament 1 Большой финал tdm")).toContain(
    "⛔ Нужны хотя бы две команды",
  );
  await owl.event("team add 1 red 1 Рыжие лисы");
  await owl.event("team add 1 SEA синий Морские киты");
  expect(await fox.event("list")).toContain("1. Кубок <стихий> — Большой финал");
  expect(await fox.event("part 1 RED")).toContain("Заявка на Кубок <стихий> подана");
  await whale.event("part 1 SEA");
  seal.person.username = "Nerpa_1";
  const application = group.say(seal.person, "/event part 1 sea");
  await group.waitFor((post) => post.replyTo === application.message_id);
  expect(await owl.event("requests 1")).toContain(`💙[SEA] <b>Кит</b> ${whale.id}`);
  await owl.event("accept 1 лиса");
  await owl.event(`accept 1 ${whale.person.id}`);
  await group.ask(owl.person, "/event accept 1", { reply_to_message: application });
  expect(await fox.event("team list 1 SEA")).toMatch(/Кит.*\d\n.*Нерпа \d+$/);

  await owl.event("team chest add 1 RED Ларь");
  await owl.call("arena/go", { place: "temple" });
  await owl.call("arena/buy", { ware: "sword" });
  expect(await owl.event("team chest put Ларь меч")).toContain("1. Меч (15)");
  expect((await group.ask(owl.person, "/event chat 1")).text).toContain("где он администратор");
  group.members.set(owl.person.id, OWNER);
  await group.ask(owl.person, "/event chat 1");
  expect(await owl.event("check 1")).toMatch(
    /\[SEA\] Не хватит наборов.*:\s2[\s\S]*Можно начинать/,
  );
  expect(await fox.event("start 1")).toBe("Это может только создатель ивента.");
  expect(await owl.event("start 1 20")).toMatch(/осталось 20\sмин/);
  const board = await group.waitFor(/Турнир начался/);
  expect(board.buttons[0].url).toBe(`${MINI_APP}?startapp=event-1`);

  await telegram.drained();
  await seal.call("arena/go", { place: "temple" });
  telegram.lead = 30;
  await kill(server, [[fox, whale]], everyone, env);
  await expect.poll(() => board.text).toMatch(/Рыжие лисы — 1[\s\S]*<b>Кит<\/b> выбывает/);
  expect(await whale.event("scoreboard 1 sea")).toMatch(/Нерпа — 0, смертей:\s0, штраф \d+/);
  owl.chat.say(owl.person, "/event disqualify 1 @nerpa_1");
  await group.waitFor(/Побеждает \[RED\]\sРыжие лисы со счётом 1:0/);
  await owl.chat.waitFor(/больше 10% турнира[\s\S]*Нерпа.*\d+% турнира/);
  await expect.poll(() => board.text).toContain("Турнир окончен");

  expect((await group.ask(fox.person, "/event chat 1 off")).text).toContain("только создатель");
  group.members.set(whale.person.id, OWNER);
  await group.ask(whale.person, "/event chat 1 off");
  expect((await owl.call("event/get", { event: "1" })).has_chat).toBe(false);
  expect(await fox.event("info 1")).toMatch(/1\. Большой финал, \d\d\.\d\d\.\d{4}: Побеждает/);
  expect(await fox.event("info 1 1")).toMatch(/участников:\s3 · команд:\s2/);
  expect(await fox.event("stat Нерпа")).toContain("Поражение, 0:1, дисквалификация");
  expect(await owl.event("team chest info ларь")).toContain("1. Меч (8)");
});

test("a mistyped command gets its usage, and a winner is named by a command", async ({
  server,
  telegram,
}) => {
  await server.restart({ ...WITH_BOT, ...tuned(server, LAVISH) });
  const [owl, fox] = [
    await member(server, telegram, "Owl", "en"),
    await member(server, telegram, "Fox", "en"),
  ];
  expect(await fox.event("")).toContain("/event respawn count <event> [tag] <count>");
  expect(await fox.event("strat 1")).toMatch(
    /^It is typed like this:\n[\s\S]*\/event start <event> \[minutes\]/,
  );
  expect(await fox.event("colors")).toContain("12 — white");
  expect(await fox.event("part 7")).toBe("There is no such event.");
  const stranger = telegram.person("Bat", "en");
  expect((await telegram.privateChat(stranger).ask(stranger, "/event create X")).text).toContain(
    "choose a faction",
  );

  await owl.event("create Cup");
  await owl.event("tournament 1 Melee dm");
  // This is what Telegram sends once a group has been chosen from the event's page.
  const group = telegram.group();
  for (const it of [fox, owl]) {
    group.members.set(it.person.id, OWNER);
    await group.ask(it.person, "/start@stihia_test_bot event-chat-1");
    expect((await owl.call("event/get", { event: "1" })).has_chat).toBe(it === owl);
  }
  await owl.event("sector create The Pit");
  expect(await owl.event("estate")).toContain("The Pit");
  for (const it of [owl, fox]) {
    await it.event("part 1");
    await owl.event(`accept 1 ${it.name}`);
  }
  await owl.event("start 1");
  expect(await owl.event("win 1 fox")).toContain("Fox wins by the creator's decision");
  expect((await owl.me()).gold).toBe(50);
});
