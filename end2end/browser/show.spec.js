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
    window.beats = new Set();
    new MutationObserver(([{ target }]) => window.beats.add(target.dataset.beat)).observe(
      document,
      {
        subtree: true,
        attributeFilter: ["data-beat"],
      },
    );
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notes = () => screen.evaluate(() => window.notes);
  await screen.goto(await hostPage.getByLabel("Ссылка на экран для зала").inputValue());
  await hostPage.keyboard.press("Escape");
  await expect(screen.locator(".code")).toHaveText(host.code.replace(/(...)/, "$1 "));
  await expect(screen.locator(".chip")).toHaveCount(2);

  await begin({ host, players });
  await players[0].answer(0, RIGHT);
  await expect(screen.getByText("Ответили 1 из 2")).toBeVisible();
  await expect(screen.locator(".option")).toHaveCount(3);
  await expect(screen.locator(".bar, .correct")).toHaveCount(0);
  expect(await notes()).toBe(0);
  await button(screen, "Музыка").click();
  const heard = await notes();

  await players[1].answer(0, WRONG);
  await host.call("game/close", { index: 0 });
  await expect(screen.locator(".votes")).toHaveText(["1", "1", "0"]);
  await expect(screen.locator(".leaders .first")).toContainText(players[0].name);
  expect(await screen.evaluate(() => [...window.beats])).toEqual(["votes", "answer", "rows"]);
  await expect.poll(notes).toBeGreaterThan(heard);
  await host.call("game/next", { index: 0 });
  await expect(screen.locator(".podium li")).toHaveCount(2);
  await expect(screen.locator(".confetti, .winner")).toHaveCount(0);
  await button(hostPage, "Показать второе место").dblclick();
  await expect(screen.locator(".winner")).toHaveText([/P\d/]);
  await screen.reload();
  await expect(heading(screen, "И побеждает…")).toBeVisible();
  await button(hostPage, "Показать победителя").click();
  await expect(screen.locator('[data-place="1"]')).toContainText(players[0].name);
  await expect(screen.locator(".confetti")).toBeAttached();
});

test("the big screen is dark unless told, and still for someone who asks for no motion", async ({
  server,
  device,
}) => {
  const { host, players } = await lobby(server, 2);
  const screen = await device({ viewport: DESKTOP, colorScheme: "light" });
  await screen.goto((await host.call("game/invite")).screen_path);
  const moving = () => screen.evaluate(() => document.getAnimations().length);
  await expect(screen.locator(".camp")).toHaveCount(4);
  await expect.poll(moving).toBeGreaterThan(0);
  await expect(screen.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(screen, "Светлый фон").click();
  await screen.reload();
  await expect(screen.locator("html")).toHaveAttribute("data-theme", "light");

  await screen.emulateMedia({ reducedMotion: "reduce" });
  await expect(screen.locator(".camp")).toHaveCount(4);
  expect(await moving()).toBe(0);
  await begin({ host, players });
  await expect(screen.locator(".option")).toHaveCount(3);
  await host.call("game/close", { index: 0 });
  expect(await screen.locator("[data-beat]").getAttribute("data-beat")).toBe("rows");
  expect(await moving()).toBe(0);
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
  for (const place of ["третье место", "второе место", "победителя"])
    await press(`Показать ${place}`);
  await expect(page.locator(".podium .bot")).toHaveCount(3);
  await expect(page.locator(".prizes li")).toHaveCount(0);
});
