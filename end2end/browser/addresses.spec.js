// Going from page to page without loading the document again.

import { expect, test } from "../support/fixtures.js";
import { field, heading, link } from "../support/pages.js";

test("links and the back and forward buttons show one page at a time, in one document", async ({
  device,
}) => {
  const page = await device();
  await page.goto("/");
  await expect(page.getByRole("button", { name: "Войти", exact: true })).toBeEnabled();
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
  await link(page, "Правила").click();
  await page.locator(".rule-sets a").last().click();
  await expect(page.locator(".rule-sets a").last()).toHaveClass("chosen");
  await page.goBack();
  await expect(page.locator(".rule-sets a").last()).not.toHaveClass("chosen");
  await page.goBack();
  await expect(field(page, "Код игры")).toBeVisible();
  await page.goForward();
  await expect(heading(page, "Правила")).toBeVisible();
  await expect(page.locator("main")).toHaveCount(1);
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
});

test("a page whose code comes late does not replace the one chosen after it", async ({
  device,
}) => {
  const page = await device();
  const held = new Promise((hold) => page.route(/split_home/, hold));
  await page.goto("/");
  const home = await held;
  await link(page, "Правила").click();
  await expect(heading(page, "Правила")).toBeVisible();
  await Promise.all([
    page.waitForEvent("requestfinished", (it) => it === home.request()),
    home.continue(),
  ]);
  await page.locator(".rule-sets a").last().click();
  await expect(page.locator(".rule-sets a").last()).toHaveClass("chosen");
  await expect(page.locator("main")).toHaveCount(1);
});
