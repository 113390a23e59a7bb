// Stops at every screen of the Arena. Each that a clock would take away gets a fight of its own.

import { BRISK, Character, duel, leap, strikeOn, tuned } from "./arena.js";
import { quiz } from "./client.js";
import { button } from "./pages.js";
import { twoScreens } from "./two-screens.js";

const NAMES = ["Северный ветер", "Барсук", "Сова", "Ёжик в тумане", "Выдра", "Рысь", "Енот"];
const ORDINARY = { level_experience: 1, starting_gold: 3000 };
const LINGERING = { ...ORDINARY, ...BRISK, recap_ms: 30_000 };
const SIDE = 90;

/** Calls `visit(name, page)` at each screen. `look` is passed to every device. */
export async function arenaTour({ server, device, visit, look }) {
  const { stop, open, sheet, useDevices } = twoScreens("arena", { device, visit, look });

  await useDevices();
  await open("/arena");
  await stop("entrance", ".element-card");

  // The hero earns a level, and another fight gets past its status.
  await open("about:blank");
  await server.restart(tuned(server, { ...ORDINARY, power_base: 1000 }));
  const { attacker: hero, victim: fallen, fight: first } = await duel(server);
  await Promise.all([hero.strike(first), fallen.strike(first, false)]);
  const admin = { STIHIA_ADMINS: String(hero.id) };
  await server.restart(tuned(server, ORDINARY));
  const brawl = await duel(server, ["Саламандра", "Нерпа"]);
  await leap(server, 30, { ...tuned(server, LINGERING), ...admin });
  await Promise.all([brawl.attacker.strike(brawl.fight), brawl.victim.strike(brawl.fight)]);
  await fallen.connect();
  const others = [];
  for (const [n, name] of NAMES.slice(0, 3).entries())
    others.push(await Character.land(server, name, ["AIR", "EARTH", "FIRE"][n]));
  let phone = await useDevices(hero);
  const named = (name) => phone.locator(".who-is-here .entry", { hasText: name });
  await open("/arena");
  await stop("island", ".who-is-here .call");
  await sheet("attack", named(NAMES[0]), ".aura");
  await sheet("intervene", named("Нерпа"), ".party");
  await brawl.victim.call("arena/surrender", { fight: brawl.fight });
  await sheet("list-options", button(phone, "Настройки списка"), ".switch");

  await hero.call("arena/go", { place: "temple" });
  for (const ware of ["sword", "jerkin", "potion", "wolf_scroll", "portal"])
    await hero.call("arena/buy", { ware });
  await stop("temple", ".owned");
  await hero.call("quiz/save", { quiz: { ...quiz(), title: "Пятничный вечер" } });
  await open("/arena/questions");
  await stop("questions", ".switch", ["phone"]);
  await sheet("offer", phone.locator(".switch"), ".caution");
  await open("/arena/character");
  await stop("character", ".ledger li");
  await sheet("item", phone.locator("button.slot").first(), ".explained");
  await sheet("hours", button(phone, "Часы работы острова"), "input");

  await hero.call("arena/go", { place: "shore" });
  const fight = await hero.attack(others[0]);
  await stop("duel", ".option");
  await sheet("items", button(phone, "Предметы"), ".entry");
  await strikeOn(phone);
  await stop("answered", ".sealed", ["phone"]);
  await others[0].call("arena/surrender", { fight });
  await stop("victory", ".deeds li");

  await hero.call("arena/go", { place: "marsh" });
  const sparring = await hero.call("arena/spar");
  await hero.strike(sparring.fight);
  await stop("hits", ".dealt");
  await hero.call("arena/surrender", { fight: sparring.fight });
  await hero.call("arena/go", { place: "shore" });

  await open("about:blank");
  const battle = await ninetyAgainstNinety(server, hero);
  await open(`/arena/fight/${battle.fight}`);
  await stop("battle", ".option");
  await battle.playRound();
  await stop("battle-hits", ".army .wound");
  await sheet("target", button(phone, "Цель"), ".fighter");
  phone = await useDevices(others[1]);
  await open(`/arena/fight/${battle.fight}`);
  await stop("onlooker", ".deeds li");
  await open("/arena/factions");
  await stop("factions", ".champions li");
}

/** Leaves the fourth round open, with the hero in it and everyone a little hurt. */
async function ninetyAgainstNinety(server, hero) {
  await leap(server, 0, tuned(server, ORDINARY));
  const land = (n) => {
    const faction = ["FIRE", "WATER", "FIRE", "WATER", "EARTH", "AIR"][n % 6];
    return Character.land(server, `${NAMES[n % NAMES.length]} ${n}`, faction);
  };
  const all = await Promise.all(Array.from({ length: 2 * SIDE - 1 }, (_, n) => land(n + 1)));
  all.push(hero);
  const sides = [[], []];
  for (const it of all) sides[Number(["WATER", "AIR"].includes(it.faction))].push(it);
  const fight = await sides[0][0].attack(sides[1][0]);
  await leap(server, 30, tuned(server, { ...ORDINARY, ...BRISK }));
  const join = async (it, at) => {
    await it.connect();
    await it.call("arena/intervene", { fight, against: sides[1 - at][0].id });
    it.socket.close();
  };
  await Promise.all(sides.flatMap((side, at) => side.slice(1).map((it) => join(it, at))));
  await Promise.all(sides.map(([first]) => first.strike(fight, false)));

  let round = 2;
  const playRound = async () => {
    const view = await hero.until(fight, { round: round++, stage: "asking" });
    const standing = view.sides.map((it) => it.fighters.filter((it) => it.fate === "standing"));
    const play = async ({ id }, n, at) => {
      const fighter = all.find((it) => it.id === id);
      const enemies = standing[1 - at].filter((it) => it.id !== hero.id);
      const target = enemies[(n * n * round + at) % enemies.length].id;
      await fighter.call("arena/aim", { fight, target });
      await fighter.strike(fight, fighter === hero || (n + round) % (3 + at) > 0, view);
    };
    await Promise.all(standing.flatMap((side, at) => side.map((it, n) => play(it, n, at))));
  };
  await playRound();
  await playRound();
  await leap(server, 0, tuned(server, LINGERING));
  return { fight, playRound };
}
