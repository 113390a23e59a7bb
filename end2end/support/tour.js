// Plays one game and stops at every screen, for the accessibility test and for the screenshots.

import { expect } from "@playwright/test";
import { Guest, guest, untilQuestion } from "./client.js";
import { pick } from "./files.js";
import { DESKTOP } from "./fixtures.js";
import { seat } from "./pages.js";
import { fetchRecord } from "./records.js";

const ELEMENTS = ["FIRE", "WATER", "EARTH", "AIR"];
const SKILLS = ["THIEF", "SHIELD", "FOG", "GAMBIT", "TIDE"];
const NAMES = ["Лиса", "Северный ветер", "Кит", "Лиса", "Барсук", "Сова", "Ёжик в тумане"];
const QUIZ = {
  title: "Четыре стихии",
  questions: [
    ["Какой вулкан засыпал пеплом Помпеи?", "Этна|Стромболи|Везувий|Санторин", [2], ["TOP_THREE"]],
    ["Какие две из этих рек текут в Африке?", "Меконг|Замбези|Ориноко|Лимпопо", [1, 3], []],
  ].map(([text, options, correct, bonuses]) => ({
    text,
    options: options.split("|"),
    correct,
    bonuses,
    time_s: 90,
  })),
};

/** Calls `visit(name, page)` at each screen. `look` is passed to every device. */
export async function tour({ server, device, visit, look, names = NAMES, quiz = QUIZ }) {
  const stop = async (name, page, selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await visit(name, page);
  };
  const sheet = async (name, page, ...openers) => {
    for (const opener of openers) await opener.click();
    await stop(name, page, "dialog :is(p:not(.error), li, .menu, .try-it)");
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
  };
  const host = await (await Guest.signIn(server, "Филин")).host(quiz);
  await server.restart({
    STIHIA_ADMINS: String(host.id),
    STIHIA_PUBLIC_URL: "https://quiz.example",
  });

  const visitor = await device(look);
  await visitor.goto("/");
  await stop("home", visitor, ".try-it:enabled");
  await sheet("try-it", visitor, visitor.locator(".try-it"));
  await sheet("host-name", visitor, visitor.locator(".quiz-card").first());
  const pages = {
    join: [`/j/${host.code}`, "#name"],
    rules: ["/rules", ".choice:enabled"],
    "shut-out": [`/g/${host.game}`, ".notice"],
  };
  for (const [name, [path, selector]] of Object.entries(pages)) {
    await visitor.goto(path);
    await stop(name, visitor, selector);
  }

  const players = [];
  for (const [n, name] of names.entries()) {
    players.push(await guest(server, name, host.code));
    await players[n].call("game/element", { element: ELEMENTS[n % 4] });
  }
  const [me, ...others] = players;
  const [phone, desk] = [
    await seat(device, me, look),
    await seat(device, host, { ...look, viewport: DESKTOP }),
  ];
  const screen = await device({ ...look, viewport: DESKTOP });
  await screen.goto((await host.call("game/invite")).screen_path);
  await stop("lobby", phone, ".qr svg");
  await stop("host-lobby", desk, ".place-toggle");
  await stop("screen-lobby", screen, ".chip");
  const menu = desk.locator(".top-bar .icon-button");
  await sheet("menu", desk, menu);
  await sheet("people", desk, menu, desk.locator(".menu-item").nth(1));
  await sheet("screen-link", desk, menu, desk.locator(".menu-item").nth(2));

  await host.call("game/start");
  await Promise.all(others.slice(1).map((player) => player.call("game/confirm")));
  await stop("check-in", phone, ".check-in .chip");
  await stop("screen-check-in", screen, ".roll-call");
  await Promise.all([me, ...others.slice(0, 1)].map((player) => player.call("game/confirm")));
  await stop("start", phone, ".avatar-reveal .person");
  await untilQuestion(host);
  const observer = await seat(device, await guest(server, "Зритель", host.code), look);

  for (const [index, { correct, options }] of quiz.questions.entries()) {
    const n = index + 1;
    const wrong = [options.findIndex((_, option) => !correct.includes(option))];
    await stop(`question-${n}`, phone, ".option");
    await sheet(`skill-${n}`, phone, phone.locator(".skill").first());
    if (index === 0) await me.call("game/skill", { index, skill: "BOOST" });
    for (const option of index === 1 ? wrong : correct)
      await phone.locator(".option").nth(option).click();
    if (correct.length > 1) await phone.locator(".pad .primary").click();
    for (const [k, player] of others.slice(1).entries()) {
      await player.answer(index, ...((k + index) % 4 === 2 ? wrong : correct));
      if (k < 10) await player.send("game/skill", { index, skill: SKILLS[(k + index) % 5] });
    }
    await stop(`answered-${n}`, phone, ".verdict");
    await stop(`console-${n}`, desk, ".live .outcome-mark");
    await stop(`screen-question-${n}`, screen, ".option");
    await stop(`observer-${n}`, observer, ".leaders li");
    await host.call("game/close", { index });
    await stop(`closed-${n}`, phone, ".leaders li");
    await stop(`console-closed-${n}`, desk, ".tally");
    await stop(`screen-closed-${n}`, screen, ".leaders li");
    await sheet(`rule-${n}`, phone, phone.locator(".top-bar .orb"));
    await host.call("game/next", { index });
  }
  await host.call("game/podium", { place: 1 });
  await stop("podium", phone, ".history summary");
  await stop("screen-podium", screen, ".podium");
  await phone.getByRole("link", { name: "Проверить игру" }).click();
  await stop("check", phone, ".finding");
  await desk.goto(`/my/check/${host.game}`);
  await stop("check-desk", desk, ".finding");
  await visitor.goto("/my/check");
  await stop("check-file", visitor, ".drop-zone");
  const forged = JSON.stringify({ ...(await fetchRecord(me)), seed: "0".repeat(64) });
  await pick(visitor, "record.json", Buffer.from(forged));
  await stop("check-forged", visitor, ".differences");
  await desk.goto("/staff");
  await stop("staff", desk, "#manager");
}
