// Nothing that an author has typed is lost, or replaced unseen.

import { Guest, quiz, secondDevice } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { button, field, openEditor } from "../support/pages.js";
import { launchUrl, nativeClient, telegramUser, WITH_TELEGRAM } from "../support/telegram.js";

const TEXT = "Текст вопроса";
const status = (page) => page.locator(".save-status");

test.beforeEach(({ consoleErrors }) => {
  consoleErrors.expected = /Failed to load/;
});

test("a closed tab's offline edits meet the other tab's, side by side, and the choice can be undone", async ({
  server,
  device,
}) => {
  const host = await Guest.signIn(server, "Host");
  const { id } = await host.call("quiz/save", { quiz: quiz() });
  const stored = async () => (await host.call("quiz/get", { id })).quiz.questions[0].text;
  const first = await openEditor(device, host, id);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.route("**/quiz/save", (route) => route.abort());
  await field(second, TEXT).fill("Written offline");
  await expect(status(second)).toContainText("Нет связи");
  await second.close();

  await field(first, TEXT).fill("Written online");
  await expect(first.locator(".versions dd")).toHaveText(["Written online", "Written offline"]);
  await expect(first.locator(".refusal")).toBeInViewport();
  await button(first, "Провести").click();
  await expect(first.getByText("Игра не создана")).toBeVisible();

  await button(first, "Другую").click();
  await expect(field(first, TEXT)).toHaveValue("Written offline");
  await button(first, "Вернуть").click();
  await expect.poll(stored).toBe("Written online");
  expect((await host.call("game/mine")).games).toEqual([]);
});

test("inside Telegram, unsent edits outlast the launch in its device storage", async ({
  server,
  device,
}) => {
  await server.restart(WITH_TELEGRAM);
  const olya = { id: 1001, first_name: "Оля" };
  const host = await telegramUser(server, olya);
  const { id } = await host.call("quiz/save", { quiz: quiz() });
  const launch = async (path) => {
    const page = await device();
    const client = await nativeClient(page);
    await page.goto(launchUrl(server, olya).replace("/#", `${path}#`));
    return [page, client];
  };
  const [before, oldClient] = await launch(`/my/quiz/${id}`);
  await before.route("**/quiz/save", (route) => route.abort());
  await expect(field(before, TEXT)).toBeVisible();
  await field(before, TEXT).fill("Written in a tunnel");
  await expect(status(before)).toContainText("Нет связи");
  const { key, value } = oldClient.last("web_app_device_storage_save_key");
  await before.close();

  const after = await device();
  await after.addInitScript(
    (kept) => {
      const postEvent = (type, data) => {
        const asked = JSON.parse(data);
        const reply = { req_id: asked.req_id, value: kept[asked.key] };
        if (type === "web_app_device_storage_get_key")
          window.Telegram.WebView.receiveEvent("device_storage_key_received", reply);
      };
      window.TelegramWebviewProxy = { postEvent };
    },
    { [key]: value },
  );
  await after.goto(launchUrl(server, olya).replace("/#", "/my/quizzes#"));
  await expect(after.locator(".quiz-card")).toBeVisible();
  expect((await host.call("quiz/get", { id })).quiz.questions[0].text).toBe("Written in a tunnel");
});

test("hosting waits for a picture that is on its way", async ({ server, device }) => {
  const host = await Guest.signIn(server, "Host");
  const { id } = await host.call("quiz/save", { quiz: quiz() });
  const page = await openEditor(device, host, id);
  let letGo;
  const mayGoOn = new Promise((resolve) => {
    letGo = resolve;
  });
  await page.route("**/picture/upload*", (route) => mayGoOn.then(() => route.continue()));
  const file = { name: "a.png", mimeType: "image/png", buffer: await page.screenshot() };
  await page.getByLabel("Добавить картинку").setInputFiles(file);
  await button(page, "Провести").click();
  await expect(button(page, "Провести")).toBeDisabled();
  letGo();
  await page.waitForURL("**/g/*");
  expect((await host.call("quiz/get", { id })).quiz.questions[0].picture).toBeTruthy();
});

test("a picture that is on its way when its author leaves still reaches its question", async ({
  server,
  device,
}) => {
  const host = await Guest.signIn(server, "Host");
  const { id } = await host.call("quiz/save", { quiz: quiz() });
  const page = await openEditor(device, host, id);
  let letGo;
  const mayGoOn = new Promise((resolve) => {
    letGo = resolve;
  });
  await page.route("**/picture/upload*", (route) => mayGoOn.then(() => route.continue()));
  const file = { name: "a.png", mimeType: "image/png", buffer: await page.screenshot() };
  await page.getByLabel("Добавить картинку").setInputFiles(file);
  await expect(status(page)).not.toHaveText("Сохранено");
  await page.getByRole("link", { name: "Мои квизы" }).click();
  await expect(page.getByRole("heading", { name: "Мои квизы" })).toBeVisible();
  letGo();
  const picture = async () => (await host.call("quiz/get", { id })).quiz.questions[0].picture;
  await expect.poll(picture).toBeTruthy();
});

test("a device that was signed out from another says so, and how to get back", async ({
  server,
  device,
}) => {
  const host = await Guest.signIn(server, "Host");
  const { id } = await host.call("quiz/save", { quiz: quiz() });
  const page = await openEditor(device, host, id);
  await (await secondDevice(server, host)).call("account/sign-out", { others: true });
  await field(page, TEXT).fill("Written too late");
  const told = page.getByText("Вход в аккаунт «Host» здесь больше не действует");
  await expect(told).toBeVisible();
  await page.getByRole("link", { name: "Мои квизы" }).click();
  await expect(page.getByRole("heading", { name: "Мои квизы" })).toBeVisible();
  await expect(told).toBeVisible();
});
