import { Guest, question, quiz, RIGHT } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { startWebKit } from "../support/webkit.js";

test("a whole game is played in WebKit", async ({ server }) => {
  const typed = { kind: "text", text: "The deepest lake?", answers: ["Baikal"], time_s: 600 };
  const host = await (await Guest.signIn(server, "Host")).host(quiz(question(), typed));
  const page = await startWebKit();
  const shows = (selector, text) =>
    page.soon(async () => expect(await page.text(selector)).toMatch(text));
  /** A screen that has just changed takes no tap for a moment. */
  const clickUntil = (selector, result) =>
    page.soon(async () => {
      await page.click(selector).catch(() => {});
      await page.text(result);
    });
  try {
    await page.goto(`${server.url}/j/${host.code}?lang=en`);
    await page.soon(() => page.type("#name", "Fox"));
    await clickUntil(".entrance button", ".element-cards");
    await clickUntil(".element-card", ".traits");
    await host.call("game/start");
    await clickUntil(".huge", ".start-card, .pad");

    await shows(".question h1", /Which one/);
    expect(await page.style(".option", "background-color")).not.toMatch(/, 0\)$/);
    await clickUntil(`.option[data-option="${RIGHT}"]`, ".verdict");
    await host.call("game/next", { index: 0 });
    await page.soon(() => page.type(".typed input", "lake Baikal"));
    await clickUntil(".pad .primary", ".verdict");
    await host.call("game/next", { index: 1 });
    await host.call("game/podium", { place: 1 });
    await shows(".podium", /Fox/);
    expect((await host.call("game/results")).standings[0].correct).toBe(2);
  } finally {
    page.stop();
  }
});
