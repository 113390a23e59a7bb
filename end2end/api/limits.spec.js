import { Guest, guest, lobby } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

/** Codes never begin with a zero. */
const wrongCode = (n) => ({ code: String(n).padStart(6, "0") });

async function countRefusals(who, tries) {
  const replies = [];
  for (let n = 0; n < tries; n++) replies.push(await who.refusal("game/join", wrongCode(n)));
  return replies.filter((reply) => reply === "429 rate_limited").length;
}

test("a hall of 2,000 joins from one address", async ({ server }) => {
  const { host } = await lobby(server, 0);
  // The restart makes the code new to this address, as it is when the host is elsewhere.
  await server.restart();
  const arrive = async (door) => {
    for (let n = 0; n < 8; n++) await guest(server, `Guest ${door}`, host.code);
  };
  await Promise.all(Array.from({ length: 250 }, (_, door) => arrive(door)));
  expect((await host.call("game/state")).player_count).toBe(2000);
});

test("guessing is stopped, for a user and then for the address, but the hall still joins", async ({
  server,
}) => {
  const { host } = await lobby(server, 0);

  const prankster = await Guest.signIn(server, "Prankster");
  expect(await countRefusals(prankster, 5)).toBe(0);
  expect(await countRefusals(prankster, 60)).toBeGreaterThan(0);

  // The hall's own code is no exception for a guesser, or it would stand out among the refusals.
  expect(await prankster.refusal("game/join", { code: host.code })).toBe("429 rate_limited");

  let refused = 0;
  for (let n = 0; n < 30; n++)
    refused += await countRefusals(await Guest.signIn(server, "Again"), 10);
  expect(refused).toBeGreaterThan(0);
  expect((await guest(server, "Honest", host.code)).game).toBe(host.game);
});

test("one user's flood is limited, and nobody else is", async ({ server }) => {
  const { host, players } = await lobby(server, 1);
  const flood = await Promise.all(
    Array.from({ length: 1500 }, () => players[0].send("game/state")),
  );
  expect(new Set(flood.map((reply) => reply.status))).toEqual(new Set([200, 429]));
  expect((await host.call("game/state")).player_count).toBe(1);
});

test("the limits can be turned off", async ({ server }) => {
  await server.restart({ STIHIA_NO_RATE_LIMIT: "1" });
  expect(await countRefusals(await Guest.signIn(server, "Load test"), 60)).toBe(0);
});
