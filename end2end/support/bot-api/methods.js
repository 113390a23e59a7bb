// The Bot API's methods, as far as Stihia uses them.

import { MEMBER, PERMISSIONS, restricted } from "./chat.js";
import { readCaption, readContent } from "./content.js";
import { demand, Fault, Refusal } from "./errors.js";
import { readPhoto, readVideo } from "./media.js";
import { readPoll } from "./polls.js";

const DAY_S = 86_400;

function chatOf(api, { chat_id }) {
  const chat = api.chats.get(chat_id);
  if (!chat) throw new Refusal(400, "chat not found");
  chat.requireAccess();
  return chat;
}

function postOf(chat, { message_id }, verb) {
  const post = chat.shown.find((it) => it.message.message_id === message_id);
  if (!post) throw new Refusal(400, `message to ${verb} not found`);
  return post;
}

function checkTopic(chat, topic) {
  demand(topic !== 1 && (topic === undefined || chat.topicAuthor), "message thread not found");
  if (topic && !chat.topics.has(topic)) throw new Refusal(400, "message thread not found");
  if (chat.topics.get(topic) === "closed") throw new Refusal(400, "TOPIC_CLOSED");
}

function show(post, content, { reply_markup }) {
  Object.assign(post, content).versions.push(content.text);
  const body = content.poll ? { poll: content.poll } : { text: content.text };
  return Object.assign(post.message, body, { reply_markup });
}

/** A post of any kind. An album is one post with several `photos`. */
function send(api, parameters, kind, read) {
  const [chat, topic] = [chatOf(api, parameters), parameters.message_thread_id];
  checkTopic(chat, topic);
  const content = read(chat);
  if (chat.forbidden.includes(kind))
    throw new Refusal(400, `not enough rights to send ${kind} to the chat`);
  const reply = parameters.reply_parameters;
  demand(!reply || reply.allow_sending_without_reply, "message to be replied not found");
  api.allowance.spend(chat, api.now(), content.photos?.length);
  const post = {
    message: chat.message(api.me, { topic }),
    topic,
    replyTo: reply?.message_id,
    versions: [],
  };
  chat.posts.push(post);
  chat.anotherBotWroteLast = false;
  return show(post, content, parameters);
}

function requirePinning(api, chat) {
  if (!chat.standing(api.me.id).can_pin_messages)
    throw new Refusal(400, "not enough rights to manage pinned messages in the chat");
}

