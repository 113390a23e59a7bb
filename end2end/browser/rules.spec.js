import { playing, question, quiz, RIGHT } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { button, seat } from "../support/pages.js";

test("the rules can be read without scripts, in both languages", async ({ device }) => {
  const page = await device({ javaScriptEnabled: false });
  await page.goto("/rules");
  await expect(page.getByRole("row", { name: "Титан 8+ +35%" })).toBeVisible();
  await expect(page.getByRole("row", { name: "6 +13% +1%" })).toBeVisible();
  await expect(page.locator(".curve")).toContainText(/650.*300/);
  await expect(page.locator("#about-hook")).toContainText(/14%, всего 53%.*▓▓▓░░ 60%36%/);
  await page.getByRole("link", { name: "English" }).click();
  await expect(page.getByRole("row", { name: "Heat +15% +22%" })).toBeVisible();
  expect(await page.locator("main").innerText()).not.toMatch(/[а-я]|[a-z]_[a-z]/i);
});

test("the calculator scores in the browser", async ({ device }) => {
  const page = await device();
  await page.goto("/rules");
  await button(page, "Земля").click();
  await page.route("**/api/**", (route) => route.abort());
  await page.getByLabel("Время ответа").fill("11500");
  await page.getByLabel("Серия до вопроса").fill("3");
  await button(page, "Риск").click();
  await button(page, "Обратный счёт").click();
  // 650 for speed, 18% of it for the streak, −50, 170 for being last, and a quarter of all that.
  await expect(page.locator(".sum .effects b")).toHaveText(["+650", "+117", "−50", "+170", "+221"]);
  await expect(page.locator(".sum .points")).toHaveText(/^\+1\s108$/);
});

test("in a game a bonus, an effect and an element each open their rule", async ({
  server,
  device,
}) => {
  const { players } = await playing(server, 1, quiz(question({ bonuses: ["REVERSE_SCORING"] })));
  const page = await seat(device, players[0]);
  await page.locator(".option").nth(RIGHT).click();
  const rules = [
    [page.locator(".bonuses button"), "теряет 5% стоимости"],
    [button(page, /^Аура/), "+7% стоимости вопроса"],
    [button(page, "Аватар"), "Разлом"],
  ];
  for (const [opener, rule] of rules) {
    await opener.click();
    await expect(page.getByRole("dialog")).toContainText(rule);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
});
