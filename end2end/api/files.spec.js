import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { strToU8, zipSync } from "fflate";
import { PNG } from "pngjs";
import { Guest, playing, question, quiz } from "../support/client.js";
import {
  kahootWorkbook,
  readWorkbook,
  upload,
  volcanoPng,
  workbookWith,
} from "../support/files.js";
import { expect, test } from "../support/fixtures.js";
import { beep, recording } from "../support/recordings.js";
import { BINARY, Server } from "../support/server.js";

const GIGABYTE = 2 ** 30;

function convert(name, content, ...flags) {
  const file = test.info().outputPath(name);
  writeFileSync(file, content);
  return spawnSync(BINARY, ["convert", file, ...flags], { encoding: "utf8", env: {} });
}

test("convert prints the quiz, and the skipped rows apart from it", async () => {
  const rows = [
    ["Year?", 1941, 1945, null, null, 30, 2],
    ["No key", "a", "b"],
  ];
  const { status, stdout, stderr } = convert("-night.xlsx", await kahootWorkbook(rows));
  expect([status, stderr]).toEqual([0, "skipped: Row 10: no correct answer is given.\n"]);
  expect(JSON.parse(stdout)).toEqual({
    title: "-night",
    questions: [
      {
        text: "Year?",
        options: ["1941", "1945"],
        correct: [1],
        time_s: 30,
        points: 1000,
        bonuses: [],
      },
    ],
  });
});

test("convert fails when no question can be read, and says why", () => {
  const cases = [
    ["Question,A,B,Correct\nLake?,a,b,9", /Row 2.*\n.*no question could be read/],
    ["%PDF-1.7", /Save it as DOCX/],
    [Buffer.alloc(21 << 20, "a"), /the limit is 20 MiB/],
  ];
  for (const [content, message] of cases) {
    expect(convert("quiz.csv", content)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  }
});

test("convert says what it assumed, can be told otherwise, and takes a part of a long file", () => {
  const table = Array.from({ length: 502 }, (_, n) => `Q${n}?;left;right;2;1`).join("\n");
  const keys = ({ stdout }) => JSON.parse(stdout).questions.map((it) => `${it.text} ${it.correct}`);
  const guessed = convert("bare.csv", table);
  expect(guessed.stderr).toMatch(/^assumed: .*D — correct answer.*502 items, and 1–500 are taken/s);
  expect([keys(guessed).length, keys(guessed)[0]]).toEqual([500, "Q0? 1"]);
  const flags = ["--columns", "question,option,option,unused,correct", "--take", "501-600"];
  expect(keys(convert("bare.csv", table, ...flags))).toEqual(["Q500? 0", "Q501? 0"]);
});

test("a pack's media become uploads once, and an export takes them to another server", async ({
  server,
  telegram,
}) => {
  const item = (type, name) => `<item type="${type}" isRef="True">${name}</item>`;
  const asked = (...items) =>
    `<question price="100"><params><param name="question"><item>Q</item>${items.join("")}</param></params><right><answer>A</answer></right></question>`;
  const questions = [
    asked(item("image", "volcano.png"), item("audio", "beep.mp3")),
    asked(item("image", "broken.png")),
  ];
  const pack = zipSync({
    "content.xml": strToU8(
      `<package name="P"><rounds><round name="R"><themes><theme name="T"><questions>${questions.join("")}</questions></theme></themes></round></rounds></package>`,
    ),
    "Images/volcano.png": volcanoPng(90, 60),
    "Images/broken.png": strToU8("no picture"),
    "Audio/beep.mp3": recording("mp3", beep(3)),
  });
  const host = await Guest.signIn(server, "Host");
  const { quiz, notes } = (await upload(host, "quiz/import?name=p.siq", pack)).body;
  expect(notes.map((it) => it.message)).toEqual([
    expect.stringMatching(/broken.png.*cannot be opened/),
  ]);
  expect(quiz.questions[1].clip.to_ms / 1000).toBeCloseTo(3, 0);
  expect((await upload(host, "quiz/import?name=p.siq", pack)).body.quiz).toEqual(quiz);

  quiz.questions[1].clip.from_ms = 1000;
  const { id } = await host.call("quiz/save", { quiz });
  const { path, file_name } = await host.call("quiz/export", { id, format: "zip" });
  const file = await (await fetch(server.url + path)).arrayBuffer();
  const far = await new Server(telegram).start();
  try {
    const guest = await Guest.signIn(far, "Guest");
    const { body } = await upload(guest, `quiz/import?name=${file_name}`, file);
    const shape = (it) => JSON.stringify(it).replace(/[\da-f]{32}/g, "id");
    expect([shape(body.quiz), body.notes]).toEqual([shape(quiz), []]);
    // A finished quiz is refused unless the server has all its media.
    await guest.host(body.quiz);
  } finally {
    await far.dispose();
  }
});

for (const name of ["quiz/import", "picture/upload"]) {
  test(`${name} refuses a gigabyte without taking it, and a stranger before any of it`, async ({
    server,
  }) => {
    const host = await Guest.signIn(server, "Host");
    const statusOf = async (headers) => {
      const sending = request(`${server.url}/api/v1/${name}`, { method: "POST", headers });
      // The server hangs up on what it will not read.
      sending.on("error", () => {}).flushHeaders();
      // With no length announced, one byte past the limit must be enough.
      if (!headers["content-length"]) sending.write(Buffer.alloc((20 << 20) + 1));
      const [response] = await once(sending, "response");
      sending.destroy();
      return response.statusCode;
    };
    const authorization = `Bearer ${host.token}`;
    expect(await statusOf({ "content-length": 1000 })).toBe(401);
    expect(await statusOf({ authorization, "content-length": GIGABYTE })).toBe(413);
    expect(await statusOf({ authorization })).toBe(413);
  });
}

test("a zip bomb, and a workbook that would fill the memory, are refused, and the server goes on", async ({
  server,
}) => {
  const host = await Guest.signIn(server, "Host");
  const bombs = [
    [
      await workbookWith("xl/sharedStrings.xml", new Uint8Array(100 << 20)),
      /Unpacked, the file is over 40 MiB/,
    ],
    [
      await workbookWith(
        "xl/styles.xml",
        `<styleSheet><cellXfs>${"<xf/>".repeat(7e6)}</cellXfs></styleSheet>`,
      ),
      /too complex/,
    ],
  ];
  for (const [bomb, message] of bombs) {
    expect(await upload(host, "quiz/import", bomb)).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(message) },
    });
  }
  expect((await upload(host, "quiz/import", "Ice floats.{T}")).body.quiz.questions).toHaveLength(1);
});

