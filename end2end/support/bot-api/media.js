// What Telegram accepts as a photo and as a video. ffprobe says what a file really is.

import { spawnSync } from "node:child_process";
import { demand } from "./errors.js";

/** Fields that are plain text in a form. The others are JSON. */
const TEXTS = ["photo", "video", "caption", "parse_mode"];

/** The parameters of a multipart request. Its files are in `files`, which a trace leaves out. */
export async function readForm(request) {
  const body = Buffer.concat(await request.toArray());
  const form = await new Response(body, { headers: request.headers }).formData();
  const parameters = Object.defineProperty({}, "files", { value: {} });
  for (const [name, value] of form) {
    if (typeof value !== "string") parameters.files[name] = Buffer.from(await value.arrayBuffer());
    else parameters[name] = TEXTS.includes(name) ? value : JSON.parse(value);
  }
  return parameters;
}

function attached(reference, { files }) {
  const bytes = files?.[reference?.replace(/^attach:\/\//, "")];
  demand(bytes?.length, "wrong file identifier/HTTP URL specified");
  const flags = "-v error -of json -show_streams -".split(" ");
  // ffprobe stops reading once it knows enough.
  const { stdout } = spawnSync("ffprobe", flags, { input: bytes });
  return { bytes, streams: JSON.parse(stdout).streams ?? [] };
}

export function readPhoto(reference, parameters) {
  const { bytes, streams } = attached(reference, parameters);
  demand(streams[0]?.codec_name === "mjpeg", "IMAGE_PROCESS_FAILED");
  const { width, height } = streams[0];
  const fits = width + height <= 10_000 && Math.max(width / height, height / width) <= 20;
  demand(fits, "PHOTO_INVALID_DIMENSIONS");
  demand(bytes.length <= 10e6, "file is too big for a photo");
  return { bytes, width, height };
}

export function readVideo(parameters) {
  const { bytes, streams } = attached(parameters.video, parameters);
  const [{ codec_name, pix_fmt, width, height, duration } = {}] = streams;
  demand(
    streams.length === 1 && codec_name === "h264" && pix_fmt === "yuv420p",
    "not a silent H.264 video",
  );
  demand(width === parameters.width && height === parameters.height, "the video has another size");
  demand(bytes.length <= 50e6, "file is too big");
  return { bytes, width, height, seconds: Number(duration) };
}
