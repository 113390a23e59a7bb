// Stops at every screen of an event, and at its teams in a quiz.

import { Character, tuned } from "./arena.js";
import { Guest, question, quiz } from "./client.js";
import { kill, LAVISH, planned, stock } from "./events.js";
import { button } from "./pages.js";
import { twoScreens } from "./two-screens.js";
import { playOut } from "./winners.js";

const NAMES = [
  ["Лиса", "Рысь", "Северный ветер с далёких Курильских островов"],
  ["Кит", "Нерпа", "Выдра"],
];

/** Calls `visit(name, page)` at each screen. `look` is passed to every device. */
export async function eventTour({ server, device, consoleErrors, visit, look }) {
  const { stop, open, sheet, useDevices } = twoScreens("event", { device, visit, look });
  await server.restart(tuned(server, LAVISH));
  const { creator, event, order, teams } = await planned(server, NAMES);
  const [[fox, lynx, wind], [whale, seal, otter]] = teams;
  const env = { ...tuned(server, LAVISH), STIHIA_ADMINS: String(creator.id) };
  await server.restart(env);
  for (const it of teams.flat()) await it.connect();
  await (await Character.land(server, "Барсук", "EARTH")).call("event/part", { event, tag: "SEA" });
  await creator.call("event/create", { name: "Ночная свалка" });
  await order("describe", { text: "По пятницам в восемь. Мечи выдаём." });
  await order("sector-create", { name: "Лисья нора" });
  await order("team-org", { tag: "RED", org: "Стая" });
  await order("org-sector", { org: "Стая", sector: "Лисья нора" });
  await order("org-post", { org: "Стая", text: "Держимся вместе, бьём Кита первым." });
  await order("team-chest-add", { tag: "RED", chest: "Оружейная" });
  await order("respawn-count", { tag: "SEA", count: 2 });
  await stock(creator, "Оружейная", ["sword", "mail", "potion", "dagger", "sword", "potion"]);
  await creator.call("arena/buy", { ware: "wolf_scroll" });

  let phone = await useDevices(creator);
  await open("/arena/events");
  await stop("list", ".event-list li");
  await open(`/arena/events/${event}`);
  await stop("checklist", ".checklist");
  await sheet("team", button(phone, "Добавить команду"), ".swatch");
  // By key, since a click this soon on the same spot would be taken for a double tap.
  await button(phone, "Настроить").first().press("Enter");
  await stop("set-up", ".team .setting", ["phone"]);
  await open("/arena/events/estate");
  await stop("estate", ".chest-rows");
  await sheet("put", button(phone, "Положить предмет"), ".choices");

  await open("about:blank");
  await order("start", { minutes: 30 });
  await wind.call("arena/go", { place: "temple" });
  await kill(
    server,
    [
      [fox, whale],
      [seal, lynx],
    ],
    teams.flat(),
    env,
  );
  await kill(server, [[fox, otter]], teams.flat(), env);
  await open(`/arena/events/${event}`);
  await stop("live", ".timed-lines li");
  // That is how the server says that there is no character.
  consoleErrors.expected = /status of 404/;
  await useDevices(await Guest.signIn(server, "Зевака"));
  await open(`/arena/events/${event}`);
  await stop("visitor", ".timed-lines li");
  phone = await useDevices(fox);
  await open("/arena/character");
  await sheet("armour", button(phone, /^Кольчуга/), ".explained");
  await open("/arena");
  await stop("sector", ".latest li");
  await open(`/arena/events/${event}`);
  await stop("player", ".org", ["phone"]);
  const fight = await fox.attack(seal);
  await stop("fight", ".option");
  await seal.call("arena/surrender", { fight });
  await stop("fight-won", ".ending", ["phone"]);

  await order("win", { winner: "RED" });
  phone = await useDevices(creator);
  await open(`/arena/events/${event}`);
  await stop("result", ".result");
  await creator.host({ ...quiz(question()), title: "Пятничный вечер" });
  await creator.call("game/event", { event });
  await open(`/g/${creator.game}`);
  await sheet("bring", button(phone, "Настройки игры"), "[aria-checked=true]");
  await useDevices(await fox.join(creator.code));
  await open(`/g/${creator.game}`);
  await stop("lobby", ".quiz-teams", ["phone"]);
  await playOut(creator, teams.flat(), { losers: [whale] });
  await stop("quiz", ".finish .quiz-teams");
  await open(`/arena/events/player/${wind.id}`);
  await stop("career", ".career li");
}
