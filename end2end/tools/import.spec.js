// `./x bench`: how long an import takes, from the first byte sent to the whole reply.

import { strToU8, zipSync } from "fflate";
import { Guest } from "../support/client.js";
import { kahootWorkbook, upload, volcanoPng, workbookWith } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";

const BUDGET_MS = 1000;
const RUNS = 9;
const USUAL_QUESTIONS = 500;
/** Ten times the questions may take this many times as long. */
const MOST_GROWTH = 13;

const TEXT = "Длинный вопрос о воде и ветре, каких много в любом пакете. ".repeat(3);
const lettered = (n) => `${(n % 900) + 1}. ${TEXT}${n}?\nа) Раз\nб) Два\nв) Три\n`;
const packed = (n) =>
  `Вопрос ${n + 1}:\n${TEXT}${n}?\n\nОтвет:\nВода.\n\nЗачёт:\nВлага, лёд.\n\nИсточник:\n 1. Атлас\n 2. Карта\n`;
const each = (count, write, between = "\n") =>
  Array.from({ length: count }, (_, n) => write(n)).join(between);
const zipped = (name, xml) => zipSync({ [name]: strToU8(xml) });

/** Each writes a file of so many questions. */
const FORMS = {
  "a table with no header": (count) =>
    each(count, (n) => `${TEXT}${n}?;Раз;Два;Три;${((n * n) % 3) + 1}`),
  "a row for each option": (count) =>
    `question,answer,is_correct\n${each(count, (n) => each(3, (it) => `"${TEXT}${n}?", "Ответ ${it}", ${it === 1}`))}`,
  "a key at the end": (count) =>
    `${each(count, lettered)}\nОтветы: ${each(count, (n) => `${(n % 900) + 1}-б`, ", ")}`,
  "a ЧГК pack": (count) => each(count, packed),
  "the same in Word": (count) =>
    zipped(
      "word/document.xml",
      `<document><body>${each(count, packed).replace(/^.*$/gm, "<p><r><t>$&</t></r></p>")}</body></document>`,
    ),
  "a SIGame pack": (count) =>
    zipped(
      "content.xml",
      `<package><rounds><round><themes><theme><questions>${each(count, (n) => `<question><scenario><atom>${TEXT}${n}?</atom></scenario><right><answer>Вода</answer></right></question>`)}</questions></theme></themes></round></rounds></package>`,
    ),
  "Moodle XML": (count) =>
    `<quiz>${each(count, (n) => `<question type="shortanswer"><questiontext><text>${TEXT}${n}?</text></questiontext><answer fraction="100"><text>Вода</text></answer></question>`)}</quiz>`,
};

test("ten times the questions take at most about ten times as long", async ({ server }) => {
  const host = await Guest.signIn(server, "Host");
  for (const [name, write] of Object.entries(FORMS)) {
    const counts = [USUAL_QUESTIONS, 10 * USUAL_QUESTIONS];
    const [files, times] = [counts.map((count) => write(count)), counts.map(() => [])];
    // In turn, so that both sizes meet the same slow spells of the machine.
    for (let run = 0; run < RUNS; run++) {
      for (const [size, file] of files.entries()) {
        const start = performance.now();
        const { quiz, more = [] } = (await upload(host, "quiz/import", file)).body;
        times[size].push(performance.now() - start);
        const read = [...quiz.questions, ...more].filter((it) => it.kind !== "round");
        expect(read.length, name).toBe(counts[size]);
      }
    }
    const medians = times.map((all) => all.sort((a, b) => a - b)[RUNS >> 1]);
    const growth = medians[1] / medians[0];
    console.log(
      `${name}: ${medians.map(Math.round).join(" ms, ten times as many ")} ms, ${growth.toFixed(1)} times`,
    );
    expect.soft(growth, name).toBeLessThan(MOST_GROWTH);
  }
});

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
