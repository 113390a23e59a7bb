// Sound and video as a host brings them, made by ffmpeg.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const SONG = "Secret Song";

function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "stihia-recording-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `options` are ffmpeg's, split at spaces. The file and its tracks carry the song's name. */
export function recording(extension, options) {
  return inFolder((folder) => {
    const file = join(folder, `made.${extension}`);
    const tags = ["-metadata", `title=${SONG}`, "-metadata:s", `handler_name=${SONG}`];
    execFileSync("ffmpeg", ["-v", "error", ...options.split(" "), ...tags, file]);
    return readFileSync(file);
  });
}

/** Silent but for its third second. */
export const beep = (seconds) => `-f lavfi -i aevalsrc=sin(3000*t)*between(t\\,2\\,3):d=${seconds}`;
export const film = (seconds, size = "320x180") =>
  `-f lavfi -i testsrc2=s=${size}:d=${seconds} ${beep(seconds)} -preset ultrafast`;

/** What ffprobe says of a file. */
export function examine(bytes) {
  return inFolder((folder) => {
    const file = join(folder, "file");
    writeFileSync(file, bytes);
    const probed = execFileSync("ffprobe", [
      "-v",
      "error",
      "-show_streams",
      "-show_format",
      "-of",
      "json",
      file,
    ]);
    const { streams, format } = JSON.parse(String(probed));
    return {
      streams,
      codecs: streams.map((it) => it.codec_name),
      seconds: Number(format.duration),
    };
  });
}

/** The share of a file's sound that is not silence. */
export function loudShare(bytes) {
  const samples = execFileSync("ffmpeg", "-v error -i - -ac 1 -ar 8000 -f u8 -".split(" "), {
    input: bytes,
  });
  return samples.filter((it) => Math.abs(it - 128) > 8).length / samples.length;
}
