// A host brings files in, takes questions from their other quizzes, and prints a night.

import { expect } from "@playwright/test";
import { question, quiz } from "./client.js";
import { book, linkClub, playInOrder } from "./clubs.js";
import { pick } from "./files.js";
import { DESKTOP } from "./fixtures.js";
import { button, field } from "./pages.js";

const BARE = `Какая река течёт через Казань?;Обь;Волга;Амур;1;2
Какой металл жидкий в комнате?;Олово;Цинк;Ртуть;1;3
У какой планеты самые заметные кольца?;Сатурн;Марс;Венера;2;1`;
const LONG = Array.from({ length: 620 }, (_, n) => `Сколько будет ${n} + 1?*${n + 1}`).join("\n");
const asking = (text, ...options) => question({ text, options });

/** Calls `visit(name, page)` at each screen, on a phone and, with `wide`, on a desktop too. */
export async function importTour({ server, device, visit, look, wide = true }) {
  const { host, members, club } = await linkClub(server, ["Оля", "Петя"]);
  const played = quiz(
    asking("Столица Японии?", "Осака", "Токио", "Киото"),
    asking("Самое глубокое озеро?", "Ладога", "Байкал", "Онега"),
  );
  await book(host, club, { ...played, title: "Осенний вечер" });
  await playInOrder(host, members);

  for (const [size, viewport] of [["phone"], ...(wide ? [["desk", DESKTOP]] : [])]) {
    const page = await device({ as: host, ...look, ...(viewport && { viewport }) });
    const stop = async (name, selector) => {
      await expect(page.locator(selector).first()).toBeVisible();
      await visit(`${name}-${size}`, page);
    };
    const keys = page.locator(".found .right");

    await page.goto("/my/import");
    await pick(page, "Реки.csv", Buffer.from(BARE));
    await expect(keys).toHaveText(["Обь", "Олово", "Марс"]);
    await stop("import-guess", ".assumed");
    await field(page, "Название квиза").fill("Реки и металлы");
    await field(page, "Столбец F").selectOption("Верный ответ");
    await expect(keys).toHaveText(["Волга", "Ртуть", "Сатурн"]);
    await expect(field(page, "Название квиза")).toHaveValue("Реки и металлы");
    await stop("import-corrected", ".table-columns li");

    await button(page, "Другой файл").click();
    await pick(page, "Счёт.txt", Buffer.from(LONG));
    await expect(page.locator(".chosen")).toContainText("Выбрано 500 из 620");
    await field(page, "Найти в файле").fill("611 612");
    await field(page, "Сколько будет 611 + 1?").check();
    await expect(button(page, "В редактор")).toBeDisabled();
    await stop("import-long", ".chosen .error");
    await button(page, "Только найденные").click();
    await button(page, "Готово").click();
    await expect(button(page, "В редактор")).toBeInViewport();
    await button(page, "В редактор").click();
    await expect(field(page, "Текст вопроса")).toHaveValue("Сколько будет 611 + 1?");

    await button(page, "Добавить вопрос").click();
    await button(page, "Из моих квизов").click();
    await field(page, "Самое глубокое озеро?").check();
    await expect(page.locator(".bank")).toContainText("Совы: верно 2 из 2");
    await stop("bank", ".bank .heard");
    await field(page, "Слова из вопроса или ответа").fill("токио");
    await expect(page.locator(".bank li")).toHaveCount(1);
    await field(page, "Столица Японии?").check();
    await button(page, "Добавить 2 вопроса").click();
    await field(page, "Текст вопроса").fill("Какое озеро самое глубокое на Земле?");
    await expect(page.locator(".question-form .heard")).toContainText("слышал похожий вопрос");
    await stop("editor-heard", ".was-heard");
    const id = page.url().split("/").at(-1);

    await page.goto(`/my/club/${club}`);
    await page.getByRole("button", { name: "Назначить вечер" }).click();
    await page.getByRole("button", { name: /Счёт/ }).click();
    await expect(page.locator("dialog .notes li")).toHaveCount(2);
    await stop("booking-heard", "dialog .notes");
    await host.call("quiz/delete", { id });

    const night = await host.call("quiz/duplicate", { id: "bundled-night-ru" });
    await page.goto(`/my/print/${night.id}`);
    await stop("print-script", ".script .key");
    const numbers = await page.locator(".script .asked > b:not(:empty)").allTextContents();
    await button(page, "Бланки ответов").click();
    await expect(page.locator(".answer-sheets p > b")).toHaveText(
      numbers.map((it) => it.replace(". ", "")),
    );
    await stop("print-sheets", ".answer-sheets .letter");
    await host.call("quiz/delete", { id: night.id });
  }
}
