// `./x bench`: the bytes that a new player's browser receives, headers and socket included.

import { createConnection, createServer } from "node:net";
import { Guest, guest, untilQuestion } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";
import { button, joinAs } from "../support/pages.js";

const BUDGET_BYTES = [250_000, 400_000];
const OTHER_PLAYERS = 11;

/** A loopback relay that counts what the server sends. */
async function meter(server) {
  const counted = { bytes: 0 };
  const relay = createServer((browser) => {
    const upstream = createConnection(new URL(server.url).port, "127.0.0.1");
    upstream.on("data", (chunk) => {
      counted.bytes += chunk.length;
    });
    upstream.on("error", () => browser.destroy());
    browser
      .on("error", () => upstream.destroy())
      .pipe(upstream)
      .pipe(browser);
  }).unref();
  await new Promise((listening) => relay.listen(0, "127.0.0.1", listening));
  return Object.assign(counted, { port: relay.address().port });
}

// Browsers offer brotli to HTTPS and to loopback, and only gzip to other plain HTTP.
for (const [encoding, site] of [
  ["brotli", "127.0.0.1"],
  ["gzip", "lan.test"],
]) {
  test(`a first visit with ${encoding}`, async ({ server, device }) => {
    const host = await Guest.signIn(server, "Host");
    Object.assign(host, await host.call("game/create", { quiz_id: "bundled-elements-ru" }));
    const others = await Promise.all(
      Array.from({ length: OTHER_PLAYERS }, (_, n) => guest(server, `Игрок ${n}`, host.code)),
    );
    const [counted, page] = [await meter(server), await device()];
    const reach = async (stage, selector) => {
      await expect(page.locator(selector).first()).toBeVisible();
      await page.waitForTimeout(1000);
      console.log(`${encoding}: ${Math.round(counted.bytes / 1000)} KB up to ${stage}`);
      return counted.bytes;
    };

    await page.goto(`http://${site}:${counted.port}/j/${host.code}`);
    await joinAs(page, "Новичок");
    const firstVisit = await reach("the lobby", ".qr svg");
    await host.call("game/start");
    await Promise.all(others.map((player) => player.call("game/confirm")));
    await button(page, "Участвую").click();
    await untilQuestion(host);
    const withQuestion = await reach("the first question", ".option");
    await page.waitForTimeout(4000);
    await reach("the end of a player's code", ".option");
    if (encoding !== "brotli") return;
    expect(firstVisit).toBeLessThanOrEqual(BUDGET_BYTES[0]);
    expect(withQuestion).toBeLessThanOrEqual(BUDGET_BYTES[1]);
  });
}
