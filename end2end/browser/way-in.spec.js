import { guest, lobby, playing, RIGHT } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { button, chooseInMenu, heading, joinAs, seat } from "../support/pages.js";

const REFUSED = /status of 40[134]/;

test("the home page leads back to a running game", async ({ server, device }) => {
  const { players } = await lobby(server, 1);
  const page = await device({ as: players[0] });
  await page.goto("/");
  await page.getByRole("link", { name: /Pantry.*Вернуться в игру/ }).click();
  await expect(heading(page, "Выберите стихию")).toBeVisible();
});

test("a host and a player can share one browser", async ({ server, device }) => {
  const { host } = await lobby(server, 0);
  const hostTab = await seat(device, host);
  const playerTab = await hostTab.context().newPage();
  await playerTab.goto(`/j/${host.code}`);
  await expect(playerTab.getByText("Вы уже в этой игре: Host, ведущий.")).toBeVisible();
  await joinAs(playerTab, "Оля");

  await Promise.all([hostTab.reload(), playerTab.reload()]);
  await expect(button(hostTab, "Начать игру")).toBeVisible();
  await expect(heading(playerTab, "Выберите стихию")).toBeVisible();
});

test("a wrong code is explained before the name is asked, and a wrong name stays", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 40[04]/;
  const page = await device();
  await page.goto("/");
  await page.getByLabel("Код игры").fill("123");
  await button(page, "Войти").click();
  await expect(page.getByText(/В коде игры 6\sцифр/)).toBeVisible();

  await page.goto("/j/000000");
  await expect(page.getByText("Игры с таким кодом нет.")).toBeVisible();
  await expect(page.getByLabel("Ваше имя")).toHaveCount(0);

  await page.goto(`/j/${(await lobby(server, 0)).host.code}`);
  await page.getByLabel("Ваше имя").fill("я".repeat(65));
  await button(page, "Войти в игру").click();
  await expect(page.getByText(/предел — 64\sсимвола/)).toBeVisible();
  await expect(page.getByLabel("Ваше имя")).toHaveValue("я".repeat(65));
});

test("an account that the server has forgotten is replaced", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = REFUSED;
  const { host } = await lobby(server, 0);
  const page = await device({ as: { token: "stale", id: 1, name: "Оля" } });
  await page.goto(`/g/${host.game}`);
  await expect(heading(page, "В игру не попасть")).toBeVisible();
  await page.goto(`/j/${host.code}`);
  await joinAs(page, "Оля");
  await expect(page.locator(".chip")).toContainText("Оля");
});

test("the host removes a player and lets them back, and the player leaves", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = REFUSED;
  const { host, players } = await lobby(server, 1);
  const [hostPage, page] = [await seat(device, host), await seat(device, players[0])];
  await chooseInMenu(hostPage, "Участники");
  await button(hostPage, "Исключить").click();
  await button(hostPage.getByRole("dialog", { name: "Исключить" }), "Исключить").click();
  await expect(page.getByText("Вас исключили из игры.")).toBeVisible();

  await button(hostPage, "Исключённые").click();
  await button(hostPage, "Впустить").click();
  await expect(hostPage.getByText("Здесь никого нет.")).toBeVisible();
  await expect(page.locator(".element-cards")).toBeVisible();

  await chooseInMenu(page, "Выйти из игры");
  await button(page, "Выйти из игры").click();
  await expect(page.getByLabel("Код игры")).toBeVisible();
  expect((await host.call("game/state")).player_count).toBe(0);
});

test("a latecomer watches: skills at once, the key only at the close", async ({
  server,
  device,
}) => {
  const { host, players } = await playing(server, 2);
  const page = await seat(device, await guest(server, "Late", host.code));
  await players[0].answer(0, RIGHT);
  await players[0].call("game/skill", { index: 0, skill: "GAMBIT" });
  await expect(page.getByText("Ответили 1 из 2")).toBeVisible();
  await expect(page.locator(".activations")).toContainText(`Риск${players[0].name}`);
  await expect(page.locator(".option, .bar.correct, .live")).toHaveCount(0);
  await expect(page.locator(".host-action")).toHaveText("Играть");

  await host.call("game/close", { index: 0 });
  await expect(page.locator(".bar.correct")).toContainText("Pepper");
  await expect(page.locator(".leaders li").first()).toContainText(players[0].name);
});

test("the host can hide the answers, and stop the game", async ({ server, device }) => {
  const { host, players } = await playing(server, 1);
  const [hostPage, page] = [await seat(device, host), await seat(device, players[0])];
  await expect(hostPage.locator(".bar.correct")).toContainText("Pepper");
  await button(hostPage, "Скрыть").click();
  await expect(hostPage.locator(".bar.correct, .live li")).toHaveCount(0);

  await chooseInMenu(hostPage, "Прервать игру");
  await button(hostPage, "Прервать игру").click();
  await expect(heading(page, "Игра прервана")).toBeVisible();
});

test("the language follows the browser, and a choice is remembered", async ({ server, device }) => {
  const { players } = await lobby(server, 1);
  const page = await seat(device, players[0], { locale: "en-GB" });
  await expect(heading(page, "Pick your element")).toBeVisible();
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Русский" }).click();
  await expect(heading(page, "Выберите стихию")).toBeVisible();
  await page.goto("/rules");
  await expect(heading(page, "Правила")).toBeVisible();
});
