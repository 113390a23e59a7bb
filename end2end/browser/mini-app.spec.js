import { lobby, quiz, RIGHT, untilQuestion } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { button, chooseInMenu, heading } from "../support/pages.js";
import {
  launchUrl,
  MINI_APP,
  nativeClient,
  telegramUser,
  WITH_TELEGRAM,
  webClient,
} from "../support/telegram.js";

const OLYA = { id: 1001, first_name: "Оля", last_name: "Ли" };

test.beforeEach(({ server }) => server.restart(WITH_TELEGRAM));

/** From the lobby to the podium. `between` runs with the first answer given. */
async function playThrough(app, host, between) {
  await button(app, /Сильна в толпе/).click();
  await host.call("game/start");
  await button(app, "Участвую").click();
  await untilQuestion(host);
  for (const index of [0, 1]) {
    await expect(app.locator(".question")).toContainText(`Вопрос ${index + 1} из 2`);
    await app.locator(".option").nth(RIGHT).click();
    await expect(heading(app, "Верно!")).toBeVisible();
    if (index === 0) await between();
    await host.call("game/next", { index });
  }
  await host.call("game/podium", { place: 1 });
  await expect(app.locator(".podium")).toContainText("Оля Ли");
}

test("a table's link and a co-host's link work inside Telegram", async ({ server, device }) => {
  await server.restart({ ...WITH_TELEGRAM, STIHIA_MINI_APP_URL: MINI_APP });
  const host = await (await telegramUser(server, { id: 77, first_name: "Host" })).host(quiz());
  await host.call("game/set", { setting: "teams", on: true });
  for (const name of ["Совы", "Кроты"]) await host.call("game/team-add", { name });
  const open = async ({ url }) => {
    const page = await device();
    await nativeClient(page);
    await page.goto(launchUrl(server, OLYA, { start: new URL(url).searchParams.get("startapp") }));
    return page;
  };
  const seated = await open((await host.call("game/team-links")).teams[1]);
  await expect(seated.locator(".own-team")).toContainText("Кроты");
  await button(await open(await host.call("game/cohost")), "Вести игру").click();
  await expect(button(seated, "Добавить стол")).toBeVisible();
});

test("a startapp link plays a whole game through a native client's bridge", async ({
  server,
  device,
}) => {
  const { host } = await lobby(server, 0);
  const page = await device({ locale: "en-US" });
  const client = await nativeClient(page);
  const last = (type) => expect.poll(() => client.last(type));
  await page.goto(launchUrl(server, OLYA, { start: host.code }));

  // With no tap, and in Telegram's language rather than the phone's.
  await expect(heading(page, "Выберите стихию")).toBeVisible();
  await last("web_app_ready").toEqual({});
  await last("web_app_expand").toEqual({});
  await last("web_app_setup_back_button").toEqual({ is_visible: true });
  await last("web_app_setup_swipe_behavior").toEqual({ allow_vertical_swipe: false });
  await last("web_app_setup_closing_behavior").toEqual({ need_confirmation: true });

  await client.send("theme_changed", { theme_params: { bg_color: "#ffffff" } });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await last("web_app_set_header_color").toEqual({ color: "#f3f2fb" });
  await client.send("safe_area_changed", { top: 40, bottom: 20 });
  await client.send("content_safe_area_changed", { top: 30, bottom: 0 });
  await expect(page.locator(".top-bar")).toHaveCSS("padding-top", "74px");
  await expect(page.locator(".action-bar")).toHaveCSS("padding-bottom", "30px");

  await button(page, "Разрешить боту сообщить о призе").click();
  await last("web_app_request_write_access").toEqual({});
  await client.send("write_access_requested", { status: "allowed" });
  await expect(button(page, "Разрешить боту сообщить о призе")).toBeHidden();
  await button(page, "Отправить в чат").click();
  await last("web_app_open_tg_link").toBeTruthy();
  const shared = new URL(client.last("web_app_open_tg_link").path_full, "https://t.me");
  expect(shared.searchParams.get("url")).toBe(`${MINI_APP}?startapp=${host.code}`);

  await playThrough(page, host, async () => {
    await last("web_app_trigger_haptic_feedback").toEqual({
      type: "notification",
      notification_type: "success",
    });
    // Back closes a sheet first, and leads from the rules to the game.
    await button(page, "Меню").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await client.send("back_button_pressed");
    await expect(page.getByRole("dialog")).toBeHidden();
    await button(page, "Меню").click();
    await page.getByRole("link", { name: "Правила" }).click();
    await expect(heading(page, "Как идёт игра")).toBeVisible();
    expect(client.last("web_app_setup_closing_behavior")).toEqual({ need_confirmation: true });
    await client.send("back_button_pressed");
    await expect(heading(page, "Верно!")).toBeVisible();
  });
  await last("web_app_setup_closing_behavior").toEqual({ need_confirmation: false });
  await client.send("back_button_pressed");
  await expect(page.getByRole("link", { name: /Смотреть итоги/ })).toBeVisible();
  await last("web_app_setup_back_button").toEqual({ is_visible: false });
});

