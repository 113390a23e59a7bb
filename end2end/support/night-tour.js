// The bundled night from its lobby to its podium: a console, the big screen, two phones and a crowd.
// The server is killed once in the break and once during the stakes.

import { expect } from "@playwright/test";
import { Guest, guest, untilQuestion } from "./client.js";
import { DESKTOP } from "./fixtures.js";
import { button, heading, seat } from "./pages.js";

const CROWD = [
  "Вера",
  "Глеб",
  "Даша",
  "Егор",
  "Жанна",
  "Зоя",
  "Илья",
  "Катя",
  "Лев",
  "Мила",
  "Ника",
  "Олег",
];
const ELEMENTS = ["FIRE", "WATER", "EARTH", "AIR"];
const WORDS = [
  "весело",
  "Весело",
  "азарт",
  "весело",
  "шумно",
  "азарт",
  "уютно",
  "музыка",
  "познавательно",
  "друзья",
  "АЗАРТ",
  "чепуха",
];
export const OUTAGE =
  /ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_INCOMPLETE|WebSocket|status of (400|503)/;

/** Without its tolerance. */
const figure = (key) => key.answers[0].split(/\s±/)[0];

/** Two of every three in the crowd are right. */
function answerOf(item, key, n) {
  const isRight = (n + item.index) % 3 > 0;
  const turned = [...key.correct.slice(1), key.correct[0]];
  switch (item.kind) {
    case "poll":
      return { options: [(n % 4) % 3] };
    case "cloud":
      return { text: WORDS[n] };
    case "closest":
      return { text: String(900 + 110 * n) };
    case "number":
    case "text":
      return { text: isRight ? figure(key) : "50" };
    case "pin":
      return {
        point: { x: (isRight ? key.target.x : 0.23) + (n - 6) / 300, y: 0.23 + (n % 5) / 100 },
      };
    case "match":
    case "order":
      return { options: isRight ? key.correct : turned };
    case "multiple":
      return { options: isRight ? key.correct : [1] };
    default:
      return { options: [isRight ? key.correct[0] : (key.correct[0] + 1) % item.options.length] };
  }
}

/** Makes the right answer ready on a phone, and returns what sends it. */
async function compose(page, item, key) {
  const option = (n) => page.locator(".pad button.option").nth(n);
  if (["order", "multiple"].includes(item.kind))
    for (const n of key.correct) await option(n).click();
  else if (item.kind === "match")
    for (const n of key.correct) await page.locator(".matches button").nth(n).click();
  else if (item.kind === "pin") {
    await expect(page.locator(".pad .pin-board img")).toHaveJSProperty("naturalWidth", 1280);
    const { width } = await page.locator(".pad .pin-board").boundingBox();
    await page
      .locator(".pad .pin-board")
      .click({ position: { x: key.target.x * width, y: key.target.y * width } });
  } else if (item.step) await page.getByRole("slider").fill(figure(key));
  else if (item.options.length === 0)
    await page.locator(".typed input").fill(key.answers[0] ?? "огонь");
  else return option(key.correct[0] ?? 0);
  return button(page, "Ответить");
}

/** The element that plays sound is not on the page, so it is caught as it starts. */
function catchSpeaker() {
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    Reflect.set(window, "speaker", this);
    return play.call(this);
  };
}

/** Where in its clip a page's player is, and whether it can be heard. */
const playback = (page) =>
  page.evaluate(() => {
    const it = Reflect.get(window, "speaker");
    return {
      started: it?.currentTime > 0,
      audible: !it?.muted,
      preloaded: it?.src.startsWith("blob:"),
    };
  });

/** A real break gives a page minutes to fetch the coming clips, and a test gives it none. */
async function untilClipsFetched(page, host) {
  const fetched = () =>
    page.evaluate(() =>
      performance.getEntriesByType("resource").map((it) => new URL(it.name).pathname),
    );
  const { sealed } = await host.call("game/clips");
  await expect.poll(fetched).toEqual(expect.arrayContaining(sealed));
}

