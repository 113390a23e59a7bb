import { createHash } from "node:crypto";
import { Guest, lobby, quiz } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { balancedLobby, changed, fetchRecord, playOut } from "../support/records.js";
import { run } from "../support/server.js";

const sha256 = (...parts) => createHash("sha256").update(Buffer.concat(parts)).digest();
const verify = (record, ...flags) =>
  run(["verify", "-", ...flags], { input: JSON.stringify(record) });

/** The formula of the manual, written without the product's code. */
function pick(seed, candidates, purpose, ...keys) {
  const bytes = keys.map((key) => Buffer.from(key.toString(16).padStart(16, "0"), "hex"));
  const roll = sha256(Buffer.from(seed, "hex"), Buffer.from(purpose), ...bytes).readBigUInt64BE();
  return candidates[roll % BigInt(candidates.length)];
}

test("the lobby's hash binds the seed, and the draws follow from it by the formula", async ({
  server,
}) => {
  const room = await balancedLobby(server);
  const { host, players, hash } = room;
  expect(await players[0].call("game/state")).toMatchObject({ seed_hash: hash, seed: null });
  expect(await host.refusal("game/record")).toBe("409 wrong_phase");
  await playOut(room);
  await server.restart();

  const { seed } = await players[0].call("game/state");
  expect(sha256(Buffer.from(seed, "hex")).toString("hex")).toBe(hash);
  const [record, results] = [await fetchRecord(players[0]), await host.call("game/results")];
  expect(record).toMatchObject({
    seed,
    seed_hash: hash,
    winners: results.winners,
    rules: { name: "balanced" },
  });
  expect(results.standings).toMatchObject(record.table);

  const ids = players.map((player) => player.id);
  const eligible = ids.slice(0, 6).filter((id) => id !== ids[1] && !results.winners.includes(id));
  expect(record.avatar).toBe(pick(seed, ids, "avatar"));
  expect(results.random_winner).toBe(pick(seed, eligible, "random_prize"));
  expect(record.questions[0].skills[0].target).toBe(
    pick(seed, ids.slice(0, 3), "target", 0, ids[4]),
  );

  expect(await players[6].refusal("game/record")).toBe("403 forbidden");
  expect(JSON.stringify(record)).not.toContain(`"${players[6].name}"`);
  await players[2].call("account/delete");
  expect(JSON.stringify(await fetchRecord(host))).not.toContain(`"${players[2].name}"`);
});

test("verify passes a record, and names a changed answer, total or seed", async ({ server }) => {
  const { players, hash } = await playOut(await balancedLobby(server));
  const record = await fetchRecord(players[1]);
  const asShown = hash.toUpperCase().replaceAll(/.{8}/g, "$& ");
  const input = `\uFEFF${JSON.stringify(record, null, 2).replaceAll("\n", "\r\n")}`;
  expect(run(["verify", "-", "--hash", asShown], { input })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^Pantry · 6\splayers · 2\squestions · balanced rules.*Every total/s,
    ),
  });

  const [leader, other] = [record.table[0].name, "0".repeat(64)];
  const cases = [
    [
      (it) => {
        it.questions[1].answers[1].correct = true;
      },
      `Question 2, the points of ${players[1].name}: `,
    ],
    [
      (it) => {
        it.table[0].total_points = 5;
      },
      `The total of ${leader}: the record has 5, `,
    ],
    [
      (it) => {
        it.seed = other;
      },
      "The seed is not the one that was promised",
    ],
  ];
  for (const [change, first] of cases) {
    const { status, stdout, stderr } = verify(changed(record, change));
    expect(stdout).toContain(`\n\n${first}`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/Differences found: \d/)]);
  }
  expect(verify(record, "--hash", other, "--lang", "ru")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`показывали отпечаток жребия ${other}`),
  });
  expect(verify({ ...record, title: "A\n\u001b[2JB" }).stdout).toMatch(/^A {2}\[2JB · /);
  expect(verify(quiz())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a game's record"),
  });
});

test("rules are named at creation or chosen in the lobby, and survive a restart", async ({
  server,
}) => {
  const owner = await Guest.signIn(server, "Owner");
  const { game } = await owner.call("game/create", {
    quiz_id: "bundled-space-en",
    rules: "balanced",
  });
  expect((await owner.call("game/state", { game })).rules).toBe("balanced");

  const { host, players } = await lobby(server, 1);
  expect((await host.call("game/state")).rules).toBe("auto");
  expect(await players[0].refusal("game/rules", { rules: "balanced" })).toBe("403 forbidden");
  expect(await host.refusal("game/rules", { rules: "house" })).toBe("400 invalid");
  await host.call("game/rules", { rules: "balanced" });
  await server.restart();
  expect((await host.call("game/start")).rules).toBe("balanced");
  expect(await host.refusal("game/rules", { rules: "classic" })).toBe("409 wrong_phase");
});
