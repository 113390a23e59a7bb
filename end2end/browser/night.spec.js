import { faultsOf } from "../support/axe.js";
import { readWorkbook } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";
import { nightTour, plainNightTour } from "../support/night-tour.js";
import { button } from "../support/pages.js";
import { fetchRecord } from "../support/records.js";
import { run } from "../support/server.js";

/** One of each screen that no other tour has. */
const AUDITED =
  /(00-slide|01-poll-closed|05-number|06-match|08-choice|09-pin(-closed)?|11-choice|12-break|17-cloud-closed|20-closest-closed|staked)-(phone|screen)|17-cloud-desk/;

async function expectVerified(player) {
  const input = JSON.stringify(await fetchRecord(player));
  expect(run(["verify", "-"], { input })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/14\squestions/),
  });
}

test("the bundled night is played with elements through two restarts, and axe finds nothing serious", async ({
  server,
  device,
  consoleErrors,
}) => {
  test.slow();
  const found = [];
  const visit = async (name, page) => {
    if (AUDITED.test(name))
      found.push(...(await faultsOf(page)).map((fault) => `${name}: ${fault}`));
  };
  const { anna } = await nightTour({
    server,
    device,
    consoleErrors,
    visit,
    look: { reducedMotion: "reduce" },
  });
  expect(found).toEqual([]);
  await expectVerified(anna);
});

test("the same for knowledge only, with time to read, and the report adds up by rounds", async ({
  server,
  device,
  consoleErrors,
}) => {
  test.slow();
  const { host, anna } = await plainNightTour({
    server,
    device,
    consoleErrors,
    visit: () => {},
    look: { reducedMotion: "reduce" },
  });
  await expectVerified(anna);
  const { path } = await host.call("game/export", { format: "xlsx" });
  const [[header, first], questions] = await readWorkbook(
    await (await fetch(server.url + path)).arrayBuffer(),
  );
  expect(header.slice(-5)).toEqual(["Question 14", "Round 1", "Round 2", "Round 3", "Round 4"]);
  // Thirteen right answers, all staked on the last.
  expect([first[1], first[3], ...first.slice(-4)]).toEqual([
    "Анна",
    26_000,
    4_000,
    4_000,
    3_000,
    15_000,
  ]);
  const cloud = questions.find((row) => row[2] === "Word cloud");
  expect(cloud.at(-1)).toMatch(/гитара: 3/i);
});

test("the night is rehearsed with bots from the home page", async ({ device }) => {
  const page = await device();
  await page.goto("/");
  await page.locator('[data-quiz="night"]').click();
  await button(page, "Только знания").click();
  await page.locator("dialog .try-it").last().click();
  await button(page, "Начать игру").click();
  await expect(page.locator(".host-notes")).toContainText("Поздоровайтесь", { timeout: 60_000 });
  await button(page, "Дальше").click();
  await expect(page.locator(".live-panel")).toBeVisible();
  await expect(page.locator(".bar .votes").filter({ hasText: /[1-9]/ }).first()).toBeVisible();
});
