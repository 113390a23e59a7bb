import { sign } from "@tma.js/init-data-node";
import { begin, Guest, lobby, post } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { BOT_TOKEN, initData, MINI_APP, telegramUser, WITH_TELEGRAM } from "../support/telegram.js";

const HOUR = 3_600_000;
const OLYA = { id: 2 ** 52 - 1, first_name: "Оля & Co = 100% +1", last_name: "</b>" };
const signIn = (server, init_data) => post(server, "auth/telegram", { init_data });

test("signed launch data signs in, twice, and nothing else does", async ({ server }) => {
  expect((await signIn(server, initData(OLYA))).status).toBe(401);
  await server.restart(WITH_TELEGRAM);

  const old = initData(OLYA, { age: 23 * HOUR });
  for (const reply of [await signIn(server, old), await signIn(server, old)]) {
    expect(reply.body.user).toMatchObject({
      telegram_id: OLYA.id,
      name: "Оля & Co = 100% +1 </b>",
    });
  }
  const refused = [
    initData(OLYA, { age: 25 * HOUR }),
    initData(OLYA, { age: -HOUR }),
    old.replace(String(OLYA.id), "1"),
    sign({ user: OLYA }, "778:another-bot", new Date()),
    sign({}, BOT_TOKEN, new Date()),
    "",
  ];
  for (const data of refused) {
    expect(await signIn(server, data)).toMatchObject({
      status: 401,
      body: { code: "unauthenticated" },
    });
  }
  const renamed = await telegramUser(server, {
    id: OLYA.id,
    first_name: "я".repeat(60),
    last_name: "Смирнова",
  });
  expect((await renamed.call("account/me")).name).toBe(`${"я".repeat(60)} Сми`);
  expect(server.log).not.toMatch(/hash=|an-invented-token/);
});

test("invitations lead to the Mini App, and guests can be turned off", async ({ server }) => {
  const { host } = await lobby(server, 0);
  await server.restart({
    ...WITH_TELEGRAM,
    STIHIA_MINI_APP_URL: "@stihia_test_bot",
    STIHIA_NO_GUESTS: "true",
  });
  expect((await post(server, "auth/guest", { name: "Оля" })).status).toBe(403);
  expect(await host.refusal("game/state")).toBe("401 unauthenticated");

  const player = await (await telegramUser(server, OLYA)).join(host.code);
  expect(await player.call("game/invite")).toMatchObject({
    url: `${MINI_APP}?startapp=${host.code}`,
    web_url: `${server.url}/j/${host.code}`,
    screen_path: null,
  });
});

test("only an admin appoints managers, who last until dismissed", async ({ server }) => {
  const { host, players } = await lobby(server, 2);
  const [manager, other] = players;
  const settings = { ...WITH_TELEGRAM, STIHIA_ADMINS: "5" };
  await server.restart(settings);
  const admin = await telegramUser(server, { id: 5, first_name: "Admin" });
  const user = manager.id;
  expect(await admin.refusal("staff/appoint", { user: 6 })).toBe("404 not_found");
  await admin.call("staff/appoint", { user });
  expect((await admin.call("staff/appoint", { user })).managers).toEqual([
    { id: user, name: manager.name },
  ]);

  await server.restart(settings);
  for (const name of ["staff/managers", "staff/appoint", "staff/dismiss"]) {
    for (const who of [manager, other])
      expect(await who.refusal(name, { user })).toBe("403 forbidden");
  }
  await begin({ host, players });
  await manager.call("game/observe");
  expect((await manager.call("game/live")).correct).toEqual([1]);
  await admin.call("staff/dismiss", { user });
  expect(await manager.refusal("game/live")).toBe("403 forbidden");
  expect((await (await Guest.signIn(server, "New")).call("account/me")).site_role).toBeNull();
});
