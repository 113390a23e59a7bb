// `./x bench`: how long an import takes, from the first byte sent to the whole reply.

import { Guest } from "../support/client.js";
import { kahootWorkbook, upload, volcanoPng, workbookWith } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";

const BUDGET_MS = 1000;
const RUNS = 9;

test("imports and uploads", async ({ server }) => {
  const host = await Guest.signIn(server, "Host");
  const rows = Array.from({ length: 500 }, (_, n) => [
    `${"Длинный вопрос о воде и ветре. ".repeat(4)}${n}?`,
    ...[1, 2, 3, 4].map((option) => `Вариант номер ${option} к вопросу ${n}`),
    20,
    2,
  ]);
  const header = "Вопрос;Ответ 1;Ответ 2;Ответ 3;Ответ 4;Время;Верный";
  const files = {
    "500 questions, XLSX": [200, await kahootWorkbook(rows)],
    "500 questions, CSV": [200, [header, ...rows.map((row) => row.join(";"))].join("\n")],
    "500 questions, GIFT": [
      200,
      rows.map(([text, a, b, c, d]) => `${text} {~${a} =${b} ~${c} ~${d}}`).join("\n\n"),
    ],
    "a zip bomb of 1 GiB": [
      400,
      await workbookWith("xl/sharedStrings.xml", new Uint8Array(2 ** 30)),
    ],
    "a picture of 12 megapixels": [200, volcanoPng(4000, 3000), "picture/upload"],
  };
  console.log(`the server's peak memory at the start: ${server.peakMib()} MiB`);
  for (const [name, [status, file, call = "quiz/import"]] of Object.entries(files)) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      const reply = await upload(host, call, file);
      times.push(Math.round(performance.now() - start));
      expect([reply.status, reply.body.quiz?.questions.length ?? 500]).toEqual([status, 500]);
    }
    times.sort((a, b) => a - b);
    console.log(
      `${name}: median ${times[RUNS >> 1]} ms, slowest ${times.at(-1)} ms, peak ${server.peakMib()} MiB`,
    );
    if (call === "quiz/import") expect(times.at(-1)).toBeLessThan(BUDGET_MS);
  }
});
