// `./x bench`: how long the answers of a game of 200 take while another game's clips load the server.

import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gameToTime } from "../support/answering.js";
import { Guest, guest, question, quiz } from "../support/client.js";
import { upload } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";
import { recording } from "../support/recordings.js";

const PLAYERS = 200;
const PHONES = 500;
const GOAL_MS = 100;
/** Grain makes it as heavy as the server lets a video be. */
const VIDEO =
  "-f lavfi -i testsrc2=s=1280x720:d=16,noise=alls=12:allf=t -f lavfi -i sine=d=16 -preset ultrafast -crf 24";

/** Over a connection of its own. Gives the number of bytes. */
const fetchWhole = (url) =>
  new Promise((resolve, reject) => {
    let bytes = 0;
    const count = (response) =>
      response
        .on("data", (chunk) => {
          bytes += chunk.length;
        })
        .on("end", () => resolve(bytes))
        .on("error", reject);
    request(url, { agent: false }, count).on("error", reject).end();
  });

const LOADS = {
  nothing: async () => () => sleep(500),
  async [`${PHONES} phones fetching a video`](server, tally) {
    const host = await Guest.signIn(server, "Other host");
    const { id } = (await upload(host, "media/upload", recording("mp4", VIDEO))).body;
    await host.host(quiz(question({ clip: { id, from_ms: 500, to_ms: 15_500 } })));
    const phones = await Promise.all(
      Array.from({ length: PHONES }, (_, n) => guest(server, `Q${n}`, host.code)),
    );
    const size = await fetchWhole(server.url + (await host.call("game/clips")).sealed[0]);
    Object.assign(tally, { "clip, KB": Math.round(size / 1_000), downloads: 0 });
    // As the page does: it asks what is coming, and fetches the sealed copy.
    const preload = async (phone) => {
      expect(await fetchWhole(server.url + (await phone.call("game/clips")).sealed[0])).toBe(size);
      tally.downloads++;
    };
    return () => Promise.all(phones.map(preload));
  },
  async "two videos being converted"(server) {
    const hosts = await Promise.all(["One", "Other"].map((name) => Guest.signIn(server, name)));
    const file = recording("mp4", VIDEO);
    const convert = async (host) =>
      expect((await upload(host, "media/upload", file)).status).toBe(200);
    return () => Promise.all(hosts.map(convert));
  },
};

for (const [name, prepare] of Object.entries(LOADS)) {
  test(name, async ({ server }) => {
    test.slow();
    const [{ measure }, tally] = [await gameToTime(server, PLAYERS), {}];
    const { took, refused } = await measure(await prepare(server, tally));
    const p99 = took[Math.ceil(0.99 * PLAYERS) - 1];
    const figures = {
      refused,
      "median, ms": took[PLAYERS / 2],
      "p99, ms": p99,
      "peak, MiB": server.peakMib(),
    };
    console.log(name.padEnd(38), JSON.stringify({ ...figures, ...tally }));
    expect(refused).toBe(0);
    expect(p99).toBeLessThanOrEqual(GOAL_MS);
  });
}
