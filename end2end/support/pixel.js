// A forum that plays Pixel in one topic, against the stand-in.

import { spawnSync } from "node:child_process";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { OWNER } from "./bot-api/chat.js";
import { upload } from "./files.js";
import { clockAhead } from "./server.js";
import { telegramUser, WITH_BOT } from "./telegram.js";

export const TITLE = "Шёпот <сердца>";
const [WIDTH, HEIGHT] = [480, 270];

/** Screenshot number `n` has a red of 20 n. Green rises to the right, and blue is in fine stripes. */
export function screenshot(n) {
  const picture = new PNG({ width: WIDTH, height: HEIGHT });
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
    picture.data.set([20 * n, (255 * x) / WIDTH, y % 2 ? 200 : 60, 255], 4 * at);
  }
  return PNG.sync.write(picture);
}

/** A photo, or the frame of a video at `seconds`, as a function from a place to its colour. */
export function pixelsOf({ bytes, width, height }, seconds = 0) {
  const flags = `-v error -i - -ss ${seconds} -frames:v 1 -f rawvideo -pix_fmt rgb24 -`.split(" ");
  const { stdout } = spawnSync("ffmpeg", flags, { input: bytes, maxBuffer: 2 ** 26 });
  expect(stdout).toHaveLength(3 * width * height);
  return (x, y) => [...stdout.subarray(3 * (y * width + x), 3 * (y * width + x + 1))];
}

/** Which screenshot it is, and in how many blocks: "3 in 12", or "3 sharp". */
export function describe(photo, seconds) {
  const at = pixelsOf(photo, seconds);
  const n = Math.round(at(photo.width >> 2, 4)[0] / 20);
  if (Math.abs(at(100, 4)[2] - at(100, 5)[2]) > 6) return `${n} sharp`;
  const steps = Array.from({ length: photo.width - 1 }, (_, x) => at(x + 1, 4)[1] - at(x, 4)[1]);
  // A video is noisier than a photo.
  const isEdge = (step) => step >= (seconds === undefined ? 2 : 6);
  return `${n} in ${1 + steps.filter((step, x) => isEdge(step) && !isEdge(steps[x - 1])).length}`;
}

export class Club {
  #guesses = 0;
  #hoursAhead = 0;

  static async open(server, telegram, title = "Киноклуб") {
    const [chat, owner] = [telegram.group(), telegram.person("Филин")];
    chat.members.set(owner.id, OWNER);
    chat.title = title;
    const club = Object.assign(new Club(), {
      server,
      telegram,
      chat,
      owner,
      topic: chat.openTopic(owner),
    });
    club.welcome = await club.ask(owner, "/pixel on");
    return club;
  }

  /** Someone who has written in the topic. */
  member(name, username) {
    const person = Object.assign(this.telegram.person(name), { username });
    this.say(person, "Привет!");
    return person;
  }

  say(who, text, fields) {
    return this.chat.say(who, text, { topic: this.topic, ...fields });
  }

  ask(who, text, fields) {
    return this.chat.ask(who, text, { topic: this.topic, ...fields });
  }

  /** Each is dated 31 s after the last, so that nobody has to wait. */
  guess(who, text) {
    return this.say(who, `/guess ${text}`, {
      date: this.telegram.seconds() + 31 * ++this.#guesses,
    });
  }

  /** Returns the picture that a wrong guess brings. */
  missStage(who, tries) {
    const miss = () => Array.from({ length: tries }, () => this.guess(who, "Тоторо"));
    return this.chat.after(miss, (post) => post.photos || post.video);
  }

  sendShot(who, n, fields) {
    const photo = [this.telegram.photo(screenshot(n))];
    this.telegram.privateChat(who).send(who, { photo, ...fields });
  }

  /** Sets a round on screenshot 0, with so many more to sell. Returns its first picture. */
  async start(who, extras = 0) {
    const own = this.telegram.privateChat(who);
    const send = () => {
      for (let n = 0; n <= extras; n++) this.sendShot(who, n, n ? {} : { caption: TITLE });
    };
    const card = await own.after(send, new RegExp(`подсказки: ${extras}\\n`));
    return this.chat.after(() => own.press(who, card, /Начать/), /Новый раунд/);
  }

  /** Returns the clue. */
  async buy(who, item) {
    const own = this.telegram.privateChat(who);
    const shop = await own.after(() => own.say(who, "/shop"), /^🛒/);
    return own.after(() => own.press(who, shop, item), /^🔍/);
  }

  async balance(who) {
    const own = this.telegram.privateChat(who);
    const { text } = await own.after(() => own.say(who, "/balance"), /, у вас/);
    return Number(text.match(/у вас (.*)💠/)[1].replaceAll(/\s/g, ""));
  }

  async stock(titles, shots) {
    const keeper = await telegramUser(this.server, this.owner);
    const ids = [];
    for (const shot of shots)
      ids.push((await upload(keeper, `pixel/upload?chat=${this.chat.id}`, shot)).body.id);
    return keeper.call("pixel/save", { chat: this.chat.id, titles, shots: ids });
  }

  /** Stops the server, and starts it so many hours later. */
  async restart(hours = 0, env = {}) {
    await this.telegram.drained();
    await this.server.kill("SIGTERM");
    this.#hoursAhead += hours;
    this.telegram.lead = Math.round(this.#hoursAhead * 3600);
    const later = clockAhead(this.telegram.lead);
    await this.server.start({ ...WITH_BOT, ...(this.#hoursAhead && later), ...env });
  }
}
