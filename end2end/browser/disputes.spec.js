import { auditOf } from "../support/axe.js";
import { disputeTour } from "../support/dispute-tour.js";
import { readWorkbook } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";
import { fetchRecord } from "../support/records.js";
import { run } from "../support/server.js";

const AUDITED =
  /(choose-table|latecomer|rekeyed)-phone|(tables|rekey|near-miss|person|naming)-pocket|tables-screen/;

test("a night of tables and disputes is put right, adds up, and passes axe", async ({
  server,
  device,
}) => {
  test.slow();
  const [{ found, visit }, look] = [auditOf(AUDITED), { reducedMotion: "reduce" }];
  const { host, teams } = await disputeTour({ server, device, visit, look });
  expect(found).toEqual([]);
  const verified = run(["verify", "-"], { input: JSON.stringify(await fetchRecord(host)) });
  expect(verified).toMatchObject({ status: 0, stdout: expect.stringContaining("by the host: 4") });

  const { path } = await host.call("game/export", { format: "xlsx" });
  const sheets = await readWorkbook(await (await fetch(server.url + path)).arrayBuffer());
  const [[, best], corrections] = sheets.slice(-2);
  expect(best).toEqual(expect.arrayContaining([1, teams[0].name, teams[0].total_points]));
  expect(corrections.flat().join()).toMatch(/Канберра.*Солнце.*void.*Телефон под столом/);
});
