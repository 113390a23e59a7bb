import { arenaTour } from "../support/arena-tour.js";
import { auditOf } from "../support/axe.js";
import { botTour } from "../support/bot-tour.js";
import { lobby, question, quiz, untilQuestion } from "../support/client.js";
import { clubTour } from "../support/club-tour.js";
import { eventTour } from "../support/event-tour.js";
import { DESKTOP, expect, test } from "../support/fixtures.js";
import { button, heading } from "../support/pages.js";
import { tour } from "../support/tour.js";
import { workshopTour } from "../support/workshop-tour.js";

for (const walk of [tour, workshopTour, arenaTour, eventTour, botTour, clubTour]) {
  test(`axe finds nothing serious on the ${walk.name}, in either theme`, async ({
    server,
    telegram,
    device,
    consoleErrors,
  }) => {
    test.slow();
    const { found, visit } = auditOf();
    await walk({
      server,
      telegram,
      device,
      consoleErrors,
      visit,
    });
    expect(found).toEqual([]);
  });
}

async function tabTo(page, target) {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

test("a game is played by keyboard alone, and a screen reader is told each step", async ({
  server,
  device,
}) => {
  const { host } = await lobby(server, 0, quiz(question(), question({ correct: [0, 2] })));
  const page = await device({ viewport: DESKTOP });
  const [keys, spoken] = [page.keyboard, page.locator(".spoken[aria-live=polite]")];
  const activate = (name) => tabTo(page, button(page, name)).then(() => keys.press("Enter"));

  await page.goto("/");
  await expect(button(page, "Войти")).toBeEnabled();
  await tabTo(page, page.getByLabel("Код игры"));
  await keys.type(`${host.code}\n`);
  await expect(page.getByLabel("Ваше имя")).toBeFocused();
  await keys.type("Оля\n");
  await activate(/Копит серию/);
  await expect(button(page, /Копит серию/)).toHaveAttribute("aria-pressed", "true");
  await host.call("game/start");
  await expect(button(page, "Участвую")).toBeVisible();
  await keys.press("Space");
  await untilQuestion(host);

  await expect(spoken).toHaveText("Вопрос 1 из 2. Which one? 1: Salt. 2: Pepper. 3: Sugar.");
  await activate("Защита: доступна");
  await activate("Активировать");
  await expect(button(page, "Защита: действует")).toBeVisible();
  await keys.press("2");
  await expect(spoken).toHaveText(/^Верно: [\d\s]+очк/);
  await host.call("game/close", { index: 0 });
  await expect(spoken).toHaveText(
    /^Вопрос закрыт. Верный ответ: Pepper. Верно: .* У вас 1-е место и/,
  );

  await host.call("game/next", { index: 0 });
  await expect(page.locator(".pad")).toBeVisible();
  for (const key of ["1", "2", "3", "2", "9", "Enter"]) await keys.press(key);
  await expect(heading(page, "Верно!")).toBeVisible();
  await host.call("game/next", { index: 1 });
  await expect(spoken).toHaveText("Итоги.");
  await host.call("game/podium", { place: 1 });
  await expect(spoken).toHaveText(/^Итоги. У вас 1-е место/);
});