/** `format` is the name on its button. Anna is in the room and always right. Boris listens from home and never answers. */
export async function playNight({ server, device, consoleErrors, visit, look, stage, ...rules }) {
  const { format, readFirst } = rules;
  consoleErrors.expected = OUTAGE;
  const host = await Guest.signIn(server, "Марина");
  Object.assign(host, await host.call("game/create", { quiz_id: "bundled-night-ru" }));
  await host.call("game/set", { setting: "read_first", on: readFirst });
  const [anna, boris, ...crowd] = await Promise.all(
    ["Анна", "Борис", ...CROWD].map((name) => guest(server, name, host.code)),
  );
  const [desk, phone, home, screen] = await Promise.all([
    seat(device, host, { ...look, viewport: DESKTOP }),
    seat(device, anna, look),
    seat(device, boris, { ...look, colorScheme: "light" }),
    device({ ...look, viewport: DESKTOP, ...stage }),
  ]);
  await screen.goto((await host.call("game/invite")).screen_path);
  for (const page of [home, screen]) {
    await page.addInitScript(catchSpeaker);
    await page.evaluate(catchSpeaker);
  }
  const pages = { desk, phone, home, screen };
  const stop = async (name, selectors) => {
    await Promise.all(
      Object.entries(selectors).map(async ([size, selector]) => {
        await expect(pages[size].locator(selector).first(), `${name} ${size}`).toBeVisible();
        await visit(`night-${name}-${size}`, pages[size]);
      }),
    );
  };
  const everywhere = (selector) => ({
    desk: selector,
    phone: selector,
    home: selector,
    screen: selector,
  });
  const step = async (moment) => {
    await desk.locator(".host-action").click();
    await expect.poll(async () => (await host.call("game/state")).question).toMatchObject(moment);
  };

  await desk.getByRole("button", { name: format }).first().click();
  for (const [n, player] of [anna, ...crowd].entries())
    await player.send("game/element", { element: ELEMENTS[n % 4] });
  await home.getByRole("switch", { name: "Я не в зале" }).click();
  await button(screen, "Проверить звук").click();
  await expect.poll(() => playback(screen)).toMatchObject({ started: true, audible: true });
  await stop("lobby", {
    desk: ".formats .chosen",
    phone: ".sound-check",
    home: ".sound-check button.button",
    screen: ".roster",
  });
  await host.call("game/start");
  for (const player of [anna, boris, ...crowd]) await player.call("game/confirm");
  await untilQuestion(host);

  const total = async (player) => (await player.call("game/my-rank")).total_points;
  const { question_count } = await host.call("game/state");
  for (let index = 0; index < question_count; index++) {
    const current = async () => (await host.call("game/state")).question;
    let item = await current();
    const name = `${String(index).padStart(2, "0")}-${item.kind}`;
    let staked;

    if (item.status === "WAGER") {
      await stop(`${name}-stakes`, { phone: ".stake", screen: ".title-card" });
      staked = { anna: await total(anna), boris: await total(boris) };
      await button(phone, "Всё").click();
      await expect(phone.getByText("Ставка принята")).toBeVisible();
      await server.restart();
      await home.locator("#stake").fill("700");
      await expect(home.getByText("Ставка принята: 700")).toBeVisible();
      await phone.reload();
      await expect(phone.locator("#stake")).toHaveValue(String(staked.anna));
      for (const player of crowd.slice(3)) await player.call("game/wager", { index, points: 500 });
      await expect(screen.getByText("Поставили 11 из 14")).toBeVisible();
      await expect(screen.getByText("пустыня")).toHaveCount(0);
      await stop(`${name}-staked`, everywhere(".title-card"));
      await step({ status: readFirst ? "READING" : "GAME" });
      item = await current();
    }
    if (item.clip) {
      for (const page of [screen, home])
        await expect.poll(() => playback(page)).toMatchObject({ started: true, audible: true });
      await expect(
        phone.getByText("Играет на большом экране").or(phone.getByText("Отрывок закончился")),
      ).toBeVisible();
      expect(await playback(screen)).toMatchObject({ preloaded: true });
    }
    if (item.status === "READING") {
      await stop(`${name}-reading`, {
        desk: ".between .question",
        phone: ".reading",
        screen: ".reading",
      });
      await expect(phone.locator(".pad")).toHaveCount(0);
      await step({ status: "GAME" });
      item = await current();
    }

    if (["round", "slide", "break"].includes(item.kind)) {
      await expect(heading(phone, item.text)).toBeVisible();
      if (item.kind === "break") {
        await server.restart();
        await screen.reload();
        await expect(screen.getByRole("timer")).toHaveText(/^[3-5]:\d\d$/);
        await untilClipsFetched(screen, host);
      }
      await stop(name, everywhere(item.kind === "break" ? ".round-table" : ".title-card"));
    } else {
      // The pictures of a test must not cost it the question.
      await host.call("game/extend", { index, time_s: item.time_s + 60 });
      const key = await host.call("game/live");
      for (const [n, player] of crowd.entries())
        await player.call("game/answer", { index, ...answerOf(item, key, n) });
      await expect(heading(phone, item.text)).toBeVisible();
      const send = await compose(phone, item, key);
      await stop(name, { desk: ".console", phone: ".pad", home: ".pad", screen: ".choices" });
      await expect(button(desk, "Сразу дальше")).toHaveCount(item.wager ? 0 : 1);
      await send.click();
      await expect(phone.locator(".verdict")).toBeVisible();
      await stop(`${name}-answered`, { phone: ".verdict" });
      if (item.kind === "cloud") {
        await desk.locator(".typed-answers li", { hasText: "чепуха" }).getByRole("button").click();
        await expect(desk.locator(".struck")).toBeVisible();
      }
      await step({ status: "END" });
      await stop(`${name}-closed`, {
        desk: ".console",
        phone: ".play.closed",
        home: ".play.closed",
        screen: ".closed .spread",
      });
      if (item.number)
        await expect(phone.locator(".verdict")).toHaveAttribute("data-outcome", "check");
      if (item.kind === "cloud")
        await expect(screen.locator(".cloud")).toHaveText(/^(?!.*чепуха)весело 3азарт 3/i);
      if (staked)
        expect([await total(anna), await total(boris)]).toEqual([
          2 * staked.anna,
          staked.boris - 700,
        ]);
    }
    if (index + 1 < question_count) await step({ index: index + 1 });
  }
  await desk.locator(".host-action").click();
  for (const place of [3, 2, 1]) {
    await stop(`unnamed-${place}`, { screen: `.called[data-place="${place}"]` });
    await expect(desk.locator(`.called[data-place="${place}"]`)).toBeVisible();
    await desk.locator(".host-action").click();
  }
  await stop("podium", everywhere('.named[data-place="1"]'));
  await desk.goto(`/my/report/${host.game}`);
  await stop("report", { desk: ".question-reports .pin-board" });
  return { host, anna, boris };
}

export const nightTour = (tools) => playNight({ ...tools, format: "Стихии", readFirst: false });
export const plainNightTour = ({ visit, ...tools }) =>
  playNight({
    ...tools,
    format: "Только знания",
    readFirst: true,
    visit: (name, page) => visit(`plain-${name}`, page),
  });
