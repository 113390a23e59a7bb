// A tap does one thing, once, and says what came of it.

import { Character, tuned } from "../support/arena.js";
import { Guest, lobby, playing, question, quiz } from "../support/client.js";
import { LAVISH } from "../support/events.js";
import { DESKTOP, expect, test } from "../support/fixtures.js";
import { button, chooseInMenu, openEditor, seat, seatWithoutSocket } from "../support/pages.js";

const TYPED = { kind: "text", text: "Столица Исландии?", answers: ["Рейкьявик"], time_s: 600 };

test("Space is the host's next move, not the control that was clicked last", async ({
  server,
  device,
}) => {
  const { host, players } = await playing(server, 2, quiz(TYPED));
  await players[0].call("game/answer", { index: 0, text: "Осло" });
  const desk = await seat(device, host, { viewport: DESKTOP });
  await button(desk, "Засчитать").click();
  await expect(desk.locator(".host-action")).toBeEnabled();
  await expect.poll(async () => (await host.call("game/live")).typed[0].accepted).toBe(true);
  await desk.keyboard.press("Space");
  await expect.poll(async () => (await host.call("game/state")).question.stats?.right).toBe(1);
});

test("a second tap that a busy page gets late is still a second tap", async ({
  server,
  device,
}) => {
  const host = await Guest.signIn(server, "Марина");
  const { id } = await host.call("quiz/save", { quiz: quiz(question(), question(), question()) });
  const editor = await openEditor(device, host, id);
  const remove = button(editor, "Удалить вопрос");
  await remove.hover();
  const [{ x, y }, input] = [
    await remove.boundingBox(),
    await editor.context().newCDPSession(editor),
  ];
  const tap = async (timestamp) => {
    const press = { x: x + 20, y: y + 20, button: "left", clickCount: 1, timestamp };
    for (const type of ["mousePressed", "mouseReleased"])
      await input.send("Input.dispatchMouseEvent", { type, ...press });
  };
  const first = Date.now() / 1000;
  await tap(first);
  await expect(editor.getByText("Вопрос 1 из 2").first()).toBeVisible();
  await remove.hover();
  await tap(first + 0.15);
  await expect(editor.locator(".save-status")).toHaveText("Сохранено");
  expect((await host.call("quiz/get", { id })).quiz.questions).toHaveLength(2);
});

test("a double tap removes nobody unasked, and deletes one question", async ({
  server,
  device,
}) => {
  const { host } = await lobby(server, 3);
  const phone = await seat(device, host);
  await chooseInMenu(phone, "Участники");
  await button(phone, "Исключить").first().dblclick();
  await button(phone.getByRole("dialog", { name: "Исключить" }), "Исключить").dblclick();
  await expect(phone.locator(".people li")).toHaveCount(2);

  const { id } = await host.call("quiz/save", { quiz: quiz(question(), question(), question()) });
  const editor = await openEditor(device, host, id);
  await button(editor, "Удалить вопрос").dblclick();
  await expect(editor.locator(".save-status")).toHaveText("Сохранено");
  await expect
    .poll(async () => (await host.call("quiz/get", { id })).quiz.questions.length)
    .toBe(2);
  expect((await host.call("game/state")).player_count).toBe(2);
});

test("a purchase whose reply was lost is made once", async ({ server, device, consoleErrors }) => {
  consoleErrors.expected = /Failed to load/;
  await server.restart(tuned(server, LAVISH));
  const buyer = await Character.land(server, await Guest.signIn(server, "Лиса"), "FIRE");
  await buyer.call("arena/go", { place: "temple" });
  const phone = await device({ as: buyer });
  await phone.goto("/arena");
  const loseReply = (route) => route.fetch().then(() => route.abort());
  await phone.route("**/arena/buy", loseReply, { times: 1 });
  const buy = phone.locator(".wares li", { hasText: "Меч" }).getByRole("button").first();
  await buy.dblclick();
  await expect(phone.locator(".owned").last()).toBeVisible();
  await expect(buy).not.toHaveAttribute("aria-busy");
  expect((await buyer.call("arena/me")).items).toHaveLength(1);
});

test("a move made offline looks pending, and does not land on a later question", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /Failed to load/;
  const { host, players } = await playing(server, 2);
  const [desk, phone] = [await seat(device, host), await seatWithoutSocket(device, players[0])];
  await desk.route("**/game/pause", (route) => route.abort());
  await phone.route(/game\/(answer|skill)/, (route) => route.abort());
  await button(desk, "Пауза").click();
  await expect(button(desk, "Пауза")).toHaveAttribute("aria-busy", "true");
  await button(phone, /^Защита/).click();
  await phone.getByRole("dialog").locator(".primary").click();
  await expect(button(phone, "Защита: отправляется")).toBeVisible();
  await phone.locator(".option").first().click();

  await host.call("game/close", { index: 0 });
  await phone.unrouteAll();
  await expect(phone.getByText("Ответ опоздал")).toBeVisible();
  await host.call("game/next", { index: 0 });
  const refusal = desk.waitForResponse("**/game/pause");
  await desk.unrouteAll();
  expect((await refusal).status()).toBe(409);
  expect((await host.call("game/state")).deadline).toBeTruthy();
});
