// What a person does on a page.

import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const heading = (page, name) => page.getByRole("heading", { name, exact: true });

export async function joinAs(page, name) {
  await page.getByLabel("Ваше имя").fill(name);
  await button(page, "Войти в игру").click();
  await page.waitForURL(/\/g\//);
}

/** What a camera reads from a QR code as it is drawn. */
export async function scan(code) {
  await expect(code.locator("svg")).toBeVisible();
  const picture = PNG.sync.read(await code.screenshot());
  return jsQR(picture.data, picture.width, picture.height).data;
}

export async function reloadKeeps(page, selector) {
  const text = await page.locator(selector).textContent();
  await page.reload();
  await expect(page.locator(selector)).toHaveText(text);
}

/** The guest's game, open on a device of their own. */
export async function seat(device, guest, options) {
  const page = await device({ as: guest, ...options });
  await page.goto(`/g/${guest.game}`);
  await expect(page.locator(".top-bar")).toBeVisible();
  return page;
}

/** Leaves the page to HTTP alone, where a test can hold up or spoil each of its calls. */
export async function seatWithoutSocket(device, guest) {
  const page = await device({ as: guest });
  await page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await page.goto(`/g/${guest.game}`);
  await expect(page.locator(".top-bar")).toBeVisible();
  return page;
}

export async function chooseInMenu(page, item) {
  await button(page, "Меню").click();
  await button(page, item).click();
}

export async function openEditor(device, guest, id, options) {
  const page = await device({ as: guest, ...options });
  await page.goto(`/my/quiz/${id}`);
  await expect(page.locator(".question-form")).toBeVisible();
  return page;
}

export const field = (page, name) => page.getByLabel(name, { exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
