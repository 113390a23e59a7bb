import { auditOf } from "../support/axe.js";
import { lobby, question, quiz, RIGHT, untilQuestion } from "../support/client.js";
import { disputeTour } from "../support/dispute-tour.js";
import { readWorkbook } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";
import { button, heading, link, seat } from "../support/pages.js";
import { fetchRecord } from "../support/records.js";
import { run } from "../support/server.js";

const AUDITED =
  /(choose-table|latecomer|rekeyed)-phone|(tables|rekey|near-miss|person|naming)-pocket|tables-screen/;

test("a host whose quiz was spoilt in the lobby is told where, and can play it as it was", async ({
  server,
  device,
  consoleErrors,
}) => {
  consoleErrors.expected = /status of 40[03]/;
  const { host, players } = await lobby(server, 2);
  const [{ id }] = (await host.call("quiz/list")).quizzes;
  await host.call("quiz/save", { id, quiz: quiz(question({ text: "" })), draft: true });
  const [desk, phone] = await Promise.all([seat(device, host), seat(device, players[1])]);
  await button(desk, "Начать игру").click();
  await expect(desk.getByRole("alert").filter({ hasText: "Вопрос 1" })).toBeVisible();
  await expect(link(desk, "Открыть редактор")).toHaveAttribute("href", `/my/quiz/${id}`);
  await button(desk, "Играть прежнюю версию").click();

  // The second player looks away during check-in, and comes back by themselves.
  await expect(button(phone, "Участвую")).toBeVisible();
  await players[0].call("game/confirm");
  await host.call("game/begin");
  await untilQuestion(host);
  await button(phone, "Играть").click();
  await expect(phone.getByText("Со следующего вопроса вы играете")).toBeVisible();
  await host.call("game/next", { index: 0 });
  await phone.locator(".option").nth(RIGHT).click();
  await expect(heading(phone, "Верно!")).toBeVisible();
});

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
