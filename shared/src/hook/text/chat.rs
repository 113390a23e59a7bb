//! What the bot says in a game of Hook, in Telegram's HTML.

use super::bar;
use crate::account::User;
use crate::hook::{HookError, RULES, Verdict};
use crate::text::Lang;
use crate::text::markup::bold;
use crate::text::numbers::span;

texts! {
    needed_rights {
        ru: "Чтобы я слышал «!Крюк» и выдавал муты, мне нужны права администратора с блокировкой участников.\n",
        en: "To mute those who lose at Hook, I need to be an admin with the right to ban users.\n",
    }
    welcome_line { ru: "/hook — рискнуть в игре «Крюк»", en: "/hook — take your chance at Hook" }
    hanging(name) { ru: "🪝 {name} висит на крюке и рвётся на волю…", en: "🪝 {name} is on the hook, and wriggling…" }
    free(name) { ru: "🎉 {name} срывается с крюка. Свобода!", en: "🎉 {name} slips off the hook. Free!" }
    stuck(name) { ru: "💀 {name} остаётся на крюке.", en: "💀 {name} stays on the hook." }
    next_try(time) { ru: "Следующая попытка через {time}.", en: "Next try in {time}." }
    muted(mute, cooldown) {
        ru: "🔇 Мут на {mute}, а после него ещё {cooldown} до новой попытки.",
        en: "🔇 Muted for {mute}, then {cooldown} more until the next try.",
    }
    is_off {
        ru: "«Крюк» в этом чате выключен. Администратор может включить его: <code>/hook on</code>",
        en: "Hook is off in this chat. An admin can turn it on: <code>/hook on</code>",
    }
    is_on { ru: "🪝 «Крюк» включён. Кто рискнёт? /hook", en: "🪝 Hook is on. Who dares? /hook" }
    usage {
        ru: "Чтобы сыграть, отправьте /hook без других слов. Администраторам: <code>/hook off</code> и <code>/hook on</code>",
        en: "To play, send /hook with no other words. For admins: <code>/hook off</code> and <code>/hook on</code>",
    }
    statistics(name, attempts, escapes, losses) {
        ru: "📊 {name} в игре «Крюк»\nПопыток: {attempts}\nПобегов: {escapes}\nПоражений: {losses}",
        en: "📊 {name} at Hook\nAttempts: {attempts}\nEscapes: {escapes}\nLosses: {losses}",
    }
    needs_reply(command) {
        ru: "Отправьте <code>{command}</code> в ответ на сообщение участника.",
        en: "Send <code>{command}</code> as a reply to that person's message.",
    }
    now_moderator(name) {
        ru: "🛡 {name} теперь модератор: не получает мут за «Крюк» и может снимать другие муты. Отменить: <code>/unmod</code>",
        en: "🛡 {name} is now a moderator, whom Hook never mutes and who can lift other mutes. To undo: <code>/unmod</code>",
    }
    not_moderator(name) { ru: "{name} больше не модератор.", en: "{name} is no longer a moderator." }
    moderators_only {
        ru: "Снимать муты могут модераторы и администраторы с правом блокировать участников.",
        en: "Only moderators, and admins with the right to ban users, can lift a mute.",
    }
    appointers_only {
        ru: "Назначать модераторов может только администратор с правом блокировать участников.",
        en: "Only an admin with the right to ban users can name moderators.",
    }
    mute_stays(time) {
        ru: "🪝 Мут за «Крюк» не снимается. Он закончится сам через {time}.",
        en: "🪝 A mute from Hook cannot be lifted. It ends by itself in {time}.",
    }
    not_muted(name) { ru: "{name} и так может писать.", en: "{name} can already write." }
    not_in_chat(name) { ru: "{name} сейчас не в чате.", en: "{name} is not in the chat." }
    unmuted(name) { ru: "🔊 {name} снова может писать.", en: "🔊 {name} can write again." }
    needs_right {
        ru: "Чтобы я выдавал и снимал муты, назначьте меня администратором с правом блокировать участников.",
        en: "For me to mute and unmute, make me an admin with the right to ban users.",
    }
    needs_supergroup {
        ru: "Муты есть только в супергруппах. Администратору нужно открыть историю чата новым участникам (так группа станет супергруппой) и дать мне право блокировать.",
        en: "Only supergroups have mutes. An admin has to make the chat's history visible to new members, which upgrades the group, and give me the right to ban users.",
    }
    help_with(chance, mute, cooldown) {
        ru: "<b>Крюк</b>\n/hook или «!Крюк» — шанс сорваться с крюка {chance}%. Не вышло — мут на {mute}. Между попытками {cooldown}.\n/hookstats или «Стата крюк» — ваша статистика\n<code>/hook off</code>, <code>/hook on</code> — выключить и включить игру (администраторам)\n/mod, /unmod в ответ на сообщение — назначить и снять модератора (администраторам)\n/unmute в ответ на сообщение — снять любой мут, кроме мута за «Крюк» (и модераторам)",
        en: "<b>Hook</b>\n/hook — a {chance}% chance to slip off the hook. Fail, and you are muted for {mute}. There are {cooldown} between tries.\n/hookstats — your statistics\n<code>/hook off</code>, <code>/hook on</code> — turn the game off and on (admins)\n/mod, /unmod in a reply — name or dismiss a moderator (admins)\n/unmute in a reply — lift any mute but Hook's (moderators too)",
    }
    about_hook { ru: "Крюк: сорваться или получить мут", en: "Hook: slip off or get muted" }
    about_statistics { ru: "Моя статистика в «Крюке»", en: "My Hook statistics" }
    about_mod { ru: "Назначить модератора (в ответ)", en: "Name a moderator (in a reply)" }
    about_unmod { ru: "Снять модератора (в ответ)", en: "Dismiss a moderator (in a reply)" }
    about_unmute { ru: "Снять мут (в ответ)", en: "Lift a mute (in a reply)" }
}

