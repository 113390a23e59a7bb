import { Guest, guest } from "../support/client.js";
import { downloadBy, kahootWorkbook, pick, readWorkbook, volcanoPng } from "../support/files.js";
import { DESKTOP, expect, test } from "../support/fixtures.js";
import { button, field, heading, joinAs, link } from "../support/pages.js";

const KAHOOT = [
  ["Какое озеро глубже?", "Ладожское", "Байкал", null, null, 120, 2],
  ["Забытый вопрос", "Да", "Нет", null, null, 20, null],
  ["Год конца войны?", 1941, 1943, 1945, null, 120, 3],
];

async function addQuestion(page, kind, text, fields) {
  await button(page, "Добавить вопрос").click();
  await button(page.getByRole("dialog"), kind).click();
  await field(page, "Текст вопроса").fill(text);
  for (const [name, value] of Object.entries({ ...fields, "Время, с": "300" })) {
    await field(page, name).fill(value);
  }
}

const options = (...texts) => Object.fromEntries(texts.map((it, n) => [`Вариант ${n + 1}`, it]));

async function tap(page, ...texts) {
  for (const text of texts) await page.locator(".option", { hasText: text }).click();
  if (texts.length > 1) await button(page, "Ответить").click();
}

async function type(page, text) {
  await field(page, "Ваш ответ").fill(text);
  await button(page, "Ответить").click();
}

