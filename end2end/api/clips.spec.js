import { createCipheriv, createHash } from "node:crypto";
import { request } from "node:http";
import { join } from "node:path";
import { begin, Guest, guest, question, quiz, RIGHT } from "../support/client.js";
import { upload, volcanoPng } from "../support/files.js";
import { expect, test } from "../support/fixtures.js";
import { beep, examine, film, loudShare, recording, SONG } from "../support/recordings.js";
import { fetchRecord } from "../support/records.js";

const COVER = "-f lavfi -i color=s=64x64:d=0.04 -map 0 -map 1 -c:v png -disposition:v attached_pic";
const song = () => recording("mp3", `${beep(6)} ${COVER}`);

const download = async (server, path, headers) => {
  const response = await fetch(server.url + path, { headers });
  return Object.assign(response, { file: Buffer.from(await response.arrayBuffer()) });
};

async function uploaded(host, file) {
  const { status, body } = await upload(host, "media/upload", file);
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

/** The second question plays the one second that is not silent. */
async function gameWithClip(server) {
  const host = await Guest.signIn(server, "Host");
  const { id } = await uploaded(host, song());
  await host.host(quiz(question(), question({ clip: { id, from_ms: 2_000, to_ms: 3_000 } })));
  return { id, host, players: [await guest(server, "Anna", host.code)] };
}

async function clipAddress({ host, players }) {
  await begin({ host, players });
  await players[0].answer(0, RIGHT);
  await host.call("game/next", { index: 0 });
  return (await players[0].call("game/state")).question.clip.url;
}

test("every format becomes a bare MP4 that phones play", async ({ server }) => {
  const host = await Guest.signIn(server, "Host");
  const files = [
    [song(), "audio"],
    ...["m4a", "ogg", "wav"].map((it) => [recording(it, beep(6)), "audio"]),
    [recording("mp4", film(6)), "video"],
    [recording("mov", `${film(6, "1442x90")} -pix_fmt yuv444p`), "video"],
    // As a browser records it, with no length.
    [recording("webm", `-f lavfi -i testsrc2=s=64x64:d=6 ${beep(6)} -c:v libvpx -live 1`), "video"],
  ];
  for (const [file, kind] of files) {
    const media = await uploaded(host, file);
    expect([media.kind, Math.round(media.duration_ms / 1_000)]).toEqual([kind, 6]);
    expect([media.peaks[50], media.peaks[166] > 80, media.peaks[300]]).toEqual([0, true, 0]);
    expect(await host.call("media/info", { id: media.id })).toEqual(media);
    const made = (await download(server, `/clips/${media.id}`)).file;
    const { codecs, streams } = examine(made);
    expect(codecs).toEqual(kind === "audio" ? ["aac"] : ["h264", "aac"]);
    if (kind === "video")
      expect([streams[0].pix_fmt, streams[0].width <= 1_280]).toEqual(["yuv420p", true]);
    expect(made.includes(SONG)).toBe(false);
    expect(made.indexOf("moov")).toBeLessThan(made.indexOf("mdat"));
  }
});

test("a bad file gets its cause, and nothing of it is kept", async ({ server }) => {
  const host = await Guest.signIn(server, "Host");
  const video = recording("mp4", `${film(6)} -movflags +faststart`);
  const cases = [
    [Buffer.alloc(0), /neither sound nor video/],
    [Buffer.from("Question,Answer"), /neither sound nor video/],
    [volcanoPng(30, 20), /neither sound nor video/],
    [
      Buffer.from("#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nsent\n#EXT-X-ENDLIST\n"),
      /neither sound nor video/,
    ],
    [video.subarray(0, video.length / 3), /damaged, cut short/],
    [recording("wav", beep(0.05)), /shorter than/],
    [recording("wav", "-f lavfi -i anullsrc=r=1000:cl=mono:d=1300"), /too long.*20/],
    [recording("mp4", "-f lavfi -i color=s=16x16:r=1:d=310"), /too long.*5/],
  ];
  for (const [file, cause] of cases) {
    const { status, body } = await upload(host, "media/upload", file);
    expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
  }
  expect((await host.call("quiz/list")).used.bytes).toBe(0);

  const headers = { authorization: `Bearer ${host.token}`, "content-length": 501 << 20 };
  const unsent = request(`${server.url}/api/v1/media/upload`, { method: "POST", headers });
  const status = await new Promise((resolve) =>
    unsent.on("response", (it) => resolve(it.statusCode)).flushHeaders(),
  );
  unsent.destroy();
  expect(status).toBe(413);
});

test("a quiz can name only a clip that is here, and a part that it has", async ({ server }) => {
  const host = await Guest.signIn(server, "Host");
  const { id } = await uploaded(host, song());
  const picture = (await upload(host, "picture/upload", volcanoPng(30, 20))).body;
  const cases = [
    [{ clip: { id, to_ms: 9_000 } }, /past the end/],
    [{ clip: { id: picture.id, to_ms: 1_000 } }, /not on this server/],
    [{ reveal_clip: { id: "../x", to_ms: 1_000 } }, /not on this server/],
    [{ picture: { id } }, /not on this server/],
  ];
  for (const [fields, cause] of cases) {
    const { status, body } = await host.send("quiz/save", { quiz: quiz(question(fields)) });
    expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
  }
  expect((await download(server, `/pictures/${id}`)).status).toBe(404);
  expect((await download(server, `/clips/${picture.id}`)).status).toBe(404);
});

test("players get only the cut, sealed until its question, in any range", async ({ server }) => {
  const room = await gameWithClip(server);
  const [anna] = room.players;
  const heard = await anna.listen({ live: true });
  const [early] = (await anna.call("game/clips")).sealed;
  const sealed = (await download(server, early)).file;
  expect(sealed.includes("ftyp")).toBe(false);
  const told = JSON.stringify([heard.log, await anna.call("game/state")]);

  const url = await clipAddress(room);
  const { file, headers } = await download(server, url);
  expect(told).not.toContain(url.slice(-32));
  expect(examine(file)).toMatchObject({ codecs: ["aac"], seconds: expect.closeTo(1, 1) });
  expect(loudShare(file)).toBeGreaterThan(0.85);
  expect([file.includes(SONG), headers.get("accept-ranges")]).toEqual([false, "bytes"]);
  const key = createHash("sha256")
    .update(`key${url.slice(-32)}`)
    .digest();
  expect(createCipheriv("chacha20", key, Buffer.alloc(16)).update(sealed).equals(file)).toBe(true);

  const size = file.length;
  for (const [range, from, to] of [
    ["0-1", 0, 1],
    ["100-", 100, size - 1],
    ["-50", size - 50, size - 1],
    ["7-99999999", 7, size - 1],
  ]) {
    for (const [path, whole] of [
      [url, file],
      [early, sealed],
    ]) {
      const part = await download(server, path, { range: `bytes=${range}` });
      expect([part.status, part.headers.get("content-range")]).toEqual([
        206,
        `bytes ${from}-${to}/${size}`,
      ]);
      expect(part.file.equals(whole.subarray(from, to + 1))).toBe(true);
    }
  }
  expect((await download(server, url, { range: `bytes=${size}-` })).status).toBe(416);

  await anna.answer(1, RIGHT);
  await room.host.call("game/next", { index: 1 });
  const seen = [heard.log, await anna.call("game/my-score"), await fetchRecord(anna)];
  expect(JSON.stringify(seen)).not.toContain(room.id);
  heard.socket.close();
});

test("clips count towards the quota, and a long one comes back whole", async ({ server }) => {
  await server.restart({ STIHIA_QUOTA_MIB: "1" });
  const host = await Guest.signIn(server, "Host");
  const noise = recording("wav", "-f lavfi -i anoisesrc=d=40");
  const { id } = await uploaded(host, noise);
  const { file } = await download(server, `/clips/${id}`);
  expect([examine(file).seconds, file.length > 512 << 10]).toEqual([expect.closeTo(40, 0), true]);
  expect((await host.call("quiz/list")).used.bytes).toBe(file.length);
  const across = await download(server, `/clips/${id}`, { range: "bytes=262000-530000" });
  expect(across.file.equals(file.subarray(262_000, 530_001))).toBe(true);
  expect((await upload(host, "media/upload", noise)).body.message).toMatch(/out of space/);
});

test("a backup holds the clips, and a game goes on with them from it", async ({ server }) => {
  const room = await gameWithClip(server);
  const [file, database] = [join(server.folder, "copy.db"), "sqlite://restored.db"];
  expect(await server.run(["backup", file])).toMatchObject({ status: 0 });
  expect(await server.run(["restore", file, "--database", database])).toMatchObject({ status: 0 });
  await server.restart({ STIHIA_DATABASE: database });
  expect(loudShare((await download(server, await clipAddress(room))).file)).toBeGreaterThan(0.85);
});

test("a clip that went to one node is played from another", async ({ cluster }) => {
  const [one, other] = [await cluster.node(), await cluster.node()];
  const room = await gameWithClip(one);
  const [early] = (await room.host.call("game/clips")).sealed;
  const copies = await Promise.all([one, other].map((node) => download(node, early)));
  expect([copies[0].status, copies[0].file.equals(copies[1].file)]).toEqual([200, true]);
  expect(loudShare((await download(other, await clipAddress(room))).file)).toBeGreaterThan(0.85);
});

test("with no ffmpeg an upload says so, and the bundled night still has its music", async ({
  server,
}) => {
  await server.restart({ STIHIA_FFMPEG: "/nowhere/ffmpeg" });
  const host = await Guest.signIn(server, "Host");
  const refusal = await upload(host, "media/upload", Buffer.from("ID3"));
  expect(refusal).toMatchObject({
    status: 409,
    body: { code: "no_ffmpeg", message: expect.stringContaining("ffmpeg") },
  });
  const { id } = await host.call("quiz/duplicate", { id: "bundled-night-en" });
  const { questions } = (await host.call("quiz/get", { id })).quiz;
  Object.assign(host, await host.call("game/create", { quiz_id: id }));
  expect((await host.call("game/clips")).sealed).not.toEqual([]);
  for (const clip of questions.flatMap((it) => [it.clip, it.reveal_clip]).filter(Boolean)) {
    const { seconds } = examine((await download(server, `/clips/${clip.id}`)).file);
    expect(seconds).toBeCloseTo(clip.to_ms / 1_000, 1);
  }
});
