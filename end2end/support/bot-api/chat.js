// One chat in the stand-in, and what its people do there.

import { expect } from "@playwright/test";
import { Refusal } from "./errors.js";
import { castVote } from "./polls.js";

const ADMIN_RIGHTS =
  `be_edited manage_chat delete_messages manage_video_chats promote_members change_info
  invite_users post_stories edit_stories delete_stories`.split(/\s+/);
export const PERMISSIONS =
  `send_messages send_audios send_documents send_photos send_videos send_video_notes
  send_voice_notes send_polls send_other_messages add_web_page_previews react_to_messages edit_tag
  change_info invite_users pin_messages manage_topics`
    .split(/\s+/)
    .map((it) => `can_${it}`);

export function restricted(until_date, permissions = {}) {
  const rights = PERMISSIONS.map((it) => [it, permissions[it] ?? false]);
  return { status: "restricted", is_member: true, until_date, ...Object.fromEntries(rights) };
}

export function admin(can_restrict_members = true) {
  const rights = Object.fromEntries(ADMIN_RIGHTS.map((it) => [`can_${it}`, false]));
  return {
    status: "administrator",
    is_anonymous: false,
    can_restrict_members,
    can_pin_messages: true,
    ...rights,
  };
}

export const OWNER = { status: "creator", is_anonymous: false };
export const MEMBER = { status: "member" };
export const BANNED = { status: "kicked", until_date: 0 };

export class Chat {
  /** Everything that the bot has posted, each with all of its `versions`. */
  posts = [];
  /** User id to standing. Anyone else is a member. */
  members = new Map();
  /** Topic id to "open" or "closed". */
  topics = new Map();
  /** What the bot is told when it writes here, if it may not. */
  barred;
  /** The kinds of post that the bot may not send, such as "videos". */
  forbidden = [];
  anotherBotWroteLast = false;
  /** Telegram tells a bot that is no admin nothing of a member here. */
  hidesMembers = false;
  title = "Game night";
  #api;
  #lastMessage = 1;

  constructor(api, id, type) {
    this.#api = api;
    Object.assign(this, { id, type });
    api.chats.set(id, this);
  }

  get json() {
    const name = this.type === "private" ? { first_name: "Someone" } : { title: this.title };
    return { id: this.id, type: this.type, ...name, is_forum: this.topics.size > 0 || undefined };
  }

  get shown() {
    return this.posts.filter((post) => !post.deleted);
  }

  /** By id: a poll that compared whole posts would spend its time on the diff of their pictures. */
  get pinned() {
    return this.shown.filter((post) => post.pinned).map((post) => post.message.message_id);
  }

  standing(id) {
    const standing = this.members.get(id) ?? MEMBER;
    const expired = standing.until_date > 0 && standing.until_date <= this.#api.seconds();
    return expired ? MEMBER : standing;
  }

  message(from, { topic, ...fields } = {}) {
    const message = {
      message_id: ++this.#lastMessage,
      date: this.#api.seconds(),
      chat: this.json,
      from,
    };
    if (topic) {
      const place = { message_thread_id: topic, is_topic_message: true };
      const forum_topic_created = { name: "Games", icon_color: 7_322_096 };
      const opening = {
        ...message,
        ...place,
        message_id: topic,
        from: this.topicAuthor,
        forum_topic_created,
      };
      Object.assign(message, place, { reply_to_message: opening });
    } else if (fields.reply_to_message) {
      message.message_thread_id = fields.reply_to_message.message_id;
    }
    return { ...message, ...fields };
  }

  openTopic(author) {
    this.topicAuthor = author;
    this.topics.set(++this.#lastMessage, "open");
    return this.#lastMessage;
  }

  /**
   * Under privacy mode, a bot that is no admin hears only commands that name it or answer it, and
   * bare ones while no other bot has written after it.
   */
  say(from, text, fields) {
    if (this.type === "private") this.barred = undefined;
    const command = text.match(/^\/\w+(@\w+)?/);
    const entities = command
      ? [{ type: "bot_command", offset: 0, length: command[0].length }]
      : undefined;
    const message = this.message(from, { text, entities, ...fields });
    const hears =
      this.type === "private" || this.standing(this.#api.me.id).status === "administrator";
    const isForUs =
      command?.[1]?.toLowerCase() === `@${this.#api.me.username}` ||
      message.reply_to_message?.from?.id === this.#api.me.id ||
      (command && !command[1] && !this.anotherBotWroteLast);
    if (hears || isForUs) this.#api.push({ message });
    return message;
  }

  /** A message without text, such as a photo. */
  send(from, fields) {
    if (this.type === "private") this.barred = undefined;
    this.#api.push({ message: this.message(from, fields) });
  }

  /** Does something, and returns the first new post that fits a pattern or a predicate. */
  async after(action, wanted = () => true) {
    const before = this.posts.length;
    await action();
    return this.waitFor(
      (post) => this.posts.indexOf(post) >= before && (wanted.test?.(post.text) ?? wanted(post)),
    );
  }

  /** Says it, and returns the bot's answer as it first appears. */
  async ask(from, text, fields) {
    const [before, { message_id }] = [this.posts.length, this.say(from, text, fields)];
    const answers = (post) => this.type === "private" || post.replyTo === message_id;
    return this.waitFor((post) => this.posts.indexOf(post) >= before && answers(post));
  }

  /** The first post that fits a pattern or a predicate. */
  async waitFor(wanted) {
    const find = () => this.posts.find((post) => wanted.test?.(post.text) ?? wanted(post));
    await expect
      .poll(find, { message: `a post like ${wanted}`, intervals: [20], timeout: 90_000 })
      .toBeTruthy();
    return find();
  }

  /** Returns the notice that the presser sees, if any. `button` is a pattern, or raw data. */
  async press(from, post, button) {
    const data = button.test
      ? post.buttons.find((it) => button.test(it.text)).callback_data
      : button;
    const id = String(this.#api.queries.size + 1);
    this.#api.queries.set(id, undefined);
    const message = post.deleted
      ? { chat: this.json, message_id: post.message.message_id, date: 0 }
      : post.message;
    this.#api.push({ callback_query: { id, from, message, chat_instance: "1", data } });
    await expect.poll(() => this.#api.queries.get(id), { intervals: [20] }).toBeTruthy();
    return this.#api.queries.get(id).text;
  }

  /** `voter` is a user, or the `json` of a chat that votes as itself. Says whether it was taken. */
  vote(voter, post, ...options) {
    return castVote(this.#api, post, voter, options);
  }

  addBot(from, standing = MEMBER) {
    const user = this.#api.me;
    this.members.set(user.id, standing);
    const change = {
      old_chat_member: { status: "left", user },
      new_chat_member: { ...standing, user },
    };
    this.#api.push({
      my_chat_member: { chat: this.json, from, date: this.#api.seconds(), ...change },
    });
  }

  /** Without `by`, the bot misses the service messages and learns of it only from an error. */
  upgrade(by) {
    const next = Object.assign(this.#api.group(), { members: this.members });
    this.upgradedTo = next.id;
    if (by) {
      this.#api.push({ message: this.message(by, { migrate_to_chat_id: next.id }) });
      this.#api.push({ message: next.message(by, { migrate_from_chat_id: this.id }) });
    }
    return next;
  }

  requireAccess() {
    if (this.upgradedTo) {
      const parameters = { migrate_to_chat_id: this.upgradedTo };
      throw new Refusal(400, "group chat was upgraded to a supergroup chat", parameters);
    }
    if (this.barred) throw new Refusal(403, this.barred);
  }
}
