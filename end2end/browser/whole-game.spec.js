import { DESKTOP, expect, test } from "../support/fixtures.js";
import { button, heading, joinAs, reloadKeeps, scan } from "../support/pages.js";

/** The correct options of the bundled quiz «Четыре стихии». */
const KEY = [[1], [2], [0], [3], [1], [2], [0], [1, 3], [3], [0], [2], [1]];
const CAST = [
  ["Оля", "Огонь"],
  ["Екатерина Смирнова", "Вода"],
  ["Оля", "Земля"],
  ["<b>Тим</b>", "Воздух"],
];

const figure = async (locator) =>
  Number((await locator.innerText()).replace("−", "-").replace(/[^\d-]/g, ""));

async function answer(page, options) {
  for (const option of options) await page.locator(".option").nth(option).click();
  if (options.length > 1) await button(page, "Ответить").click();
  await expect(page.locator(".verdict")).toBeVisible();
}

async function playSkill(page, name) {
  await button(page, `${name}: доступна`).click();
  await button(page, "Активировать").click();
  await expect(button(page, `${name}: действует`)).toBeVisible();
}

test("a host and four players click through a whole game, reloading in every phase", async ({
  device,
}) => {
  test.slow();
  const host = await device({ viewport: DESKTOP });
  const players = await Promise.all(CAST.map(() => device()));
  const [first, second, third, last] = players;

  await test.step("lobby", async () => {
    await host.goto("/");
    await button(host, /Четыре стихии/).click();
    await host.getByLabel("Ваше имя").fill("Марина");
    await button(host, "Создать игру").click();
    const code = await host.locator(".code").innerText();
    const scanned = await scan(host.locator(".qr"));
    await expect(host.getByLabel("Ссылка на игру")).toHaveValue(scanned);

    for (const [n, page] of players.entries()) {
      if (page === first) {
        await page.goto("/");
        await page.getByLabel("Код игры").fill(code);
        await button(page, "Войти").click();
      } else {
        await page.goto(scanned);
      }
      await joinAs(page, CAST[n][0]);
      await page.locator(".element-card", { hasText: CAST[n][1] }).click();
    }
    const names = ["Оля", "Екатерина Смирнова", "Оля#2", "<b>Тим</b>"];
    await expect(host.locator(".chip")).toHaveText(names.reverse());
    await button(host, "2-е место").click();
    await button(host, "3-е место").click();
    await expect(first.locator(".prize-places .pill")).toHaveText(["1-е место"]);
    await reloadKeeps(first, ".elements");
    await expect(button(first, /^Огонь ./)).toHaveAttribute("aria-pressed", "true");
    await reloadKeeps(host, ".roster");
  });

  await test.step("check-in and the start card", async () => {
    await button(host, "Начать игру").click();
    for (const page of [first, second, third]) await button(page, "Участвую").click();
    await expect(host.getByText("На месте 3 из 4")).toBeVisible();
    await expect(first.getByText("Вы в игре")).toBeVisible();
    await Promise.all([reloadKeeps(first, ".action-bar"), reloadKeeps(host, ".heading")]);
    await button(last, "Участвую").click();

    await expect(first.locator(".avatar-reveal .person")).toBeVisible();
    await first.reload();
    // The card lasts five seconds, which a slow machine can spend on the reload.
    await expect(first.locator(".avatar-reveal, .pad")).toBeVisible();
  });

  await test.step("an open question", async () => {
    await playSkill(first, "Усиление");
    await answer(first, KEY[0]);
    await expect(first.locator(".effects")).toContainText(/Скорость.*Усиление\+120/);
    await answer(second, KEY[0]);
    await answer(third, [0]);
    await expect(heading(third, "Неверно")).toBeVisible();
    await expect(host.locator(".live li", { hasText: "думает" })).toHaveText([/Тим/]);
    await expect(host.locator(".activations")).toContainText("УсилениеОля");

    await Promise.all([reloadKeeps(first, ".recap"), reloadKeeps(host, ".bars")]);
    await button(host, "Закрыть вопрос").click();
  });

  await test.step("a closed question", async () => {
    await expect(heading(last, "Без ответа")).toBeVisible();
    await expect(last.locator(".tally b")).toHaveText(["2", "1", "1"]);
    await expect(first.locator(".standing")).toContainText(/[12]-е место из 4/);
    await expect(first.locator(".cheer")).toBeVisible();
    await expect(third.locator(".standing")).toContainText(/До следующего места|столько же/);
    await Promise.all([reloadKeeps(first, ".standing"), reloadKeeps(host, ".tally")]);
    await button(first, "Усиление: потрачена").click();
    await expect(first.getByText("Уже потрачена в этой игре.")).toBeVisible();
    await button(first, "Закрыть").click();
  });

  for (let index = 1; index < KEY.length; index++) {
    await test.step(`question ${index + 1}`, async () => {
      await button(host, "Следующий вопрос").click();
      await expect(first.locator(".question")).toContainText(`Вопрос ${index + 1} из 12`);
      // The last player sits the early questions out, and so stays in fourth place.
      const answering = index < 4 ? [first, second, third] : players;
      await Promise.all(answering.map((page) => answer(page, KEY[index])));
      if (index === 2) {
        await expect(first.locator(".bonuses")).toContainText(/Первые три.*\+10%/);
        await button(first, "Вор: недоступна").click();
        await expect(first.getByRole("dialog")).toContainText("Вы в топ-3");
        await expect(button(first, "Активировать")).toHaveCount(0);
        await button(first, "Закрыть").click();
        await playSkill(last, "Вор");
        await expect(last.getByText(/^Цель: /)).toBeVisible();
      }
      await button(host, "Закрыть вопрос").click();
      if (index === 2) await expect(last.locator(".effects")).toContainText("Добыча вора+80");
      if (index === 4) {
        await expect(heading(last, "Повезло!")).toBeVisible();
        for (const page of [first, host]) await expect(page.locator(".lucky")).toContainText("Тим");
      }
    });
  }

  await test.step("the podium", async () => {
    await button(host, "Подвести итоги").click();
    await button(host, "Показать всех сразу").click();
    await expect(host.locator(".podium .winner")).toHaveCount(3);
    await expect(host.locator(".prizes .pill")).toHaveText(["1-е место", "Случайный приз"]);
    await expect(first.locator(".history summary")).toHaveCount(12);
    await Promise.all([reloadKeeps(first, ".history"), reloadKeeps(host, ".final-table")]);

    for (const page of players) {
      const questions = page.locator(".history summary b");
      await expect(questions).toHaveCount(12);
      const points = await Promise.all((await questions.all()).map(figure));
      const total = await figure(page.locator(".final-table .mine .score b"));
      expect(points.reduce((sum, it) => sum + it)).toBe(total);
    }
    await third.locator(".history summary").first().click();
    await expect(third.locator(".history [open]")).toContainText(
      /Атлантический.*Верный ответТихий/,
    );
  });

  await test.step("a second game starts clean", async () => {
    await host.getByRole("link", { name: "Новая игра" }).click();
    await button(host, /Поехали/).click();
    await button(host, "Создать игру").click();
    await expect(heading(host, "Поехали!")).toBeVisible();
    await expect(host.getByText("Пока никого.")).toBeVisible();
  });
});
