// A client of the public contract, and games set up through it.

import { once } from "node:events";
import { expect } from "@playwright/test";
import { io } from "socket.io-client";
import { WebSocket } from "ws";

export async function post(server, name, body, headers = {}) {
  const response = await fetch(`${server.url}/api/v1/${name}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

export class Guest {
  /** Added to every call once the guest has created or joined a game. */
  game;

  static async signIn(server, name) {
    const { status, body } = await post(server, "auth/guest", { name });
    expect(status, JSON.stringify(body)).toBe(200);
    return Object.assign(new Guest(), { server, token: body.token, ...body.user });
  }

  send(name, body = {}) {
    const headers = { authorization: `Bearer ${this.token}`, "accept-language": "en" };
    return post(this.server, name, { game: this.game, ...body }, headers);
  }

  async call(name, body) {
    const reply = await this.send(name, body);
    if (reply.status !== 200) throw new Error(`${name}: ${JSON.stringify(reply)}`);
    return reply.body;
  }

  /** Repeats the call as the app does, until the server has decided. */
  async insist(name, body) {
    for (;;) {
      const reply = await this.send(name, body).catch(() => ({ status: 503 }));
      if (reply.status !== 503) return reply;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }

  /** The outcome of a call that should fail, such as "409 wrong_phase". */
  async refusal(name, body) {
    const reply = await this.send(name, body);
    return `${reply.status} ${reply.body.code}`;
  }

  async host(quiz) {
    const { id } = await this.call("quiz/save", { quiz });
    Object.assign(this, await this.call("game/create", { quiz_id: id }));
    return this;
  }

  async join(code) {
    this.game = (await this.call("game/join", { code })).game;
    return this;
  }

  answer(index, ...options) {
    return this.call("game/answer", { index, options });
  }

  /** Connects the stock client, and keeps what it hears. */
  async listen({ live, auth = { token: this.token, game: this.game, live }, ...options } = {}) {
    const socket = io(this.server.url, { auth, forceNew: true, reconnection: false, ...options });
    const heard = { socket, all: [], events: [], staff: [], log: [] };
    socket.onAny((name, ...body) => heard.log.push([name, ...body]));
    heard.named = (name) => heard.log.filter((it) => it[0] === name).map((it) => it.at(-1));
    heard.call = (name, body) => socket.emitWithAck("call", name, { game: this.game, ...body });
    socket.on("quiz:event", (event) => {
      heard.all.push(event);
      if (!heard.events.some((seen) => seen.seq === event.seq)) heard.events.push(event);
    });
    socket.on("quiz:staff-event", (event) => heard.staff.push(event));
    heard.waitFor = async (type, count = 1) => {
      const found = () => heard.events.filter((event) => event.type === type)[count - 1];
      await expect.poll(found, { message: `${type} number ${count}` }).toBeTruthy();
      return found();
    };
    await new Promise((resolve, reject) =>
      socket.on("connect", resolve).on("connect_error", reject),
    );
    return heard;
  }
}

/** A bare WebSocket past its handshake, for what the stock client would never do. */
export async function rawSocket(server, { token, game }, live) {
  const socket = new WebSocket(
    `${server.url.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`,
  );
  socket.on("error", () => {});
  await once(socket, "message");
  socket.send(`40${JSON.stringify({ token, game, live })}`);
  await once(socket, "message");
  return socket;
}

export const RIGHT = 1;
export const WRONG = 0;

/** The timer is long, so that only the test closes a question. */
export function question(fields = {}) {
  const options = ["Salt", "Pepper", "Sugar"];
  return { text: "Which one?", options, correct: [RIGHT], time_s: 600, ...fields };
}

export function quiz(...questions) {
  return { title: "Pantry", questions: questions.length ? questions : [question(), question()] };
}

export async function guest(server, name, code) {
  return (await Guest.signIn(server, name)).join(code);
}

/** Players come in order of id, which is also the first standings. */
export async function lobby(server, playerCount, content = quiz()) {
  const host = await (await Guest.signIn(server, "Host")).host(content);
  const joining = Array.from({ length: playerCount }, (_, n) => guest(server, `P${n}`, host.code));
  return { host, players: (await Promise.all(joining)).sort((a, b) => a.id - b.id) };
}

export async function untilQuestion(host) {
  await expect
    .poll(async () => (await host.call("game/state")).phase, { intervals: [200], timeout: 30_000 })
    .toBe("GAME");
}

export async function begin({ host, players }) {
  await host.call("game/start");
  await Promise.all(players.map((player) => player.call("game/confirm")));
  await untilQuestion(host);
  return { host, players };
}

export async function playing(server, playerCount, content) {
  return begin(await lobby(server, playerCount, content));
}

/** The same account, signed in once more by its private link. */
export async function secondDevice(server, user) {
  const key = (await user.call("account/link")).url.split("#")[1];
  const { body } = await post(server, "auth/link", { key });
  return Object.assign(new Guest(), { server, token: body.token });
}
