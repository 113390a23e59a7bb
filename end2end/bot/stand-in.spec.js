// The stand-in can fail a test: each of these requests is one that the bot must never make.

import { Allowance } from "../support/bot-api/allowance.js";
import { restricted } from "../support/bot-api/chat.js";
import { expect, test } from "../support/fixtures.js";
import { BOT_TOKEN } from "../support/telegram.js";

async function faultsOf(telegram, method, ...requests) {
  for (const parameters of requests) {
    await fetch(`${telegram.url}/bot${BOT_TOKEN}/${method}`, {
      method: "POST",
      body: JSON.stringify(parameters),
    });
  }
  return telegram.faults.splice(0).join("\n");
}

test("wrong messages are faults", async ({ telegram }) => {
  const withButton = (fields) => ({
    reply_markup: { inline_keyboard: [[{ text: "Go", ...fields }]] },
  });
  const cases = [
    [
      { text: `<b>${"&lt;".repeat(4096)}</b>`, ...withButton({ callback_data: "я".repeat(32) }) },
      /^$/,
    ],
    ...["a<br>b", "<b>a", "<b><i>a</b></i>", "a < b", "a & b", "&nbsp;"].map((text) => [
      { text },
      /can't parse/,
    ]),
    [{ text: "🔥".repeat(2049) }, /too long/],
    [{ text: "<b> </b>" }, /empty/],
    [{ message_thread_id: 1 }, /thread not found/],
    [withButton({ web_app: { url: "https://quiz.example" } }), /BUTTON_TYPE_INVALID/],
    [withButton({ callback_data: "я".repeat(33) }), /BUTTON_DATA_INVALID/],
  ];
  for (const [fields, fault] of cases) {
    const message = { chat_id: telegram.group().id, text: "Hi", parse_mode: "HTML", ...fields };
    expect(await faultsOf(telegram, "sendMessage", message)).toMatch(fault);
  }
});

test("wrong media and pins are faults", async ({ telegram }) => {
  const photo = { type: "photo", media: "attach://missing" };
  const cases = [
    ["sendPhoto", { photo: photo.media }, /wrong file/],
    ["sendPhoto", { caption: "я".repeat(1025) }, /caption is too long/],
    ["sendMediaGroup", { media: [photo] }, /needs two items/],
    ["sendMediaGroup", { media: Array(11).fill(photo) }, /too many messages/],
    ["pinChatMessage", { message_id: 0 }, /MESSAGE_ID_INVALID/],
    ["unpinChatMessage", {}, /whoever made it/],
  ];
  for (const [method, fields, fault] of cases) {
    expect(await faultsOf(telegram, method, { chat_id: telegram.group().id, ...fields })).toMatch(
      fault,
    );
  }
});

test("mutes that Telegram would make permanent, or that replace another, are faults", async ({
  telegram,
}) => {
  const { id: user_id } = telegram.person("Оля");
  const mute = (chat, seconds) =>
    faultsOf(telegram, "restrictChatMember", {
      chat_id: chat.id,
      user_id,
      permissions: {},
      until_date: telegram.seconds() + seconds,
    });
  const chat = telegram.group();
  expect(await mute(telegram.group(), 300)).toBe("");
  expect(await mute(chat, 20)).toMatch(/permanent/);
  expect(chat.standing(user_id)).toEqual(restricted(0));
  expect(await mute(chat, 300)).toMatch(/replaced/);
});

test("each rate limit holds", ({ telegram }) => {
  const admitted = (chats, gapMs) => {
    const [allowance, start] = [new Allowance(), Date.now()];
    return chats.findIndex((chat, index) => {
      try {
        return allowance.spend(chat, start + index * gapMs);
      } catch (error) {
        return error.body.parameters.retry_after > 0;
      }
    });
  };
  const many = (make) => Array.from({ length: 40 }, make);
  const [group, person] = [telegram.group(), telegram.privateChat(telegram.person("Оля"))];
  expect(
    admitted(
      many(() => person),
      0,
    ),
  ).toBe(5);
  expect(
    admitted(
      many(() => person),
      1000,
    ),
  ).toBe(-1);
  expect(
    admitted(
      many(() => group),
      1000,
    ),
  ).toBe(20);
  expect(
    admitted(
      many(() => telegram.group()),
      10,
    ),
  ).toBe(30);
});
