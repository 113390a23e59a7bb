import { book, DAY, ladder, linkClub, playInOrder } from "../support/clubs.js";
import { expect, test } from "../support/fixtures.js";
import { button, field, link } from "../support/pages.js";

test("a finished night's code leads to its race, which can be left and taken up again", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 404/;
  const { host, members, club } = await linkClub(server, ["Оля"]);
  const { game, code } = await book(host, club, ladder("Вечер", 2));
  await playInOrder(host, members);
  await host.call("solo/create", { game, club, closes_at: Date.now() + DAY });

  const page = await device();
  await page.goto(`/j/${code}`);
  await field(page, "Ваше имя").fill("Соня");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Вечер уже прошёл")).toBeVisible();
  await button(page, "Начать").click();
  await page.locator(".option").first().click();
  await link(page, "Продолжить позже").click();
  await page.locator(".solos a").click();
  await button(page, "Следующий вопрос").click();
  await expect(page.getByText("Вечер 2?")).toBeVisible();
});

test("a second host takes the console of a night that another has booked", async ({
  server,
  device,
}) => {
  const { host, members, club } = await linkClub(server, ["Глеб"]);
  await host.call("club/role", { club, user: members[0].id, role: "host" });
  const { game, code } = await book(host, club, ladder("Вечер"), { starts_at: Date.now() + DAY });
  await host.call("game/announce", { game });

  const [own, page] = [await device({ as: host }), await device({ as: members[0] })];
  for (const it of [own, page]) await it.goto(`/my/club/${club}`);
  await expect(link(own, "К пульту игры")).toHaveAttribute("href", `/g/${game}`);
  await expect(link(page, "Войти")).toHaveAttribute("href", `/j/${code}`);
  await button(page, "Изменить вечер").click();
  await button(page, "Вести этот вечер").click();
  await page.locator("dialog .danger").click();
  await expect(button(page, "Настройки игры")).toBeVisible();
});