test("a game plays in Telegram Web's sandboxed frame, with no cookies or storage", async ({
  server,
  device,
}) => {
  const { host } = await lobby(server, 0);
  const page = await device({ locale: "en-US" });
  const client = await webClient(page);
  const app = await client.launch(launchUrl(server, OLYA, { start: host.code, platform: "web" }));
  await playThrough(app, host, async () => {
    const loads = client.all("iframe_ready").length;
    await client.send("reload_iframe");
    await expect.poll(() => client.all("iframe_ready").length).toBeGreaterThan(loads);
    await expect(heading(app, "Верно!")).toBeVisible();
  });
  expect(client.all("iframe_will_reload")).toHaveLength(1);

  // The same tab, launched again by someone else for another game.
  const other = await lobby(server, 0);
  await client.launch(
    launchUrl(server, { id: 1002, first_name: "Глеб" }, { start: other.host.code }),
  );
  await expect(app.locator(".chip")).toHaveText(["Глебвы"]);
});

test("the scanner and a typed code both lead in, and a host types no name", async ({
  server,
  device,
  consoleErrors,
}) => {
  // A fetch that is on its way when the player leaves is refused.
  consoleErrors.expected = /status of 403.*\/game\//;
  const { host } = await lobby(server, 0);
  const page = await device();
  const client = await nativeClient(page);
  await page.goto(launchUrl(server, OLYA));
  await button(page, "Сканировать QR-код").click();
  await expect
    .poll(() => client.last("web_app_open_scan_qr_popup")?.text.length)
    .toBeLessThanOrEqual(64);
  await client.send("qr_text_received", { data: "https://example.org/menu" });
  await expect(page.getByText("Это не QR-код игры.")).toBeVisible();
  await client.send("qr_text_received", { data: (await host.call("game/invite")).url });
  await expect(heading(page, "Pantry")).toBeVisible();

  await chooseInMenu(page, "Выйти из игры");
  await button(page, "Выйти из игры").click();
  await page.getByLabel("Код игры", { exact: true }).fill(host.code);
  await button(page, "Войти").click();
  await expect(heading(page, "Pantry")).toBeVisible();

  await client.send("back_button_pressed");
  await button(page, /Поехали/).click();
  await button(page, "Создать игру").click();
  await expect(page.getByText("Ведёт Оля Ли")).toBeVisible();
});

