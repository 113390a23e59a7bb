import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { begin, Guest, guest, question, quiz, RIGHT, WRONG } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

const VIEWS = ["state", "my-rank", "my-score", "roster", "table", "live", "activations", "results"];

/** These differ between any two games: they come from the clock and from the secret seed. */
const INCIDENTAL = [
  "game",
  "code",
  "server_time",
  "deadline",
  "element_avatar_id",
  "avatar",
  "seed_hash",
];
const comparable = (value) =>
  JSON.parse(JSON.stringify(value, (key, it) => (INCIDENTAL.includes(key) ? undefined : it)));

test("two games that differ only in the key look the same until the close", async ({ server }) => {
  const names = ["Host", "Silent", "Observer", "A", "B", "C"];
  const [host, silent, observer, ...others] = await Promise.all(
    names.map((it) => Guest.signIn(server, it)),
  );

  async function play(key) {
    const later = question({ text: "A later question" });
    await host.host(quiz(question({ correct: [key], bonuses: ["TOP_THREE"] }), later));
    const players = [silent, ...others];
    for (const player of players) await player.join(host.code);
    const ears = [await silent.listen()];
    await begin({ host, players });
    // Lets the repeats pass, which the observer would otherwise hear or miss by chance.
    await expect
      .poll(() => ears[0].all.filter((it) => it.type === "question-start"))
      .toHaveLength(2);
    const live = await silent.listen({ live: true });
    const opening = ears[0].events.findIndex((event) => event.type === "question-start");
    ears[0].events.splice(0, opening);
    await observer.join(host.code);
    await ears[0].waitFor("roster");
    ears.push(await observer.listen());

    // Each step waits for its news, so that both games merge their events alike.
    const verdicts = [];
    for (const [n, player] of others.entries()) {
      await player.call("game/skill", { index: 0, skill: ["BOOST", "SHIELD", "TIDE"][n] });
      verdicts.push((await player.answer(0, n === 0 ? WRONG : RIGHT)).correct);
      for (const ear of ears) await ear.waitFor("answers", n + 1);
    }

    const received = [];
    for (const [n, who] of [silent, observer].entries()) {
      const views = await Promise.all(VIEWS.map((view) => who.send(`game/${view}`)));
      const page = await (await fetch(`${server.url}/g/${host.game}`)).text();
      // The roster news and the seq before the question depend on how joins happened to merge.
      const firstSeq = ears[n].events[0].seq;
      views[0].body.seq -= firstSeq;
      received.push({
        views: views.map(({ status, body }) => [status, comparable(body)]),
        events: ears[n].events.map((event) => comparable({ ...event, seq: event.seq - firstSeq })),
        staff: [...ears[n].staff],
        page: page.replaceAll(/nonce="[^"]*"/g, "").replaceAll(host.game, ""),
      });
    }
    await live.waitFor("answers", others.length);
    const told = live.log.filter(([name]) => name !== "quiz:beat");
    received.push(
      comparable(JSON.parse(JSON.stringify(told, (key, it) => (key === "seq" ? 0 : it)))),
    );
    const closed = await host.call("game/close", { index: 0 });
    for (const ear of [...ears, live]) ear.socket.close();
    return { received, verdicts, revealed: closed.question.correct };
  }

  const [first, second] = [await play(RIGHT), await play(WRONG)];
  expect([first.verdicts, second.verdicts]).toEqual([
    [false, true, true],
    [true, false, false],
  ]);
  expect([first.revealed, second.revealed]).toEqual([[RIGHT], [WRONG]]);
  expect(second.received).toEqual(first.received);
  expect(first.received[1].staff).toHaveLength(3);
  expect(JSON.stringify(first.received)).not.toMatch(/A later question|"seed":"/);
});

test("a token is neither stored nor logged", async ({ server }) => {
  const host = await (await Guest.signIn(server, "Ведущая")).host(quiz());
  const player = await guest(server, "Игрок", host.code);
  await player.listen();
  await server.restart();
  expect((await player.call("game/state")).role).toBe("player");

  const files = readdirSync(server.folder).map((name) => readFileSync(join(server.folder, name)));
  const stored = Buffer.concat([...files, Buffer.from(server.log)]);
  expect(stored.includes("Ведущая")).toBe(true);
  for (const { token } of [host, player]) {
    expect(stored.includes(token) || stored.includes(Buffer.from(token, "hex"))).toBe(false);
  }
});
