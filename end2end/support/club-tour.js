// A club from its founding to its champions, and playing later, on a phone and on a desk.
import { expect } from "@playwright/test";
import { question, RIGHT } from "./client.js";
import { book, DAY, groupClub, ladder, playInOrder } from "./clubs.js";
import { pick, volcanoPng } from "./files.js";
import { DESKTOP } from "./fixtures.js";
import { button, field, heading, link } from "./pages.js";
import { WITH_BOT } from "./telegram.js";
import { reachable } from "./winners.js";

const NAMES =
  "Вера,Глеб,Даша,Егор,Жанна,Зоя,Илья,Катя,Лев,Мила,Ника,Олег Константинопольский-Задунайский".split(
    ",",
  );
const choice = (text, options, more) => ({ text, options, correct: [RIGHT], time_s: 600, ...more });
/** Model-written. */
const LAKES = {
  title: "Озёра и реки",
  questions: [
    choice("Какое озеро самое глубокое?", ["Ладожское", "Байкал", "Виктория", "Титикака"], {
      explanation: "Его глубина — 1642 метра.",
    }),
    choice("Какая река вытекает из Байкала?", ["Селенга", "Ангара", "Лена"], { points: 2000 }),
  ],
};

export async function clubTour({ server, telegram, device, visit, look }) {
  const stop = async (name, page, selector) => {
    await expect(page.locator(selector).first(), name).toBeVisible();
    await visit(`club-${name}`, page);
  };
  const dismiss = (page) => page.locator("dialog header .icon-button").last().click();

  const founder = await device(look);
  await founder.goto("/");
  await founder.getByRole("link", { name: /^Клубы/ }).click();
  await field(founder, "Название клуба").fill("Пятничные совы");
  await field(founder, "Ваше имя").fill("Филин");
  await stop("found", founder, "form");
  await button(founder, "Основать клуб").click();
  await stop("empty", founder, ".season-table");
  await button(founder, "Пригласить").click();
  const invited = await device(look);
  await invited.goto(await founder.locator("dialog input").inputValue());
  await stop("doorway", invited, ".doorway");

  await server.restart(WITH_BOT);
  const { host, chat, club } = await groupClub(server, telegram);
  const people = [];
  for (const name of NAMES) people.push(await reachable(server, telegram, name));
  const [pocket, desk] = await Promise.all([
    device({ as: host, ...look }),
    device({ as: host, ...look, viewport: DESKTOP }),
  ]);
  await pocket.goto(`/my/club-settings/${club}`);
  await field(pocket, "Название клуба").fill("Клуб «Что? Где? Почём?»");
  await pick(pocket, "logo.png", volcanoPng(300, 300));
  await expect(pocket.locator(".club-logo img")).toBeVisible();
  await button(pocket, "Сохранить").first().click();
  await expect(button(pocket, "Сохранено")).toBeVisible();

  await book(host, club, ladder("Разминка", 2));
  await playInOrder(host, people.slice(0, 3));
  await host.call("club/season", { club, name: "Зима" });
  await book(host, club, ladder("Кино девяностых"));
  await playInOrder(host, people, {
    prepare: () => people[3].call("game/element", { element: "WATER" }),
  });
  await book(host, club, LAKES);
  const played = () =>
    playInOrder(
      host,
      [7, 3, 11, 0].map((n) => people[n]),
    );
  const table = await chat.after(played, /Зима · 2/);
  const viewer = await device({ ...look, viewport: { width: 540, height: 660 } });
  await viewer.setContent(
    `<html lang="ru"><title>Таблица</title><body class="site" style="margin:0"><img alt="" width="540" src="data:image/jpeg;base64,${table.photos[0].bytes.toString("base64")}">`,
  );
  await visit("club-picture", viewer);

  // Next Friday's quiz is two taps from the home page.
  await pocket.goto("/");
  await stop("home-host", pocket, ".club-card .button");
  await pocket.getByRole("link", { name: /^Выбрать квиз: пятница, .* 20:00$/ }).click();
  await stop("booking", pocket, ".quiz-picker");
  await pocket.getByRole("button", { name: /^Поехали!/ }).click();
  await chat.waitFor(/🗓 Квиз Поехали!\nпятница/);
  await button(pocket, "Изменить вечер").click();
  await stop("night", pocket, "dialog .switch");
  await pocket.getByRole("switch").click();
  await expect(pocket.locator(".night")).toContainText("Каждую неделю");
  await button(pocket, "Изменить вечер").click();
  await button(pocket, "Заменить квиз").click();
  await pocket
    .locator("dialog")
    .getByRole("button", { name: /^Кино девяностых/ })
    .click();
  await button(pocket, "Всё равно взять").click();
  await expect(pocket.locator(".night")).toContainText("Кино девяностых");
  await pocket.reload();
  await pocket.getByRole("button", { name: /^Озёра и реки/ }).click();
  await button(pocket, "Дать сыграть пропустившим").click();
  await stop("offer", pocket, "dialog .tabs");
  await button(pocket, "Открыть игру").click();
  await stop("later-host", pocket, ".link");

  await pocket.goto(`/my/race/${host.game}`);
  await expect(pocket.getByText("Этот вечер уже открыт")).toBeVisible();
  await visit("club-offered", pocket);

  await host.call("quiz/save", {
    quiz: {
      title: "На каждый день",
      questions: [question(), question({ text: "Очень длинный вопрос. ".repeat(20) })],
    },
  });
  await pocket.goto(`/my/daily/${club}`);
  await button(pocket, "Включить").click();
  await expect(pocket.getByRole("status")).toHaveText("Каждый день в 10:00.");
  await button(pocket, "Добавить квиз").click();
  await pocket.getByRole("button", { name: /^На каждый день/ }).click();
  await pocket.getByText("Не подходят для опроса: 1").click();
  await stop("daily", pocket, ".pool details li");

  const member = await device({ as: people[1], ...look });
  await member.goto("/");
  await button(member, "Я иду").click();
  await expect(member.locator(".night")).toContainText("Идут: 1");
  await stop("home", member, ".club-card .solos a");
  await member.locator(".solos a").click();
  await stop("race-front", member, "form");
  await button(member, "Начать").click();
  await stop("race-question", member, ".option");
  await member.reload();
  await member.getByRole("button", { name: /Байкал/ }).click();
  await stop("race-between", member, ".race");
  await button(member, "Следующий вопрос").click();
  await member.getByRole("button", { name: /Лена/ }).click();
  await button(member, "Мой результат").click();
  await expect(member.locator(".solo-result")).toContainText("место из 5");
  await stop("race-result", member, ".mine");
  await link(member, "В клуб").click();
  await stop("page", member, ".season .mine");
  await member.getByRole("button", { name: /Егор/ }).first().click();
  await stop("form", member, ".form-chart");
  await dismiss(member);

  const { id } = await host.call("quiz/save", { quiz: LAKES });
  const { key } = await host.call("solo/create", {
    quiz_id: id,
    game: null,
    practice: true,
    closes_at: Date.now() + DAY,
  });
  const trainee = await device({ as: people[3], ...look, viewport: DESKTOP });
  await trainee.goto(`/my/later/${key}`);
  await button(trainee, "Начать").click();
  await stop("practice-question-desk", trainee, ".option");
  await trainee.getByRole("button", { name: /Ладожское/ }).click();
  await expect(trainee.locator(".recap.key")).toContainText("Байкал");
  await stop("practice-between-desk", trainee, ".explanation");
  await button(trainee, "Следующий вопрос").click();
  await trainee.getByRole("button", { name: /Ангара/ }).click();
  await button(trainee, "Мой результат").click();
  await stop("practice-result-desk", trainee, ".history");
  await trainee.goto("/my/profile");
  await stop("characters-desk", trainee, ".characters");
  await trainee.goto("/");
  await stop("home-desk", trainee, ".club-card");

  await desk.goto(`/my/report/${key}`);
  await expect(heading(desk, "Озёра и реки")).toBeVisible();
  await desk.goto(`/my/club/${club}`);
  await stop("page-desk", desk, ".champions");
  await link(desk, "Настройки").click();
  await stop("settings-desk", desk, ".members li");
  await pocket.goto(`/my/club-settings/${club}`);
  await stop("settings", pocket, ".members li");
  await button(pocket, "Завершить сезон").click();
  await stop("closing", pocket, "dialog form");
  await pocket.locator("dialog form button").click();
  await expect(pocket.locator(".champions li")).toHaveCount(2);
  await stop("page-host", pocket, ".champions");
}
