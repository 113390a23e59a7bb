// Times the answers of one game while something else loads the server.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { playing, question, quiz, RIGHT } from "./client.js";

export const TIME_S = 5;
/** The answers are spread over the question, and the last is sent this long before its end. */
const MARGIN_MS = 300;

/** Opens the question after `index`, and repeats `load` for as long as that is open. */
export async function timeAnswers({ host, players }, index, load) {
  const answerers = new Worker(new URL("answerers.js", import.meta.url), {
    workerData: {
      url: host.server.url,
      tokens: players.map((player) => player.token),
      answer: { game: host.game, index: index + 1, options: [RIGHT] },
    },
  });
  await once(answerers, "online");

  const { deadline } = await host.call("game/next", { index });
  answerers.postMessage(deadline - MARGIN_MS);
  const loading = (async () => {
    while (Date.now() < deadline) await load();
  })();
  const [answers] = await once(answerers, "message");
  await loading;

  const took = answers.map((it) => it.took).sort((a, b) => a - b);
  return { took, refused: answers.filter((it) => it.status !== 200).length };
}

export async function gameToTime(server, playerCount) {
  const room = await playing(server, playerCount, quiz(question(), question({ time_s: TIME_S })));
  await Promise.all(room.players.map((player) => player.listen()));
  return { game: room.host.game, measure: (load) => timeAnswers(room, 0, load) };
}
