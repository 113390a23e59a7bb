// `./x bench`: how smoothly the host's console and the projector draw a large game, in full motion.

import { Guest, guest, question, quiz, untilQuestion } from "../support/client.js";
import { DESKTOP, expect, test } from "../support/fixtures.js";
import { seat } from "../support/pages.js";

const LOOK_MS = 3_000;
const ELEMENTS = ["FIRE", "WATER", "EARTH", "AIR"];

test.use({ settings: { STIHIA_NO_RATE_LIMIT: "1" } });

async function times(count, act) {
  const numbers = Array(count).keys();
  await Promise.all(
    Array.from({ length: 200 }, async () => {
      for (const n of numbers) await act(n);
    }),
  );
}

/** The main thread's own time, which does not depend on how busy the other processes keep the machine. */
async function meter(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const seen = await page.evaluateHandle(() => {
    const [tasks, frames] = [[], []];
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map((it) => it.duration)),
    ).observe({ type: "longtask" });
    requestAnimationFrame(function next(time) {
      frames.push(time);
      requestAnimationFrame(next);
    });
    return { tasks, frames };
  });
  const read = async () =>
    Object.fromEntries(
      (await session.send("Performance.getMetrics")).metrics.map((it) => [it.name, it.value]),
    );
  const [start, before] = [Date.now(), await read()];
  return async () => {
    const [after, { tasks, frames }] = [await read(), await seen.jsonValue()];
    const gaps = frames
      .slice(1)
      .map((time, n) => Math.round(time - frames[n]))
      .sort((a, b) => a - b);
    return {
      "between frames, ms: median, p99": [0.5, 0.99].map(
        (it) => gaps[Math.floor(it * gaps.length)],
      ),
      "main thread busy, %": Math.round(
        ((after.TaskDuration - before.TaskDuration) * 100_000) / (Date.now() - start),
      ),
      "tasks over 50 ms": tasks.length,
      "longest task, ms": Math.max(0, ...tasks),
    };
  };
}

async function watchGame({ server, device }, playerCount) {
  test.slow();
  const forEveryone = (act) => times(playerCount, act);
  const typed = { kind: "text", text: "Which lake is deepest?", answers: ["Baikal"], time_s: 600 };
  const host = await (await Guest.signIn(server, "Host")).host(quiz(question(), typed));
  const screens = {
    console: await seat(device, host, { viewport: DESKTOP }),
    projector: await device({
      viewport: { width: 1280, height: 720 },
      reducedMotion: "no-preference",
    }),
  };
  await screens.projector.goto((await host.call("game/invite")).screen_path);
  await expect(screens.projector.locator(".qr")).toBeVisible();
  const startMeters = () => Promise.all(Object.values(screens).map(meter));
  let meters = await startMeters();
  async function report(when) {
    for (const [n, name] of Object.keys(screens).entries())
      console.log(name, when, JSON.stringify(await meters[n]()));
    meters = await startMeters();
  }

  async function reveal(index) {
    await host.call("game/close", { index });
    await expect(screens.projector.locator(".moved .first")).toBeVisible();
    await screens.projector.waitForTimeout(LOOK_MS);
  }
  const players = [];
  await forEveryone(async (n) => {
    players[n] = await guest(server, `Игрок ${n}`, host.code);
    await players[n].call("game/element", { element: ELEMENTS[n % 4] });
  });
  await host.call("game/start");
  await forEveryone((n) => players[n].call("game/confirm"));
  await untilQuestion(host);
  await forEveryone((n) => players[n].answer(0, n % 3));
  await reveal(0);
  await host.call("game/next", { index: 0 });
  await forEveryone((n) =>
    players[n].call("game/answer", { index: 1, text: n % 3 ? "Baikal" : `Lake ${n}` }),
  );
  await report("while the crowd joins and answers");
  await reveal(1);
  await host.call("game/next", { index: 1 });
  for (const place of [3, 2, 1]) {
    await host.call("game/podium", { place });
    await screens.projector.waitForTimeout(LOOK_MS);
  }

  await report("through a reveal and the podium");
  for (const [name, page] of Object.entries(screens))
    await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

for (const count of [1_000, 10_000])
  test(`the big screens at ${count}`, ({ server, device }) => watchGame({ server, device }, count));
