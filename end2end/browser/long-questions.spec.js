import { begin, Guest, guest, quiz } from "../support/client.js";
import { upload, volcanoPng } from "../support/files.js";
import { DESKTOP, expect, test } from "../support/fixtures.js";
import { button, seat } from "../support/pages.js";

const PARAGRAPH = "В одном старом городе мосты разводят по ночам, и опоздавшие ждут утра. ".repeat(
  7,
);

test("a pack's long question fits the big screen, and a dispute is not lost at the end", async ({
  server,
  device,
}) => {
  const host = await Guest.signIn(server, "Марина");
  const picture = (await upload(host, "picture/upload", volcanoPng(300, 200))).body;
  const asked = {
    kind: "text",
    text: PARAGRAPH,
    answers: ["Петербург"],
    explanation: PARAGRAPH,
    picture,
    time_s: 600,
    notes: "Источник: атлас",
  };
  await host.host(quiz(asked));
  const player = await guest(server, "Оля", host.code);
  await begin({ host, players: [player] });
  const screen = await device({ viewport: DESKTOP });
  await screen.goto((await host.call("game/invite")).screen_path);
  const hidden = (selector) => () =>
    screen.locator(selector).evaluate((it) => it.scrollHeight - it.clientHeight);
  const gap = async () => {
    const [text, image] = await Promise.all(
      ["h1", ".picture"].map((it) => screen.locator(`.big-question ${it}`).boundingBox()),
    );
    return image.y - text.y - text.height;
  };
  await expect.poll(gap).toBeGreaterThanOrEqual(0);
  await expect.poll(hidden(".big-question h1")).toBeLessThan(10);

  const phone = await seat(device, player);
  await phone.locator(".picture").click();
  await expect(phone.locator(".large-picture")).toBeVisible();
  const [small, large] = await Promise.all(
    [".picture", ".large-picture"].map((it) => phone.locator(it).boundingBox()),
  );
  expect(large.height).toBeGreaterThan(small.height);
  await button(phone, "Закрыть").click();
  await expect(phone.locator("dialog")).toHaveCount(0);

  await player.call("game/answer", { index: 0, text: "Питер" });
  await host.call("game/close", { index: 0 });
  await expect.poll(hidden(".explanation")).toBeLessThan(10);
  expect(
    Number(
      await screen.locator(".big-question").evaluate((it) => it.style.getPropertyValue("--fit")),
    ),
  ).toBeGreaterThan(0.7);

  await player.call("game/appeal", { index: 0 });
  const console = await seat(device, host);
  await expect(console.locator(".appeals")).toBeVisible();
  await button(console, "Подвести итоги").click();
  await expect(console.locator("dialog")).toContainText("без решения: 1");
  expect((await host.call("game/state")).phase).not.toBe("END");
  await button(console.locator("dialog"), "Подвести итоги").click();
  await expect.poll(async () => (await host.call("game/state")).phase).toBe("END");
});
