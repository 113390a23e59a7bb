import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { certify, httpsProxy } from "../support/proxy.js";
import { BOT_TOKEN } from "../support/telegram.js";

async function doctor(server, env) {
  const outcome = await server.run(["doctor"], env);
  return { ...outcome, fixes: outcome.output.match(/(?<=FIX +)\S.*/g) ?? [] };
}

async function production(server, telegram) {
  const certificate = certify(server.folder);
  const [site, api] = await Promise.all(
    [server, telegram].map((it) => httpsProxy(certificate, it.url)),
  );
  const env = {
    STIHIA_BOT_TOKEN: BOT_TOKEN,
    STIHIA_PUBLIC_URL: site.url,
    STIHIA_TELEGRAM_API_URL: api.url,
    SSL_CERT_FILE: certificate.file,
  };
  const finds = async (changes, ...fixes) => {
    const outcome = await doctor(server, { ...env, ...changes });
    expect(outcome.fixes).toEqual(fixes.map((it) => expect.stringMatching(it)));
    expect(outcome.status).toBe(fixes.length ? 1 : 0);
    expect(outcome.output).not.toMatch(/invented|hunter2/);
    return outcome.output;
  };
  return { site, finds };
}

test("doctor passes a sound set-up over HTTPS, and names each fault of the bot", async ({
  server,
  telegram,
}) => {
  const { site, finds } = await production(server, telegram);
  expect(await finds({})).toMatch(
    /up to date.*leads to Stihia.*WebSockets get through.*@stihia_test_bot.*Privacy mode.*ok +ffmpeg/s,
  );
  expect(await finds({ STIHIA_FFMPEG: "no-such-ffmpeg" })).toMatch(
    /note +.*clips.*Pixel.*Install ffmpeg/,
  );
  await finds({ STIHIA_BOT_TOKEN: "777:hunter2" }, /does not accept STIHIA_BOT_TOKEN.*BotFather/);
  await finds({ STIHIA_BOT_TOKEN: '"777:hunter2"' }, /without quotes/);
  await finds({ STIHIA_TELEGRAM_API_URL: site.url }, /other than the Bot API/);
  await finds({ STIHIA_MINI_APP_URL: "@another_bot" }, /another bot/);
  await finds({ STIHIA_WEBHOOK: "1", STIHIA_WEBHOOK_SECRET: "hunter2!" }, /STIHIA_WEBHOOK_SECRET/);

  telegram.webhook = { url: `${site.url}/telegram/webhook`, failure: "Connection timed out" };
  telegram.push({});
  await finds({ STIHIA_WEBHOOK: "1" }, /cannot deliver.*Connection timed out/);
  Object.assign(telegram.me, { has_main_web_app: false, can_join_groups: false });
  telegram.lead = -200;
  await finds({}, /Main Mini App/, /setjoingroups/, /clock is \d+ s off/);
  expect(new Set(telegram.calls.map((it) => it.method))).toEqual(
    new Set(["getMe", "getWebhookInfo"]),
  );
});

test("doctor names each fault of the public URL", async ({ server, telegram }) => {
  const { site, finds } = await production(server, telegram);
  await finds({ STIHIA_PUBLIC_URL: undefined }, /Set --public-url/);
  await finds({ STIHIA_PUBLIC_URL: server.url }, /only HTTPS/);
  await finds({ STIHIA_PUBLIC_URL: server.url, STIHIA_BOT_TOKEN: "" });
  await finds(
    { SSL_CERT_FILE: undefined },
    /does not answer.*certificate/,
    /cannot be reached.*certificate/,
  );
  Object.assign(site, { headers: { "x-frame-options": "DENY" }, sockets: false });
  await finds({}, /X-Frame-Options/, /WebSockets do not/);
  site.headers = { location: "https://www.quiz.example/" };
  await finds({}, /redirects to .*www.quiz.example/);
  await server.kill();
  await finds({}, /502.*Start the server/);
});

test("doctor names each fault of the database, and makes no file", async ({ server }) => {
  writeFileSync(
    join(server.folder, "notes.txt"),
    "These are not the rows you are looking for.".repeat(9),
  );
  const files = readdirSync(server.folder);
  const cases = [
    ["sqlite://new.db", 0, /will make it/],
    ["sqlite://missing/new.db", 1, /Make its folder/],
    ["sqlite://notes.txt", 1, /not a database/],
    ["mysql://ann:hunter2@127.0.0.1/quiz", 1, /must be an SQLite file/],
  ];
  for (const [STIHIA_DATABASE, status, text] of cases) {
    const outcome = await doctor(server, { STIHIA_DATABASE });
    expect(outcome).toMatchObject({ status, output: expect.stringMatching(text) });
    expect(outcome.output).not.toContain("hunter2");
  }
  expect(readdirSync(server.folder)).toEqual(files);
});