test("the oldest client is asked for nothing that it lacks, and still plays", async ({
  server,
  device,
}) => {
  const { host } = await lobby(server, 0);
  const page = await device();
  const client = await nativeClient(page);
  await page.goto(launchUrl(server, OLYA, { start: host.code, version: "6.0" }));
  await expect(page.getByLabel("Ссылка на игру")).toBeVisible();
  await expect(button(page, /Отправить в чат|Разрешить боту/)).toHaveCount(0);
  await playThrough(page, host, () => page.reload());
  const asked = new Set(client.calls.map((call) => call.type));
  expect(asked).toEqual(new Set(["web_app_ready", "web_app_expand", "web_app_request_viewport"]));
});

test("an expired launch says what to do", async ({ server, device, consoleErrors }) => {
  consoleErrors.expected = /status of 401/;
  const { host } = await lobby(server, 0);
  const page = await device();
  await nativeClient(page);
  await page.goto(launchUrl(server, OLYA, { start: host.code, age: 25 * 3_600_000 }));
  await expect(page.getByText("Закройте приложение и откройте его снова.")).toBeVisible();
});

test("with guests off, a browser is sent to the game in Telegram", async ({ server, device }) => {
  await server.restart({ ...WITH_TELEGRAM, STIHIA_NO_GUESTS: "1" });
  const page = await device();
  await page.goto("/j/123456");
  const link = page.getByRole("link", { name: "Открыть в Telegram" });
  await expect(link).toHaveAttribute("href", `${MINI_APP}?startapp=123456`);
});

test("an admin appoints and dismisses a manager on the staff page", async ({ server, device }) => {
  await server.restart({ ...WITH_TELEGRAM, STIHIA_ADMINS: String(OLYA.id) });
  const { host } = await lobby(server, 0);
  const [page, hostPage] = [await device(), await device({ as: host })];
  await nativeClient(page);
  await page.goto(launchUrl(server, OLYA));
  await page.getByRole("link", { name: "Админы и менеджеры" }).click();
  await hostPage.goto("/staff");
  await page.getByLabel("ID нового менеджера").fill(await hostPage.locator(".own-id").innerText());
  await button(page, "Назначить").click();
  await expect(page.locator(".people")).toContainText("Host");
  await hostPage.reload();
  await expect(hostPage.getByText("Вы менеджер")).toBeVisible();
  await button(page, "Снять").click();
  await expect(page.getByText("Пока никого.")).toBeVisible();
});

test("a reused WebView follows the newest launch, and keeps none in its address", async ({
  server,
  device,
}) => {
  const [old, wanted] = [await lobby(server, 0), await lobby(server, 0)];
  const page = await device();
  await nativeClient(page);
  for (const user of [OLYA, { id: 1002, first_name: "Глеб" }]) {
    await page.goto(launchUrl(server, user));
    await expect(page).toHaveURL(`${server.url}/`);
  }
  await page.getByRole("link", { name: "Админы и менеджеры" }).click();
  await expect(page.locator(".own-id")).toHaveText("1002");
  expect(await page.evaluate(() => window.name)).toBe("");

  const reused = launchUrl(server, OLYA, { start: old.host.code });
  await page.goto(reused.replace(`Param=${old.host.code}`, `Param=${wanted.host.code}`));
  await page.waitForURL(`**/g/${wanted.host.game}`);
});

test("an expired launch link does not shut a guest out of an ordinary browser", async ({
  server,
  device,
}) => {
  const page = await device();
  await page.goto(launchUrl(server, OLYA, { age: 25 * 3_600_000 }));
  await page.goto(`/j/${(await lobby(server, 0)).host.code}`);
  await expect(page.getByLabel("Ваше имя")).toBeVisible();
});

test("Telegram Web K may frame the app, and a new launch is followed from any page", async ({
  server,
  device,
}) => {
  const [{ host }, page] = [await lobby(server, 0), await device()];
  const client = await webClient(page, "https://webk.telegram.org");
  const address = launchUrl(server, OLYA, { start: host.code }).replace("/?", "/rules?");
  await expect((await client.launch(address)).locator(".element-cards")).toBeVisible();
  expect(client.all("web_app_ready")).not.toEqual([]);
});
