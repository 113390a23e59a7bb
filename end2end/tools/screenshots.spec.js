// `./x screenshots`: every screen into test-results, and the README's pictures into docs.

import { test } from "../support/fixtures.js";
import { tour } from "../support/tour.js";

const IN_README = ["lobby", "question-1", "closed-1", "podium", "screen-closed-2"];

test("screenshots", async ({ server, device }) => {
  async function visit(name, page) {
    // Lets the merged news arrive, and the host's button arm itself.
    await page.waitForTimeout(700);
    await page.evaluate(() => document.activeElement?.blur());
    await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
    if (IN_README.includes(name)) {
      await page.screenshot({ path: `../docs/screenshots/${name}.jpg`, quality: 85 });
    }
  }
  await tour({ server, device, visit, look: { reducedMotion: "reduce", deviceScaleFactor: 1.5 } });
});
