import { Character, duel, strikeOn, tuned } from "../support/arena.js";
import { Guest, question, quiz } from "../support/client.js";
import { kill } from "../support/events.js";
import { DESKTOP, expect, test } from "../support/fixtures.js";
import { button, heading, link } from "../support/pages.js";
import { launchUrl, nativeClient, WITH_TELEGRAM } from "../support/telegram.js";

const row = (page, name) => page.locator(".who-is-here li", { hasText: name });
const atRound = (page, round) =>
  expect(page.locator(".answering .question")).toContainText(`Раунд ${round}`, { timeout: 60_000 });

async function land(device, name, faction, options) {
  const page = await device(options);
  await page.goto("/");
  await link(page, /^Арена/).click();
  await button(page, faction).click();
  await page.getByLabel("Ваше имя").fill(name);
  await button(page, "Высадиться на остров").click();
  await expect(heading(page, "Алый берег")).toBeVisible();
  return page;
}

test("three players attack, intervene and finish a fight", async ({ server, device }) => {
  // Any hit kills.
  await server.restart(tuned(server, { power_base: 1000, shortest_round_ms: 0 }));
  const fox = await land(device, "Лиса", "Огонь", { viewport: DESKTOP });
  const whale = await land(device, "<b>Кит</b>", "Вода");
  const otter = await land(device, "Выдра", "Вода");

  await row(whale, "Выдра").getByRole("button").click();
  await expect(whale.getByText("Нельзя сражаться против своей фракции.")).toBeVisible();
  await row(fox, "<b>Кит</b>").getByRole("button").click({ button: "right" });
  await button(fox, "Напасть").click();
  // The victim is taken to the fight, whatever was open.
  await Promise.all([atRound(fox, 1), atRound(whale, 1)]);
  await button(fox, /^Закрыть бой/).click();
  await button(whale, /^Открыть бой/).click();
  await expect(button(fox, /^Закрыть бой/)).toContainText("попыток: 4");
  await strikeOn(whale, false);
  await expect(heading(whale, "Ответ принят")).toBeVisible();

  await expect(row(otter, "Лиса")).toHaveClass(/greyed/);
  await link(otter, "Лог боя: Лиса").click();
  await expect(otter.locator(".deeds li")).toHaveText([/открывает/, /закрывает/, /нападает/]);
  await link(otter, "На остров").click();
  await expect(row(otter, "Лиса")).toContainText("Вмешаться", { timeout: 40_000 });
  await row(otter, "Лиса").getByRole("button").click();
  await expect(otter.locator(".party").first()).toContainText(/Кит.*Командный дух\+10%/);
  await button(otter, "Вмешаться против: Лиса").click();
  await expect(otter.getByText("Вы вступите со следующего раунда")).toBeVisible();
  await expect(fox.locator(".board .aura")).toHaveText([/Страх одиночества−5%/, /Командный/]);
  // One who has gone to look at the map is brought back for the next round.
  await link(whale, "На остров").click();
  await expect(link(whale, "Вы в бою. Вернуться")).toBeVisible();
  await strikeOn(fox, false);
  await expect(heading(fox, "Промах")).toBeVisible();
  // Being hit does not cross a name out.
  const decorations = await fox
    .locator(".fighter bdi")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).textDecorationLine));
  expect(new Set(decorations)).toEqual(new Set(["none"]));

  await Promise.all([fox, whale, otter].map((page) => atRound(page, 2)));
  await otter.reload();
  await fox.locator(".wing button", { hasText: "Кит" }).click();
  await expect(fox.locator(".board").getByRole("img", { name: "Цель" })).toBeVisible();
  await Promise.all([strikeOn(fox), strikeOn(whale, false), strikeOn(otter)]);

  await expect(heading(fox, "Поражение")).toBeVisible();
  await expect(otter.locator(".ending")).toContainText(/Победа.*Опыт \+3.*Золото \+1/);
  await expect(whale.locator(".ending")).toContainText(/Победа.*Вы погибли/);
  await expect(whale.locator(".deeds")).toContainText(/<b>Кит<\/b>. погибает. Убийца: .Лиса/);
  await whale.locator(".ending a").click();
  await expect(whale.getByText(/Воскреснете в храме через/)).toBeVisible();
  await otter.locator(".ending a").click();
  await expect(row(otter, "Лиса")).toContainText("повержен");
  await link(otter, "Фракции").click();
  await expect(otter.locator(".faction.own .champions")).toContainText("Выдра");
});

