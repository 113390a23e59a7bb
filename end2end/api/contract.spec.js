import { request } from "node:http";
import {
  Guest,
  guest,
  lobby,
  playing,
  post,
  question,
  quiz,
  RIGHT,
  WRONG,
} from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

test("a guest gets a token and an id that no Telegram user has", async ({ server }) => {
  const { body } = await post(server, "auth/guest", { name: "  Оля ", unknown: true });
  expect(body.user.name).toBe("Оля");
  expect(body.user.id).toBeGreaterThan(2 ** 52);
  expect(Number.isSafeInteger(body.user.id)).toBe(true);

  for (const authorization of ["", "Bearer", "Bearer nope", body.token]) {
    const reply = await post(server, "game/mine", {}, { authorization });
    expect([reply.status, reply.body.code]).toEqual([401, "unauthenticated"]);
  }
});

test("a body that is not the expected JSON is invalid, and names the field", async ({ server }) => {
  const badTime = { quiz: quiz(question(), question({ time_s: "soon" })) };
  const cases = [
    ["auth/guest", "", "body"],
    ["auth/guest", '{"name": "a"} x', "body"],
    ["auth/guest", "[".repeat(5000), "body"],
    ["auth/guest", ["Оля"], "body"],
    ["game/element", { game: "x", elemnt: "FIRE" }, "element"],
    ["auth/guest", {}, "name"],
    ["auth/guest", { name: 7 }, "name"],
    ["auth/guest", { name: "я".repeat(65) }, "name"],
    ["game/join", { code: 123456 }, "code"],
    ["game/join", { code: "12" }, "code"],
    ["game/create", { quiz_id: "x", rules: "house" }, "rules"],
    ["game/element", { game: "x", element: "AVATAR" }, "element"],
    ["game/prizes", { game: "x", places: [0] }, "places"],
    ["game/answer", { game: "x", index: -1, options: [0] }, "index"],
    ["game/answer", { game: "x", index: 0, options: [] }, "options"],
    ["game/skill", { game: "x", index: 0, skill: "FLY" }, "skill"],
    ["quiz/save", badTime, "questions[1].time_s"],
    ["quiz/save", { quiz: quiz(question({ correct: [3] })) }, "questions[0].correct"],
  ];
  // No token is sent: bad input outranks a missing one.
  for (const [name, body, field] of cases) {
    const reply = await post(server, name, body);
    expect(reply, `${name} ${field}`).toEqual({
      status: 400,
      body: expect.objectContaining({ code: "invalid", message: expect.stringContaining(field) }),
    });
  }
});

test("messages follow the caller's language, and an unknown call is JSON too", async ({
  server,
}) => {
  const message = async (headers) => (await post(server, "game/mine", {}, headers)).body.message;
  expect(await message({})).toBe("Сначала нужно войти.");
  expect(await message({ "accept-language": "en-US" })).toBe("Sign in first.");
  expect(await message({ accept: "text/html", referer: server.url })).toBe("Сначала нужно войти.");
  expect(await post(server, "game/cheat", {})).toMatchObject({
    status: 404,
    body: { code: "not_found" },
  });
});

test("a quiz is its owner's, and a game keeps its own copy", async ({ server }) => {
  const [owner, other] = [await Guest.signIn(server, "A"), await Guest.signIn(server, "B")];
  const bare = { text: "'); DROP TABLE quizzes; \u0000", options: ["<b>", "$1"], correct: [0] };
  const { id } = await owner.call("quiz/save", { quiz: quiz(bare) });
  const filled = quiz({ ...bare, time_s: 20, points: 1000, bonuses: [] });
  expect(await owner.call("quiz/get", { id })).toEqual({ id, quiz: filled, revision: 1 });

  expect(await other.refusal("quiz/get", { id })).toBe("403 forbidden");
  expect(await other.refusal("quiz/save", { id, quiz: quiz() })).toBe("403 forbidden");
  expect(await other.refusal("game/create", { quiz_id: id })).toBe("403 forbidden");
  expect(await other.refusal("quiz/get", { id: "0".repeat(32) })).toBe("404 not_found");

  const { game, code } = await owner.call("game/create", { quiz_id: id, rules: "classic" });
  expect(code).toMatch(/^\d{6}$/);
  expect(await owner.call("quiz/save", { id, quiz: { ...quiz(), title: "New" } })).toEqual({
    id,
    revision: 2,
  });
  expect((await owner.call("quiz/get", { id })).quiz.title).toBe("New");
  expect((await owner.call("game/state", { game })).title).toBe("Pantry");
});

test("the largest quiz is accepted, and a larger body is refused unread", async ({ server }) => {
  const host = await Guest.signIn(server, "Host");
  const largest = question({ text: "я".repeat(2000), options: Array(10).fill("ю".repeat(500)) });
  await host.host(quiz(...Array(500).fill(largest)));
  expect((await host.call("game/state")).question_count).toBe(500);

  const status = (name, headers, chunk) =>
    new Promise((resolve, reject) => {
      const sending = request(`${server.url}/api/v1/${name}`, { method: "POST", headers });
      sending.on("response", (reply) => resolve(reply.statusCode)).on("error", reject);
      sending.write(chunk);
    });
  expect(await status("quiz/save", { "content-length": 21 * 2 ** 20 }, "{")).toBe(413);
  expect(await status("auth/guest", { "transfer-encoding": "chunked" }, " ".repeat(70_000))).toBe(
    413,
  );
});

