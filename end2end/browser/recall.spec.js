// Wherever a player is in the app, what needs them calls them.

import { Character } from "../support/arena.js";
import { Guest, lobby, playing, question, quiz } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { button, link, seat } from "../support/pages.js";

test("check-in calls a player from the rules, and the next game's from the check", async ({
  server,
  device,
}) => {
  const { host, players } = await lobby(server, 1, quiz(question()));
  const phone = await seat(device, players[0]);
  await button(phone, "Меню").click();
  await link(phone, "Правила").click();
  await expect(link(phone, "К игре")).toBeVisible();
  await host.call("game/start");
  await phone.waitForURL(`**/g/${host.game}`);

  await players[0].call("game/confirm");
  await expect(phone.locator(".option").first()).toBeVisible();
  await host.call("game/next", { index: 0 });
  await host.call("game/podium", { place: 1 });
  const asked = phone.waitForResponse("**/account/summons");
  await link(phone, "Проверить игру").click();
  await asked;
  await expect(phone.getByText("Имена и места совпадают")).toBeVisible();
  Object.assign(host, await host.call("game/again"));
  await host.call("game/start");
  await phone.waitForURL(`**/g/${host.game}`);
});

test("someone who walks away from a question is left alone until the next", async ({
  server,
  device,
}) => {
  const { host, players } = await playing(server, 1);
  const phone = await seat(device, players[0]);
  await button(phone, "Меню").click();
  await link(phone, "На главную").click();
  const call = await link(phone, "Вас ждут в игре").boundingBox();
  expect((await phone.locator(".brand").boundingBox()).y).toBeGreaterThanOrEqual(
    call.y + call.height,
  );
  await host.call("game/next", { index: 0 });
  await expect(phone.getByText("Вопрос 2 из 2", { exact: true })).toBeVisible();
});

test("a fight calls its fighter from another page before the round is lost", async ({
  server,
  device,
}) => {
  const fox = await Character.land(server, await Guest.signIn(server, "Лиса"), "FIRE");
  const { fight } = await fox.call("arena/spar");
  const phone = await device({ as: fox });
  await phone.goto("/rules");
  await phone.waitForURL(`**/arena/fight/${fight}`, { timeout: 120_000 });
  await expect(phone.locator(".pad")).toBeVisible();
});

test("a fresh browser that opens the events gets one account", async ({ device }) => {
  const [phone, signIns] = [await device(), []];
  phone.on("request", (request) => request.url().endsWith("auth/guest") && signIns.push(request));
  await phone.goto("/");
  await phone.locator('a[href^="/arena/events"]').click();
  await expect(phone.locator("main.events")).toBeVisible();
  expect(signIns).toHaveLength(1);
});

test("a long question keeps its timer in sight, says that it goes on, and makes way for the verdict", async ({
  server,
  device,
}) => {
  const long = question({ text: "Очень длинный вопрос. ".repeat(60), bonuses: ["TOP_THREE"] });
  const { players } = await playing(server, 1, quiz(long));
  const phone = await seat(device, players[0], { viewport: { width: 360, height: 680 } });
  await expect(button(phone, "Листайте вниз")).toBeInViewport();
  await phone.locator(".option").last().scrollIntoViewIfNeeded();
  await expect(phone.getByRole("timer")).toBeInViewport();
  await phone.locator(".option").last().click();
  await expect(phone.locator(".verdict h2")).toBeInViewport();
});
