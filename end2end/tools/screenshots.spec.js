// `./x screenshots`: every screen into test-results, and the manual's pictures into docs.

import { arenaTour } from "../support/arena-tour.js";
import { botTour } from "../support/bot-tour.js";
import { clubTour } from "../support/club-tour.js";
import { disputeTour } from "../support/dispute-tour.js";
import { eventTour } from "../support/event-tour.js";
import { test } from "../support/fixtures.js";
import { importTour } from "../support/import-tour.js";
import { nightEditorTour } from "../support/night-editor-tour.js";
import { nightTour, plainNightTour } from "../support/night-tour.js";
import { tour } from "../support/tour.js";
import { workshopTour } from "../support/workshop-tour.js";

const IN_DOCS = [
  ...["lobby", "question-1", "closed-1", "podium", "screen-closed-2", "editor-desk"],
  ...["elements", "tables", "podium-2"].map((name) => `dispute-${name}-screen`),
  "night-02-round-screen",
  ...["home", "picture", "race-between"].map((name) => `club-${name}`),
  ...["island", "duel", "battle-hits", "character"].map((name) => `arena-${name}-phone`),
  ...["checklist", "sector", "live", "result"].map((name) => `event-${name}-phone`),
];

for (const walk of [
  tour,
  nightTour,
  plainNightTour,
  disputeTour,
  workshopTour,
  importTour,
  nightEditorTour,
  botTour,
  clubTour,
  arenaTour,
  eventTour,
]) {
  test(walk.name, async ({ server, telegram, device, consoleErrors }) => {
    test.slow();
    async function visit(name, page) {
      // Lets the merged news arrive, and the host's button arm itself.
      await page.waitForTimeout(700);
      await page.evaluate(() => document.activeElement?.blur());
      await page.screenshot({
        path: test.info().outputPath(`${name}.png`),
        fullPage: (await page.locator("dialog").count()) === 0,
      });
      if (IN_DOCS.includes(name)) {
        await page.evaluate(() => window.scrollTo(0, 0));
        await page.screenshot({ path: `../docs/screenshots/${name}.jpg`, quality: 85 });
      }
    }
    await walk({
      server,
      telegram,
      device,
      consoleErrors,
      visit,
      look: { reducedMotion: "reduce", deviceScaleFactor: 1.5 },
    });
  });
}
