import { once } from "node:events";
import { connect } from "node:net";
import { Guest, lobby, post, question, quiz } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

/** About 0.6 MiB. */
const LARGE = quiz(...Array(150).fill(question({ text: "ё".repeat(2_000) })));

test("a large body with no valid token is refused before any of it is sent", async ({ server }) => {
  for (const name of ["quiz/save", "picture/upload", "game/answer"]) {
    const socket = connect(new URL(server.url).port, "127.0.0.1");
    socket.write(`POST /api/v1/${name} HTTP/1.1\r\nhost: x\r\ncontent-length: 60000\r\n\r\n`);
    expect(String(await once(socket, "data"))).toContain("401");
    socket.destroy();
  }
});

test("games count against their host, and guests share one allowance", async ({ server }) => {
  await server.restart({ STIHIA_QUOTA_MIB: "4", STIHIA_GUESTS_MIB: "3" });
  const host = await Guest.signIn(server, "Host");
  const { id } = await host.call("quiz/save", { quiz: LARGE });
  for (let game = 0; game < 3; game++) await host.call("game/create", { quiz_id: id });
  expect(await host.refusal("game/create", { quiz_id: id })).toMatch(/over_quota/);

  const [second, third] = [await Guest.signIn(server, "B"), await Guest.signIn(server, "C")];
  await second.call("quiz/save", { quiz: LARGE });
  const { body } = await third.send("quiz/save", { quiz: LARGE });
  expect(body.message).toContain("no space left for guests");
  await third.host(quiz());
});

test("the template and wrong keys of the projector are limited, and the right key is not", async ({
  server,
}) => {
  const { host } = await lobby(server, 0);
  const key = (await host.call("game/invite")).screen_path.split("/").at(-1);
  const look = async (key) =>
    (
      await post(
        server,
        "game/state",
        { game: host.game },
        { authorization: `Bearer screen-${key}` },
      )
    ).status;
  expect(await look("wrong")).toBe(401);
  await expect.poll(() => Promise.all(Array(80).fill("wrong").map(look))).toContain(429);
  const templates = Array.from({ length: 40 }, () => fetch(`${server.url}/files/template/ru`));
  expect((await Promise.all(templates)).map((it) => it.status)).toContain(429);
  expect(await look(key)).toBe(200);
});

test("a hall in which everyone mistypes gets in, and guessers cannot lock its members out", async ({
  server,
}) => {
  const { host } = await lobby(server, 0);
  await server.restart();
  const crowd = (count) =>
    Promise.all(Array.from({ length: count }, () => Guest.signIn(server, "P")));
  const hall = await crowd(300);
  const typos = await Promise.all(hall.map((it) => it.refusal("game/join", { code: "000000" })));
  expect(new Set(typos)).toEqual(new Set(["404 not_found"]));
  await Promise.all(hall.map((it) => it.join(host.code)));

  await server.restart();
  const guess = (it) => Array.from({ length: 20 }, () => it.send("game/join", { code: "000001" }));
  await Promise.all((await crowd(20)).flatMap(guess));
  await Promise.all(hall.map((it) => it.join(host.code)));
});
