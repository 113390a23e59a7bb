// Stops at the screens that speak of the bot.

import { expect } from "@playwright/test";
import { OWNER } from "./bot-api/chat.js";
import { NEVER } from "./bot-api/index.js";
import { Guest, question, quiz } from "./client.js";
import { volcanoPng } from "./files.js";
import { DESKTOP, PHONE } from "./fixtures.js";
import { Club, screenshot } from "./pixel.js";
import { telegramUser, WITH_BOT } from "./telegram.js";
import { invite, playOut, reachable, reaches } from "./winners.js";

const NAMES = ["Лиса", "Северный ветер с далёких Курильских островов", "Кит", "Сова"];

/** Calls `visit(name, page)` at each screen. `look` is passed to every device. */
export async function botTour({ server, telegram, device, visit, look }) {
  await server.restart(WITH_BOT);
  const host = await reachable(server, telegram, "Филин");
  await invite(telegram.group(), host, { ...quiz(question()), title: "Пятничный вечер" });
  const players = await Promise.all(NAMES.map((name) => reachable(server, telegram, name)));
  players[1].chat.barred = "bot can't initiate conversation with a user";
  players[2].chat.barred = "bot was blocked by the user";
  telegram.before = (_, { chat_id }) => chat_id === players[3].telegram_id && NEVER;
  await playOut(host, [...players, await Guest.signIn(server, "Барсук")], { places: [1, 2, 3, 4] });
  await expect.poll(async () => (await reaches(host)).Кит).toBe("blocked, mentioned");

  for (const [size, viewport] of Object.entries({ desk: DESKTOP, phone: PHONE })) {
    const page = await device({ as: host, ...look, viewport });
    await page.goto(`/my/report/${host.game}`);
    await expect(page.locator(".congratulations li")).toHaveCount(5);
    await visit(`congratulations-${size}`, page);
  }

  const club = await Club.open(server, telegram);
  for (const title of ["Ветер крепчает", "Сад изящных слов"])
    await club.stock([title], [volcanoPng(), volcanoPng(480, 270)]);
  const keeper = await telegramUser(server, club.owner);
  club.owner = club.member("Сова");
  club.chat.members.set(club.owner.id, OWNER);
  await club.stock(["Тоторо"], [screenshot(1), screenshot(2)]);
  for (const [size, viewport] of Object.entries({ desk: DESKTOP, phone: PHONE })) {
    const page = await device({ as: keeper, ...look, viewport });
    await page.goto(`/my/pixel/${club.chat.id}`);
    await expect(page.locator(".puzzle")).toHaveCount(3);
    await visit(`pixel-library-${size}`, page);
    await page.locator(".puzzle:has(img) button").first().click();
    await expect(page.locator(".shots img")).toHaveCount(2);
    await visit(`pixel-entry-${size}`, page);
  }
}
