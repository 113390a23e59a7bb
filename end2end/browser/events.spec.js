import { Character, leap, strikeOn, tuned } from "../support/arena.js";
import { OWNER } from "../support/bot-api/chat.js";
import { question, quiz } from "../support/client.js";
import { LAVISH, planned, stock, TEAMS } from "../support/events.js";
import { botTest, DESKTOP, expect, test } from "../support/fixtures.js";
import { button, field, heading, link, seat } from "../support/pages.js";
import {
  launchUrl,
  MINI_APP,
  nativeClient,
  telegramUser,
  WITH_BOT,
  WITH_TELEGRAM,
} from "../support/telegram.js";
import { playOut } from "../support/winners.js";

const team = (page, name) => page.locator(".team", { hasText: name });

/** Opens a form, types into it or picks its options, and sends it. */
async function fill(page, opener, values = {}, picks = []) {
  await opener.click();
  const dialog = page.locator("dialog");
  for (const [label, text] of Object.entries(values)) await dialog.getByLabel(label).fill(text);
  for (const name of picks) await button(dialog, name).click();
  await dialog.locator(".primary").click();
  await expect(dialog).toHaveCount(0);
}

test("a two-team tournament runs on the pages from creation to the result", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 400/;
  await server.restart(tuned(server, LAVISH));
  const open = async (name, options) => {
    const as = await Character.land(server, name, "FIRE");
    as.socket.close();
    const page = await device({ as, ...options });
    await page.goto("/");
    await link(page, /^Ивенты/).click();
    return Object.assign(page, { as });
  };
  const owl = await open("Филин", { viewport: DESKTOP });
  await fill(owl, button(owl, "Создать ивент"), { Название: "Кубок <стихий>" });
  await expect(heading(owl, "Кубок <стихий>")).toBeVisible();
  await fill(owl, button(owl, "Назначить турнир"), { Название: "Финал" }, ["Команда на команду"]);
  await expect(owl.locator(".checklist")).toContainText("Нужны хотя бы две команды");
  await expect(button(owl, "Начать турнир")).toHaveCount(0);
  for (const { name, tag } of TEAMS) {
    await fill(owl, button(owl, "Добавить команду"), { Название: name, Тег: tag });
    await expect(team(owl, name)).toBeVisible();
  }

  // News of an application does not wipe a form that is being filled, nor does its refusal.
  await button(owl, "Добавить команду").click();
  await field(owl, "Название").fill("Третьи");
  const [fox, whale] = [await open("Лиса"), await open("Кит")];
  for (const [at, page] of [fox, whale].entries()) {
    await link(page, /Кубок <стихий>/).click();
    await button(team(page, TEAMS[at].name), "Подать заявку").click();
  }
  await expect(owl.locator(".checklist")).toContainText("Заявок без ответа: 2");
  await button(owl, "Сохранить").click();
  await expect(owl.locator("#field-1 + [role=alert]")).toContainText("латинских букв");
  await expect(field(owl, "Название")).toHaveValue("Третьи");
  await owl.keyboard.press("Escape");
  for (const name of ["Лиса", "Кит"]) {
    await button(owl, `Принять: ${name}`).click();
    await expect(button(owl, `Принять: ${name}`)).toHaveCount(0);
  }

  await button(team(owl, "Рыжие лисы"), "Настроить").click();
  await fill(owl, button(owl, /^Дать сундук/), { Название: "Ларь" });
  await fill(owl, button(owl, /^Респавны/), { "На игрока": "-1" });
  await owl.as.call("arena/go", { place: "temple" });
  await owl.as.call("arena/buy", { ware: "sword" });
  await link(owl, /^Хозяйство/).click();
  await fill(owl, button(owl, "Положить предмет"), {}, ["Меч · 15"]);
  await expect(button(owl, /^Забрать: Меч/)).toBeVisible();
  await owl.goBack();
  await expect(owl.locator(".checklist .warns")).toHaveText([
    /\[RED\] Респавн вне сектора/,
    /\[SEA\] Не хватит наборов/,
    /Сектор не выбран/,
  ]);
  await fill(owl, button(owl, "Начать турнир"), { "Сколько минут": "15" });

  // The start takes the players to the sector.
  await expect(heading(whale, "Кубок <стихий>")).toBeVisible();
  await whale.as.call("arena/go", { place: "temple" });
  await button(whale, /^Идёт штрафное время/).click();
  await fox.locator(".who-is-here .entry", { hasText: /SEA.*Кит.*Напасть/ }).click();
  await button(fox, "Напасть").click();
  await link(owl, "Смотреть бои").click();
  await expect(link(owl, /Лиса — Кит/)).toBeVisible();
  await link(owl, "Табло").click();
  await strikeOn(fox);
  await strikeOn(whale, false);

  await expect(owl.locator(".result")).toHaveText(/Побеждает \[RED\]\sРыжие лисы со счётом 1:0/, {
    timeout: 60_000,
  });
  await expect(owl.locator(".scoreboard")).toContainText("зрителей: 1");
  await link(whale, "Табло").click();
  await link(whale, /^Финал/).click();
  await whale.locator(".scorers .entry", { hasText: /Кит.*вне игры/ }).click();
  await expect(whale.locator(".career")).toContainText("Поражение, 0:1");
  await link(owl, /^Хозяйство/).click();
  await expect(button(owl, /^Забрать: Меч/)).toContainText("8");
});

