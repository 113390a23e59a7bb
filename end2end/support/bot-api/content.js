// What Telegram accepts in a message: its HTML, its length and its buttons.

import { demand } from "./errors.js";

const TAGS =
  "b strong i em u ins s strike del a code pre blockquote span tg-spoiler tg-emoji tg-time".split(
    " ",
  );
const NAMED = { amp: "&", lt: "<", gt: ">", quot: '"' };
const TOKEN = /<(\/?)([\w-]+)((?:\s+[\w-]+(?:="[^"<]*")?)*)\s*>|&(#\d+|\w+);|[^<>&]+|(.)/gs;

/** The text that people see, and the users whom it mentions. It is stricter than Telegram about a bare `&` or `>`. */
function parseHtml(html) {
  const [open, mentions] = [[], []];
  let text = "";
  const parses = (condition, cause) => demand(condition, `can't parse entities: ${cause}`);
  for (const [token, closing, tag, attributes, entity, stray] of html.matchAll(TOKEN)) {
    parses(!stray, `unescaped ${stray}`);
    if (tag) {
      parses(TAGS.includes(tag), `Unsupported start tag "${tag}"`);
      if (closing) parses(open.pop() === tag, `Unmatched end tag "${tag}"`);
      else open.push(tag);
      const user = attributes.match(/href="tg:\/\/user\?id=(\d+)"/);
      if (user) mentions.push(Number(user[1]));
    } else if (entity) {
      parses(entity[0] === "#" || Object.hasOwn(NAMED, entity), `unknown entity ${token}`);
      text += NAMED[entity] ?? String.fromCodePoint(Number(entity.slice(1)));
    } else {
      text += token;
    }
  }
  parses(open.length === 0, `Can't find end tag corresponding to start tag "${open.at(-1)}"`);
  return { text, mentions };
}

function checkButton({ text, url, callback_data, web_app }, chat) {
  demand(text?.trim(), "BUTTON_TEXT_EMPTY");
  demand(
    [url, callback_data, web_app].filter((it) => it !== undefined).length === 1,
    "can't parse inline keyboard button",
  );
  if (web_app) {
    demand(chat.type === "private", "BUTTON_TYPE_INVALID");
    demand(web_app.url.startsWith("https://"), "Only HTTPS links are allowed");
  }
  if (callback_data !== undefined) {
    demand(callback_data && Buffer.byteLength(callback_data) <= 64, "BUTTON_DATA_INVALID");
  }
  if (url !== undefined) {
    demand(/^https?:\/\/[\w-]+\.[\w.-]+/.test(url), "BUTTON_URL_INVALID");
    const query = new URL(url).searchParams;
    demand(/^[\w-]{0,512}$/.test(query.get("startapp") ?? ""), "bad startapp parameter");
    demand(/^[\w-]{0,64}$/.test(query.get("start") ?? ""), "bad start parameter");
  }
}

export function readCaption({ caption = "", parse_mode, reply_markup }, chat) {
  if (!caption) return { text: "", mentions: [], rows: [], buttons: [] };
  const content = readContent({ text: caption, parse_mode, reply_markup }, chat);
  demand(content.text.length <= 1024, "message caption is too long");
  return content;
}

export function readContent({ text: source = "", parse_mode, reply_markup }, chat, tooLong) {
  demand([undefined, "HTML"].includes(parse_mode), "unsupported parse_mode");
  const { text, mentions } = parse_mode ? parseHtml(source) : { text: source, mentions: [] };
  demand(text.trim(), "message text is empty");
  demand(text.length <= 4096, tooLong);
  const rows = reply_markup?.inline_keyboard ?? [];
  const buttons = rows.flat();
  demand(buttons.length <= 100, "reply markup is too long");
  for (const button of buttons) checkButton(button, chat);
  return { html: source, text, mentions, rows, buttons };
}
