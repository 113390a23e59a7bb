// The editor on a copy of the bundled night, and a song on its way into it.

import { expect } from "@playwright/test";
import { Guest } from "./client.js";
import { button } from "./pages.js";
import { recording } from "./recordings.js";
import { twoScreens } from "./two-screens.js";

/** ffmpeg gets only the time that the other tests leave. */
export const CONVERTING = { timeout: 150_000 };

export const pickClip = (page, name, buffer) =>
  page
    .getByLabel("Звук или видео", { exact: true })
    .setInputFiles({ name, buffer, mimeType: "application/octet-stream" });

export async function nightEditorTour({ server, device, visit, look }) {
  const host = await Guest.signIn(server, "Марина");
  const { id } = await host.call("quiz/duplicate", { id: "bundled-night-ru" });
  const { pages, stop, open, sheet, useDevices } = twoScreens("night-editor", {
    device,
    visit,
    look,
  });
  const phone = await useDevices(host);
  await open(`/my/quiz/${id}`);
  await stop("slide", ".phone .title-card");
  await sheet("kinds", button(phone, "Добавить вопрос"), ".kinds");
  const items = [
    ["round", /^Раунд. Разминка/, ".phone .title-card"],
    ["slider", /^3\./, ".phone .slider"],
    ["match", /^4\./, ".phone .pairs"],
    ["pictures", /^5\./, ".phone .gallery"],
    ["pin", /^6\./, ".question-form .circle"],
    ["video", /^8\./, ".waveform"],
    ["break", /^Перерыв/, ".phone .countdown"],
    ["stakes", /^14\./, "#topic"],
    ["tune", /^9\./, ".waveform"],
  ];
  for (const [name, label, selector] of items) {
    for (const page of Object.values(pages))
      await page.locator(".outline").getByRole("button", { name: label }).click();
    await stop(name, selector);
  }
  await button(phone, "Убрать клип").click();
  await pickClip(
    phone,
    "песня.mp3",
    recording("mp3", "-f lavfi -i aevalsrc=sin(3000*t)*sin(t/3)*sin(t*t/9):d=90"),
  );
  await expect(phone.locator(".span")).toContainText("0:15", CONVERTING);
  await stop("song", ".waveform", ["phone"]);
}