test("a large picture is decoded outside the server's memory", async ({ server }) => {
  const [host, side] = [await Guest.signIn(server, "Host"), 4_000];
  const picture = PNG.sync.write(new PNG({ width: side, height: side }), { filterType: 0 });
  const before = server.peakMib();
  expect((await upload(host, "picture/upload", picture)).status).toBe(200);
  expect(server.peakMib() - before).toBeLessThan((2 * side * side) >> 20);
});

test("a picture's address is told only when its question opens, and an export keeps formulas as text", async ({
  server,
}) => {
  const author = await Guest.signIn(server, "Author");
  const picture = (await upload(author, "picture/upload", volcanoPng())).body;
  const content = quiz(question({ text: "=1+1" }), question({ picture }));
  const { host, players } = await playing(server, 1, content);
  const heard = await players[0].listen();
  await host.call("game/close", { index: 0 });
  await heard.waitFor("question-end");
  const views = ["state", "my-rank", "my-score", "table", "live", "report"].map((it) =>
    players[0].send(`game/${it}`),
  );
  expect(JSON.stringify([await Promise.all(views), heard.all])).not.toContain(picture.id);
  await host.call("game/next", { index: 0 });
  expect((await heard.waitFor("question-start")).question.picture).toEqual(picture);
  heard.socket.close();
  expect((await fetch(`${server.url}/pictures/${picture.id}`)).headers.get("content-type")).toBe(
    "image/jpeg",
  );

  const { id } = await author.call("quiz/save", { quiz: content });
  const { path } = await author.call("quiz/export", { id, format: "xlsx" });
  const file = await (await fetch(server.url + path)).arrayBuffer();
  expect((await readWorkbook(file))[0][2][0]).toBe("=1+1");
  expect((await upload(author, "quiz/import", file)).body).toEqual({
    quiz: (await author.call("quiz/get", { id })).quiz,
    notes: [],
    tables: [expect.objectContaining({ sheets: ["Stihia"] })],
  });

  const foreign = JSON.stringify(quiz(question({ picture: { id: "0".repeat(32) } })));
  expect((await upload(author, "quiz/import", foreign)).body.notes[0].message).toMatch(
    /not on this server: 1/,
  );
});
