// The files that a host brings, and the ones that they take away.

import ExcelJS from "exceljs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { PNG } from "pngjs";

/** Each row is a question, four answers, a time and the correct answers. */
export async function kahootWorkbook(rows) {
  const workbook = new ExcelJS.Workbook();
  const sheet = workbook.addWorksheet("Sheet1");
  sheet.getCell("B2").value = "Quiz template";
  sheet.getCell("B3").value = "Add questions, at least two answers, and a time limit.";
  sheet.getRow(8).values = [
    null,
    "Question - max 120 characters",
    ...[1, 2, 3, 4].map((n) => `Answer ${n} - max 75 characters`),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
  ];
  for (let n = 0; n < rows.length + 20; n++)
    sheet.getRow(9 + n).values = [n + 1, ...(rows[n] ?? [])];
  return Buffer.from(await workbook.xlsx.writeBuffer());
}

/** A real workbook with one of its parts replaced. */
export async function workbookWith(part, content) {
  const parts = unzipSync(await kahootWorkbook([]));
  return Buffer.from(
    zipSync({ ...parts, [part]: typeof content === "string" ? strToU8(content) : content }),
  );
}

/** The rows of each sheet. */
export async function readWorkbook(bytes) {
  const { worksheets } = await new ExcelJS.Workbook().xlsx.load(bytes);
  const rows = (sheet) =>
    sheet
      .getSheetValues()
      .filter(Boolean)
      .map((row) => Array.from(row).slice(1));
  return worksheets.map(rows);
}

/** A volcano at sunset. */
export function volcanoPng(width = 900, height = 600) {
  const picture = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [across, down] = [x / width, y / height];
      const slope = Math.max(0.32, 0.8 - 0.62 * Math.exp(-5 * Math.abs(across - 0.45)));
      const sun = Math.hypot((across - 0.76) * 1.5, down - 0.42) < 0.11;
      let colour = sun ? [255, 226, 150] : [70 + 240 * down, 50 + 110 * down, 130 - 30 * down];
      if (down > slope)
        colour = down < 0.42 + 0.015 * Math.sin(across * 140) ? [236, 228, 245] : [44, 34, 84];
      if (down > 0.84) colour = [30 + 60 * (1 - down), 40 + 160 * (1 - down), 110];
      picture.data.set([...colour.map((it) => Math.min(255, it)), 255], 4 * (y * width + x));
    }
  }
  return PNG.sync.write(picture);
}

export async function upload(who, name, body) {
  const headers = { authorization: `Bearer ${who.token}`, "accept-language": "en" };
  const response = await fetch(`${who.server.url}/api/v1/${name}`, {
    method: "POST",
    headers,
    body,
    duplex: "half",
  });
  return { status: response.status, body: await response.json() };
}

export function pick(page, name, buffer) {
  return page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
}

/** Presses the button, and gives the file that the browser saves. */
export async function downloadBy(page, opener) {
  const [download] = await Promise.all([page.waitForEvent("download"), opener.click()]);
  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  return { name: download.suggestedFilename(), bytes };
}
