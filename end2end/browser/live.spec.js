// What a real page asks of the server. The load generator's page asks for the same.

import { BRISK, Character, strikeOn, tuned } from "../support/arena.js";
import { guest, lobby, playing, question, quiz, RIGHT, untilQuestion } from "../support/client.js";
import { LAVISH, planned } from "../support/events.js";
import { expect, test } from "../support/fixtures.js";
import { button, heading, joinAs, seat } from "../support/pages.js";

/** Lists the page's calls by either way, and counts the beats that it hears. */
function eavesdrop(page) {
  const seen = { calls: [], beats: 0 };
  page.on("request", (request) => {
    const [, name] = request.url().split("/api/v1/");
    if (name) seen.calls.push(name);
  });
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => {
      const [, way, name] = payload.match(/^42\d*\["(call|follow)",(?:\d+,)?"(.*?)"/) ?? [];
      if (name) seen.calls.push(`${way} ${name}`);
    });
    socket.on("framereceived", ({ payload }) => {
      if (payload.includes("quiz:beat")) seen.beats++;
    });
  });
  return seen;
}

test("over a question and half a minute of talk, a player's page makes one call", async ({
  server,
  device,
}) => {
  const { host, players } = await lobby(server, 20, quiz(question()));
  const page = await device();
  const seen = eavesdrop(page);
  await page.goto(`/j/${host.code}`);
  await joinAs(page, "Оля");
  await expect(page.locator(".roster")).toContainText("Оля");
  await guest(server, "Поздний", host.code).then((it) => players.push(it));
  await expect(page.locator(".roster")).toContainText("Поздний");
  await host.call("game/start");
  await Promise.all(players.map((it) => it.call("game/confirm")));
  await button(page, "Участвую").click();
  await untilQuestion(host);
  await expect(page.locator(".pad")).toBeVisible();
  expect(new Set(seen.calls.splice(0))).toEqual(
    new Set(["game/check-code", "auth/guest", "game/join", "game/invite", "call game/confirm"]),
  );

  await Promise.all(players.map((it) => it.answer(0, RIGHT)));
  await page.locator(".option").nth(RIGHT).click();
  await expect.poll(async () => (await host.call("game/live")).votes[RIGHT]).toBe(22);
  await host.call("game/close", { index: 0 });
  await expect(page.locator(".leaders li")).toHaveCount(5);
  await expect(page.locator(".standing")).toBeVisible();
  seen.beats = 0;
  await expect.poll(() => seen.beats, { timeout: 90_000 }).toBeGreaterThanOrEqual(9);
  expect(seen.calls.splice(0)).toEqual(["call game/answer"]);

  await host.call("game/next", { index: 0 });
  await expect(page.locator(".podium")).toBeVisible();
  await host.call("game/podium", { place: 1 });
  await expect.poll(() => seen.calls.toSorted()).toEqual(["game/my-score", "game/titles"]);
});

test("a crowd's player is told the newest names, and the host follows more", async ({
  server,
  device,
}) => {
  const { host, players } = await lobby(server, 60);
  const [phone, desk] = [await device({ as: players[0] }), await device({ as: host })];
  const seen = eavesdrop(phone);
  for (const page of [phone, desk]) await page.goto(`/g/${host.game}`);
  await expect(phone.locator(".roster .chip")).toHaveCount(12);
  await expect(desk.locator(".roster .chip")).toHaveCount(50);
  const late = await guest(server, "Поздний", host.code);
  for (const page of [phone, desk]) await expect(page.locator(".roster")).toContainText("Поздний");
  await expect(phone.locator(".roster")).toContainText(/ещё\s49/);
  await host.call("game/kick", { user: late.id });
  await expect(phone.locator(".roster")).not.toContainText("Поздний");
  await host.call("game/start");
  const newest = (await host.call("game/roster")).items.at(-1);
  await players.find((it) => it.id === newest.id).call("game/confirm");
  await expect(phone.locator(".roster .confirmed")).toHaveCount(1);
  expect(seen.calls.filter((it) => it.includes("roster"))).toEqual([]);
});

test("with no socket, the lobby still shows who has come", async ({ server, device }) => {
  const { host, players } = await lobby(server, 2);
  const page = await device({ as: players[0] });
  await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await page.goto(`/g/${host.game}`);
  await expect(page.locator(".roster .chip")).toHaveCount(2);
  await guest(server, "Поздний", host.code);
  await expect(page.locator(".roster")).toContainText("Поздний");
});