test("the creator disqualifies and names the winner on the live board", async ({
  server,
  device,
}) => {
  await server.restart(tuned(server, LAVISH));
  const { creator, event, order, teams } = await planned(server, [["Лиса", "Рысь"], ["Кит"]]);
  await order("start");
  const [owl, whale] = [await device({ as: creator }), await device({ as: teams[1][0] })];
  await owl.goto(`/arena/events/${event}`);
  await whale.goto("/arena?lang=en");
  const stirred = whale.waitForResponse(/arena\/stir/);
  await heading(whale, "Who is here").click();
  expect((await stirred).ok()).toBe(true);

  await fill(owl, button(owl, "Дисквалифицировать"), {}, ["Рысь"]);
  await expect(whale.locator(".latest")).toContainText("Рысь is disqualified");
  await fill(owl, button(owl, "Назвать победителя"), {}, ["[SEA] Морские киты"]);
  await expect(whale.locator(".result")).toContainText(
    "Морские киты wins by the creator's decision",
  );
});

test("a player who learns of the start and of an attack at once is taken to the fight", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /ERR_FAILED/;
  await server.restart(tuned(server, LAVISH));
  const { event, order, teams } = await planned(server);
  const [[fox], [whale]] = teams;
  const page = await device({ as: whale });
  const line = { isDeaf: false };
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((message) => line.isDeaf || socket.send(message));
  });
  await page.goto(`/arena/events/${event}`);
  await expect(team(page, "Морские киты")).toBeVisible();
  line.isDeaf = true;
  await page.route(/arena\/island/, (route) => route.abort());
  await order("start");
  await fox.attack(whale);
  line.isDeaf = false;
  await page.unrouteAll();
  await strikeOn(page);
  await expect(heading(page, "Ответ принят")).toBeVisible();
});

test("the host picks the teams in the lobby, and the podium ranks them", async ({
  server,
  device,
}) => {
  await server.restart(tuned(server, LAVISH));
  const { creator, teams } = await planned(server);
  const [[fox], [whale]] = teams;
  const host = await seat(device, await creator.host(quiz(question())), { viewport: DESKTOP });
  const phone = await seat(device, await fox.join(creator.code));
  await button(host, "Настройки игры").click();
  await host.getByRole("switch", { name: /Кубок стихий/ }).click();
  await expect(phone.locator(".own-team")).toHaveText(/Рыжие лисы1\sигрок/);
  await expect(host.locator(".tables li")).toHaveText([/Рыжие лисы1\sигрок/, /киты0\sигроков/]);
  await playOut(creator, [fox, whale], { losers: [fox] });
  await expect(phone.locator(".finish .quiz-teams li")).toHaveText([/^1.*киты/, /^2.*Рыжие лисы/]);
});

