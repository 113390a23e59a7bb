import { auditOf } from "../support/axe.js";
import { Guest, playing, question, quiz } from "../support/client.js";
import { DESKTOP, expect, test } from "../support/fixtures.js";
import { CONVERTING, nightEditorTour, pickClip } from "../support/night-editor-tour.js";
import { button, field, openEditor, seat } from "../support/pages.js";
import { beep, recording } from "../support/recordings.js";

const stored = async (host, id) => (await host.call("quiz/get", { id })).quiz.questions;

test("axe finds nothing serious in the night's forms", async ({ server, device }) => {
  test.slow();
  const { found, visit } = auditOf(/(slider|match|pictures|pin|song)-phone|stakes-desk/);
  await nightEditorTour({ server, device, visit, look: { reducedMotion: "reduce" } });
  expect(found).toEqual([]);
});

test("the template's rounds fold, move and are copied with their items", async ({
  server,
  device,
}) => {
  const host = await Guest.signIn(server, "Host");
  const page = await device({ as: host, viewport: DESKTOP });
  await page.goto("/my/quizzes");
  await button(page, "Вечер из четырёх раундов").click();
  await expect(page.locator(".outline .round")).toHaveCount(4);
  await expect(page.locator(".outline .length")).toHaveText(/около \d+ мин/);
  const id = page.url().split("/").at(-1);
  const kinds = async () => (await stored(host, id)).map((it) => it.kind ?? "choice").join(" ");
  const [first, second, ...rest] = (await kinds()).split(/ (?=round)/);

  const shown = await page.locator(".outline li:visible").count();
  await page.locator(".fold-round").nth(1).click();
  await expect(page.locator(".outline li:visible")).toHaveCount(
    shown - second.split(" ").length + 1,
  );
  await page.locator(".outline .round > button:first-child").nth(1).click();
  await button(page, "Передвинуть раунд раньше").click();
  await expect.poll(kinds).toBe([second, first, ...rest].join(" "));
  await button(page, "Дублировать раунд с вопросами").click();
  await expect.poll(kinds).toBe([second, second, first, ...rest].join(" "));
  const titles = (await stored(host, id))
    .filter((it) => it.kind === "round")
    .map((it) => expect.stringContaining(`Раунд. ${it.text} `));
  const rounds = page.locator(".outline .round > button:first-child");
  await expect
    .poll(() => rounds.evaluateAll((all) => all.map((it) => it.ariaLabel)))
    .toEqual(titles);
});

test("a bad file is named and loses nothing, and a song is trimmed by keys", async ({
  server,
  device,
  consoleErrors,
}) => {
  test.slow();
  consoleErrors.expected = /status of 400/;
  const host = await Guest.signIn(server, "Host");
  const { id } = await host.call("quiz/save", { quiz: quiz(question()) });
  const page = await openEditor(device, host, id);
  await page.locator("#text").fill("Чья песня?");
  await pickClip(page, "song.mp3", Buffer.from("not a song"));
  await expect(page.getByText("Это не звук и не видео")).toBeVisible(CONVERTING);
  await expect(page.locator("#text")).toHaveValue("Чья песня?");

  await pickClip(page, "song.mp3", recording("mp3", beep(30)));
  await field(page, "Начало отрывка").fill("2000", CONVERTING);
  await field(page, "Конец отрывка").focus();
  await page.keyboard.press("ArrowLeft");
  await expect
    .poll(() => stored(host, id))
    .toMatchObject([{ text: "Чья песня?", clip: { from_ms: 2_000, to_ms: 14_900 } }]);
});

test("a slider, pairs and a pin are answered by keys alone", async ({ server, device }) => {
  const picture = { id: "000000000000000000000000000000b1", alt: "Planets" };
  const items = [
    { kind: "number", answers: ["6"], min: "0", max: "10", step: "1" },
    { kind: "match", options: ["a", "b"], matches: ["A", "B"] },
    { kind: "pin", picture, target: { x: 0.46, y: 0.25, radius: 0.01 } },
  ];
  const { host, players } = await playing(
    server,
    1,
    quiz(...items.map((it) => ({ text: "?", time_s: 600, ...it }))),
  );
  const page = await seat(device, players[0], { viewport: DESKTOP });
  const press = async (index, ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.locator(".verdict")).toHaveAttribute("data-outcome", "check");
    await host.call("game/next", { index });
  };
  await expect(page.getByRole("slider")).toBeFocused();
  await press(0, "ArrowRight", "Enter");
  await button(page, "A").focus();
  await page.keyboard.press("Space");
  await expect(page.getByText("Пара для: b")).toBeAttached();
  await button(page, "B").focus();
  await page.keyboard.press("Space");
  await button(page, "Ответить").focus();
  await press(1, "Enter");
  await expect(page.getByRole("application")).toBeFocused();
  await expect(page.locator(".pin-board img")).toHaveJSProperty("naturalWidth", 1280);
  await press(2, "ArrowLeft", "ArrowLeft", "Enter");
});
