//! Hook in a group: its commands, its room, and the mutes that it asks for.

mod letters;
mod mute;
mod scores;

pub use letters::HookRooms;
pub use mute::mute;
use stihia_backend::storage::Statement;
use stihia_shared::account::{User, UserId};
use stihia_shared::hook::Command;
use stihia_shared::hook::text::chat as t;
use stihia_shared::text::bot::admins_only;
use stihia_shared::text::markup::bold;
use stihia_shared::text::numbers::span;

use crate::inbox::{Outcome, Said, Turn};
use crate::member::Standing;

async fn apply(turn: Turn<'_>, command: Command, statements: Vec<Statement>) -> Outcome {
    turn.finish_in(statements, |all| turn.bot.hook.apply(turn.chat.id, command, all)).await
}

pub async fn start(turn: Turn<'_>, said: &Said, player: &User) -> Outcome {
    apply(turn, Command::Start { player: player.clone(), cue: turn.cue(said) }, Vec::new()).await
}

pub async fn usage(turn: Turn<'_>, said: &Said) -> Outcome {
    turn.reply(said, t::usage).await
}

pub async fn statistics(turn: Turn<'_>, said: &Said, player: &User) -> Outcome {
    let (escapes, losses) = scores::of(turn.bot.database(), turn.chat.id, player.id).await?;
    turn.reply(said, |lang| {
        t::statistics(lang, bold(&player.name), escapes + losses, escapes, losses)
    })
    .await
}

pub async fn switch(turn: Turn<'_>, said: &Said, by: UserId, on: bool) -> Outcome {
    if !turn.is_admin(by).await? {
        return turn.reply(said, admins_only).await;
    }
    apply(turn, Command::Switch { on }, turn.answer(said, if on { t::is_on } else { t::is_off }))
        .await
}

pub async fn appoint(turn: Turn<'_>, said: &Said, by: UserId, on: bool) -> Outcome {
    if !turn.may_restrict(by).await? {
        return turn.reply(said, t::appointers_only).await;
    }
    let Some(user) = &said.replied_to else {
        return turn
            .reply(said, |lang| t::needs_reply(lang, if on { "/mod" } else { "/unmod" }))
            .await;
    };
    let name = bold(&user.name);
    let news =
        |lang| if on { t::now_moderator(lang, &name) } else { t::not_moderator(lang, &name) };
    apply(turn, Command::Moderator { user: user.id, on }, turn.answer(said, news)).await
}

pub async fn unmute(turn: Turn<'_>, said: &Said, by: UserId) -> Outcome {
    let (bot, chat) = (turn.bot, turn.chat);
    let is_moderator = bot.hook.view(chat.id, move |game| game.is_moderator(by)).await?;
    if !is_moderator && !turn.may_restrict(by).await? {
        return turn.reply(said, t::moderators_only).await;
    }
    let Some(user) = &said.replied_to else {
        return turn.reply(said, |lang| t::needs_reply(lang, "/unmute")).await;
    };
    let (id, name) = (user.id, bold(&user.name));
    let own_mute = bot.hook.view(chat.id, move |game| game.mute_until(id)).await?;
    match (bot.api.standing(chat.address, id).await?, own_mute) {
        (Standing::Restricted { until_date, .. }, Some(until)) if until_date == until / 1_000 => {
            return turn
                .reply(said, |lang| t::mute_stays(lang, span(lang, (until - bot.now()).max(1))))
                .await;
        }
        (Standing::Restricted { can_send_messages: false, .. }, _) => {}
        // Granting permissions to someone who is banned would let them back in.
        (Standing::Absent, _) => return turn.reply(said, |lang| t::not_in_chat(lang, &name)).await,
        _ => return turn.reply(said, |lang| t::not_muted(lang, &name)).await,
    }
    match bot.api.unmute(chat.address, id).await {
        Ok(()) => turn.reply(said, |lang| t::unmuted(lang, &name)).await,
        Err(error) if mute::lacks_right(&error) => turn.reply(said, t::needs_right).await,
        Err(error) => Err(error.into()),
    }
}