test("someone alone shops, tunes the list and spars, in English inside Telegram", async ({
  server,
  device,
  consoleErrors,
}) => {
  // That is how the page learns that there is no character yet.
  consoleErrors.expected = /status of 404/;
  const rules = tuned(server, { bot_accuracy: 100, recap_ms: 500, health_base: 500 });
  await server.restart({ ...WITH_TELEGRAM, ...rules });
  await Character.land(server, "Ally", "AIR");
  const page = await device({ reducedMotion: "no-preference" });
  const client = await nativeClient(page);
  const user = { id: 7, first_name: "Ann", language_code: "en" };
  await page.goto(launchUrl(server, user, { start: "arena" }));
  await button(page, "Land on the island").click();
  await expect(page.getByRole("alert")).toHaveText("Choose a faction");
  await button(page, "Air").click();
  await button(page, "Land on the island").click();

  await expect(row(page, "Ally")).toBeVisible();
  await button(page, "List options").click();
  await page.getByRole("switch", { name: /Hide my own faction/ }).click();
  await expect(row(page, "Ally")).toHaveCount(0);
  await button(page, "Close").click();
  await button(page, /^Temple/).click();
  await expect(button(page, /^Buy Potion/)).toBeDisabled();
  await button(page, "Go here").click();
  await button(page, /^Buy Potion/).click();
  await expect(page.getByTitle("Gold")).toHaveText("Gold9");
  await button(page, /^Marshes/).click();
  await button(page, "Go here").click();
  await button(page, /^Spar with a bot/).click();

  await expect(page.locator(".board")).toContainText(/Ann.*524.*Scarecrowbot/);
  expect(client.last("web_app_setup_closing_behavior")).toEqual({ need_confirmation: true });
  await strikeOn(page);
  await expect(page.locator(".answering .question")).toContainText("Round 2");
  await button(page, "Items").click();
  await button(page, /^Potion/).click();
  await button(page, "Log").click();
  await expect(page.locator(".deeds")).toContainText("drinks a potion");
  await button(page, "Close").click();
  await button(page, "Surrender").click();
  await page.locator("dialog .danger").click();
  await expect(heading(page, "Defeat")).toBeVisible();
  await client.send("back_button_pressed");
  await link(page, "Character").click();
  await expect(page.locator("button.slot")).toHaveText("Potion");
  await link(page, "Rules").click();
  await expect(page.locator("#about-arena")).toContainText("Health is 500 + 24 a level");
});

test("an attack's confirmation shows Cornered, and offers the Portal against a neighbour too", async ({
  server,
  device,
}) => {
  const rules = tuned(server, { power_base: 1000, kill_experience: 40 });
  await server.restart(rules);
  const [fox, whale] = [
    await Character.land(server, "Лиса", "FIRE"),
    await Character.land(server, "Кит", "WATER"),
  ];
  await kill(server, [[fox, whale]], [fox], rules);
  await Character.land(server, "Выдра", "WATER");
  await fox.call("arena/go", { place: "temple" });
  await fox.call("arena/buy", { ware: "portal" });
  await fox.call("arena/go", { place: "shore" });
  const page = await device({ as: fox });
  await page.goto("/arena");
  await row(page, "Выдра").getByRole("button").click();
  await expect(page.locator("dialog .aura")).toContainText("+15%");
  await button(page, /Портал/i).click();
  await atRound(page, 1);
  const { fight, portals } = await fox.me();
  expect([portals, await fox.view(fight)]).toMatchObject([0, { kind: "portal", open: false }]);
});

test("an owner is warned before offering a quiz, and others then fight with its kinds of question", async ({
  server,
  device,
}) => {
  const owner = await Guest.signIn(server, "Филин");
  const typed = (n) => question({ kind: "number", text: `${n} + 1?`, answers: [`${n + 1}`] });
  const questions = Array.from({ length: 500 }, (_, n) => typed(n));
  await owner.call("quiz/save", { quiz: quiz(...questions) });
  await owner.call("arena/enter", { faction: "AIR" });
  const page = await device({ as: owner });
  await page.goto("/arena/questions");
  await page.getByRole("switch", { name: /Pantry/ }).click();
  await expect(page.getByRole("dialog")).toContainText("узнают ответы");
  await button(page, "Предложить Арене").click();
  await expect(page.getByRole("switch")).toBeChecked();

  let { attacker, victim, fight } = await duel(server);
  while ((await victim.view(fight)).question.kind !== "number") {
    await victim.call("arena/surrender", { fight });
    fight = await attacker.attack(victim);
  }
  const phone = await device({ as: victim });
  await phone.goto("/arena");
  await phone.getByLabel("Ваш ответ").fill("42");
  await button(phone, "Ответить").click();
  await expect(phone.locator(".sealed")).toContainText("42");
});
