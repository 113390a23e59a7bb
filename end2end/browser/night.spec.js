import { auditOf } from "../support/axe.js";
import { readWorkbook } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";
import { plainNightTour } from "../support/night-tour.js";
import { button } from "../support/pages.js";
import { fetchRecord } from "../support/records.js";
import { run } from "../support/server.js";

/** One of each screen that no other tour has. */
const AUDITED =
  /(05-number|06-match|08-choice|09-pin|11-choice|12-break|staked)-phone|(00-slide|17-cloud-closed|20-closest-closed)-screen/;

// `./x screenshots` plays the night in both formats. Here it is played once, to spare the time.
test("the bundled night is played through two restarts, adds up, and passes axe", async ({
  server,
  device,
  consoleErrors,
}) => {
  test.slow();
  const [{ found, visit }, look] = [auditOf(AUDITED), { reducedMotion: "reduce" }];
  const { host, anna } = await plainNightTour({ server, device, consoleErrors, visit, look });
  expect(found).toEqual([]);
  const verified = run(["verify", "-"], { input: JSON.stringify(await fetchRecord(anna)) });
  expect(verified).toMatchObject({ status: 0, stdout: expect.stringMatching(/14\squestions/) });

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
  expect(cloud.at(-1)).toMatch(/весело: 3/i);
});

test("the night is rehearsed with bots from the home page", async ({ device }) => {
  const page = await device();
  await page.goto("/");
  await page.locator('[data-quiz="night"]').click();
  await button(page, "Только знания").click();
  await page.locator("dialog .try-it").last().click();
  await expect(page.locator(".sound-check [role=switch]")).toBeChecked();
  await button(page, "Начать игру").click();
  await expect(page.locator(".host-notes")).toContainText("Поздоровайтесь", { timeout: 60_000 });
  await button(page, "Дальше").click();
  await expect(page.locator(".live-panel")).toBeVisible();
  await expect(page.locator(".bar .votes").filter({ hasText: /[1-9]/ }).first()).toBeVisible();
});
