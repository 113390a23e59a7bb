import { duel, leap } from "../support/arena.js";
import { Guest, playing } from "../support/client.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { Club } from "../support/pixel.js";
import { WITH_BOT } from "../support/telegram.js";

test("a game that is turned off is gone from the bot, the API and the pages, and keeps its data", async ({
  server,
  telegram,
}) => {
  const { attacker: fox } = await duel(server);
  const { chat, owner } = await Club.open(server, telegram);
  const page = async (path) => (await fetch(server.url + path)).text();
  const sections = async () =>
    (await page("/rules")).match(/(?<=id="about-)(hook|pixel|arena|events)/g);
  await telegram.drained();

  await server.restart({ ...WITH_BOT, STIHIA_GAMES_OFF: "Hook, pixel,arena" });
  const commands = () => telegram.commands["all_chat_administrators en"].map((it) => it.command);
  await expect.poll(commands).toEqual(["quiz", "unmute", "help", "lang"]);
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
