// Games of Hook against the stand-in. A test cannot choose the outcome, so it plays until it gets one.

export const LOST = /остаётся на крюке/;
/** A result that says all that it is going to. */
export const FINAL = /100%\n./;

export async function resultOf(chat, trigger) {
  return chat.waitFor((post) => post.replyTo === trigger.message_id && FINAL.test(post.text));
}

/** Plays one attempt in each of a few new groups at once, until `scene` returns something. */
export async function firstOf(scene) {
  for (;;) {
    const found = (await Promise.all([1, 2, 3, 4].map(scene))).find(Boolean);
    if (found) return found;
  }
}

/** A new player's lost game. `before` sets the group up, and `during` runs at the first frame. */
export function aLoss(telegram, { group, before, during } = {}) {
  return firstOf(async () => {
    const [chat, player] = [telegram.group(group), telegram.person("Оля")];
    await before?.(chat, player);
    const trigger = chat.say(player, "/hook");
    await chat.waitFor((post) => post.replyTo === trigger.message_id);
    await during?.(chat, player);
    const post = await resultOf(chat, trigger);
    return LOST.test(post.text) && { chat, player, post, trigger };
  });
}