test("each refusal of a game has its status", async ({ server }) => {
  const { host, players } = await playing(server, 2);
  const [first, second] = players;
  const observer = await guest(server, "Late", host.code);
  const stranger = Object.assign(await Guest.signIn(server, "S"), { game: host.game });
  await first.answer(0, WRONG);
  await first.call("game/skill", { index: 0, skill: "BOOST" });

  const answer = (index, options = [RIGHT]) => ["game/answer", { index, options }];
  const skill = (name) => ["game/skill", { index: 0, skill: name }];
  const cases = [
    [second, ...answer(0, [3]), "400 invalid"],
    [host, ...answer(0), "403 forbidden"],
    [observer, ...answer(0), "403 forbidden"],
    [observer, "game/my-rank", {}, "403 forbidden"],
    [first, "game/next", { index: 0 }, "403 forbidden"],
    [first, "game/observe", {}, "403 forbidden"],
    [stranger, "game/state", {}, "403 forbidden"],
    [first, "game/state", { game: "f".repeat(32) }, "404 not_found"],
    [first, "game/state", { game: "\u0000" }, "404 not_found"],
    [first, "game/join", { code: "000000" }, "404 not_found"],
    [first, ...answer(0), "409 already_answered"],
    [second, ...answer(1), "409 wrong_phase"],
    [first, "game/results", {}, "409 wrong_phase"],
    [first, ...skill("BOOST"), "409 skill_used"],
    [first, ...skill("FOG"), "409 skill_active"],
    [second, ...skill("THIEF"), "409 skill_unavailable"],
  ];
  for (const [who, name, body, refusal] of cases) {
    expect(await who.refusal(name, body), `${name} ${JSON.stringify(body)}`).toBe(refusal);
  }
  await host.call("game/close", { index: 0 });
  expect(await second.refusal(...answer(0))).toBe("409 question_closed");
});

test("of many simultaneous answers from one player, exactly one counts", async ({ server }) => {
  const { host, players } = await playing(server, 1);
  const taps = Array.from({ length: 30 }, (_, n) =>
    players[0].send("game/answer", { index: 0, options: [n % 3] }),
  );
  const statuses = (await Promise.all(taps)).map((reply) => reply.status).sort();
  expect(statuses).toEqual([200, ...Array(29).fill(409)]);
  await Promise.all([0, 0].map((index) => host.call("game/next", { index })));
  expect((await host.call("game/state")).question).toMatchObject({ index: 1, status: "GAME" });
});

test("an admin can step out of the game and then sees what the host sees", async ({ server }) => {
  const { host, players } = await playing(server, 2);
  const [admin, other] = players;
  await server.restart({ STIHIA_ADMINS: `1, ${admin.id}` });
  const heard = await admin.listen();
  expect(await admin.refusal("game/live")).toBe("403 forbidden");

  expect(await admin.call("game/observe")).toMatchObject({ role: "observer", me: null });
  await other.answer(0, RIGHT);
  await other.call("game/skill", { index: 0, skill: "TIDE" });
  expect(await admin.call("game/live")).toEqual(await host.call("game/live"));
  await expect.poll(() => heard.staff).toMatchObject([{ user: other.id, skill: "TIDE" }]);
});

test("a user's games are listed until they leave", async ({ server }) => {
  const { host, players } = await lobby(server, 1);
  const mine = async (who) => (await who.call("game/mine")).games;
  expect(await mine(host)).toMatchObject([{ game: host.game, role: "host", phase: "WAITING" }]);
  expect(await mine(players[0])).toMatchObject([{ code: host.code, role: "player" }]);
  expect(await players[0].call("game/leave")).toEqual({});
  expect(await mine(players[0])).toEqual([]);
});

test("invitations use the public address", async ({ server }) => {
  await server.restart({ STIHIA_PUBLIC_URL: "https://quiz.example" });
  const { host } = await lobby(server, 0);
  expect((await host.call("game/invite")).url).toBe(`https://quiz.example/j/${host.code}`);
});

test("pages need no sign-in, stay on this host and may be framed by Telegram", async ({
  server,
}) => {
  for (const [path, status] of [
    ["/", 200],
    ["/j/123456", 200],
    ["/rules", 200],
    ["/nope", 404],
  ]) {
    const response = await fetch(server.url + path);
    expect(response.status).toBe(status);
    expect(response.headers.get("content-security-policy")).toMatch(
      /^default-src 'self';.*frame-ancestors 'self' (https:\/\/web[ka]?\.telegram\.org ?){3}$/,
    );
    expect(await response.text()).not.toMatch(/(src|href)="(https?:)?\/\//);
  }
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test("a file of the site is the same in every encoding, and without one", async ({ server }) => {
  const [path] = (await (await fetch(server.url)).text()).match(/\/assets\/\w+\/style\.css/);
  const get = (file, encoding) =>
    fetch(server.url + file, { headers: { "accept-encoding": encoding } });
  const texts = new Set();
  for (const encoding of ["br", "gzip", "identity"]) {
    const response = await get(path, encoding);
    expect(response.headers.get("content-encoding") ?? "identity").toBe(encoding);
    expect(response.headers.get("content-type")).toBe("text/css");
    texts.add(await response.text());
    expect((await get(`${path}.missing`, encoding)).status).toBe(404);
  }
  expect([...texts]).toEqual([expect.stringContaining(":root")]);
});
