//! Hook's commands, as people type them, and what each does.

use async_trait::async_trait;
use stihia_backend::hook::scores;
use stihia_backend::storage::Statement;
use stihia_shared::account::{User, UserId};
use stihia_shared::hook::Command;
use stihia_shared::hook::text::chat as t;
use stihia_shared::text::bot::admins_only;
use stihia_shared::text::markup::bold;
use stihia_shared::text::numbers::span;

use super::mute;
use crate::chat_game::ChatCommand;
use crate::member::MemberStatus;
use crate::update::{HandlerResult, Input, Said, UpdateContext};

#[derive(Debug, PartialEq, Eq)]
pub enum HookCommand {
    Play,
    Switch { on: bool },
    Usage,
    Statistics,
    Moderator { on: bool },
    Unmute,
}

impl HookCommand {
    pub fn read(input: &Input) -> Option<Self> {
        if let Input::Text(text) = input {
            return phrase(text);
        }
        let (name, argument) = input.command()?;
        Some(match (name, argument.to_lowercase().as_str()) {
            ("hook", "") => Self::Play,
            ("hook", "on" | "вкл") => Self::Switch { on: true },
            ("hook", "off" | "выкл") => Self::Switch { on: false },
            ("hook", _) => Self::Usage,
            ("hookstats", _) => Self::Statistics,
            ("unmod", _) | ("mod", "off" | "выкл") => Self::Moderator { on: false },
            ("mod", _) => Self::Moderator { on: true },
            ("unmute", _) => Self::Unmute,
            _ => return None,
        })
    }
}

/// The whole message must be the phrase, since talk about the game must not mute anyone. Phones add
/// a space after the mark, and a full stop at the end.
fn phrase(text: &str) -> Option<HookCommand> {
    let text = text.trim_end_matches(['.', '!']).to_lowercase();
    let words = text.strip_prefix('!');
    match Vec::from_iter(words.unwrap_or(&text).split_whitespace())[..] {
        ["крюк"] if words.is_some() => Some(HookCommand::Play),
        ["стата", "крюк"] => Some(HookCommand::Statistics),
        _ => None,
    }
}

#[async_trait]
impl ChatCommand for HookCommand {
    async fn run(&self, cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
        let by = said.person_in_group()?;
        match *self {
            Self::Play => start(cx, said, by).await,
            Self::Switch { on } => switch(cx, said, by.id, on).await,
            Self::Usage => cx.reply(said, t::usage).await,
            Self::Statistics => statistics(cx, said, by).await,
            Self::Moderator { on } => appoint(cx, said, by.id, on).await,
            Self::Unmute => unmute(cx, said, by.id).await,
        }
    }

    fn outlasts_outage(&self) -> bool {
        matches!(self, Self::Switch { .. } | Self::Moderator { .. })
    }

    /// A mute can be lifted even after Hook is turned off.
    fn works_when_off(&self) -> bool {
        *self == Self::Unmute
    }
}

async fn apply(
    cx: UpdateContext<'_>,
    command: Command,
    statements: Vec<Statement>,
) -> HandlerResult {
    cx.finish_in(statements, |all| cx.bot.games.hook.apply(cx.chat.id, command, all)).await
}

async fn start(cx: UpdateContext<'_>, said: &Said, player: &User) -> HandlerResult {
    apply(cx, Command::Start { player: player.clone(), cue: cx.cue(said) }, Vec::new()).await
}

async fn statistics(cx: UpdateContext<'_>, said: &Said, player: &User) -> HandlerResult {
    let (escapes, losses) = scores::of(cx.bot.database(), cx.chat.id, player.id).await?;
    cx.reply(said, |lang| {
        t::statistics(lang, bold(&player.name), escapes + losses, escapes, losses)
    })
    .await
}

async fn switch(cx: UpdateContext<'_>, said: &Said, by: UserId, on: bool) -> HandlerResult {
    if !cx.is_admin(by).await? {
        return cx.reply(said, admins_only).await;
    }
    let answer = cx.answer(said, if on { t::is_on } else { t::is_off });
    apply(
        cx,
        Command::Switch { on },
        [answer, crate::group_menus::order(cx.chat.id, cx.bot.now())].concat(),
    )
    .await
}

async fn appoint(cx: UpdateContext<'_>, said: &Said, by: UserId, on: bool) -> HandlerResult {
    if !cx.may_restrict(by).await? {
        return cx.reply(said, t::appointers_only).await;
    }
    let Some(user) = &said.replied_to else {
        return cx
            .reply(said, |lang| t::needs_reply(lang, if on { "/mod" } else { "/unmod" }))
            .await;
    };
    let name = bold(&user.name);
    let news =
        |lang| if on { t::now_moderator(lang, &name) } else { t::not_moderator(lang, &name) };
    apply(cx, Command::Moderator { user: user.id, on }, cx.answer(said, news)).await
}

async fn unmute(cx: UpdateContext<'_>, said: &Said, by: UserId) -> HandlerResult {
    let (bot, chat) = (cx.bot, cx.chat);
    let is_moderator = bot.games.hook.view(chat.id, move |game| game.is_moderator(by)).await?;
    if !is_moderator && !cx.may_restrict(by).await? {
        return cx.reply(said, t::moderators_only).await;
    }
    let Some(user) = &said.replied_to else {
        return cx.reply(said, |lang| t::needs_reply(lang, "/unmute")).await;
    };
    let (id, name) = (user.id, bold(&user.name));
    let own_mute = bot.games.hook.view(chat.id, move |game| game.mute_until(id)).await?;
    match (bot.api.standing(chat.address, id).await?, own_mute) {
        (MemberStatus::Restricted { until_date, .. }, Some(until))
            if until_date == until / 1_000 =>
        {
            return cx
                .reply(said, |lang| t::mute_stays(lang, span(lang, (until - bot.now()).max(1))))
                .await;
        }
        (MemberStatus::Restricted { can_send_messages: false, .. }, _) => {}
        // Granting permissions to someone who is banned would let them back in.
        (MemberStatus::Absent, _) => {
            return cx.reply(said, |lang| t::not_in_chat(lang, &name)).await;
        }
        _ => return cx.reply(said, |lang| t::not_muted(lang, &name)).await,
    }
    match bot.api.unmute(chat.address, id).await {
        Ok(()) => cx.reply(said, |lang| t::unmuted(lang, &name)).await,
        Err(error) if mute::lacks_right(&error) => cx.reply(said, t::needs_right).await,
        Err(error) => Err(error.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<HookCommand> {
        HookCommand::read(&Input::read(text).0)
    }

    #[test]
    fn triggers_are_read_as_people_type_them() {
        for text in
            ["!Крюк", "!КРЮК", " !крюк\n", "! Крюк", "!Крюк.", "!крюк!!", "/hook", "/HOOK@Any_bot"]
        {
            assert_eq!(read(text), Some(HookCommand::Play), "{text}");
        }
        for text in ["!Стата крюк", "Стата крюк", "стата\u{A0} КРЮК", "/hookstats"]
        {
            assert_eq!(read(text), Some(HookCommand::Statistics), "{text}");
        }
        assert_eq!(read("/hook  OFF "), Some(HookCommand::Switch { on: false }));
        assert_eq!(read("/hook of"), Some(HookCommand::Usage));
    }

    #[test]
    fn talk_is_no_command() {
        for text in [
            "",
            "/",
            "!",
            "крюк",
            "!крюки",
            "напиши !Крюк",
            "!Крюк это игра",
            "/hooks",
            "/@",
            "123456",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