pub fn help(lang: Lang) -> String {
    let (mute, cooldown) = (span(lang, RULES.mute_ms), span(lang, RULES.cooldown_ms));
    help_with(lang, RULES.chance_within(RULES.steps), mute, cooldown)
}

pub fn frame(lang: Lang, player: &User, step: u8) -> String {
    format!("{}\n{}", hanging(lang, bold(&player.name)), bar(step))
}

pub fn escape(lang: Lang, player: &User) -> String {
    let rest = next_try(lang, span(lang, RULES.cooldown_ms));
    format!("{}\n{}\n{rest}", free(lang, bold(&player.name)), bar(RULES.steps))
}

/// Until there is a verdict, it promises nothing about the mute.
pub fn loss(lang: Lang, player: &User, verdict: Option<Verdict>) -> String {
    let mut lines = vec![stuck(lang, bold(&player.name)), bar(RULES.steps)];
    let cooldown = span(lang, RULES.cooldown_ms);
    lines.extend(verdict.map(|verdict| match reprieve(lang, verdict) {
        Some(cause) => format!("{cause} {}", next_try(lang, cooldown)),
        None => muted(lang, span(lang, RULES.mute_ms), cooldown),
    }));
    lines.extend(verdict.and_then(|verdict| remedy(lang, verdict)).map(|it| format!("\n⚙️ {it}")));
    lines.join("\n")
}

fn reprieve(lang: Lang, verdict: Verdict) -> Option<&'static str> {
    Some(match verdict {
        Verdict::Muted => return None,
        Verdict::Admin => lang.pick("🛡 Администраторов мут не берёт.", "🛡 Admins are never muted."),
        Verdict::Moderator => {
            lang.pick("🛡 Модераторов мут не берёт.", "🛡 Moderators are never muted.")
        }
        Verdict::AlreadyRestricted => lang.pick(
            "Без мута: остаётся ограничение от модератора.",
            "No mute: a moderator's restriction stays as it is.",
        ),
        Verdict::Absent => {
            lang.pick("Без мута: игрока нет в чате.", "No mute: they are not in the chat.")
        }
        Verdict::NoRight | Verdict::BasicGroup | Verdict::Failed => {
            lang.pick("Выдать мут не удалось.", "I could not mute them.")
        }
    })
}

/// What an admin must change.
pub fn remedy(lang: Lang, verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::NoRight => Some(needs_right(lang)),
        Verdict::BasicGroup => Some(needs_supergroup(lang)),
        _ => None,
    }
}

pub fn refusal(lang: Lang, error: HookError) -> String {
    match error {
        HookError::Off => is_off(lang).into(),
        HookError::Cooldown { left } => format!("⏳ {}", next_try(lang, span(lang, left))),
    }
}
