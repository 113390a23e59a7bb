// Telegram's rate limits, which sends and edits share. The real thresholds are not published.

import { Fault, tooMany } from "./errors.js";

const BURST = 5;

export class Allowance {
  #sent = [];

  spend(chat, now = Date.now()) {
    const own = this.#sent.filter((it) => it.chat === chat);
    const wait = (log, count, window) => (log.at(-count)?.at ?? 0) + window - now;
    const waits = [
      wait(this.#sent, 30, 1000),
      chat.type === "private" ? 0 : wait(own, 20, 60_000),
      // One a second, after a burst.
      ...own.map((_, index) => wait(own, index + 1, (index + 2 - BURST) * 1000)),
    ];
    const longest = Math.max(...waits);
    if (longest > 0) throw tooMany(Math.ceil(longest / 1000), Fault);
    this.#sent.push({ chat, at: now });
  }
}
