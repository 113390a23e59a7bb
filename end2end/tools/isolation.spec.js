// `./x bench`: what one guest, or one client with no token, can do to someone else's game of 200.

import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { gameToTime, TIME_S } from "../support/answering.js";
import { fillBank } from "../support/bank.js";
import { Guest, playing, post, question, quiz, rawSocket } from "../support/client.js";
import { expect, test } from "../support/fixtures.js";

const PLAYERS = 200;
const MOST_MIB = 300;
const MIB = 1 << 20;

const times = (count, work) => Promise.allSettled(Array.from({ length: count }, (_, n) => work(n)));
const bearer = (token) => ({ authorization: `Bearer ${token}` });
const drain = async (response) => response.body?.pipeTo(new WritableStream());
const send = (server, path, body, headers) =>
  fetch(`${server.url}/api/v1/${path}`, { method: "POST", body, headers }).then(drain);

/** The largest that the limits allow, in words that differ so that a search has work to do. */
function largestQuiz() {
  const text = (chars) =>
    Array.from({ length: chars }, (_, n) =>
      n % 9 === 8 ? " " : String.fromCharCode(0x430 + Math.random() * 32),
    ).join("");
  const large = () =>
    question({
      text: text(2_000),
      options: Array.from({ length: 10 }, () => text(500)),
      explanation: text(2_000),
    });
  return Buffer.from(JSON.stringify({ quiz: quiz(...Array.from({ length: 500 }, large)) }));
}

async function fillLibrary(server, guest, count) {
  const body = largestQuiz();
  for (let saved = 0; saved < count; saved++)
    await send(server, "quiz/save", body, bearer(guest.token));
  return (await guest.call("quiz/list")).quizzes[0].id;
}

