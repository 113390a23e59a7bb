// Stand-ins for Telegram's clients. The launch data is signed by an independent library.

import { sign } from "@tma.js/init-data-node";
import { Guest, post } from "./client.js";

export const BOT_TOKEN = "777:an-invented-token";
export const MINI_APP = "https://t.me/stihia_test_bot";
export const WITH_TELEGRAM = { STIHIA_BOT_TOKEN: BOT_TOKEN, STIHIA_MINI_APP_URL: MINI_APP };
export const SITE = "https://quiz.example";
export const WITH_BOT = { STIHIA_BOT_TOKEN: BOT_TOKEN, STIHIA_PUBLIC_URL: SITE };
const TELEGRAM_WEB = "https://web.telegram.org";

export function initData(user, { start, age = 0 } = {}) {
  const fields = { user: { language_code: "ru", ...user }, start_param: start };
  return sign(fields, BOT_TOKEN, new Date(Date.now() - age));
}

export async function telegramUser(server, user, launch) {
  const { body } = await post(server, "auth/telegram", { init_data: initData(user, launch) });
  return Object.assign(new Guest(), { server, token: body.token, ...body.user });
}

export function launchUrl(
  server,
  user,
  { version = "9.1", platform = "ios", background = "#17212b", ...launch } = {},
) {
  const fragment = new URLSearchParams({
    tgWebAppData: initData(user, launch),
    tgWebAppVersion: version,
    tgWebAppPlatform: platform,
    tgWebAppThemeParams: JSON.stringify({ bg_color: background }),
  });
  return `${server.url}/${launch.start ? `?tgWebAppStartParam=${launch.start}` : ""}#${fragment}`;
}

function recorder() {
  const calls = [];
  return {
    calls,
    record: (type, data) => calls.push({ type, data }),
    all: (type) => calls.filter((call) => call.type === type).map((call) => call.data),
    last: (type) => calls.findLast((call) => call.type === type)?.data,
  };
}

/** Makes the page a native client's WebView. */
export async function nativeClient(page) {
  const client = recorder();
  await page.exposeFunction("toTelegram", (type, data) => client.record(type, JSON.parse(data)));
  await page.addInitScript(() => {
    window.TelegramWebviewProxy = { postEvent: (type, data) => void window.toTelegram(type, data) };
  });
  client.send = (type, data) =>
    page.evaluate((event) => window.Telegram.WebView.receiveEvent(...event), [type, data]);
  return client;
}

/** Makes the page Telegram Web, whose frame is sandboxed and has neither cookies nor storage. */
export async function webClient(page, origin = TELEGRAM_WEB) {
  const client = recorder();
  const body = "<title>Telegram</title><body style='margin:0'>";
  await page.route(`${origin}/**`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.exposeFunction("toTelegram", ({ eventType, eventData }) =>
    client.record(eventType, eventData),
  );
  await page.addInitScript(() => {
    if (window.parent === window) {
      addEventListener("message", (event) => window.toTelegram(JSON.parse(event.data)));
      return;
    }
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await page.goto(`${origin}/k/`);

  client.launch = async (src) => {
    await page.evaluate((src) => {
      const frame = Object.assign(document.createElement("iframe"), { src });
      frame.sandbox = "allow-scripts allow-same-origin allow-popups allow-forms allow-modals";
      frame.style.cssText = "display: block; width: 100vw; height: 100vh; border: 0";
      document.body.replaceChildren(frame);
    }, src);
    return page.frameLocator("iframe");
  };
  client.send = (eventType, eventData) =>
    page.evaluate(
      (text) => frames[0].postMessage(text, "*"),
      JSON.stringify({ eventType, eventData }),
    );
  return client;
}
