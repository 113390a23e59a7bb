// Telegram's rate limits, which sends and edits share. The real thresholds are not published.

import { Fault, tooMany } from "./errors.js";

const BURST = 5;

export class Allowance {
  #sent = [];

  /** Each picture of an album is assumed to count. */
  spend(chat, now, count = 1) {
    const own = this.#sent.filter((it) => it.chat === chat);
    const wait = (log, back, window) => (log.at(-back)?.at ?? 0) + window - now;
    const waits = [
      wait(this.#sent, 31 - count, 1000),
      chat.type === "private" ? 0 : wait(own, 21 - count, 60_000),
      // One a second, after a burst.
      ...own.map((_, index) => wait(own, index + 1, (index + 2 - BURST) * 1000)),
    ];
    const longest = Math.max(...waits);
    if (longest > 0) throw tooMany(Math.ceil(longest / 1000), Fault);
    this.#sent.push(...Array(count).fill({ chat, at: now }));
  }
}