export const METHODS = {
  getMe: (api) => api.me,

  sendMessage: (api, parameters) =>
    send(api, parameters, "text messages", (chat) =>
      readContent(parameters, chat, "message is too long"),
    ),

  sendPhoto: (api, parameters) =>
    send(api, parameters, "photos", (chat) => ({
      ...readCaption(parameters, chat),
      photos: [readPhoto(parameters.photo, parameters)],
    })),

  sendVideo: (api, parameters) =>
    send(api, parameters, "videos", (chat) => ({
      ...readCaption(parameters, chat),
      video: readVideo(parameters),
    })),

  sendPoll: (api, parameters) =>
    send(api, parameters, "polls", (chat) => readPoll(api, parameters, chat)),

  sendMediaGroup(api, parameters) {
    const { media, reply_markup } = parameters;
    demand(media.length <= 10, "too many messages to send as an album");
    demand(media.length >= 2 && !reply_markup, "an album needs two items, and has no buttons");
    demand(
      media.slice(1).every((item) => !item.caption),
      "two captions, of which neither shows",
    );
    const first = send(api, parameters, "photos", (chat) => ({
      ...readCaption(media[0], chat),
      photos: media.map((item) => readPhoto(item.media, parameters)),
    }));
    return [first, ...media.slice(1).map(() => chatOf(api, parameters).message(api.me))];
  },

  pinChatMessage(api, parameters) {
    const chat = chatOf(api, parameters);
    demand(parameters.message_id, "MESSAGE_ID_INVALID");
    requirePinning(api, chat);
    postOf(chat, parameters, "pin").pinned = true;
    return true;
  },

  unpinChatMessage(api, parameters) {
    const chat = chatOf(api, parameters);
    demand(parameters.message_id, "it would take down the latest pin, whoever made it");
    requirePinning(api, chat);
    postOf(chat, parameters, "unpin").pinned = false;
    return true;
  },

  getFile(api, { file_id }) {
    const file_size = api.files.get(file_id)?.length;
    demand(file_size !== undefined, "invalid file_id");
    if (file_size > 20 * 2 ** 20) throw new Refusal(400, "file is too big");
    return { file_id, file_unique_id: file_id, file_size, file_path: `files/${file_id}` };
  },

  getUserProfilePhotos(api, { user_id }) {
    const photos = api.portraits.has(user_id) ? [[api.portraits.get(user_id)]] : [];
    return { total_count: photos.length, photos };
  },

  editMessageText(api, parameters) {
    const chat = chatOf(api, parameters);
    const post = postOf(chat, parameters, "edit");
    if (!chat.topics.has(post.topic) && post.topic)
      throw new Refusal(400, "message to edit not found");
    demand(!post.photos && !post.video && !post.poll, "there is no text in the message to edit");
    const content = readContent(parameters, chat, "MESSAGE_TOO_LONG");
    api.allowance.spend(chat, api.now());
    if (content.html === post.html && JSON.stringify(content.rows) === JSON.stringify(post.rows)) {
      throw new Refusal(400, "message is not modified: specified new message content is the same");
    }
    return show(post, content, parameters);
  },

  deleteMessage(api, parameters) {
    const post = postOf(chatOf(api, parameters), parameters, "delete");
    if (api.seconds() - post.message.date > 2 * DAY_S)
      throw new Refusal(400, "message can't be deleted");
    post.deleted = true;
    return true;
  },

  answerCallbackQuery(api, { callback_query_id, text }) {
    if (!api.queries.has(callback_query_id) || api.queries.get(callback_query_id)) {
      throw new Refusal(
        400,
        "query is too old and response timeout expired or query ID is invalid",
      );
    }
    demand((text?.length ?? 0) <= 200, "MESSAGE_TOO_LONG");
    api.queries.set(callback_query_id, { text });
    return true;
  },

  getChatMember(api, parameters) {
    const user = api.people.get(parameters.user_id);
    demand(user, "PARTICIPANT_ID_INVALID");
    const chat = chatOf(api, parameters);
    const isAdmin = chat.standing(api.me.id).status === "administrator";
    if (!isAdmin && chat.hidesMembers) throw new Refusal(400, "CHAT_ADMIN_REQUIRED");
    return { ...chat.standing(user.id), user };
  },

  getChatAdministrators(api, parameters) {
    // Telegram leaves bots out.
    const members = [...chatOf(api, parameters).members].filter(([id]) => id !== api.me.id);
    const admins = members.filter(([, it]) => ["creator", "administrator"].includes(it.status));
    return admins.map(([id, standing]) => ({ ...standing, user: api.people.get(id) }));
  },

  restrictChatMember(api, { user_id, permissions, until_date = 0, ...parameters }) {
    const chat = chatOf(api, parameters);
    demand(api.people.has(user_id), "PARTICIPANT_ID_INVALID");
    const refusals = [
      [chat.type !== "supergroup", "method is available only for supergroups"],
      [
        !chat.standing(api.me.id).can_restrict_members,
        "not enough rights to restrict/unrestrict chat member",
      ],
      [chat.standing(user_id).status === "creator", "can't remove chat owner"],
      [chat.standing(user_id).status === "administrator", "user is an administrator of the chat"],
    ];
    for (const [applies, text] of refusals) if (applies) throw new Refusal(400, text);

    // Telegram would carry these out without a word, so they are carried out here too.
    const lifts = PERMISSIONS.every((it) => permissions[it]);
    const [before, left] = [chat.standing(user_id).status, until_date - api.seconds()];
    const forEver = left < 30 || left > 366 * DAY_S;
    if (!lifts && forEver) api.faults.push(`a permanent mute of ${user_id}`);
    if (before !== (lifts ? "restricted" : "member"))
      api.faults.push(`replaced the status ${before} of ${user_id}`);
    chat.members.set(user_id, lifts ? MEMBER : restricted(forEver ? 0 : until_date, permissions));
    return true;
  },

  setMyCommands(api, { commands, scope, language_code = "" }) {
    demand(commands.length <= 100 && /^([a-z]{2})?$/.test(language_code), "bad list of commands");
    for (const { command, description } of commands) {
      demand(/^[a-z0-9_]{1,32}$/.test(command), "BOT_COMMAND_INVALID");
      demand(description && description.length <= 256, "BOT_COMMAND_DESCRIPTION_INVALID");
    }
    const key = [scope?.type ?? "default", scope?.chat_id, language_code];
    api.commands[key.filter(Boolean).join(" ")] = commands;
    return true;
  },

  setChatMenuButton(api, { menu_button }) {
    demand(
      menu_button.type !== "web_app" || menu_button.web_app.url.startsWith("https://"),
      "Only HTTPS links are allowed",
    );
    api.menuButton = menu_button;
    return true;
  },

  setWebhook(api, parameters) {
    const url = new URL(parameters.url);
    demand(url.protocol === "https:", "bad webhook: An HTTPS URL must be provided for webhook");
    demand(
      ["", "80", "88", "8443"].includes(url.port),
      "bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443",
    );
    demand(
      /^[\w-]{1,256}$/.test(parameters.secret_token ?? ""),
      "secret token contains unallowed characters",
    );
    demand(parameters.allowed_updates, "allowed_updates persists, so it must be sent");
    api.webhook = parameters;
    api.allowedUpdates = parameters.allowed_updates;
    return true;
  },

  deleteWebhook(api) {
    api.webhook = undefined;
    return true;
  },

  getWebhookInfo: (api) => ({
    url: api.webhook?.url ?? "",
    has_custom_certificate: false,
    pending_update_count: api.updates.length,
    last_error_message: api.webhook?.failure,
  }),

  async getUpdates(api, { offset = 0, limit = 100, timeout = 0, allowed_updates }, hungUp) {
    if (api.webhook) throw new Fault(409, "can't use getUpdates method while webhook is active");
    demand(allowed_updates, "allowed_updates persists, so it must be sent");
    api.allowedUpdates = allowed_updates;
    api.updates = api.updates.filter((update) => update.update_id >= offset);
    api.endPoll?.(new Refusal(409, "terminated by other getUpdates request"));
    if (api.updates.length === 0) {
      const ousted = await new Promise((resolve) => {
        api.endPoll = resolve;
        hungUp.then(() => resolve());
        setTimeout(resolve, Math.min(timeout, 50) * 1000).unref();
      });
      if (ousted) throw ousted;
    }
    return api.updates.slice(0, limit);
  },
};
