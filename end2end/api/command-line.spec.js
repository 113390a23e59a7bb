import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { run } from "../support/server.js";

const sheet = {
  base: 500,
  time_ms: 10_000,
  players: [{ id: 2 ** 52 + 1, element: "EARTH", streak: 2, total: 40 }, { id: 3 }],
  answers: [{ player: 2 ** 52 + 1, at_ms: 10_000, correct: true }],
};
const result = {
  players: [
    {
      id: 2 ** 52 + 1,
      rank: 1,
      points: 253,
      total: 293,
      streak: 3,
      effects: { speed: 150, streak_bonus: 18, earth_patience: 85 },
    },
    { id: 3, rank: 2, points: 0, total: 0, streak: 0, effects: {} },
  ],
};

test("score reads standard input, or a file as Windows saves it", () => {
  const file = test.info().outputPath("sheets.json");
  writeFileSync(file, `\uFEFF${JSON.stringify([sheet], null, 2).replaceAll("\n", "\r\n")}`);
  expect(JSON.parse(run(["score", file]).stdout)).toEqual([result]);
  const input = JSON.stringify([sheet, sheet]);
  expect(JSON.parse(run(["score", "-"], { input }).stdout)).toEqual([result, result]);
});

test("score names the sheet and the cause, and prints no partial result", () => {
  const cases = [
    [[sheet, { ...sheet, skills: [{ player: 8, skill: "TIDE" }] }], /sheet 1.*unknown player 8/],
    [[{ ...sheet, bonuses: ["TOP_TEN"] }], /sheet 0.*bonuses\[0\].*TOP_TEN/],
    [sheet, /not a JSON array/],
  ];
  for (const [sheets, message] of cases) {
    const outcome = run(["score", "-"], { input: JSON.stringify(sheets) });
    expect(outcome).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  }
});

test("serve explains a bad setting, and never repeats a password", ({ server }) => {
  const free = ["--listen", "127.0.0.1:0"];
  writeFileSync(
    join(server.folder, "notes.txt"),
    "These are not the rows you are looking for.".repeat(9),
  );
  const cases = [
    [["--listen", new URL(server.url).host], /cannot listen on/],
    [[...free, "--database", "mysql://ann:hunter2@127.0.0.1/quiz"], /must be an SQLite file/],
    [[...free, "--database", "sqlite::memory:"], /must be an SQLite file/],
    [[...free, "--database", "sqlite://notes.txt"], /not a database/],
    [[...free, "--database", "sqlite://missing/stihia.db"], /cannot open the database/],
    [[...free, "--public-url", "quiz.example"], /must begin with https/],
    [[...free, "--public-url", "https://example.org/quiz"], /no path/],
    [[...free, "--no-guests"], /need STIHIA_BOT_TOKEN/],
    [[...free, "--mini-app-url", "https://example.org/bot"], /must look like https:..t.me/],
    [[...free, "--admins", "12,@ann"], /@ann is not a numeric id/],
  ];
  for (const [flags, message] of cases) {
    const { status, stderr } = run(["serve", ...flags], { cwd: server.folder });
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain("hunter2");
    expect(status).toBeGreaterThan(0);
  }
});

test("simulate gives the same shares as a table and as JSON, and takes rules from a file", () => {
  const flags = ["simulate", "--players", "40", "--games", "30", "--knowledge", "50-80"];
  const report = JSON.parse(run([...flags, "--json"]).stdout);
  expect(report).toMatchObject({ games: 30, crowd: { knowledge: [50, 80], median_s: 5.4 } });
  const wins = Object.values(report.elements).reduce((sum, it) => sum + it.wins, 0);
  expect(wins + report.avatar.wins).toBe(30);
  const { wins: won, percent, error } = report.elements.WATER;
  expect(run(flags).stdout).toMatch(
    new RegExp(`Water +${won} +${percent.toFixed(2)}% ± ${error.toFixed(2)}`),
  );

  const file = test.info().outputPath("rules.json");
  report.rules.perks.fire_speed = 500;
  writeFileSync(file, JSON.stringify(report.rules));
  expect(run([...flags, "--rules", file]).stdout).toMatch(/custom rules.*Fire +30 +100.00%/s);
});

test("simulate refuses what it cannot play, and names the flag", () => {
  const cases = [
    ["--players", "20001", /--players.*20000/],
    ["--games", "0", /--games/],
    ["--rules", "house", /classic, balanced or a file/],
    ["--model", "robots", /mixed, experts, party/],
    ["--knowledge", "90-40", /--knowledge.*40-90/],
    ["--speed", "NaN", /--speed.*0.1 to 3600/],
  ];
  for (const [flag, value, message] of cases) {
    const { status, stderr } = run(["simulate", flag, value]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  }
});
