// A Stihia server of the test's own, on loopback and with a fresh database.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BINARY =
  process.env.STIHIA_BINARY ?? fileURLToPath(new URL("../../target/debug/stihia", import.meta.url));

export class Server {
  folder = mkdtempSync(join(tmpdir(), "stihia-"));
  log = "";
  #port = 0;
  #process;

  /** With a token, its bot talks to the stand-in and to nothing else. */
  constructor(botApi) {
    this.env = { STIHIA_TELEGRAM_API_URL: botApi.url };
  }

  /** Starting again keeps the port and the database. */
  async start(env = {}) {
    this.#process = spawn(BINARY, ["serve", "--listen", `127.0.0.1:${this.#port}`], {
      cwd: this.folder,
      env: { ...this.env, ...env },
    });
    this.#process.stderr.on("data", (text) => {
      this.log += text;
    });
    for await (const line of createInterface(this.#process.stdout)) {
      this.url = line.match(/http:\S+/)[0];
      this.#port = new URL(this.url).port;
      return this;
    }
    throw new Error(`the server did not start: ${this.log}`);
  }

  /** The most memory that it has held so far. Linux only. */
  peakMib() {
    const status = readFileSync(`/proc/${this.#process.pid}/status`, "utf8");
    return Math.round(status.match(/VmHWM:\s*(\d+)/)[1] / 1024);
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async restart(env) {
    await this.kill();
    await this.start(env);
  }

  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
