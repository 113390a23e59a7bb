import {
  begin,
  Guest,
  guest,
  lobby,
  playing,
  question,
  quiz,
  RIGHT,
  untilQuestion,
} from "../support/client.js";
import { upload, volcanoPng } from "../support/files.js";
import { DESKTOP, expect, test } from "../support/fixtures.js";
import { button, chooseInMenu, field, heading, seat } from "../support/pages.js";
import { launchUrl, nativeClient, WITH_TELEGRAM } from "../support/telegram.js";

const threeQuestions = () => quiz(question(), question(), question());

async function turnOn(page, name) {
  const toggle = page.getByRole("switch", { name });
  await toggle.click();
  await expect(toggle).toBeChecked();
}

test("the host pauses across a restart, adds time, skips ahead and lets the game run itself", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /Failed to load|WebSocket/;
  const { host, players } = await playing(server, 1, threeQuestions());
  const [desk, phone] = [await seat(device, host), await seat(device, players[0])];
  await button(desk, "Пауза").click();
  await expect(phone.locator(".pause")).toBeVisible();
  await expect(phone.locator(".option").first()).toBeDisabled();
  const { paused_ms } = await host.call("game/state");
  await server.restart();
  await button(desk, /^Добавить 15/).click();
  await expect.poll(async () => (await host.call("game/state")).paused_ms).toBe(paused_ms + 15_000);
  await button(desk, "Продолжить").click();
  await phone.locator(".option").nth(RIGHT).click();
  await expect(heading(phone, "Верно!")).toBeVisible();

  await button(desk, "Сразу дальше").click();
  await expect(phone.locator(".question")).toContainText("Вопрос 2 из 3");
  await chooseInMenu(desk, "Настройки игры");
  await turnOn(desk, /^Автопереход/);
  await phone.locator(".option").nth(RIGHT).click();
  await expect(phone.getByText(/^Дальше через/)).toBeVisible();
  await expect(phone.locator(".question")).toContainText("Вопрос 3 из 3");
});

test("sealed answers tell nothing until the close, also after a reload", async ({
  server,
  device,
}) => {
  const game = await lobby(server, 1);
  const desk = await seat(device, game.host);
  await button(desk, /^Настройки игры/).click();
  await turnOn(desk, /^Результат после закрытия/);
  await begin(game);
  const phone = await seat(device, game.players[0]);
  await phone.locator(".option").nth(RIGHT).click();
  await expect(heading(phone, "Ответ принят")).toBeVisible();
  await phone.reload();
  await expect(phone.locator(".verdict")).toHaveText("Ответ принятВаш ответБPepper");
  await game.host.call("game/close", { index: 0 });
  await expect(heading(phone, "Верно!")).toBeVisible();
});

test("the door is locked, or open to Telegram accounts only", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 403/;
  await server.restart(WITH_TELEGRAM);
  const { host, players } = await lobby(server, 1);
  const [desk, phone, app] = [
    await seat(device, host),
    await seat(device, players[0]),
    await device(),
  ];
  await button(desk, /^Настройки игры/).click();
  await turnOn(desk, /^Только через Telegram/);
  await expect(phone.getByText("только через Telegram")).toBeVisible();
  await turnOn(desk, /^Закрыть вход/);
  await nativeClient(app);
  await app.goto(launchUrl(server, { id: 1001, first_name: "Оля" }, { start: host.code }));
  await expect(app.getByText("Вход в игру закрыт")).toBeVisible();
  await desk.getByRole("switch", { name: /^Закрыть вход/ }).click();
  await expect(desk.getByRole("switch", { name: /^Закрыть вход/ })).not.toBeChecked();
  await button(app, "Повторить").click();
  await expect(desk.locator(".chip")).toHaveText(["Оля"]);
});