test("the console follows the answers, and asks for nothing more", async ({ server, device }) => {
  const { host, players } = await playing(server, 3);
  const page = await device({ as: host });
  const seen = eavesdrop(page);
  await page.goto(`/g/${host.game}`);
  await expect.poll(() => seen.calls).toContain("follow game/live");
  await expect.poll(() => seen.calls).toContain("follow game/activations");
  seen.calls.length = 0;
  await players[0].call("game/skill", { index: 0, skill: "BOOST" });
  await expect(page.locator(".pill", { hasText: "Усиление" }).first()).toBeVisible();
  for (const player of players) await player.answer(0, RIGHT);
  await host.call("game/close", { index: 0 });
  await expect(button(page, "Следующий вопрос")).toBeVisible();
  expect(seen.calls).toEqual([]);
});

test("an answer in one tab shows in the other", async ({ server, device }) => {
  const { players } = await playing(server, 2);
  const [first, second] = [await seat(device, players[0]), await seat(device, players[0])];
  await expect(second.locator(".pad")).toBeVisible();
  await first.locator(".option").nth(RIGHT).click();
  await expect(heading(second, "Верно!")).toBeVisible();
});

for (const lost of ["the answer", "its acknowledgement"]) {
  test(`when the socket loses ${lost}, the answer is counted once`, async ({
    server,
    device,
    consoleErrors,
  }) => {
    consoleErrors.expected = /status of 409/;
    const { host, players } = await playing(server, 2);
    const page = await device({ as: players[0] });
    const line = { greeted: false, dropped: 0 };
    const pass = (to, losing) => (message) => {
      line.greeted ||= message.includes("quiz:beat");
      if (losing && /^4[23]\d/.test(message)) line.dropped++;
      else to.send(message);
    };
    await page.routeWebSocket(/socket\.io/, (socket) => {
      const upstream = socket.connectToServer();
      socket.onMessage(pass(upstream, lost === "the answer"));
      upstream.onMessage(pass(socket, lost !== "the answer"));
    });
    await page.goto(`/g/${host.game}`);
    await expect.poll(() => line.greeted).toBe(true);
    await page.locator(".option").nth(RIGHT).click();
    await expect(heading(page, "Верно!")).toBeVisible();
    expect([line.dropped, (await host.call("game/live")).votes]).toEqual([1, [0, 1, 0]]);
  });
}

test("the Arena's map, a fight and its onlooker are kept current with no fetch", async ({
  server,
  device,
}) => {
  await server.restart(tuned(server, BRISK));
  const fox = await Character.land(server, "Лиса", "FIRE");
  const otter = await Character.land(server, "Выдра", "WATER");
  const [page, onlooker] = [await device({ as: fox }), await device({ as: otter })];
  const [seen, looked] = [eavesdrop(page), eavesdrop(onlooker)];
  await page.goto("/arena");
  await expect.poll(() => seen.calls).toContain("follow arena/island");
  await expect.poll(() => seen.calls).toContain("account/summons");
  const fetches = (calls) => calls.filter((it) => !/^follow |stir$/.test(it));
  expect(fetches(seen.calls.splice(0)).sort()).toEqual(["account/summons", "arena/island"]);
  const whale = await Character.land(server, "Кит", "WATER");
  await expect(page.locator(".who-is-here")).toContainText("Кит");

  const fight = await whale.attack(fox);
  await expect(page.locator(".answering .question")).toContainText("Раунд 1");
  await onlooker.goto(`/arena/fight/${fight}`);
  await expect.poll(() => looked.calls).toContain("follow arena/log");
  await strikeOn(page, false);
  await expect(heading(page, "Ответ принят")).toBeVisible();
  looked.calls.length = 0;
  const deeds = await onlooker.locator(".deeds li").count();
  await whale.call("arena/status", { fight, open: false });
  await whale.call("arena/surrender", { fight });
  await expect.poll(() => onlooker.locator(".deeds li").count()).toBeGreaterThan(deeds);
  expect([fetches(seen.calls), fetches(looked.calls)]).toEqual([["arena/answer"], []]);
});

test("an event's creator, whose page has two views, follows both", async ({ server, device }) => {
  await server.restart(tuned(server, LAVISH));
  const { creator, event, order } = await planned(server);
  const page = await device({ as: creator });
  const seen = eavesdrop(page);
  await page.goto(`/arena/events/${event}`);
  await expect.poll(() => seen.calls).toContain("follow event/estate");
  seen.calls.length = 0;
  await order("describe", { text: "Приходите с чаем" });
  await expect(page.getByText("Приходите с чаем")).toBeVisible();
  expect(seen.calls.filter((it) => it.includes("event/get"))).toEqual([]);
});
