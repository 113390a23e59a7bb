//! Hook in a group: its commands, its room, and the mutes that it asks for.

mod commands;
mod mute;
mod outlet;

use async_trait::async_trait;
use serde::Deserialize;
use serde_json::Value;
use stihia_backend::Backend;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::chats::Chat;
use stihia_shared::chat::ChatId;
use stihia_shared::hook::text::chat as t;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;

use self::commands::HookCommand;
use self::mute::StoredJob;
pub use self::outlet::HookRooms;
use crate::chat_game::Shown::{InGroups, ToAdmins};
use crate::chat_game::{ChatCommand, ChatGame, MenuLine};
use crate::queue::QueuedItem;
use crate::update::Input;
use crate::{Bot, BotError};

pub async fn resume(backend: &Backend) -> HookRooms {
    HookRooms::resume(backend, SideGame::Hook).await
}

pub struct Hook;

#[async_trait]
impl ChatGame for Hook {
    fn side_game(&self) -> Option<SideGame> {
        Some(SideGame::Hook)
    }

    fn welcome(&self, lang: Lang) -> &'static str {
        t::welcome_line(lang)
    }

    fn help(&self, lang: Lang) -> String {
        t::help(lang)
    }

    fn menu(&self) -> &'static [MenuLine] {
        &[
            (InGroups, "hook", t::about_hook),
            (InGroups, "hookstats", t::about_statistics),
            (ToAdmins, "mod", t::about_mod),
            (ToAdmins, "unmod", t::about_unmod),
            (ToAdmins, "unmute", t::about_unmute),
        ]
    }

    async fn is_off_in(&self, bot: &Bot, chat: ChatId) -> Result<bool, BotError> {
        Ok(bot.games.hook.view(chat, |game| !game.is_on()).await?)
    }

    fn read(&self, input: &Input) -> Option<Box<dyn ChatCommand>> {
        Some(Box::new(HookCommand::read(input)?))
    }

    fn needed_rights(&self, lang: Lang) -> &'static str {
        t::needed_rights(lang)
    }

    async fn run_job(
        &self,
        bot: &Bot,
        chat: Chat,
        item: &QueuedItem,
        job: &Value,
    ) -> Option<Result<Vec<Statement>, BotError>> {
        let StoredJob::HookMute { attempt, user, until } = StoredJob::deserialize(job).ok()?;
        Some(mute::mute(bot, chat, item, attempt, user, until).await)
    }
}