/** Each prepares, and returns the load itself, which is repeated for as long as the question is open. */
const LOADS = {
  nothing: async () => () => sleep(500),
  async "searches of a full library"(server, guest) {
    await fillLibrary(server, guest, 11);
    return () => times(20, (n) => guest.send("quiz/list", { search: `нет такого ${n}` }));
  },
  async "searches of a bank of 20,000"(_, guest) {
    await fillBank(guest);
    return () => times(20, (n) => guest.send("quiz/bank", { search: `вод ${n}` }));
  },
  async "deleting a full account"(server, guest) {
    const quiz_id = await fillLibrary(server, guest, 11);
    await times(5, () => guest.send("game/create", { quiz_id }));
    return () => guest.send("account/delete").then(() => sleep(100));
  },
  async "20 MiB bodies with no token"(server) {
    const body = Buffer.alloc(20 * MIB - 1, " ");
    return () => times(5, () => send(server, "quiz/save", body));
  },
  async "100 unfinished bodies"(server, guest) {
    const head = `POST /api/v1/quiz/save HTTP/1.1\r\nhost: x\r\nauthorization: Bearer ${guest.token}\r\ncontent-length: ${20 * MIB}\r\n\r\n`;
    const most = Buffer.alloc(19 * MIB, " ");
    return async () => {
      const sockets = Array.from({ length: 100 }, () =>
        connect(new URL(server.url).port, "127.0.0.1").on("error", () => {}),
      );
      for (const socket of sockets) socket.write(head, () => socket.write(most));
      await sleep(TIME_S * 1_000);
      for (const socket of sockets) socket.destroy();
    };
  },
  async "30 uploads at once"(server, guest) {
    const body = Buffer.alloc(20 * MIB - 1, "x");
    return () =>
      times(30, (n) =>
        send(
          server,
          n % 2 ? "picture/upload" : "quiz/import?name=a.csv",
          body,
          bearer(guest.token),
        ),
      );
  },
  async "pictures of 52 megapixels"(server, guest) {
    const body = PNG.sync.write(new PNG({ width: 7_200, height: 7_200 }), { filterType: 0 });
    return () => times(5, () => send(server, "picture/upload", body, bearer(guest.token)));
  },
  async "typed answers that are slow to judge"(server, guest) {
    const letter = () => "аоеиякнт"[Math.floor(Math.random() * 8)];
    const word = () => Array.from({ length: 11 }, letter).join("");
    const phrase = () => Array.from({ length: 16 }, word).join(" ");
    const typed = {
      kind: "text",
      text: "?",
      answers: Array.from({ length: 10 }, phrase),
      time_s: 600,
    };
    const { host, players } = await playing(server, 1, quiz(...Array(500).fill(typed)));
    let index = 0;
    return async () => {
      const answer = () => players[0].send("game/answer", { index, text: phrase() });
      await times(3, (n) =>
        n ? answer() : guest.send("quiz/judge", { question: typed, text: phrase() }),
      );
      await host.send("game/next", { index: index++ });
    };
  },
  async "saves and reads of the largest quiz"(server, guest) {
    const [body, id] = [largestQuiz(), await fillLibrary(server, guest, 1)];
    const call = (n) => (n % 2 ? ["quiz/save", body] : ["quiz/get", JSON.stringify({ id })]);
    return () => times(20, (n) => send(server, ...call(n), bearer(guest.token)));
  },
  async "20 downloads at once"(server, guest) {
    const id = await fillLibrary(server, guest, 1);
    const { path } = await guest.call("quiz/export", { id, format: "xlsx" });
    return () => times(20, () => fetch(server.url + path).then(drain));
  },
  async "games of the largest quiz"(server, guest) {
    const quiz_id = await fillLibrary(server, guest, 1);
    const createAndStop = async () =>
      guest.send("game/abort", await guest.call("game/create", { quiz_id }));
    return () => times(20, createAndStop);
  },
  async "64 live sockets that read nothing"(server) {
    const { questions } = JSON.parse(largestQuiz()).quiz;
    const { host } = await playing(server, 1, quiz(questions[0]));
    for (const socket of await Promise.all(
      Array.from({ length: 64 }, () => rawSocket(server, host, true)),
    )) {
      socket.pause();
      for (let id = 0; id < 8; id++)
        socket.send(`42${JSON.stringify(["follow", id, "game/state", { game: host.game }])}`);
    }
    return () => times(10, (n) => host.send(n % 2 ? "game/pause" : "game/resume"));
  },
  async "a flood of calls over 64 sockets"(server) {
    const { host } = await playing(server, 1);
    const sockets = await Promise.all(
      Array.from({ length: 64 }, () => rawSocket(server, host, true)),
    );
    const call = `421${JSON.stringify(["call", "game/state", { game: host.game }])}`;
    const flood = (socket) => times(50, () => new Promise((sent) => socket.send(call, sent)));
    return () => Promise.all(sockets.map(flood)).then(() => sleep(1));
  },
  async "templates, pages and wrong keys"(server, _, game) {
    const look = () => post(server, "game/state", { game }, bearer("screen-wrong"));
    const paths = ["/files/template/ru", "/rules"];
    return () =>
      times(150, (n) => (n % 3 === 2 ? look() : fetch(server.url + paths[n % 3]).then(drain)));
  },
};

/** Last to first, so that the library is filled only after the other loads have saved theirs. */
LOADS["all but the bank and the deletion at once"] = async (server, guest, game) => {
  const loads = [];
  for (const [name, prepare] of Object.entries(LOADS).reverse().slice(1))
    if (!/^deleting|bank/.test(name)) loads.push(await prepare(server, guest, game));
  return () => times(loads.length, (n) => loads[n]());
};

for (const [name, prepare] of Object.entries(LOADS)) {
  test(name, async ({ server }) => {
    test.slow();
    const { game, measure } = await gameToTime(server, PLAYERS);
    const { took, refused } = await measure(
      await prepare(server, await Guest.signIn(server, "Spoiler"), game),
    );
    const figures = {
      refused,
      "median reply, ms": took[PLAYERS / 2],
      "slowest reply, ms": took.at(-1),
      "peak, MiB": server.peakMib(),
    };
    console.log(name.padEnd(38), JSON.stringify(figures));
    expect(figures.refused).toBe(0);
    expect(figures["peak, MiB"]).toBeLessThan(MOST_MIB);
  });
}
