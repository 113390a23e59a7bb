import { begin, lobby, question, quiz, RIGHT, WRONG } from "../support/client.js";
import { DESKTOP, expect, test } from "../support/fixtures.js";
import { button, chooseInMenu, heading, seat } from "../support/pages.js";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

test("the projector shows a game from the code to the podium, in silence until asked", async ({
  server,
  device,
}) => {
  const { host, players } = await lobby(server, 2, quiz(question()));
  const hostPage = await seat(device, host);
  await chooseInMenu(hostPage, "Экран для зала");
  const screen = await device({ viewport: DESKTOP });
  await screen.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notes = () => screen.evaluate(() => window.notes);
  await screen.goto(await hostPage.getByLabel("Ссылка на экран для зала").inputValue());
  await expect(screen.locator(".code")).toHaveText(host.code.replace(/(...)/, "$1 "));
  await expect(screen.locator(".chip")).toHaveCount(2);

  await begin({ host, players });
  await players[0].answer(0, RIGHT);
  await expect(screen.getByText("Ответили 1 из 2")).toBeVisible();
  await expect(screen.locator(".option")).toHaveCount(3);
  await expect(screen.locator(".bar, .correct")).toHaveCount(0);
  expect(await notes()).toBe(0);
  await button(screen, "Звук").click();
  const heard = await notes();

  await players[1].answer(0, WRONG);
  await host.call("game/close", { index: 0 });
  await expect(screen.locator(".votes")).toHaveText(["1", "1", "0"]);
  await expect(screen.locator(".leaders li").first()).toContainText(players[0].name);
  await expect.poll(notes).toBeGreaterThan(heard);
  await host.call("game/next", { index: 0 });
  await expect(screen.locator(".podium li")).toHaveCount(2);
  await expect(screen.locator(".confetti")).toBeAttached();
});

test("a wrong projector link says so", async ({ server, device, consoleErrors }) => {
  consoleErrors.expected = /status of 401/;
  const { host } = await lobby(server, 0);
  const page = await device();
  for (const key of ["0123", "ключ"]) {
    await page.goto(`/screen/${host.game}/${key}`);
    await expect(heading(page, "Эта ссылка не работает")).toBeVisible();
  }
});

test("one person tries a game with bots as a player", async ({ device }) => {
  const page = await device();
  await page.goto("/");
  await button(page, /Попробовать сейчас/).click();
  await button(page, /Сыграть/).click();
  await expect(page.locator(".chip .bot")).toHaveCount(5);
  await button(page, /Ловит удачу/).click();
  await button(page, "Участвую").click();
  await button(page, /Тихий/).click();
  await expect(heading(page, "Верно!")).toBeVisible();
  await expect(page.locator(".leaders .bot").first()).toBeVisible();
  await expect(page.locator(".question")).toContainText("Вопрос 2 из 4");
});

test("one person tries a game with bots as the host, by the space bar", async ({ device }) => {
  const page = await device({ viewport: DESKTOP });
  await page.goto("/");
  await button(page, /Попробовать сейчас/).click();
  await button(page, /Побыть ведущим/).click();
  await expect(page.locator(".chip")).toHaveCount(5);
  const press = async (name) => {
    await expect(button(page, name)).toBeEnabled();
    await page.keyboard.press("Space");
  };
  await button(page, "Меню").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await press("Начать игру");
  await expect(page.getByText("Ответили все")).toBeVisible();
  await expect(page.locator(".activations li").first()).toBeVisible();
  for (const next of [
    "Следующий вопрос",
    "Следующий вопрос",
    "Следующий вопрос",
    "Подвести итоги",
  ]) {
    await press("Закрыть вопрос");
    await press(next);
  }
  await expect(page.locator(".podium .bot")).toHaveCount(3);
  await expect(page.locator(".prizes li")).toHaveCount(0);
});
