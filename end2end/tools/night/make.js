// Makes the bundled night's media again: `node end2end/tools/night/make.js`. It needs an ffmpeg with librsvg.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { BALL_ENDS_AT, PICTURES, VIDEOS } from "./pictures.js";
import { play, RATE, TUNES, waveform } from "./tunes.js";

const FOLDER = fileURLToPath(
  new URL("../../../server/backend/src/quiz/bundled/media/", import.meta.url),
);
const FRAME_RATE = 30;
const BARE = "-map_metadata -1 -fflags +bitexact -flags +bitexact";
const scratch = mkdtempSync(join(tmpdir(), "night-"));

function ffmpeg(reading, input, writing, name) {
  const words = (options) => options.split(" ").filter(Boolean);
  const options = [
    ...words(`-v error -y ${reading} -i`),
    join(scratch, input),
    ...words(`${writing} ${BARE}`),
  ];
  execFileSync("ffmpeg", [...options, join(FOLDER, name)], { stdio: "inherit" });
}

assert.equal(BALL_ENDS_AT, 2, "the question's key says that the ball ends on the right");
for (const [name, drawing] of Object.entries(PICTURES)) {
  writeFileSync(join(scratch, "picture.svg"), drawing);
  ffmpeg("", "picture.svg", "-q:v 4 -pix_fmt yuvj444p", `${name}.jpg`);
}
for (const [name, [seconds, draw]] of Object.entries(VIDEOS)) {
  for (let frame = 0; frame < seconds * FRAME_RATE; frame++) {
    writeFileSync(join(scratch, `${name}${frame}.svg`), draw(frame / FRAME_RATE));
  }
  const h264 = "-c:v libx264 -crf 26 -pix_fmt yuv420p -movflags +faststart";
  ffmpeg(`-framerate ${FRAME_RATE}`, `${name}%d.svg`, h264, `${name}.mp4`);
}
for (const [name, tune] of Object.entries(TUNES)) {
  const samples = play(tune);
  writeFileSync(join(FOLDER, `${name}.waveform`), waveform(samples));
  writeFileSync(join(scratch, "tune.raw"), samples);
  ffmpeg(
    `-f f32le -ar ${RATE} -ac 1`,
    "tune.raw",
    "-c:a aac -b:a 48k -movflags +faststart",
    `${name}.m4a`,
  );
}
rmSync(scratch, { recursive: true });
