import { begin, lobby, playing, question, quiz, RIGHT } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { button, heading, seat, seatWithoutSocket } from "../support/pages.js";

const NO_CONNECTION = /net::ERR_|WebSocket connection/;

test("an answer given while the server is down arrives once it is back", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = NO_CONNECTION;
  const { host, players } = await playing(server, 1);
  const page = await seat(device, players[0]);
  await expect(page.locator(".pad")).toBeVisible();
  await server.kill();
  await button(page, /Pepper/).click();
  await expect(page.getByText("Отправляем ответ…")).toBeVisible();
  await expect(page.getByText("Нет связи.")).toBeVisible();

  await server.start();
  await expect(heading(page, "Верно!")).toBeVisible();
  await expect(page.getByText("Нет связи.")).toBeHidden();
  await host.call("game/next", { index: 0 });
  await expect(page.locator(".question")).toContainText("Вопрос 2 из 2");
});

test("an answer whose acknowledgement is lost is shown, and counted once", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /net::ERR_|status of 409/;
  const { host, players } = await playing(server, 1);
  const page = await seatWithoutSocket(device, players[0]);
  const loseReply = (route) => route.fetch().then(() => route.abort());
  await page.route("**/game/answer", loseReply, { times: 1 });
  await button(page, /Pepper/).click();
  await expect(heading(page, "Верно!")).toBeVisible();
  expect((await host.call("game/live")).votes).toEqual([0, 1, 0]);
});

test("with WebSockets blocked the game goes on by polling", async ({ server, device }) => {
  const game = await lobby(server, 1);
  const page = await seatWithoutSocket(device, game.players[0]);
  await expect(heading(page, "Выберите стихию")).toBeVisible();
  await begin(game);
  await page.locator(".option").nth(RIGHT).click();
  await expect(heading(page, "Верно!")).toBeVisible();
  await game.host.call("game/close", { index: 0 });
  await expect(page.locator(".standing")).toBeVisible();
});

test("the countdown ignores a device clock that is five minutes off", async ({
  server,
  device,
}) => {
  const { host, players } = await playing(server, 1);
  const page = await device({ as: players[0] });
  await page.clock.setSystemTime(Date.now() + 300_000);
  await page.goto(`/g/${host.game}`);
  const { deadline } = await host.call("game/state");
  const secondsLeft = () => (deadline - Date.now()) / 1000;
  // In the middle of a second, only a countdown within half a second shows the true figure.
  const agrees = async () => {
    const [before, text, after] = [
      secondsLeft(),
      await page.getByRole("timer").innerText(),
      secondsLeft(),
    ];
    const shown = text.split(":").reduce((minutes, seconds) => minutes * 60 + Number(seconds));
    return after <= shown - 0.5 && shown - 0.5 <= before + 0.1 && before <= shown;
  };
  await expect.poll(agrees, { intervals: [10], timeout: 60_000 }).toBe(true);
});

test("a page whose WebAssembly cannot start says so", async ({ device, consoleErrors }) => {
  consoleErrors.expected = /net::ERR_|Failed to fetch/;
  const page = await device();
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("/");
  await expect(page.locator("#cannot-start")).toBeVisible();
});

test("ticked options are sent before the time runs out", async ({ server, device }) => {
  const { players } = await playing(server, 1, quiz(question({ correct: [0, 2] })));
  const page = await seatWithoutSocket(device, players[0]);
  // The page is told that the time is nearly up, while the server leaves the test all it needs.
  let [nearlyUp, deadline] = [false];
  await page.route("**/game/state", async (route) => {
    const state = await (await route.fetch()).json();
    if (nearlyUp) deadline ??= state.server_time + 2500;
    await route.fulfill({ json: { ...state, deadline: deadline ?? state.deadline } });
  });
  for (const name of [/Salt/, /Sugar/]) await button(page, name).click();
  nearlyUp = true;
  await expect(heading(page, "Верно!")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
