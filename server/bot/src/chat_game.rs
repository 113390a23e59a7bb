//! What a game adds to the bot. The inbox and the outbox know games only as this.

use std::fmt::Debug;

use async_trait::async_trait;
use serde_json::Value;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::chats::Chat;
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::chat::ChatId;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;

use crate::api::Upload;
use crate::queue::QueuedItem;
use crate::update::{Handled, HandlerResult, Input, Pressed, Said, Sighting, UpdateContext, Vote};
use crate::{Bot, BotError};

pub type ChatGames = &'static [&'static dyn ChatGame];

/// A line of Telegram's menu of commands: where it is shown, the command, and what it does.
pub type MenuLine = (Shown, &'static str, fn(Lang) -> &'static str);

/// In the order of the menu.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    InPrivate,
    InGroups,
    ToAdmins,
    Everywhere,
}

/// The pictures of a post. With a video, its screenshot is there too, in case the chat forbids videos.
pub struct Rendered {
    pub photos: Vec<Upload>,
    pub video: Option<Video>,
}

pub struct Video {
    pub file: Upload,
    pub width: u32,
    pub height: u32,
    pub seconds: u32,
}

/// A message that a game has understood. Two that print alike get one answer while it waits.
#[async_trait]
pub trait ChatCommand: Debug + Send + Sync {
    async fn run(&self, cx: UpdateContext<'_>, said: &Said) -> HandlerResult;

    /// It still counts after the server has been down for a while.
    fn outlasts_outage(&self) -> bool {
        false
    }

    fn works_when_off(&self) -> bool {
        false
    }
}

/// A game implements only what it needs. A job, a receipt or media of another game gives `None`.
#[async_trait]
pub trait ChatGame: Sync {
    /// `None` for a game that cannot be turned off.
    fn side_game(&self) -> Option<SideGame>;

    /// Its line in the greeting of a group.
    fn welcome(&self, lang: Lang) -> &'static str;

    /// What the greeting says of the rights that it needs.
    fn needed_rights(&self, _lang: Lang) -> &'static str {
        ""
    }

    fn help(&self, lang: Lang) -> String;

    fn menu(&self) -> &'static [MenuLine];

    /// The group's admins have turned it off.
    async fn is_off_in(&self, _bot: &Bot, _chat: ChatId) -> Result<bool, BotError> {
        Ok(false)
    }

    fn read(&self, input: &Input) -> Option<Box<dyn ChatCommand>>;

    /// Takes a private message that it has been waiting for, whatever else that may look like.
    async fn intercept(
        &self,
        _cx: UpdateContext<'_>,
        _said: &Said,
    ) -> Result<Option<Handled>, BotError> {
        Ok(None)
    }

    /// A button's data is a game's `prefix`, a colon and the rest.
    async fn press(
        &self,
        _cx: UpdateContext<'_>,
        _pressed: &Pressed,
        _prefix: &str,
        _rest: &str,
    ) -> Option<HandlerResult> {
        None
    }

    /// A vote in a poll that was posted with this receipt, `after_ms` earlier.
    async fn vote(
        &self,
        _cx: UpdateContext<'_>,
        _vote: &Vote,
        _receipt: &Value,
        _after_ms: Millis,
    ) -> Option<HandlerResult> {
        None
    }

    /// What to remember of someone who has written in a group, perhaps a command of this game's.
    fn note(&self, _sighting: &Sighting, _is_own_command: bool, _now: Millis) -> Vec<Statement> {
        Vec::new()
    }

    /// Makes one attempt, and returns what is left to write about it.
    async fn run_job(
        &self,
        _bot: &Bot,
        _chat: Chat,
        _item: &QueuedItem,
        _job: &Value,
    ) -> Option<Result<Vec<Statement>, BotError>> {
        None
    }

    /// What to write as a post with a receipt leaves the outbox.
    fn take_receipt(
        &self,
        _receipt: &Value,
        _reader: UserId,
        _delivered: bool,
        _now: Millis,
    ) -> Option<Vec<Statement>> {
        None
    }

    /// How many messages of the chat's allowance the media takes.
    fn count_media(&self, _media: &Value) -> Option<usize> {
        None
    }

    async fn render(&self, _bot: &Bot, _media: &Value) -> Option<Result<Rendered, BotError>> {
        None
    }
}

/// The first game that understands the input.
pub fn read(
    games: ChatGames,
    input: &Input,
) -> Option<(&'static dyn ChatGame, Box<dyn ChatCommand>)> {
    games.iter().find_map(|&game| Some((game, game.read(input)?)))
}
