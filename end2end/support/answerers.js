// Players on a thread of their own, so that a load which keeps the test busy cannot make them late.
// They answer one by one, up to the time `until`, and report each reply's status and time.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";

const { url, tokens, answer } = workerData;
const [until] = await once(parentPort, "message");
const span = until - Date.now();

async function play(token, place) {
  await sleep((span * (place + 1)) / tokens.length);
  const sent = Date.now();
  const response = await fetch(`${url}/api/v1/game/answer`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
    body: JSON.stringify(answer),
  });
  await response.text();
  return { status: response.status, took: Date.now() - sent };
}

parentPort.postMessage(await Promise.all(tokens.map(play)));
