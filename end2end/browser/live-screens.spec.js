// What is on a screen follows the game without a reload, and all of it is in sight.

import { duel } from "../support/arena.js";
import { begin, Guest, lobby, playing, question, quiz, RIGHT } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { button, seat } from "../support/pages.js";

test("an onlooker's log follows a running fight", async ({ server, device }) => {
  const { attacker, fight } = await duel(server);
  const owl = await Guest.signIn(server, "Сова");
  await owl.call("arena/enter", { faction: "AIR" });
  const phone = await device({ as: owl });
  await phone.goto(`/arena/fight/${fight}`);
  await expect(phone.locator(".deeds li")).toHaveText([/нападает/]);
  await attacker.call("arena/status", { fight, open: false });
  await expect(phone.locator(".deeds li")).toHaveText([/закрывает/, /нападает/]);
});

test("the big screen shows every one of twenty prize winners", async ({ server, device }) => {
  const places = Array.from({ length: 20 }, (_, n) => n + 1);
  const { host, players } = await lobby(server, places.length + 1, quiz(question()));
  await host.call("game/prizes", { places });
  await begin({ host, players });
  await Promise.all(players.map((player) => player.answer(0, RIGHT)));
  await host.call("game/next", { index: 0 });
  await host.call("game/podium", { place: 1 });
  const screen = await device({ viewport: { width: 1280, height: 720 } });
  await screen.goto((await host.call("game/invite")).screen_path);
  const winners = screen.locator(".prizes li");
  // Three are on the podium, and one has the random prize.
  await expect(winners).toHaveCount(places.length - 3 + 1);
  for (const row of [winners.first(), winners.last()])
    await expect(row).toBeInViewport({ ratio: 1 });
});

test("the console does not say that all have answered because one who had was removed", async ({
  server,
  device,
}) => {
  const { host, players } = await playing(server, 3);
  const desk = await seat(device, host);
  for (const player of players.slice(0, 2)) await player.answer(0, 0);
  await expect(desk.locator(".answered")).toHaveText("Ответили 2 из 3");
  await host.call("game/kick", { user: players[0].id });
  await expect(desk.locator(".answered")).toHaveText("Ответили 1 из 2");
  await desk.reload();
  await expect(desk.locator(".answered")).toHaveText("Ответили 1 из 2");
});

test("at twice the size of text, the verdict, the names and the menu are all there", async ({
  server,
  device,
}) => {
  const { host, players } = await playing(
    server,
    5,
    quiz(question({ bonuses: ["PROGRESSIVE_BONUS"] })),
  );
  const phone = await seat(device, players[0], { viewport: { width: 360, height: 680 } });
  await phone.locator(".option").nth(RIGHT).click();
  await expect(phone.locator(".verdict h2")).toBeVisible();
  await phone.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await host.call("game/close", { index: 0 });
  await expect(phone.locator(".my-place")).toBeVisible();
  await expect(button(phone, "Меню")).toBeInViewport({ ratio: 1 });
  const verdict = await phone.locator(".verdict h2").boundingBox();
  expect(verdict.width).toBeGreaterThan(verdict.height);
  await host.call("game/next", { index: 0 });
  await host.call("game/podium", { place: 1 });
  await expect(phone.locator(".podium")).toBeVisible();
  const name = phone.locator("ol.table bdi").first();
  await expect(name).toBeVisible();
  expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("someone who missed check-in can watch from a new tab", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 403/;
  const { host, players } = await lobby(server, 2);
  const closed = await seat(device, players[0]);
  await expect(button(closed, "Меню")).toBeVisible();
  const tab = await closed.context().newPage();
  await closed.close();
  await host.call("game/start");
  await players[1].call("game/confirm");
  await host.call("game/begin");
  await tab.goto(`/g/${host.game}`);
  await expect(tab.getByRole("link", { name: "Смотреть игру" })).toBeVisible();
});
