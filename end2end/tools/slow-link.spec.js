// `./x bench`: the time from a link to the lobby on a slow phone. With STIHIA_OTHER_BINARY set,
// that build takes turns with this one.

import { Guest } from "../support/client.js";
import { test } from "../support/fixtures.js";
import { Server } from "../support/server.js";

const RUNS = 7;
const LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;

/** Runs in the page. The name is sent as soon as it can be, so that no typing hides the download. */
function hurry() {
  let isSent = false;
  window.inLobby = new Promise((arrive) => {
    const look = () => {
      const input = document.querySelector("#name");
      if (!isSent && input?.checkVisibility()) {
        [isSent, input.value] = [true, "Новичок"];
        input.form.querySelector("button").click();
      }
      if (document.querySelector(".element-cards")) setTimeout(() => arrive(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  });
}

async function timeToLobby(server, device) {
  const host = await Guest.signIn(server, "Host");
  const { code } = await host.call("game/create", { quiz_id: "bundled-elements-ru" });
  const page = await device({ baseURL: server.url });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", LINK);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(hurry);
  await page.goto(`/j/${code}`, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.inLobby);
  await page.close();
  return Math.round(time);
}

test("from a link to the lobby", async ({ server, device, telegram }) => {
  const binary = process.env.STIHIA_OTHER_BINARY;
  const other = binary && (await Object.assign(new Server(telegram), { binary }).start());
  const [own, others] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    own.push(await timeToLobby(server, device));
    if (other) others.push(await timeToLobby(other, device));
  }
  const median = (times) => times.sort((a, b) => a - b)[RUNS >> 1];
  console.log(`link to lobby: ${median(own)} ms, of ${own}`);
  if (!other) return;
  const ratio = (median(own) / median(others)).toFixed(2);
  console.log(`the other build: ${median(others)} ms, of ${others}, so ours is ${ratio} of it`);
  await other.dispose();
});
