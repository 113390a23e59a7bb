// `./x film`: the big screen through two whole nights, in motion, frame by frame.

import { disputeTour } from "../support/dispute-tour.js";
import { test } from "../support/fixtures.js";
import { nightTour } from "../support/night-tour.js";

const SIZES = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
/** A frame falls in each beat of a reveal. */
const BEATS_MS = [1_000, 1_300, 3_500];

for (const walk of [nightTour, disputeTour])
  for (const size of SIZES)
    test(`${walk.name} ${size.height}`, async ({ server, device, consoleErrors }) => {
      test.setTimeout(900_000);
      async function visit(name, page) {
        if (!name.endsWith("-screen")) return;
        const isStaged = await page.locator("[data-beat=votes], .named .aside").count();
        for (const [frame, wait] of (isStaged ? BEATS_MS : [1_200]).entries()) {
          await page.waitForTimeout(wait);
          await page.screenshot({ path: test.info().outputPath(`${name}-${frame}.jpg`) });
        }
      }
      const stage = { viewport: size, reducedMotion: "no-preference" };
      const look = { reducedMotion: "reduce" };
      await walk({ server, device, consoleErrors, visit, look, stage });
    });
