// A stand-in for the Bot API, on loopback. It answers as Telegram is documented to, and keeps a list
// of the requests that a correct bot never makes.

import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { BOT_TOKEN } from "../telegram.js";
import { Allowance } from "./allowance.js";
import { admin, Chat } from "./chat.js";
import { Fault, Refusal } from "./errors.js";
import { readForm } from "./media.js";
import { METHODS } from "./methods.js";

export class BotApi {
  me = {
    id: 777,
    is_bot: true,
    first_name: "Stihia",
    username: "stihia_test_bot",
    can_join_groups: true,
    can_read_all_group_messages: false,
    has_main_web_app: true,
  };
  /** Any entry fails the test. */
  faults = [];
  calls = [];
  updates = [];
  nextUpdate = 500_000;
  nextPoll = 9_000_000;
  commands = {};
  chats = new Map();
  people = new Map();
  queries = new Map();
  files = new Map();
  /** User id to their profile picture, as `photo` gives it. */
  portraits = new Map();
  allowance = new Allowance();
  /** How far Telegram's clock is ahead, in seconds. */
  lead = 0;
  /** Runs before each call, and may stall it or throw a `Refusal`. Any other error drops the connection. */
  before = (_method, _parameters) => {};
  /** The same once the call has taken effect. */
  after = (_method, _parameters) => {};
  #notBefore = new Map();
  #server = createServer((request, response) => this.#serve(request, response));

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  now() {
    return Date.now() + this.lead * 1000;
  }

  seconds() {
    return Math.floor(this.now() / 1000);
  }

  /** A user who has never started the bot. */
  person(first_name, language_code = "ru") {
    const user = { id: 5_000_000_001 + this.people.size, is_bot: false, first_name, language_code };
    this.people.set(user.id, user);
    new Chat(this, user.id, "private").barred = "bot can't initiate conversation with a user";
    return user;
  }

  /** Takes a file as Telegram would, and returns how a message names it. */
  file(bytes) {
    const file_id = `file${this.files.size}`;
    this.files.set(file_id, bytes);
    return { file_id, file_unique_id: file_id, file_size: bytes.length };
  }

  photo(bytes) {
    return { ...this.file(bytes), width: 640, height: 360 };
  }

  privateChat(user) {
    return this.chats.get(user.id);
  }

  /** By default a supergroup in which the bot may mute. */
  group({ type = "supergroup", bot = admin() } = {}) {
    const chat = new Chat(
      this,
      (type === "group" ? -4_000 : -1_001_000_000_000) - this.chats.size,
      type,
    );
    chat.members.set(this.me.id, bot);
    return chat;
  }

  push(content) {
    const update = { update_id: this.nextUpdate++, ...content };
    this.updates.push(update);
    this.endPoll?.();
    return update;
  }

  callsOf(method, chat) {
    return this.calls.filter(
      (it) => it.method === method && (!chat || it.parameters.chat_id === chat.id),
    );
  }

  /** Until the bot has confirmed every update. */
  drained() {
    return expect.poll(() => this.updates.length, { intervals: [20] }).toBe(0);
  }

  async #serve(request, response) {
    const file = request.url.split(`/file/bot${BOT_TOKEN}/files/`)[1];
    if (file) return response.end(this.files.get(file));
    const [, token, method] = request.url.match(/^\/bot([^/]*)\/(\w+)$/) ?? [];
    const call = { method };
    try {
      const isForm = request.headers["content-type"]?.startsWith("multipart/");
      call.parameters = await (isForm ? readForm : json)(request);
      this.calls.push(call);
      if (token !== BOT_TOKEN) throw new Refusal(401, "Unauthorized");
      call.reply = { ok: true, result: await this.#perform(call, response) };
    } catch (error) {
      if (error instanceof Fault) this.faults.push(`${method}: ${error.message}`);
      if (!(error instanceof Refusal)) return response.destroy();
      call.reply = error.body;
    }
    const wait = call.reply.parameters?.retry_after;
    if (wait) this.#notBefore.set(this.#limitOf(call), Date.now() + wait * 1000);
    if (process.env.BOT_API_TRACE)
      appendFileSync(process.env.BOT_API_TRACE, `${JSON.stringify(call)}\n`);
    response.writeHead(call.reply.error_code ?? 200, {
      "content-type": "application/json",
      date: new Date(this.seconds() * 1000).toUTCString(),
      ...(wait && { "retry-after": wait }),
    });
    response.end(JSON.stringify(call.reply));
  }

  async #perform(call, response) {
    const { method, parameters } = call;
    if (!Object.hasOwn(METHODS, method)) throw new Fault(404, "Not Found");
    if (Date.now() < this.#notBefore.get(this.#limitOf(call)))
      this.faults.push(`${method} ignored retry_after`);
    const hungUp = new Promise((resolve) => response.on("close", resolve));
    await this.before(method, parameters);
    const result = await METHODS[method](this, parameters, hungUp);
    await this.after(method, parameters);
    return result;
  }

  /** Sends and edits share a chat's limit. */
  #limitOf({ method, parameters }) {
    return `${parameters.chat_id} ${/^(send|edit)/.test(method) ? "messages" : method}`;
  }
}

/** For `before` and `after`: the call never gets an answer. */
export const NEVER = new Promise(() => {});