test("a rude latecomer is renamed and let play, and then hears of no skills", async ({
  server,
  device,
  consoleErrors,
}) => {
  // The observer's screen may ask for the skills once more as the role changes.
  consoleErrors.expected = /status of 403/;
  const { host, players } = await playing(server, 1, threeQuestions());
  const late = await guest(server, "Rude", host.code);
  const [desk, phone, heard] = [
    await seat(device, host),
    await seat(device, late),
    await late.listen(),
  ];
  await chooseInMenu(desk, "Участники");
  await button(desk, "Зрители").click();
  await button(desk, "Переименовать: Rude").click();
  await field(desk, "Новое имя").fill("Вежливый");
  await button(desk, "Сохранить").click();
  await expect(desk.locator(".people .person")).toHaveText(["Вежливый"]);
  await button(desk, "В игроки").click();
  await expect(phone.getByText("Со следующего вопроса вы играете")).toBeVisible();

  await host.call("game/next", { index: 0 });
  await phone.locator(".option").nth(RIGHT).click();
  await expect(heading(phone, "Верно!")).toBeVisible();
  await expect(phone.locator(".top-bar .person")).toContainText("Вежливый");
  await players[0].call("game/skill", { index: 1, skill: "BOOST" });
  await host.call("game/close", { index: 1 });
  await heard.waitFor("question-end", 2);
  expect(heard.staff).toEqual([]);
  heard.socket.close();
});

test("playing again takes the players and the big screen along, under the same code", async ({
  server,
  device,
}) => {
  const { host, players } = await playing(server, 1, quiz(question()));
  await players[0].answer(0, RIGHT);
  await host.call("game/next", { index: 0 });
  const [desk, phone, screen] = [
    await seat(device, host),
    await seat(device, players[0]),
    await device({ viewport: DESKTOP }),
  ];
  await screen.goto((await host.call("game/invite")).screen_path);
  await expect(screen.locator(".podium")).toBeVisible();
  await expect(phone.locator(".podium")).toBeVisible();
  await host.call("game/podium", { place: 1 });
  await button(desk, "Сыграть ещё").click();
  await button(desk, "Поехали!").click();
  for (const page of [desk, phone, screen]) await expect(heading(page, "Поехали!")).toBeVisible();
  expect((await screen.locator(".code").innerText()).replace(/\D/g, "")).toBe(host.code);

  await button(desk, "Начать игру").click();
  await button(phone, "Участвую").click();
  await untilQuestion(await host.join(host.code));
  await expect(phone.locator(".my-total")).toHaveText("0");
});

test("someone left behind at check-in is let play, and their phone comes in by itself", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 403/;
  const { host, players } = await lobby(server, 2, threeQuestions());
  const [desk, phone] = [await seat(device, host), await seat(device, players[1])];
  await button(desk, "Начать игру").click();
  await expect(button(phone, "Участвую")).toBeVisible();
  await players[0].call("game/confirm");
  await button(desk, "Начать, не дожидаясь").click();
  await expect(heading(phone, "Игра уже идёт")).toBeVisible();
  await untilQuestion(host);
  await chooseInMenu(desk, "Участники");
  await button(desk, "Зрители").click();
  await button(desk, "В игроки").click();
  await expect(phone.getByText("Со следующего вопроса вы играете")).toBeVisible();
});

test("a crowded question fits the big screen, open and closed", async ({ server, device }) => {
  const author = await Guest.signIn(server, "Author");
  const crowded = question({
    text: "Очень длинный вопрос о погоде. ".repeat(10),
    options: Array.from({ length: 10 }, (_, n) => `${n}: ${"ответ из многих слов ".repeat(3)}`),
    explanation: "Подробное пояснение к ответу. ".repeat(8),
    picture: (await upload(author, "picture/upload", volcanoPng())).body,
  });
  const { host } = await playing(server, 1, quiz(crowded));
  const screen = await device({ viewport: DESKTOP });
  await screen.goto((await host.call("game/invite")).screen_path);
  /** Whether the parts stand one under another, above the bottom of the screen. */
  const stacked = async (...selectors) => {
    const boxes = await Promise.all(selectors.map((it) => screen.locator(it).boundingBox()));
    const tops = [...boxes.slice(1).map((box) => box.y), DESKTOP.height];
    return boxes.every((box, n) => box.y + box.height <= tops[n] + 1);
  };
  await expect.poll(() => stacked("h1", ".options", ".answered")).toBe(true);
  await screen.screenshot({ path: test.info().outputPath("open.png") });
  await host.call("game/close", { index: 0 });
  await expect.poll(() => stacked("h1", ".bar:last-child", ".explanation", ".tally")).toBe(true);
  await screen.screenshot({ path: test.info().outputPath("closed.png") });
});
