import { auditOf } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { importTour } from "../support/import-tour.js";

test("a host corrects a guess, chooses from a long file and from the bank, is warned, and prints", async ({
  server,
  device,
}) => {
  const { found, visit } = auditOf();
  await importTour({ server, device, visit, wide: false });
  expect(found).toEqual([]);
});
