import { question, quiz } from "../support/client.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { button } from "../support/pages.js";
import { launchUrl, nativeClient } from "../support/telegram.js";
import { invite, playOut, reachable } from "../support/winners.js";

test("the bot's buttons lead into the game, and the open report follows its messages", async ({
  server,
  telegram,
  device,
}) => {
  const [host, lisa, kit] = await Promise.all(
    ["Филин", "Лиса", "Кит"].map((name) => reachable(server, telegram, name)),
  );
  const launch = async (who, start) => {
    const page = await device();
    await nativeClient(page);
    await page.goto(launchUrl(server, who.person, { start }));
    return page;
  };
  await invite(telegram.group(), host, quiz(question()));
  const desk = await launch(host, host.code);
  await expect(button(desk, /^Настройки игры/)).toBeVisible();

  kit.chat.barred = "bot was blocked by the user";
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  telegram.before = (_, { chat_id }) => chat_id > 0 && released;
  await playOut(host, [lisa, kit]);
  await desk.getByRole("link", { name: "Отчёт" }).click();
  const row = (name) => desk.locator(".congratulations li", { hasText: name });
  await expect(row("Лиса")).toContainText("В пути");
  release();
  await expect(row("Лиса")).toContainText("Доставлено");
  await expect(row("Кит")).toContainText(/Не дошло.*заблокировал.*упомянул/);

  const { web_app } = lisa.chat.posts[0].buttons[0];
  const page = await launch(lisa, new URL(web_app.url).searchParams.get("tgWebAppStartParam"));
  await expect(page.locator(".podium")).toContainText("Лиса");
});
