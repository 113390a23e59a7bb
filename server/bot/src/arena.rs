//! The way to the Arena, and the choice of a faction's chat.

use async_trait::async_trait;
use stihia_backend::telegram::{Press, Wording};
use stihia_shared::account::UserId;
use stihia_shared::arena::text::{faction_name, telegram as t};
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;

use crate::chat_game::Shown::{Everywhere, ToAdmins};
use crate::chat_game::{ChatCommand, ChatGame, MenuLine};
use crate::update::{HandlerResult, Input, Said, UpdateContext};

pub struct Arena;

impl ChatGame for Arena {
    fn side_game(&self) -> Option<SideGame> {
        Some(SideGame::Arena)
    }

    fn welcome(&self, lang: Lang) -> &'static str {
        t::welcome_line(lang)
    }

    fn help(&self, lang: Lang) -> String {
        t::help(lang).into()
    }

    fn menu(&self) -> &'static [MenuLine] {
        &[(ToAdmins, "faction", t::about_faction), (Everywhere, "arena", t::about_arena)]
    }

    fn read(&self, input: &Input) -> Option<Box<dyn ChatCommand>> {
        Some(Box::new(match input.command()? {
            ("arena", _) => ArenaCommand::Invite,
            ("faction", word) => ArenaCommand::Faction(word.to_lowercase()),
            _ => return None,
        }))
    }
}

#[derive(Debug)]
enum ArenaCommand {
    Invite,
    /// With the faction's name, or the word for off.
    Faction(String),
}

#[async_trait]
impl ChatCommand for ArenaCommand {
    async fn run(&self, cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
        match self {
            Self::Invite => invite(cx, said).await,
            Self::Faction(word) => bind(cx, said, said.person_in_group()?.id, word).await,
        }
    }

    fn outlasts_outage(&self) -> bool {
        matches!(self, Self::Faction(_))
    }
}

async fn invite(cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
    cx.reply(said, |lang| {
        Wording::from(t::invitation(lang))
            .button(t::open(lang), Press::OpenApp { start: t::START.into() })
    })
    .await
}

/// A faction has one chat, so the choice is the site's. Any admin of the chat can turn it off.
async fn bind(cx: UpdateContext<'_>, said: &Said, by: UserId, word: &str) -> HandlerResult {
    let (backend, faction) = (&cx.bot.backend, t::read_faction(word));
    if faction.is_none() && !["off", "выкл"].contains(&word) {
        return cx.reply(said, t::usage).await;
    }
    if (faction.is_some() && !backend.is_staff(backend.account_of(by).await?))
        || !cx.is_admin(by).await?
    {
        return cx.reply(said, t::staff_only).await;
    }
    let answer = cx.answer(said, |lang| match faction {
        Some(faction) => t::bound(lang, faction_name(lang, faction)),
        None => t::unbound(lang).into(),
    });
    cx.finish_in(answer, |all| backend.bind_faction_chat(faction, cx.cue(said).venue, all)).await
}
