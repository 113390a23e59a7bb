// Times the answers of one game while something else loads the server.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { playing, question, quiz, RIGHT } from "./client.js";

export const TIME_S = 5;
/** The answers are spread over the question, and the last is sent this long before its end. */
const MARGIN_MS = 300;

/** `measure` opens the timed question, and repeats `load` for as long as that is open. */
export async function gameToTime(server, playerCount) {
  const { host, players } = await playing(
    server,
    playerCount,
    quiz(question(), question({ time_s: TIME_S })),
  );
  await Promise.all(players.map((player) => player.listen()));
  async function measure(load) {
    const answerers = new Worker(new URL("answerers.js", import.meta.url), {
      workerData: {
        url: server.url,
        tokens: players.map((player) => player.token),
        answer: { game: host.game, index: 1, options: [RIGHT] },
      },
    });
    await once(answerers, "online");

    const { deadline } = await host.call("game/next", { index: 0 });
    answerers.postMessage(deadline - MARGIN_MS);
    const loading = (async () => {
      while (Date.now() < deadline) await load();
    })();
    const [answers] = await once(answerers, "message");
    await loading;

    const took = answers.map((it) => it.took).sort((a, b) => a - b);
    return { took, refused: answers.filter((it) => it.status !== 200).length };
  }
  return { game: host.game, measure };
}
