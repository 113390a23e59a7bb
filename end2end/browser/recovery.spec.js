import { lobby, playing, RIGHT } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { button, chooseInMenu, field, heading, seat, seatWithoutSocket } from "../support/pages.js";

/** Passes the page's sockets through, until `freeze` leaves the open ones hanging. */
async function freezableSockets(page) {
  const sockets = {
    opened: 0,
    frozen: 0,
    freeze: () => Object.assign(sockets, { frozen: sockets.opened }),
  };
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const number = ++sockets.opened;
    socket
      .connectToServer()
      .onMessage((message) => number > sockets.frozen && socket.send(message));
  });
  return sockets;
}

/** Stops the requests to `url`. `first` gives the first one's route, for the test to send on. */
async function hold(page, url) {
  let resolve;
  const first = new Promise((it) => {
    resolve = it;
  });
  await page.route(url, (route) => resolve(route));
  return { first };
}

const WAKE_UPS = {
  "a change of network": () => dispatchEvent(new Event("online")),
  "being minimised": () => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })),
};

for (const [cause, wakeUp] of Object.entries(WAKE_UPS)) {
  test(`after ${cause} the same player has a new socket and one answer`, async ({
    server,
    device,
  }) => {
    const { host, players } = await playing(server, 1);
    const page = await device({ as: players[0] });
    const sockets = await freezableSockets(page);
    await page.goto(`/g/${host.game}`);
    await page.locator(".option").nth(RIGHT).click();
    await expect(heading(page, "Верно!")).toBeVisible();
    await expect.poll(() => sockets.opened).toBe(1);
    sockets.freeze();
    await host.call("game/next", { index: 0 });
    await page.evaluate(wakeUp);
    await expect.poll(() => sockets.opened).toBe(2);
    await expect(page.locator(".question")).toContainText("Вопрос 2 из 2");
    await page.locator(".option").nth(RIGHT).click();
    await expect(heading(page, "Верно!")).toBeVisible();
    expect((await host.call("game/live")).votes).toEqual([0, 1, 0]);
  });
}

test("a socket that dies in silence between questions does not cost the next", async ({
  server,
  device,
}) => {
  const { host, players } = await playing(server, 1);
  await host.call("game/close", { index: 0 });
  const page = await device({ as: players[0] });
  // It greets, promises a ping within the hour, and says nothing more.
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.onMessage((message) => message.startsWith("40") && socket.send("40{}"));
    socket.send('0{"pingInterval":3600000}');
  });
  await page.goto(`/g/${host.game}`);
  await expect(page.locator(".leaders li")).toBeVisible();
  await host.call("game/next", { index: 0 });
  await expect(page.locator(".pad")).toBeVisible();
});

test("check-in is sent again after a proxy's error", async ({ server, device, consoleErrors }) => {
  consoleErrors.expected = /status of 502/;
  const { host, players } = await lobby(server, 2);
  await host.call("game/start");
  const page = await seatWithoutSocket(device, players[0]);
  await page.route("**/game/confirm", (route) => route.fulfill({ status: 502, body: "<h1>Bad" }), {
    times: 2,
  });
  await button(page, "Участвую").click();
  await expect(page.getByText("Вы в игре")).toBeVisible();
});

test("a player who leaves gets home, though a fetch on its way is refused first", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 403/;
  const { players } = await lobby(server, 1);
  const page = await seat(device, players[0]);
  await chooseInMenu(page, "Выйти из игры");
  const [fetches, leaves] = [await hold(page, "**/game/state"), await hold(page, "**/game/leave")];
  await page.evaluate(WAKE_UPS["a change of network"]);
  const stale = await fetches.first;
  await button(page, "Выйти из игры").click();

  const leave = await leaves.first;
  const left = await leave.fetch();
  const refused = page.waitForEvent("requestfinished", (it) => it === stale.request());
  await stale.continue();
  expect((await (await refused).response()).status()).toBe(403);
  await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle)));
  await leave.fulfill({ response: left });
  await expect(field(page, "Код игры")).toBeVisible();
});

test("a reply that stalls in mid-body is given up on", async ({ server, device }) => {
  const { host, players } = await lobby(server, 1);
  const page = await device({ as: players[0] });
  await page.addInitScript(() => {
    const fetchWhole = window.fetch;
    window.fetch = async (request, ...rest) => {
      if (!request.url?.endsWith("game/state")) return fetchWhole(request, ...rest);
      window.fetch = fetchWhole;
      return new Response(new ReadableStream());
    };
  });
  await page.goto(`/g/${host.game}`);
  await expect(heading(page, "Выберите стихию")).toBeVisible();
});

test("an old tab reloads once after a release, even if it gets the old page again", async ({
  server,
  device,
}) => {
  const { host, players } = await playing(server, 1);
  const page = await seat(device, players[0]);
  let loads = 0;
  page.on("domcontentloaded", () => loads++);
  await page.route("**/api/**", async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), "x-stihia-build": "newer" },
    });
  });
  await host.call("game/next", { index: 0 });
  await page.evaluate(WAKE_UPS["a change of network"]);
  await expect.poll(() => loads).toBe(1);
  await page.locator(".option").nth(RIGHT).click();
  await expect(heading(page, "Верно!")).toBeVisible();
  await host.call("game/abort");
  await expect(heading(page, "Игра прервана")).toBeVisible();
  expect(loads).toBe(1);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a lazy part of a game is fetched again until it comes", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /net::ERR_|Failed to fetch/;
  const { host, players } = await playing(server, 1);
  const page = await device({ as: players[0] });
  await page.route("**/split_playing*", (route) => route.abort(), { times: 3 });
  await page.goto(`/g/${host.game}`);
  await expect(page.locator(".pad")).toBeVisible();
});

test("a tab whose lazy page has gone with a release reloads into that page", async ({
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 40[14]|HTTP status code/;
  const page = await device();
  await page.goto("/");
  await expect(button(page, "Войти")).toBeEnabled();
  let isOldTab = true;
  page.on("domcontentloaded", () => {
    isOldTab = false;
  });
  const reply = (it) => (route) => (isOldTab ? route.fulfill(it) : route.continue());
  await page.route("**/split_rules*", reply({ status: 404 }));
  await page.route(
    "**/api/**",
    reply({ status: 401, json: {}, headers: { "x-stihia-build": "newer" } }),
  );
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("link", { name: "Правила" }).click(),
  ]);
  await expect(page.locator(".choice").first()).toBeEnabled();
});

test("a page that is first opened offline says so, and comes with the connection", async ({
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /net::ERR_|Failed to fetch|status of 401/;
  const page = await device();
  await page.goto("/");
  await expect(button(page, "Войти")).toBeEnabled();
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Правила" }).click();
  await expect(page.getByText("Страница откроется сама")).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.locator(".choice").first()).toBeEnabled();
});
