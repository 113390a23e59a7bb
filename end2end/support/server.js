// A Stihia server of the test's own, on loopback and with a fresh database.

import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { BOT_TOKEN } from "./telegram.js";

export const BINARY =
  process.env.STIHIA_BINARY ?? fileURLToPath(new URL("../../target/debug/stihia", import.meta.url));

/** Runs a command that needs no server. */
export const run = (args, options) =>
  spawnSync(BINARY, args, { encoding: "utf8", timeout: 60_000, env: {}, ...options });

/** The variables that put a server's clock so many seconds ahead. */
export function clockAhead(seconds) {
  const flags = ["-m", "-f", "+0", "printenv", "LD_PRELOAD"];
  const LD_PRELOAD = execFileSync("faketime", flags, { encoding: "utf8" }).trim();
  return { LD_PRELOAD, FAKETIME: `+${seconds}`, FAKETIME_DONT_FAKE_MONOTONIC: "1" };
}

export class Server {
  folder = mkdtempSync(join(tmpdir(), "stihia-"));
  log = "";
  binary = BINARY;
  #port = 0;
  #process;

  /** With a token, its bot talks to the stand-in and to nothing else. */
  constructor(botApi, env) {
    this.env = { STIHIA_TELEGRAM_API_URL: botApi.url, ...env };
  }

  /** Starting again keeps the port and the database. */
  async start(env = {}) {
    // The shell lets a write past a limit on file size fail, as on a full disk, rather than kill.
    const command = [this.binary, "serve", "--listen", `127.0.0.1:${this.#port}`];
    this.#process = spawn("/bin/sh", ["-c", `trap "" XFSZ; exec "$@"`, "sh", ...command], {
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

  get pid() {
    return this.#process.pid;
  }

  /** Runs another command of the binary in the server's folder. */
  run(args, env) {
    return new Promise((resolve) => {
      const options = { cwd: this.folder, env: { ...this.env, ...env } };
      execFile(this.binary, args, options, (error, stdout, stderr) =>
        resolve({ status: error?.code ?? 0, output: stdout + stderr }),
      );
    });
  }

  /** The test has caused errors on purpose. A panic still fails it. */
  expectErrors() {
    this.errorsExpected = true;
  }

  /** The most memory that it has held so far. Linux only. */
  peakMib() {
    const status = readFileSync(`/proc/${this.#process.pid}/status`, "utf8");
    return Math.round(status.match(/VmHWM:\s*(\d+)/)[1] / 1024);
  }

  /** A limit of 1 is a full disk, until the limit is "unlimited" again. */
  limitFiles(bytes) {
    execFileSync("prlimit", ["--pid", String(this.pid), `--fsize=${bytes}:`]);
  }

  /** Returns the exit code. */
  async kill(signal = "SIGKILL") {
    if (this.#process.kill(signal)) {
      await once(this.#process, "close");
      // libfaketime leaves these behind, and then fails in the next process to get the same id.
      for (const name of ["sem.faketime_sem", "faketime_shm"])
        rmSync(`/dev/shm/${name}_${this.pid}`, { force: true });
    }
    return this.#process.exitCode;
  }

  async restart(env) {
    await this.kill();
    await this.start(env);
  }

  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
    expect(this.log).not.toMatch(this.errorsExpected ? /panicked/ : /panicked|ERROR/);
    expect(this.log).not.toContain(BOT_TOKEN.split(":")[1]);
  }
}
