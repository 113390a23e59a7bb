// A newcomer joins while the app is still downloading.

import { lobby } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { button, field, heading, joinAs } from "../support/pages.js";

/** Opens the invitation with the app held up, until `release` is called. */
async function withoutApp(device, code) {
  const page = await device();
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/app_bg\.wasm/, (route) =>
    released.then(() => route.continue()).catch(() => {}),
  );
  await page.goto(`/j/${code}`, { waitUntil: "commit" });
  return { page, release };
}

const names = async (host) => (await host.call("game/roster")).items.map((it) => it.name);

test("a double tap seats one player before the app has come, and a reload keeps the seat", async ({
  server,
  device,
}) => {
  const { host } = await lobby(server, 0);
  const { page, release } = await withoutApp(device, host.code);
  await field(page, "Ваше имя").fill("Оля");
  await button(page, "Войти в игру").dblclick();
  await expect(page).toHaveURL(`/g/${host.game}`);
  await page.reload({ waitUntil: "commit" });
  release();
  await expect(heading(page, "Выберите стихию")).toBeVisible();
  expect(await names(host)).toEqual(["Оля"]);
});

test("an empty name is explained at once, and can be put right", async ({ server, device }) => {
  const { host } = await lobby(server, 0);
  const { page } = await withoutApp(device, host.code);
  await button(page, "Войти в игру").click();
  await expect(page.locator("form .error")).toContainText("Имя");
  await field(page, "Ваше имя").fill("Оля");
  await page.keyboard.press("Enter");
  await expect(page.locator(".loading")).toBeVisible();
  await expect.poll(() => names(host)).toEqual(["Оля"]);
});

test("a typed name outlives a switch of the language", async ({ server, device }) => {
  const { host } = await lobby(server, 0);
  const { page } = await withoutApp(device, host.code);
  await field(page, "Ваше имя").fill("Olga");
  await page.getByRole("link", { name: "English" }).click();
  await expect(field(page, "Your name")).toHaveValue("Olga");
});

test("a name typed while another tab joined is kept, and renames nobody", async ({
  server,
  device,
}) => {
  const { host } = await lobby(server, 0);
  const { page, release } = await withoutApp(device, host.code);
  await field(page, "Ваше имя").fill("Ира");
  const other = await page.context().newPage();
  await other.goto(`/j/${host.code}`);
  await joinAs(other, "Оля");
  await button(page, "Войти в игру").click();
  release();
  await expect(page.getByText("Вы уже в этой игре: Оля")).toBeVisible();
  await expect(field(page, "Ваше имя")).toHaveValue("Ира");
  expect(await names(host)).toEqual(["Оля"]);
});

test("a game that moves on during the download is shown as it is now", async ({
  server,
  device,
}) => {
  const { host } = await lobby(server, 0);
  const { page, release } = await withoutApp(device, host.code);
  await field(page, "Ваше имя").fill("Оля");
  await page.keyboard.press("Enter");
  await expect.poll(() => names(host)).toEqual(["Оля"]);
  await host.call("game/start");
  release();
  await expect(button(page, "Участвую")).toBeVisible();
});

for (const lost of ["auth/guest", "game/join"]) {
  test(`when the reply to ${lost} is lost, the app takes over and seats one player`, async ({
    server,
    device,
    consoleErrors,
  }) => {
    consoleErrors.expected = /ERR_FAILED/;
    const { host } = await lobby(server, 0);
    const { page, release } = await withoutApp(device, host.code);
    const lose = (route) => route.fetch().then(() => route.abort());
    await page.route(`**/${lost}`, lose, { times: 1 });
    await field(page, "Ваше имя").fill("Оля");
    await button(page, "Войти в игру").click();
    release();
    await expect(heading(page, "Выберите стихию")).toBeVisible();
    expect(await names(host)).toEqual(["Оля"]);
  });
}

test("a browser that refuses storage is let in by the app", async ({ server, device }) => {
  const { host } = await lobby(server, 0);
  const page = await device();
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("refused", "SecurityError");
        },
      });
  });
  await page.goto(`/j/${host.code}`);
  await page.getByRole("textbox").fill("Оля");
  await button(page, "Войти в игру").click();
  await expect(heading(page, "Выберите стихию")).toBeVisible();
});
