import { Character, duel, leap } from "../support/arena.js";
import { OWNER } from "../support/bot-api/chat.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { MINI_APP, WITH_BOT } from "../support/telegram.js";

test("staff choose a faction's chat, which then hears of a fight of six against six", async ({
  server,
  telegram,
}) => {
  const [staff, owner] = [telegram.person("Филин"), telegram.person("Сова")];
  const [chat, muted] = [telegram.group(), telegram.group()];
  const env = { ...WITH_BOT, STIHIA_ADMINS: String(staff.id) };
  await server.restart(env);
  expect((await chat.ask(owner, "/arena")).buttons[0].url).toBe(`${MINI_APP}?startapp=arena`);
  for (const it of [chat, muted]) it.members.set(owner.id, OWNER);
  for (const by of [owner, staff])
    expect((await chat.ask(by, "/faction огонь")).text).toContain("администратор или менеджер");
  for (const it of [chat, muted]) it.members.set(staff.id, OWNER);
  expect((await chat.ask(staff, "/faction лава")).text).toContain("Назовите фракцию");
  expect((await chat.ask(staff, "/faction  Земля")).text).toContain("чат фракции «Земля»");
  await muted.ask(staff, "/faction AIR");
  expect((await muted.ask(owner, "/faction off")).text).toContain("больше не придут");

  const { attacker, victim, fight } = await duel(server);
  await telegram.drained();
  telegram.lead = 30;
  await leap(server, 30, env);
  for (let n = 0; n < 10; n++) {
    const enemy = [attacker, victim][n % 2];
    const friend = await Character.land(server, `P${n}`, ["WATER", "FIRE"][n % 2]);
    await friend.call("arena/intervene", { fight, against: enemy.id });
  }
  const call = await chat.waitFor(/Средний бой \(6\sна\s6\) в секторе «Алый берег»/);
  expect(call.buttons[0].url).toBe(`${MINI_APP}?startapp=arena`);
  const calls = (it) => it.shown.filter((post) => post.text.includes("в секторе")).length;
  expect([chat, muted].map(calls)).toEqual([1, 0]);
});
