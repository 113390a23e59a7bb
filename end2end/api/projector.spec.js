import { Guest, lobby, playing, RIGHT } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

test("the projector's link can only look, at one game, and hears what a player hears", async ({
  server,
}) => {
  const { host, players } = await playing(server, 2);
  const key = (await host.call("game/invite")).screen_path.split("/").pop();
  const screen = Object.assign(new Guest(), { server, game: host.game, token: `screen-${key}` });
  const [screenEar, playerEar, hostEar] = [
    await screen.listen(),
    await players[1].listen(),
    await host.listen(),
  ];

  await players[0].call("game/skill", { index: 0, skill: "BOOST" });
  await players[0].answer(0, RIGHT);
  expect((await screen.call("game/state")).question).toEqual(
    (await players[1].call("game/state")).question,
  );
  expect((await screen.call("game/invite")).screen_path).toBeNull();
  for (const name of ["game/live", "game/activations", "game/my-rank"]) {
    expect(await screen.refusal(name)).toBe("403 forbidden");
  }
  const body = { index: 0, options: [0], code: host.code };
  for (const name of ["game/answer", "game/close", "game/leave", "game/join", "game/mine"]) {
    expect(await screen.refusal(name, body)).toBe("401 unauthenticated");
  }
  const other = await lobby(server, 0);
  expect(await screen.refusal("game/state", { game: other.host.game })).toBe("401 unauthenticated");

  await host.call("game/close", { index: 0 });
  for (const ear of [screenEar, playerEar, hostEar]) await ear.waitFor("question-end");
  const ofQuestion = (ear) =>
    ear.events.filter((event) => ["answers", "question-end"].includes(event.type));
  expect(ofQuestion(screenEar)).toEqual(ofQuestion(playerEar));
  expect([screenEar.staff.length, hostEar.staff.length]).toEqual([0, 1]);
});
