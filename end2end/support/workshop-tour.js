// Stops at every screen of the workshop, and of a game with pictures and every kind of question.

import { expect } from "@playwright/test";
import { begin, Guest, guest } from "./client.js";
import { kahootWorkbook, pick, upload, volcanoPng } from "./files.js";
import { DESKTOP } from "./fixtures.js";
import { button, chooseInMenu, field, seat } from "./pages.js";

const NAMES = ["Лиса", "Северный ветер", "Кит", "Барсук", "Сова", "Ёжик в тумане"];
const ELEMENTS = ["FIRE", "WATER", "EARTH", "AIR"];

function content(picture) {
  const questions = [
    {
      text: "Какой вулкан виден из Токио?",
      options: ["Этна", "Фудзияма", "Везувий", "Кракатау"],
      correct: [1],
      picture: { ...picture, alt: "Снежная вершина на закате" },
      explanation: "До Фудзиямы от города около ста километров, и в ясный день её хорошо видно.",
    },
    {
      kind: "text",
      text: "Как называется высочайшая гора Земли?",
      answers: ["Эверест", "Джомолунгма"],
    },
    {
      kind: "number",
      text: "Какова глубина Байкала в метрах?",
      answers: ["1642"],
      tolerance: "50",
    },
    {
      kind: "order",
      text: "Расставьте планеты по удалению от Солнца",
      options: ["Меркурий", "Венера", "Земля", "Марс"],
    },
    {
      kind: "true_false",
      text: "Лёд легче воды",
      options: ["Правда", "Ложь"],
      correct: [0],
      bonuses: ["TOP_THREE"],
    },
  ];
  return {
    title: "Горы, озёра и планеты",
    cover: picture,
    questions: questions.map((it) => ({ ...it, time_s: 90 })),
  };
}

/** The answer of player number `n`. */
function answerOf(n, written, shown) {
  if (written.kind === "text")
    return { text: ["Эльбрус", "Эверест", "эверест", "гора Эверест", "Эверэст"][n % 5] };
  if (written.kind === "number") return { text: String(1500 + 60 * n) };
  const right = (written.correct?.map((it) => written.options[it]) ?? written.options).map((it) =>
    shown.indexOf(it),
  );
  const wrong = written.kind === "order" ? right.toReversed() : [1 - right[0]];
  return { options: (n + shown.length) % 3 === 1 ? wrong : right };
}

/** Calls `visit(name, page)` at each screen. `look` is passed to every device. */
export async function workshopTour({ server, device, visit, look }) {
  const host = await Guest.signIn(server, "Филин");
  const quiz = content((await upload(host, "picture/upload", volcanoPng())).body);
  const [desk, phone] = [
    await device({ as: host, ...look, viewport: DESKTOP }),
    await device({ as: host, ...look }),
  ];
  const stop = async (name, page, selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await visit(name, page);
  };
  const onBoth = async (name, selector, act) => {
    for (const [size, page] of Object.entries({ desk, phone })) {
      await act(page);
      await stop(`${name}-${size}`, page, selector);
    }
  };
  const open = (name, path, selector) => onBoth(name, selector, (page) => page.goto(path));

  await open("library-empty", "/my/quizzes", ".empty");
  await open("import", "/my/import", ".drop-zone");
  const workbook = await kahootWorkbook([
    ["Какое озеро самое глубокое?", "Ладожское", "Байкал", "Виктория", "Титикака", 20, 2],
    ["Где Волга впадает в море?", "В Астраханской области", "Под Казанью", null, null, 20, null],
    ["Какие из этих рек текут в Африке?", "Меконг", "Замбези", "Ориноко", "Лимпопо", 2, "2,4"],
  ]);
  await onBoth("imported", ".found", (page) => pick(page, "Реки и озёра.xlsx", workbook));
  await host.call("quiz/duplicate", { id: "bundled-space-ru" });
  await host.call("quiz/save", { quiz: { title: "", questions: [] }, draft: true });
  const { id } = await host.call("quiz/save", { quiz });
  await open("shared", new URL((await host.call("quiz/share", { id })).url).pathname, ".notice");
  await open("library", "/my/quizzes", ".quiz-list");
  await onBoth("quiz-menu", "dialog .menu", (page) =>
    button(page, `Действия: ${quiz.title}`).click(),
  );
  await open("editor", `/my/quiz/${id}`, ".picture-field");
  for (const n of [2, 3, 4]) {
    await onBoth(`editor-${n}`, ".answers", (page) =>
      button(page, new RegExp(`^${n}\\. `)).click(),
    );
  }
  await field(desk, "Вариант 2").fill("");
  await desk.locator(".bonus-list summary").click();
  await stop("editor-faults", desk, ".fault:not(:empty)");
  await field(desk, "Вариант 2").fill("Венера");
  await expect(desk.locator(".save-status")).toHaveText("Сохранено");

  Object.assign(host, await host.call("game/create", { quiz_id: id }));
  const players = [];
  for (const [n, name] of NAMES.entries()) {
    players.push(await guest(server, name, host.code));
    await players[n].call("game/element", { element: ELEMENTS[n % 4] });
  }
  await host.call("game/set", { setting: "sealed", on: true });
  await open("host-lobby", `/g/${host.game}`, ".settings-button");
  await onBoth("settings", ".switch", (page) => button(page, /^Настройки игры/).click());
  for (const page of [desk, phone]) await page.keyboard.press("Escape");
  const [player, screen] = [
    await seat(device, players[0], look),
    await device({ ...look, viewport: DESKTOP }),
  ];
  await screen.goto((await host.call("game/invite")).screen_path);
  await stop("covered-lobby", player, ".picture");
  await begin({ host, players });
  await guest(server, "Опоздавший", host.code);
  await chooseInMenu(phone, "Участники");
  await button(phone, "Зрители").click();
  await stop("latecomers", phone, ".people li");
  await phone.keyboard.press("Escape");

  for (const [index, written] of quiz.questions.entries()) {
    const [kind, { question }] = [written.kind ?? "picture", await host.call("game/state")];
    await expect(player.locator(".question")).toContainText(written.text);
    if (kind === "order") for (const n of [2, 0]) await player.locator(".option").nth(n).click();
    if (kind === "true_false") await host.call("game/pause");
    await stop(`${kind}-asked`, player, kind === "true_false" ? ".pause" : ".pad");
    await stop(`${kind}-screen`, screen, ".answered");
    await host.call("game/resume");
    for (const [n, it] of players.entries())
      await it.call("game/answer", { index, ...answerOf(n, written, question.options) });
    if (index === 0) await stop("sealed", player, ".sealed");
    await onBoth(`${kind}-console`, ".live .outcome-mark", () => {});
    await host.call("game/close", { index });
    await stop(`${kind}-closed`, player, ".leaders li, .suspense");
    await stop(`${kind}-screen-closed`, screen, ".leaders li, .suspense");
    await host.call("game/next", { index });
  }
  await host.call("game/podium", { place: 1 });
  await onBoth("host-podium", ".onward .button", () => {});
  await button(phone, "Сыграть ещё").click();
  await stop("play-again", phone, "dialog .menu");
  await open("report", `/my/report/${host.game}`, ".plot");
  await onBoth("player-answers", "dialog summary", (page) => button(page, /Лиса/).click());
  await open("profile", "/my/profile", ".past li");
  await onBoth("carry", "dialog .qr", (page) =>
    button(page, "Открыть на другом устройстве").click(),
  );
  await player.goto("/my/profile");
  await stop("player-profile", player, ".favourite");
  await player.goto("/my/link#key");
  await stop("arrive", player, ".caution");
}
