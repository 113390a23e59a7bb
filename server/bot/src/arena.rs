//! The way to the Arena, and the choice of a faction's chat.

use stihia_backend::telegram::{Press, Wording};
use stihia_shared::account::UserId;
use stihia_shared::arena::text::{faction_name, telegram as t};

use crate::inbox::{Outcome, Said, Turn};

pub async fn invite(turn: Turn<'_>, said: &Said) -> Outcome {
    turn.reply(said, |lang| {
        Wording::from(t::invitation(lang))
            .button(t::open(lang), Press::OpenApp { start: t::START.into() })
    })
    .await
}

/// A faction has one chat, so the choice is the site's. Any admin of the chat can turn it off.
pub async fn bind(turn: Turn<'_>, said: &Said, by: UserId, word: &str) -> Outcome {
    let (backend, faction) = (&turn.bot.backend, t::read_faction(word));
    if faction.is_none() && !["off", "выкл"].contains(&word) {
        return turn.reply(said, t::usage).await;
    }
    if (faction.is_some() && !backend.is_staff(backend.account_of(by).await?))
        || !turn.is_admin(by).await?
    {
        return turn.reply(said, t::staff_only).await;
    }
    let answer = turn.answer(said, |lang| match faction {
        Some(faction) => t::bound(lang, faction_name(lang, faction)),
        None => t::unbound(lang).into(),
    });
    turn.finish_in(answer, |all| backend.bind_faction_chat(faction, turn.cue(said).venue, all))
        .await
}
