// What is on a screen follows the game without a reload, and all of it is in sight.

import { duel } from "../support/arena.js";
import { begin, Guest, lobby, question, quiz, RIGHT } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

test("an onlooker's log follows a running fight", async ({ server, device }) => {
  const { attacker, fight } = await duel(server);
  const owl = await Guest.signIn(server, "Сова");
  await owl.call("arena/enter", { faction: "AIR" });
  const phone = await device({ as: owl });
  await phone.goto(`/arena/fight/${fight}`);
  await expect(phone.locator(".deeds li")).toHaveText([/нападает/]);
  await attacker.call("arena/status", { fight, open: false });
  await expect(phone.locator(".deeds li")).toHaveText([/закрывает/, /нападает/]);
});

test("the big screen shows every one of twenty prize winners", async ({ server, device }) => {
  const places = Array.from({ length: 20 }, (_, n) => n + 1);
  const { host, players } = await lobby(server, places.length + 1, quiz(question()));
  await host.call("game/prizes", { places });
  await begin({ host, players });
  await Promise.all(players.map((player) => player.answer(0, RIGHT)));
  await host.call("game/next", { index: 0 });
  const screen = await device({ viewport: { width: 1280, height: 720 } });
  await screen.goto((await host.call("game/invite")).screen_path);
  const winners = screen.locator(".prizes li");
  await expect(winners).toHaveCount(places.length + 1);
  for (const row of [winners.first(), winners.last()])
    await expect(row).toBeInViewport({ ratio: 1 });
});