test("a Kahoot workbook is imported, edited, played, and its totals are in the report", async ({
  device,
}) => {
  test.slow();
  const host = await device({ viewport: DESKTOP });
  const [fox, owl] = [await device(), await device()];

  await test.step("import", async () => {
    await host.goto("/");
    await link(host, /Загрузить вопросы/).click();
    await pick(host, "Вечер_озёр.xlsx", await kahootWorkbook(KAHOOT));
    await expect(host.locator(".skipped li")).toHaveText([
      "Строка 10: не указан верный ответ.Забытый вопрос",
    ]);
    await expect(host.locator(".found .right")).toHaveText(["Байкал", "1945"]);
    await expect(field(host, "Название квиза")).toHaveValue("Вечер озёр");
    await button(host, "В редактор").click();
  });

  await test.step("edit", async () => {
    await field(host, "Текст вопроса").fill("Какое озеро самое глубокое?");
    await field(host, "Пояснение").fill("Его глубина — 1642 метра.");
    await pick(host, "volcano.png", volcanoPng());
    await field(host, "Описание картинки").fill("Гора над водой");
    await host.locator(".bonus-list summary").click();
    await host.getByRole("switch", { name: /^Первые три.*10%/ }).click();
    await expect(host.locator(".phone .bonuses")).toContainText("Первые три");

    await addQuestion(
      host,
      "Один верный",
      "Столица Перу?",
      options("Кито", "Лима", "Богота", "Сукре"),
    );
    await button(host, "Провести").click();
    await expect(host.locator(".fault:not(:empty)")).toHaveText("отметьте верный вариант");
    await button(host, "Вариант 2 верный").click();
    await addQuestion(
      host,
      "Несколько верных",
      "Реки Сибири?",
      options("Обь", "Нил", "Лена", "Рейн"),
    );
    for (const n of [1, 3]) await button(host, `Вариант ${n} верный`).click();
    await addQuestion(host, "Правда или ложь", "Лёд легче воды.", {});
    await button(host, "Вариант 1 верный").click();
    await addQuestion(host, "Число", "Высота Эльбруса, м?", {
      "Ответ 1": "5642",
      "Допуск, ±": "50",
    });
    await expect(host.getByText("Засчитывается от 5592 до 5692")).toBeVisible();
    await addQuestion(
      host,
      "Порядок",
      "От Солнца?",
      options("Меркурий", "Земля", "Венера", "Марс"),
    );
    await button(host, "Поднять вариант 3").click();
    await addQuestion(host, "Текст", "Кто основал Петербург?", { "Ответ 1": "Пётр Первый" });
    await host
      .locator(".outline li")
      .last()
      .dragTo(host.locator(".outline li", { hasText: "Эльбрус" }));
    await expect(heading(host, "Вопрос 6 из 8")).toBeVisible();
    await type(host.locator(".phone"), "петр перый");
    await expect(heading(host, "Верно!")).toBeVisible();

    await button(host, "Провести").click();
    await host.getByLabel("Ваше имя").fill("Марина");
    await button(host, "Создать игру").click();
  });

  await test.step("play", async () => {
    const code = (await host.locator(".code").innerText()).replace(/\D/g, "");
    for (const [page, name] of [
      [fox, "Лиса"],
      [owl, "=Сова"],
    ]) {
      await page.goto(`/j/${code}`);
      await joinAs(page, name);
    }
    await button(host, "Начать игру").click();
    for (const page of [fox, owl]) await button(page, "Участвую").click();

    const picture = fox.getByRole("img", { name: "Гора над водой" });
    await expect.poll(() => picture.evaluate((it) => it.naturalWidth)).toBe(900);
    const rounds = [
      [tap, ["Байкал"], ["Ладожское"]],
      [tap, ["1945"], ["1941"]],
      [tap, ["Лима"], ["Кито"]],
      [tap, ["Лена", "Обь"], ["Обь", "Нил"]],
      [tap, ["Правда"], ["Ложь"]],
      [type, ["петр  ПЕРВЫЙ"], ["Пётр Великий"]],
      [type, ["5 600"], ["5700"]],
      [tap, ["Меркурий", "Венера", "Земля", "Марс"], ["Меркурий", "Земля", "Венера", "Марс"]],
    ];
    for (const [index, [answer, right, wrong]] of rounds.entries()) {
      for (const [page, given, verdict] of [
        [fox, right, "Верно!"],
        [owl, wrong, "Неверно"],
      ]) {
        await expect(page.locator(".question")).toContainText(`Вопрос ${index + 1} из 8`);
        await answer(page, ...given);
        await expect(heading(page, verdict)).toBeVisible();
      }
      if (index === 5) {
        await button(
          host.locator(".typed-answers li", { hasText: "Великий" }),
          "Засчитать",
        ).click();
        await expect(heading(owl, "Верно!")).toBeVisible();
      }
      await expect(owl.getByText("1642 метра")).toHaveCount(0);
      await button(host, "Закрыть вопрос").click();
      if (index === 0)
        await expect(owl.locator(".explanation")).toHaveText("Его глубина — 1642 метра.");
      await button(host, index === 7 ? "Подвести итоги" : "Следующий вопрос").click();
    }
    await button(host, "Показать всех сразу").click();
  });

  await test.step("report", async () => {
    const total = async (page) =>
      Number(
        (await page.locator(".final-table .mine .score b").innerText())
          .replace("−", "-")
          .replace(/\s/g, ""),
      );
    const [first, second] = [await total(fox), await total(owl)];
    await link(host, "Отчёт").click();
    await expect(host.locator(".plot [data-line]")).toHaveCount(2);
    await expect(host.locator(".hardest li")).toHaveCount(3);
    await button(host, /Сова/).click();
    await expect(host.locator("dialog summary")).toHaveCount(8);
    await host.keyboard.press("Escape");

    const workbook = await downloadBy(host, button(host, "Скачать XLSX"));
    expect(workbook.name).toBe("Отчёт - Вечер озёр.xlsx");
    const [[, ...table], questions, answers] = await readWorkbook(workbook.bytes);
    expect(table.map(([rank, name, , points, right]) => [rank, name, points, right])).toEqual([
      [1, "Лиса", first, 8],
      [2, "=Сова", second, 1],
    ]);
    expect(table.map((row) => row.slice(6).reduce((sum, it) => sum + it))).toEqual([first, second]);
    expect([questions.length, answers.length]).toEqual([9, 17]);
    const csv = String((await downloadBy(host, button(host, "Скачать CSV"))).bytes).split("\n");
    expect(csv.slice(1, 3).map((line) => [1, 3].map((n) => line.split(";")[n]))).toEqual([
      ["Лиса", String(first)],
      ["'=Сова", String(second)],
    ]);

    await fox.goto("/my/profile");
    await expect(fox.locator(".past li")).toHaveText([/Вечер озёр.*1-е место/]);
    await expect(fox.locator(".figures b")).toHaveText(["1", "1", "1"]);
  });
});

test("pasted cells lead to a lobby, and a dropped file that is wrong says why", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 400/;
  const page = await device({ as: await Guest.signIn(server, "Марина") });
  await page.goto("/my/import");
  await expect(page.locator(".drop-zone")).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const carried = new DataTransfer();
    carried.items.add(new File(["%PDF-1.7"], "old.pdf"));
    return carried;
  });
  await page.dispatchEvent(".drop-zone", "drop", { dataTransfer });
  await expect(page.getByText("Сохраните его как DOCX")).toBeVisible();

  await page
    .getByLabel(/вставьте текст/)
    .fill("Вопрос\tОтвет 1\tОтвет 2\tВерный\n<b>Озеро?</b>\tОбь\tБайкал\t2\n");
  await expect(page.locator(".found li")).toContainText(["<b>Озеро?</b>"]);
  await button(page, "Провести").click();
  await expect(heading(page, "Новый квиз")).toBeVisible();
  await guest(server, "Лиса", await page.locator(".code").innerText());
  await expect(page.locator(".chip")).toHaveText(["Лиса"]);
});
