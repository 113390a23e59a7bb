// A night for 60 at six tables, with all that goes wrong in one: a rude name, latecomers, a wrong
// key, a fuller name than the key's, and a spoilt question. The host is on a phone, with a co-host.

import { expect } from "@playwright/test";
import { Guest, guest, untilQuestion } from "./client.js";
import { DESKTOP } from "./fixtures.js";
import { button, chooseInMenu, field, heading, joinAs, link, scan, seat } from "./pages.js";

const ELEMENTS = ["FIRE", "WATER", "EARTH", "AIR"];
const FIRST_NAMES = "Вера Глеб Даша Егор Жанна Зоя Илья Катя Лев Мила Ника Олег".split(" ");
const nameOf = (n) => `${FIRST_NAMES[n % 12]} ${"АБВГД"[Math.floor(n / 12)]}.`;
const RUDE = "Пиздец";
const FULLER = "великий русский поэт Пушкин";

const choice = (text, options, right, more) => ({
  text,
  options,
  correct: [right],
  time_s: 600,
  ...more,
});
/** Model-written. The first key is wrong on purpose. */
const QUIZ = {
  title: "Пятница в офисе",
  questions: [
    choice("Столица Австралии?", ["Сидней", "Канберра", "Мельбурн", "Перт"], 0, {
      notes: "Спросите, кто там бывал.",
    }),
    { kind: "text", text: "Кто написал «Евгения Онегина»?", answers: ["Пушкин"], time_s: 600 },
    choice("Какая река самая длинная?", ["Нил", "Амазонка", "Янцзы"], 0),
    choice("Сколько струн у скрипки?", ["Три", "Четыре", "Пять", "Шесть"], 1, {
      explanation: "Они настроены по квинтам: соль, ре, ля, ми.",
    }),
    choice("Какая планета ближе всех к Солнцу?", ["Венера", "Меркурий", "Марс"], 1),
  ],
};