test("the bot's button shows a newcomer the event, and a faction is needed only to take part", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 404/;
  await server.restart({ ...WITH_TELEGRAM, ...tuned(server, LAVISH) });
  const { event } = await planned(server);
  const page = await device();
  await nativeClient(page);
  const user = { id: 7, first_name: "Ann", language_code: "en" };
  await page.goto(launchUrl(server, user, { start: `event-${event}` }));
  await expect(team(page, "Морские киты")).toContainText("Кит");
  await expect(button(page, "Apply")).toHaveCount(0);
  await link(page, /^Choose a faction/).click();
  await button(page, "Air").click();
  await button(page, "Land on the island").click();
  await button(team(page, "Морские киты"), "Apply").click();
  await expect(team(page, "Морские киты")).toContainText(/Ann.*applied/);
});

test("someone with no account follows a tournament live, by the server's clock, and is counted", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 404/;
  await leap(server, 3600, tuned(server, LAVISH));
  const { order } = await planned(server);
  const page = await device();
  await page.goto("/");
  await link(page, /^Ивенты/).click();
  await link(page, /Кубок стихий/).click();
  await order("start", { minutes: 10 });
  await expect(page.locator(".scoreboard .pill")).toHaveText(/^Идёт(10|[89])\sмин/);
  await expect.poll(async () => (await order("scoreboard")).spectators).toBe(1);
  await link(page, /^Чтобы участвовать/).click();
  await expect(button(page, "Высадиться на остров")).toBeVisible();
  await page.goBack();
  await order("win", { winner: "SEA" });
  await page.locator(".scorers .entry", { hasText: "Кит" }).click();
  await expect(page.locator(".career")).toContainText("Победа");
});

test("a player takes issued armour off and puts it on", async ({ server, device }) => {
  await server.restart(tuned(server, LAVISH));
  const { creator, order, teams } = await planned(server);
  await order("team-chest-add", { tag: "RED", chest: "Ларь" });
  await stock(creator, "Ларь", ["mail"]);
  await order("start");
  const [[fox], [whale]] = teams;
  expect(await whale.refusal("arena/armour", { on: false })).toBe("409 no_issued_armour");
  const page = await device({ as: fox });
  await page.goto("/arena/character");
  for (const [action, health] of [
    ["Снять броню", "264"],
    ["Надеть броню", "294"],
  ]) {
    await page.locator("button.slot").click();
    await button(page, action).click();
    await expect(page.locator("main")).toContainText(health);
  }
});

botTest("the creator turns announcements on and off", async ({ server, telegram, device }) => {
  await server.restart({ ...WITH_BOT, ...WITH_TELEGRAM, ...tuned(server, LAVISH) });
  const user = telegram.person("Ann", "en");
  const creator = await Character.land(server, await telegramUser(server, user), "AIR");
  const { event } = await creator.call("event/create", { name: "Cup" });
  const page = await device();
  const client = await nativeClient(page);
  await page.goto(launchUrl(server, user, { start: `event-${event}` }));
  const chooseGroup = link(page, /Choose a group/);
  await chooseGroup.click();
  await expect
    .poll(() => `https://t.me${client.last("web_app_open_tg_link")?.path_full}`)
    .toBe(`${MINI_APP}?startgroup=event-chat-${event}`);

  const group = telegram.group();
  group.members.set(user.id, OWNER);
  await group.ask(user, `/start event-chat-${event}`);
  await fill(page, button(page, /^Announcements in Telegram/));
  await expect(chooseGroup).toBeVisible();
  expect((await creator.call("event/get", { event: `${event}` })).has_chat).toBe(false);
});
