import { Guest, quiz } from "../support/client.js";
import { downloadBy, pick } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";
import { button, field, heading, link } from "../support/pages.js";
import { launchUrl, nativeClient, telegramUser, WITH_TELEGRAM } from "../support/telegram.js";

const titles = (page) => page.locator(".quiz-list b");

async function library(server, device, ...names) {
  const host = await Guest.signIn(server, "Марина");
  for (const title of names) await host.call("quiz/save", { quiz: { ...quiz(), title } });
  const page = await device({ as: host });
  await page.goto("/my/quizzes");
  await expect(page.locator(".sections")).toBeVisible();
  return { host, page };
}

async function choose(page, title, action) {
  await button(page, `Действия: ${title}`).click();
  await button(page, action).click();
}

test("quizzes are searched, duplicated, deleted with undo, exported and shared", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 404/;
  const { page } = await library(server, device, "Озёра", "Реки");
  await choose(page, "Озёра", "Дублировать");
  await expect(titles(page)).toHaveText(["Озёра (копия)", "Реки", "Озёра"]);
  await page.getByRole("searchbox").fill("озера");
  await expect(titles(page)).toHaveText(["Озёра (копия)", "Озёра"]);
  await choose(page, "Озёра", "Удалить");
  await expect(titles(page)).toHaveText(["Озёра (копия)"]);
  await button(page, "Вернуть").click();
  await expect(titles(page)).toHaveText(["Озёра", "Озёра (копия)"]);

  await button(page, "Действия: Озёра").click();
  const exported = await downloadBy(page, button(page, "Скачать XLSX"));
  await button(page, "Поделиться копией").click();
  const url = await field(page, "Ссылка на копию").inputValue();
  const friend = await device();
  await friend.goto(url);
  await button(friend, "Сохранить копию себе").click();
  await expect(field(friend, "Название квиза")).toHaveValue("Озёра");

  await button(friend, "Добавить вопрос").click();
  await button(friend, "Из файла или таблицы").click();
  await pick(friend.getByRole("dialog"), exported.name, exported.bytes);
  await button(friend, "Добавить в квиз").click();
  await expect(heading(friend, "Вопрос 3 из 4")).toBeVisible();

  await button(page, "Отключить ссылку").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await friend.goto(url);
  await expect(friend.getByText("Эта ссылка больше не работает.")).toBeVisible();
});

test("a guest carries their account to another device, and deletes it there", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 401/;
  const { host, page } = await library(server, device, "Озёра");
  await link(page, "Профиль").click();
  await button(page, "Открыть на другом устройстве").click();
  const url = await field(page, "Личная ссылка для входа").inputValue();
  const [laptop, latecomer] = [await device(), await device()];
  await laptop.goto(url);
  await button(laptop, "Войти в аккаунт").click();
  await expect(titles(laptop)).toHaveText(["Озёра"]);
  await latecomer.goto(url);
  await button(latecomer, "Войти в аккаунт").click();
  await expect(latecomer.getByText(/уже использована/)).toBeVisible();

  await link(laptop, "Профиль").click();
  await button(laptop, "Удалить аккаунт").click();
  await button(laptop, "Удалить навсегда").click();
  await expect(laptop.getByLabel("Код игры")).toBeVisible();
  expect(await host.refusal("quiz/list")).toBe("401 unauthenticated");
  await page.goto("/my/quizzes");
  await expect(heading(page, "Здесь будут ваши квизы")).toBeVisible();
});

test("where only staff host, others are told so", async ({ server, device }) => {
  const { host, page } = await library(server, device);
  await server.restart({ STIHIA_HOSTS: "staff", STIHIA_QUOTA_QUIZZES: "7", STIHIA_QUOTA_MIB: "3" });
  await page.reload();
  await expect(page.getByText("могут только админы и менеджеры")).toBeVisible();
  await expect(page.getByText("Квизов: 0 из 7. Занято 0 из 3 МиБ.")).toBeVisible();
  await server.restart({ STIHIA_HOSTS: "staff", STIHIA_ADMINS: String(host.id) });
  await page.reload();
  await button(page, "Новый квиз").click();
  await expect(heading(page, "Вопрос 1 из 1")).toBeVisible();
});

for (const [version, event] of [
  ["9.1", "web_app_request_file_download"],
  ["7.0", "web_app_open_link"],
]) {
  test(`Telegram ${version} is handed a report's address that works with no token`, async ({
    server,
    device,
  }) => {
    await server.restart(WITH_TELEGRAM);
    const user = { id: 1001, first_name: "Оля" };
    const host = await (await telegramUser(server, user)).host(quiz());
    await host.call("game/abort");
    const page = await device();
    const client = await nativeClient(page);
    await page.goto(launchUrl(server, user, { version }));
    await link(page, /^Профиль/).click();
    await page.locator(".past a").click();
    await button(page, "Скачать CSV").click();
    await expect.poll(() => client.last(event)).toBeTruthy();
    const response = await fetch(client.last(event).url);
    expect(response.headers.get("content-disposition")).toMatch(/^attachment; filename="\w+\.csv"/);
    expect(response.headers.get("access-control-allow-origin")).toBe("https://web.telegram.org");
    expect(await response.text()).toMatch(/^Место;Игрок/);
  });
}

test("a Telegram host's shared link opens the copy in the Mini App", async ({ server, device }) => {
  await server.restart(WITH_TELEGRAM);
  const host = await telegramUser(server, { id: 1001, first_name: "Оля" });
  const { url } = await host.call("quiz/share", await host.call("quiz/save", { quiz: quiz() }));
  const page = await device();
  await nativeClient(page);
  await page.goto(
    launchUrl(
      server,
      { id: 1002, first_name: "Тим" },
      { start: new URL(url).searchParams.get("startapp") },
    ),
  );
  await button(page, "Сохранить копию себе").click();
  await expect(field(page, "Название квиза")).toHaveValue("Pantry");
});

test("deleting a shared quiz says that its link is off", async ({ server, device }) => {
  const { page } = await library(server, device, "Озёра");
  await choose(page, "Озёра", "Поделиться копией");
  await expect(field(page, "Ссылка на копию")).toBeVisible();
  await page.reload();
  await choose(page, "Озёра", "Удалить");
  await expect(page.locator(".undo")).toContainText("ссылка на него выключена");
});

test("an imported draft leads to the editor, not to a lobby", async ({ server, device }) => {
  const host = await Guest.signIn(server, "Host");
  const unfinished = {
    title: "Озёра",
    questions: [{ text: "Какое глубже?", options: ["", ""], correct: [] }],
  };
  const { id } = await host.call("quiz/save", { quiz: unfinished, draft: true });
  const { path } = await host.call("quiz/export", { id, format: "json" });
  const page = await device({ as: host });
  await page.goto("/my/import");
  await pick(page, "draft.json", Buffer.from(await (await fetch(server.url + path)).arrayBuffer()));
  await expect(page.getByText("Не все вопросы дописаны")).toBeVisible();
  await expect(button(page, "Провести")).toHaveCount(0);
});