/** `stage` is the big screen's device. */
export async function disputeTour({ server, device, visit, look, stage }) {
  const host = await (await Guest.signIn(server, "Марина")).host(QUIZ);
  const [pocket, screen] = await Promise.all([
    seat(device, host, look),
    device({ ...look, viewport: DESKTOP, ...stage }),
  ]);
  await screen.goto((await host.call("game/invite")).screen_path);
  const stop = async (name, page, selector) => {
    await expect(page.locator(selector).first(), name).toBeVisible();
    await visit(`dispute-${name}`, page);
  };
  const press = (page, name) => button(page, name).click();
  const dismiss = (page) => page.locator("dialog header .icon-button").first().click();
  const status = async () => (await host.call("game/state")).question;
  const step = async (moment, page = pocket) => {
    await page.locator(".host-action").click();
    await expect.poll(status).toMatchObject(moment);
  };

  const crowd = [];
  for (let n = 0; n < 57; n++) crowd.push(await guest(server, nameOf(n), host.code));
  const rude = await guest(server, RUDE, host.code);
  for (const [n, player] of [...crowd.slice(3), rude].entries())
    await player.call("game/element", { element: ELEMENTS[((n * n) % 7) % 4 || (n % 2) * 3] });
  await expect(screen.getByText("58 игроков")).toBeVisible();
  await stop("elements-screen", screen, ".camp .chip");

  await pocket.getByRole("switch", { name: "Играть командами" }).click();
  await stop("no-tables-pocket", pocket, ".quiz-teams");
  for (let count = 1; count <= 6; count++) {
    await press(pocket, "Добавить стол");
    await expect(pocket.locator(".tables li")).toHaveCount(count);
  }
  await press(pocket, "Изменить: Стол 2");
  await field(pocket, "Название команды").fill("Бухгалтерия");
  await press(pocket, "Сохранить");
  await expect(screen.locator(".table-codes h3").nth(1)).toHaveText("Бухгалтерия");

  // Anna scans her table's code on the big screen. Boris types the game's code, and picks a table.
  const [anna, boris] = await Promise.all([
    device(look),
    device({ ...look, colorScheme: "light" }),
  ]);
  await anna.goto(await scan(screen.locator(".table-codes .qr").nth(1)));
  await joinAs(anna, "Анна");
  await expect(anna.locator(".own-team")).toContainText("Бухгалтерия");
  await button(anna, /Ловит удачу/).click();
  await boris.goto(`/j/${host.code}`);
  await joinAs(boris, "Борис");
  await stop("choose-table-phone", boris, ".table-choice .button");
  await boris.locator(".table-choice .button").first().click();
  await expect(boris.locator(".own-team")).toContainText("Стол 1");
  await press(pocket, "Рассадить поровну");
  await expect(screen.locator(".table-codes b")).toHaveText(Array(6).fill("10"));
  await stop("tables-screen", screen, ".table-codes .qr");
  await stop("tables-pocket", pocket, ".tables");
  await stop("seated-phone", anna, ".own-team");

  await chooseInMenu(pocket, "Соведущий");
  await stop("cohost-link-pocket", pocket, ".cohost-qr");
  const desk = await device({ ...look, viewport: DESKTOP });
  await desk.goto(await scan(pocket.locator(".cohost-qr")));
  await stop("cohost-invitation-desk", desk, ".form");
  await desk.getByLabel("Ваше имя").fill("Костя");
  await press(desk, "Вести игру");
  await expect(pocket.getByText("Сейчас ведут с вами: Костя")).toBeVisible();
  await dismiss(pocket);
  await stop("lobby-desk", desk, ".tables");
  await link(desk, "QR-коды столов").click();
  await stop("cards-desk", desk, ".table-cards .qr");
  await link(desk, "К игре").click();

  await chooseInMenu(pocket, "Участники");
  await field(pocket, "Найти по имени").fill("пизд");
  await expect(pocket.locator(".people li")).toHaveCount(1);
  await stop("rude-name-pocket", pocket, ".given-name");
  await dismiss(pocket);

  await press(desk, "Начать игру");
  await Promise.all([anna, boris].map((page) => press(page, "Участвую")));
  await stop("check-in-screen", screen, ".roll-call");
  await Promise.all([...crowd, rude].map((player) => player.call("game/confirm")));
  await untilQuestion(host);
  const answerAll = async (index, answerOf) => {
    for (const [n, player] of [rude, ...crowd].entries())
      await player.call("game/answer", { index, ...answerOf(n) });
  };
  const pick = (page, option) => page.locator(".pad button.option").nth(option).click();

  // A wrong key, which the room notices at once.
  const late = await device(look);
  await late.goto(`/j/${host.code}`);
  await joinAs(late, "Опоздавший");
  await stop("watching-phone", late, ".console");
  await press(late, "Играть");
  await stop("latecomer-phone", late, "dialog .table-choice .button");
  await late.locator(".table-choice .button").nth(2).click();
  await expect(late.locator(".own-team")).toContainText("Стол 3");
  await button(late, /Копит серию/).click();
  await expect(late.getByText("Со следующего вопроса вы играете")).toBeVisible();
  await pick(anna, 1);
  await pick(boris, 0);
  await answerAll(0, (n) => ({ options: [n % 5 < 3 ? 1 : n % 4] }));
  await stop("console-pocket", pocket, ".next-item");
  await step({ status: "END" });
  await stop("wrong-key-screen", screen, ".big-board li");
  await stop("closed-pocket", pocket, ".correct-button");
  await press(pocket, "Исправить");
  await button(pocket, /Сидней/).click();
  await button(pocket, /Канберра/).click();
  await stop("rekey-pocket", pocket, ".key-editor");
  await press(pocket, "Пересчитать очки");
  await expect(anna.locator(".correction-notice")).toContainText(
    /В вопросе 1 теперь верно: Канберра.*Ваш ответ теперь верный. К вашему счёту: \+/,
  );
  await expect(anna.locator(".verdict")).toHaveAttribute("data-outcome", "check");
  await expect(boris.locator(".correction-notice")).toContainText("Ваш ответ теперь неверный");
  await expect(screen.locator(".bar.correct")).toContainText("Канберра");
  await stop("rekeyed-screen", screen, ".correction-notice");
  await stop("rekeyed-phone", anna, ".correction-notice");
  await Promise.all([anna, boris].map((page) => press(page, "Понятно")));

  // A fuller name is a near miss. A nickname is appealed, and settled a question later.
  await step({ index: 1 }, desk);
  const type = async (page, text) => {
    await page.locator(".typed input").fill(text);
    await press(page, "Ответить");
  };
  await type(anna, "Солнце русской поэзии");
  await type(late, "Пушкин");
  await answerAll(1, (n) => ({ text: n < 17 ? FULLER : n % 4 ? "Пушкин" : "Лермонтов" }));
  await expect(pocket.locator(".typed-answers li").first()).toContainText(FULLER);
  await stop("near-miss-pocket", pocket, ".disputed");
  await stop("near-miss-desk", desk, ".disputed");
  await pocket.locator(".disputed").getByRole("button", { name: "Засчитать" }).click();
  await expect(pocket.locator(".disputed")).toHaveCount(0);
  await step({ status: "END" });
  expect((await crowd[0].call("game/my-rank")).outcome).toBe("right");
  await stop("appeal-phone", anna, "button:has-text('Оспорить')");
  await stop("typed-screen", screen, ".typed-key");
  await press(anna, "Оспорить ответ");
  await expect(anna.getByText("Ведущий посмотрит ваш ответ")).toBeVisible();
  const stragglers = await Promise.all(["Юра", "Яна"].map((it) => guest(server, it, host.code)));
  await stop("latecomers-desk", desk, ".latecomers .button");
  await press(desk, "Взять всех в игроки");
  await expect(desk.locator(".latecomers")).toBeHidden();
  const admitted = await seat(device, stragglers[1], look);
  await stop("admitted-phone", admitted, ".action-bar .button");
  await press(admitted, "Выбрать стихию");
  await button(admitted, /Копит серию/).click();
  await expect(admitted.getByRole("dialog")).toHaveCount(0);
  await step({ index: 2 });
  await expect(admitted.locator(".game")).toHaveAttribute("data-kit", "earth");
  await admitted.close();
  await stragglers[0].answer(2, 1);
  await pick(anna, 0);
  await press(desk, "Спорных ответов: 1");
  await stop("closed-questions-desk", desk, ".closed-question");
  await desk.locator(".closed-question").first().click();
  await stop("appeals-desk", desk, "dialog .disputed");
  await desk.locator("dialog .disputed").getByRole("button", { name: "Засчитать" }).click();
  await expect(anna.locator(".correction-notice")).toContainText("засчитан ответ «Солнце");
  await dismiss(desk);
  await press(anna, "Понятно");

  // Geographers do not agree on this one.
  await answerAll(2, (n) => ({ options: [n % 2] }));
  await step({ status: "END" });
  await press(pocket, "Исправить");
  await press(pocket, "Снять вопрос");
  await stop("void-screen", screen, ".task.void");
  await stop("void-phone", anna, ".correction-notice");
  await press(anna, "Понятно");
  await pocket.locator(".live .person-button").first().click();
  await pocket.getByText("Добавить или снять очки").click();
  await press(pocket, "Снять");
  await field(pocket, "Очки").fill("500");
  await field(pocket, "Причина: её увидят все").fill("Телефон под столом");
  await stop("person-pocket", pocket, "#reason");
  await press(pocket, "Сохранить");
  await expect(screen.locator(".correction-notice")).toContainText(/500 \(Телефон под столом\)/);

  for (const index of [3, 4]) {
    await step({ index });
    await pick(anna, 1);
    await answerAll(index, (n) => ({ options: [(n * index) % 7 < 4 ? 1 : n % 3] }));
    await step({ status: "END" }, desk);
    await stop(`closed-${index}-screen`, screen, index === 3 ? ".race li" : ".suspense");
    await stop(`closed-${index}-phone`, anna, ".play.closed");
  }
  await chooseInMenu(anna, "Мои ответы");
  await stop("answers-phone", anna, "dialog .corrections");
  await dismiss(anna);

  await press(pocket, "Подвести итоги");
  await stop("unnamed-screen", screen, ".called");
  const { teams } = await host.call("game/results");
  for (const [place, name] of ["третье место", "второе место", "победителя"].entries()) {
    for (const page of [screen, anna, pocket])
      await expect(page.locator("main")).not.toContainText(teams[2 - place].name);
    await press(pocket, `Показать ${name}`);
    await expect(screen.locator(`[data-place="${3 - place}"]`)).toContainText(
      teams[2 - place].name,
    );
    await stop(`podium-${place}-screen`, screen, ".winner");
    if (place === 0) await stop("naming-pocket", pocket, ".winner");
  }
  await stop("results-phone", anna, ".corrections");
  await stop("results-desk", desk, ".titles");
  await expect(link(desk, "Отчёт")).toHaveCount(0);
  await expect(heading(screen, "Итоги")).toBeVisible();
  for (const page of [screen, anna]) await expect(page.locator("body")).not.toContainText(RUDE);
  await pocket.goto(`/my/report/${host.game}`);
  await stop("report-pocket", pocket, ".quiz-teams");
  return { host, teams };
}
