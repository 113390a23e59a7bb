import { duel, leap, tuned } from "../support/arena.js";
import { Guest, playing } from "../support/client.js";
import { LAVISH, planned } from "../support/events.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { Club } from "../support/pixel.js";
import { WITH_BOT } from "../support/telegram.js";

test("a game that is turned off is gone from the bot, the API and the pages, and keeps its data", async ({
  server,
  telegram,
}) => {
  const { attacker: fox } = await duel(server);
  const { chat, owner } = await Club.open(server, telegram);
  await chat.ask(owner, "/hookstats");
  const page = async (path) => (await fetch(server.url + path)).text();
  const sections = async () =>
    (await page("/rules")).match(/(?<=id="about-)(hook|pixel|arena|events)/g);
  await telegram.drained();

  await server.restart({ ...WITH_BOT, STIHIA_GAMES_OFF: "Hook, pixel,arena" });
  const commands = () =>
    telegram.commands[`chat_administrators ${chat.id} en`]?.map((it) => it.command);
  await expect.poll(commands).toEqual("quiz club season blitz daily unmute help lang".split(" "));
  const before = chat.posts.length;
  for (const text of ["/hook", "!Крюк", "/status", "/arena", "/event list"]) chat.say(owner, text);
  expect((await chat.ask(owner, "/help")).text).not.toMatch(/hook|guess|arena|event/);
  expect(chat.posts.length).toBe(before + 1);
  expect((await telegram.privateChat(owner).ask(owner, "/event")).text).toContain("выключена");
  for (const name of ["arena/me", "event/list", "pixel/groups", "pixel/upload"])
    expect(await fox.refusal(name)).toBe("403 forbidden");
  await expect(fox.connect()).rejects.toThrow();
  expect([await sections(), (await page("/")).includes("/arena")]).toEqual([null, false]);
  await playing(server, 1);

  await leap(server, 3600, { ...WITH_BOT, STIHIA_GAMES_OFF: "events" });
  expect(await fox.me()).toMatchObject({ gold: 10, fight: "1" });
  const guest = await Guest.signIn(server, "Кит");
  expect(await guest.refusal("game/event", { game: "x", event: "1" })).toBe("403 forbidden");
  expect(await sections()).toEqual(["hook", "pixel", "arena"]);
});

test("the timers of games that are off stay still, even when an account is deleted", async ({
  server,
  telegram,
}) => {
  await server.restart({ ...WITH_BOT, ...tuned(server, LAVISH) });
  const { order, event, teams } = await planned(server);
  await order("start", { minutes: 10 });
  const [[fox], [whale]] = teams;
  const fight = await fox.attack(whale);
  await Promise.all([fox.strike(fight), whale.strike(fight, false)]);
  const club = await Club.open(server, telegram);
  await club.start(club.member("Сова"));
  await telegram.drained();
  const posted = club.chat.posts.length;

  telegram.lead = 3 * 86_400;
  await leap(server, 3 * 86_400, { ...WITH_BOT, STIHIA_GAMES_OFF: "pixel, arena" });
  await (await Guest.signIn(server, "Моль")).call("account/delete");
  await club.chat.ask(club.owner, "/help");
  await telegram.drained();
  expect(club.chat.posts.length).toBe(posted + 1);

  // Had the island woken, its tournament would have ended a day before this.
  telegram.lead += 86_400;
  await leap(server, 86_400, { ...WITH_BOT, ...tuned(server, LAVISH) });
  const board = await fox.call("event/scoreboard", { event });
  expect((await fox.me()).server_time - board.ends_at).toBeLessThan(3_600_000);
  expect(board).toMatchObject({ over: true, winner: "RED" });
  await expect.poll(() => club.chat.posts.length).toBeGreaterThan(posted + 1);
});
