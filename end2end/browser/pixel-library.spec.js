import { admin } from "../support/bot-api/chat.js";
import { volcanoPng } from "../support/files.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { button, field } from "../support/pages.js";
import { Club, describe, screenshot } from "../support/pixel.js";
import { launchUrl, nativeClient, telegramUser } from "../support/telegram.js";

test("an admin fills the library from the bot's button, and /newgame plays it", async ({
  server,
  telegram,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 40[03]/;
  const club = await Club.open(server, telegram);
  const start = new URL(club.welcome.buttons[1].url).searchParams.get("startapp");
  const page = await device();
  await nativeClient(page);
  await page.goto(launchUrl(server, club.owner, { start }));
  await expect(page.getByText("Загадок пока нет")).toBeVisible();

  await button(page, "Добавить загадку").click();
  await field(page, "Название").fill("Тоторо");
  // A tap outside the form leaves it as it is.
  await page.mouse.click(4, 4);
  await page.getByLabel("Другие названия").fill("Totoro\nとなりのトトロ");
  await button(page, "Сохранить").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("не меньше 2");
  const files = {
    "a.png": volcanoPng(),
    "notes.png": Buffer.from("text"),
    "b.png": screenshot(7),
    "c.png": screenshot(8),
  };
  await page
    .locator("input[type=file]")
    .setInputFiles(
      Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "image/png" })),
    );
  await expect(page.locator(".shots img")).toHaveCount(3);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "notes.png: Не удалось открыть",
  );
  await button(page, "Сделать первым: скриншот 3").click();
  await button(page, "Убрать скриншот 2").click();
  await button(page, "Сохранить").click();
  await expect(page.locator(".puzzle")).toHaveText(/Тоторо.*Скриншотов: 2/);

  const fox = club.member("Лиса");
  const own = telegram.privateChat(fox);
  const card = await own.after(
    () => own.say(fox, "/newgame"),
    /Название: Тоторо\nДругие названия: Totoro · となりのトトロ/,
  );
  const first = await club.chat.after(() => own.press(fox, card, /Начать/), /Новый раунд/);
  expect(describe(first.photos[0])).toBe("8 in 12");

  const second = await device({ as: await telegramUser(server, fox) });
  await second.goto(`/my/pixel/${club.chat.id}`);
  await expect(second.getByText("только администраторы этой группы")).toBeVisible();
  club.chat.members.set(fox.id, admin());
  await second.goto("/my/pixel");
  await second.getByRole("link", { name: "Киноклуб" }).click();
  await expect(second.locator(".puzzle")).toHaveText(/^Сыграна.*Чужая загадка.*Филин/);
  await button(second, /^Удалить загадку:/).click();
  await button(second, "Удалить загадку").click();
  await expect(second.getByText("Загадок пока нет")).toBeVisible();
  expect(describe((await club.ask(fox, "/status")).photos[0])).toBe("8 in 12");
});
