import { Guest, question, quiz } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { button, field, link, openEditor } from "../support/pages.js";

const TEXT = "Текст вопроса";
const status = (page) => page.locator(".save-status");

async function author(server, content = quiz()) {
  const host = await Guest.signIn(server, "Host");
  const { id } = await host.call("quiz/save", { quiz: content });
  const texts = async () =>
    (await host.call("quiz/get", { id })).quiz.questions.map((it) => it.text);
  return { host, id, texts };
}

test("changes made offline arrive when the line is back, even if the tab was closed", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /Failed to load/;
  const { host, id, texts } = await author(server);
  const page = await openEditor(device, host, id);
  await server.kill();
  await field(page, TEXT).fill("Written in a tunnel");
  await expect(status(page)).toContainText("Нет связи");
  await server.start();
  await expect(status(page)).toHaveText("Сохранено");
  expect((await texts())[0]).toBe("Written in a tunnel");

  await server.kill();
  await field(page, TEXT).fill("And in another");
  await expect(status(page)).toContainText("Нет связи");
  const context = page.context();
  await page.close();
  await server.start();
  const later = await context.newPage();
  await later.goto("/my/quizzes");
  await expect(later.locator(".quiz-card")).toBeVisible();
  expect(await texts()).toEqual(["And in another", "Which one?"]);
});

test("a save whose reply was lost is no conflict, and leaving at once loses nothing", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /Failed to load/;
  const { host, id, texts } = await author(server);
  const page = await openEditor(device, host, id);
  const loseReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route("**/quiz/save", loseReply, { times: 1 });
  await field(page, TEXT).fill("First");
  await expect(status(page)).toContainText("Нет связи");
  await field(page, TEXT).fill("First, then more");
  await expect(status(page)).toHaveText("Сохранено");

  await field(page, TEXT).fill("Last word");
  await link(page, "Мои квизы").click();
  await expect.poll(texts).toEqual(["Last word", "Which one?"]);

  await page.route("**/quiz/save", (route) => route.abort());
  for (const text of ["Opened once", "Opened twice"]) {
    await page.locator(".quiz-card").click();
    await field(page, TEXT).fill(text);
    await expect(status(page)).toContainText("Нет связи");
    await field(page, TEXT).fill(`${text}!`);
    await link(page, "Мои квизы").click();
  }
  await page.unroute("**/quiz/save");
  await expect.poll(texts).toEqual(["Opened twice!", "Which one?"]);
});

for (const [choice, stays, titles] of [
  ["Мою", "Second tab", ["Pantry"]],
  ["Другую", "First tab", ["Pantry"]],
  ["Обе: мою сделать копией", "First tab", ["Pantry (копия)", "Pantry"]],
]) {
  test(`two tabs never overwrite each other unasked: ${choice}`, async ({
    server,
    device,
    consoleErrors,
  }) => {
    consoleErrors.expected = /status of 409/;
    const { host, id, texts } = await author(server);
    const [first, second] = [
      await openEditor(device, host, id),
      await openEditor(device, host, id),
    ];
    await field(first, TEXT).fill("First tab");
    await expect.poll(texts).toContain("First tab");
    await field(second, TEXT).fill("Second tab");
    await expect(second.locator(".refusal")).toContainText("в другой вкладке");
    expect(await texts()).toContain("First tab");

    await button(second, choice).click();
    await expect(status(second)).toHaveText("Сохранено");
    await expect(field(second, TEXT)).toHaveValue(choice === "Другую" ? "First tab" : "Second tab");
    expect((await texts())[0]).toBe(stays);
    expect((await host.call("quiz/list")).quizzes.map((it) => it.title)).toEqual(titles);
    await first.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(field(first, TEXT)).toHaveValue(stays);
  });
}

test("on a phone, questions are moved, deleted and brought back, and faults show at their fields", async ({
  server,
  device,
}) => {
  const { host, id, texts } = await author(
    server,
    quiz(...["One", "Two", "Three"].map((text) => question({ text }))),
  );
  const page = await openEditor(device, host, id);
  await button(page, "Переместить позже").click();
  await expect.poll(texts).toEqual(["Two", "One", "Three"]);
  await button(page, "Удалить вопрос").click();
  await expect.poll(texts).toEqual(["Two", "Three"]);
  await button(page, "Вернуть").click();
  await expect.poll(texts).toEqual(["Two", "One", "Three"]);

  await field(page, "Время, с").fill("2");
  await field(page, "Вариант 3").fill(" ");
  await expect(field(page, "Время, с")).toHaveAccessibleDescription(/от 5 до 3\s600/);
  await expect(field(page, "Вариант 3")).toHaveAccessibleDescription(/не может быть пустым/i);
  await button(page, "3. Three").click();
  await button(page, "Провести").click();
  await expect(button(page, "2. One (есть ошибки)")).toHaveAttribute("aria-current", "true");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a look through the kinds loses nothing, and a deletion is undone after later typing", async ({
  server,
  device,
}) => {
  const { host, id, texts } = await author(
    server,
    quiz(question({ text: "One" }), question({ text: "Two" })),
  );
  const page = await openEditor(device, host, id);
  for (const label of ["Правда или ложь", "Число", "Порядок", "Один верный"]) {
    await field(page, "Тип вопроса").selectOption({ label });
  }
  await expect(field(page, "Вариант 3")).toHaveValue("Sugar");
  await expect(button(page, "Вариант 2 верный")).toHaveAttribute("aria-pressed", "true");

  await button(page, "Удалить вопрос").click();
  await expect(field(page, TEXT)).toHaveValue("Two");
  await field(page, TEXT).press("End");
  await page.keyboard.type(" more");
  await expect.poll(texts).toEqual(["Two more"]);
  await button(page, "Отменить правку").click();
  await page.keyboard.press("Control+z");
  await expect.poll(texts).toEqual(["One", "Two"]);
  await button(page, "Повторить правку").click();
  await expect.poll(texts).toEqual(["Two"]);
});

test("a new quiz with two of its four options filled can be hosted, and leaves no empty drafts", async ({
  server,
  device,
}) => {
  const host = await Guest.signIn(server, "Host");
  const page = await device({ as: host });
  await page.goto("/my/quizzes");
  await button(page, "Новый квиз").click();
  await link(page, "Мои квизы").click();
  await button(page, "Новый квиз").click();
  await field(page, TEXT).fill("Which?");
  await field(page, "Вариант 1").fill("This");
  await page.keyboard.press("Enter");
  await expect(field(page, "Вариант 2")).toBeFocused();
  await page.keyboard.type("That");
  await button(page, "Вариант 2 верный").click();
  await button(page, "Провести").click();
  await expect(field(page, "Название квиза")).toBeFocused();
  await page.keyboard.type("Short");
  await button(page, "Провести").click();
  await expect(page.locator(".code")).toBeVisible();
  expect((await host.call("quiz/list")).quizzes).toHaveLength(1);
});
