import { guest, lobby } from "../support/client.js";
import { downloadBy, pick } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";
import { button, link, seat } from "../support/pages.js";
import { balancedLobby, changed, playOut } from "../support/records.js";

const spaced = (hex) => hex.match(/.{8}/g).join(" ");

test("past twelve players a classic lobby advises balanced rules, and the cards follow", async ({
  server,
  device,
}) => {
  const { host, players } = await lobby(server, 12);
  await host.call("game/rules", { rules: "classic" });
  const [desk, phone] = [await seat(device, host), await seat(device, players[0])];
  await button(phone, /Сильна в толпе/).click();
  await expect(phone.locator(".traits")).toContainText(
    /ещё 5\sочков за каждого игрока в зале\.Водоворот/,
  );
  await expect(button(desk, /^Классические/)).toHaveAttribute("aria-pressed", "true");
  await expect(desk.locator(".advice")).toHaveAttribute("hidden");

  await guest(server, "Тринадцатый", host.code);
  await expect(desk.getByText(/В зале 13\sигроков/)).toBeInViewport();
  await button(desk, "Включить сбалансированные").click();
  await expect(desk.locator(".advice")).toBeHidden();
  await expect(phone.getByRole("alert")).toHaveText("Теперь действуют: Сбалансированные правила");
  await expect(phone.locator(".traits")).toContainText("Предел — 1,6% стоимости вопроса");

  const rules = phone;
  await link(phone, "Сбалансированные правила").click();
  await expect(rules.getByLabel("Игроков в зале")).toBeEnabled();
  await button(rules, "Вода").click();
  await rules.getByLabel("Игроков в зале").fill("100");
  await expect(button(rules, /^Эмпатия/)).toContainText("+16");
  await link(rules, "English").click();
  await expect(rules.locator("#about-bonuses")).toContainText("Neither goes past 16%.");
  await expect(button(rules, "Water")).toBeEnabled();
  await link(rules, /^Classic/).click();
  await button(rules, "Water").click();
  await rules.getByLabel("Players in the room").fill("100");
  await expect(button(rules, /^Empathy/)).toContainText("+500");
});

test("a player checks a game in the browser, and a stranger checks its file", async ({
  server,
  device,
}) => {
  const room = await balancedLobby(server);
  const page = await seat(device, room.players[1]);
  await expect(page.getByText(spaced(room.hash))).toBeHidden();
  await page.getByText("Проверить игру").click();
  await expect(page.getByText(spaced(room.hash))).toBeVisible();
  await playOut(room);
  const { seed } = await room.host.call("game/podium", { place: 1 });
  await link(page, "Проверить игру").click();
  await expect(page.getByText(spaced(seed))).toBeAttached();
  await expect(page.locator(".finding h2")).toHaveText("Всё сходится");
  await expect(page.getByText("Такой же отпечаток это устройство видело")).toBeVisible();
  await expect(page.locator(".own-answers").getByRole("img", { name: "Неверно" })).toHaveCount(2);

  const { name, bytes } = await downloadBy(page, button(page, "Скачать запись"));
  expect(name).toBe("Pantry (запись).json");
  const record = JSON.parse(bytes.toString());

  // As if the server had shown one hash in the lobby and played with another seed.
  await page.evaluate(
    (game) => localStorage.setItem(`stihia.hash.${game}`, `"${"0".repeat(64)}"`),
    room.host.game,
  );
  await page.reload();
  await expect(page.locator(".differences li")).toHaveText([
    /^Во время игры показывали отпечаток жребия 0{64}/,
  ]);

  const stranger = await device();
  await stranger.goto("/rules");
  await link(stranger, "Проверить запись игры").click();
  const calls = [];
  stranger.on("request", (request) => request.method() === "POST" && calls.push(request.url()));
  const choose = (text) => pick(stranger, "record.json", Buffer.from(text));
  await choose("Вопрос;Ответ");
  await expect(stranger.getByRole("alert")).toContainText("Это не запись игры");
  await choose(`\uFEFF${JSON.stringify(record)}`);
  await expect(stranger.locator(".finding h2")).toHaveText("Всё сходится");
  await expect(stranger.getByText("Сравните отпечаток с тем, что был в лобби")).toBeVisible();
  await button(stranger, "Проверить другой файл").click();
  await choose(
    JSON.stringify(
      changed(record, (it) => Object.assign(it.table[0], { name: "<b>Ы</b>", total_points: 5 })),
    ),
  );
  await expect(stranger.locator(".differences li")).toHaveText([
    /^Итог игрока <b>Ы<.b>: в записи 5, по пересчёту \d/,
  ]);
  expect(calls).toEqual([]);
});
