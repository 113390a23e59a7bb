//! Pixel in Telegram: its commands and buttons, its room, and the outbox items that its outputs become.

mod admin;
mod buttons;
mod group;
mod jobs;
mod media;
mod membership;
mod outlet;
mod presses;
mod private;
mod request;
mod set_up;

use async_trait::async_trait;
use serde::Deserialize;
use serde_json::Value;
use stihia_backend::Backend;
use stihia_backend::pixel::art::Studio;
use stihia_backend::pixel::groups;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::chats::Chat;
use stihia_backend::telegram::{chats, people};
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::text::admin as t;
use stihia_shared::pixel::{Command, PixelError, PixelGame};
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::bold;

use self::jobs::{Receipt, StoredJob};
use self::media::Media;
use self::outlet::PixelRooms;
use self::request::PixelRequest;
use crate::chat_game::Shown::{InGroups, InPrivate, ToAdmins};
use crate::chat_game::{ChatCommand, ChatGame, MenuLine, Rendered};
use crate::member::MemberStatus;
use crate::queue::QueuedItem;
use crate::update::{Handled, HandlerResult, Input, Pressed, Said, Sighting, UpdateContext};
use crate::{Bot, BotError, Settings};

pub struct PixelState {
    rooms: PixelRooms,
    studio: Studio,
}

pub async fn resume(backend: &Backend, settings: &Settings) -> PixelState {
    PixelState {
        rooms: PixelRooms::resume(backend, SideGame::Pixel).await,
        studio: Studio::new(settings.ffmpeg.clone()),
    }
}

pub struct Pixel;

#[async_trait]
impl ChatGame for Pixel {
    fn side_game(&self) -> Option<SideGame> {
        Some(SideGame::Pixel)
    }

    fn welcome(&self, lang: Lang) -> &'static str {
        t::welcome_line(lang)
    }

    fn help(&self, lang: Lang) -> String {
        t::help(lang).into()
    }

    fn menu(&self) -> &'static [MenuLine] {
        &[
            (InPrivate, "newgame", t::about_newgame),
            (InPrivate, "shop", t::about_shop),
            (InPrivate, "stop", t::about_stop),
            (InPrivate, "balance", t::about_balance),
            (InPrivate, "achievements", t::about_achievements),
            (InGroups, "guess", t::about_guess),
            (InGroups, "status", t::about_status),
            (InGroups, "pass", t::about_pass),
            (InGroups, "bounty", t::about_bounty),
            (InGroups, "correct", t::about_correct),
            (InGroups, "skip", t::about_skip),
            (InGroups, "balance", t::about_balance),
            (InGroups, "leaderboard", t::about_leaderboard),
            (InGroups, "achievements", t::about_achievements),
            (ToAdmins, "pixel", t::about_pixel),
            (ToAdmins, "quiethours", t::about_quiet_hours),
            (ToAdmins, "timezone", t::about_timezone),
        ]
    }

    fn read(&self, input: &Input) -> Option<Box<dyn ChatCommand>> {
        let (name, argument) = input.command()?;
        Some(Box::new(PixelRequest::read(name, argument)?))
    }

    async fn intercept(
        &self,
        cx: UpdateContext<'_>,
        said: &Said,
    ) -> Result<Option<Handled>, BotError> {
        let Some(by) = &said.author else { return Ok(None) };
        explain_refusal(cx, said, private::intercept(cx, said, by).await).await
    }

    async fn press(
        &self,
        cx: UpdateContext<'_>,
        pressed: &Pressed,
        prefix: &str,
        rest: &str,
    ) -> Option<HandlerResult> {
        if prefix == buttons::BUTTON { Some(presses::press(cx, pressed, rest).await) } else { None }
    }

    /// It knows those who use its commands, and those who talk in its topic.
    fn note(&self, sighting: &Sighting, is_own_command: bool, now: Millis) -> Vec<Statement> {
        let &Sighting { ref user, ref username, address, topic } = sighting;
        let (met, only_in) = match is_own_command {
            true => (people::meet(user, username), None),
            false => (groups::meet_in_topic(user, username, address, topic), Some(topic)),
        };
        met.into_iter().chain([groups::see(user.id, address, only_in, now)]).collect()
    }

    async fn run_job(
        &self,
        bot: &Bot,
        chat: Chat,
        item: &QueuedItem,
        job: &Value,
    ) -> Option<Result<Vec<Statement>, BotError>> {
        let StoredJob::Pixel(job) = StoredJob::deserialize(job).ok()?;
        Some(jobs::run(bot, chat.id, item, job).await)
    }

    fn take_receipt(
        &self,
        receipt: &Value,
        reader: UserId,
        delivered: bool,
        now: Millis,
    ) -> Option<Vec<Statement>> {
        Some(jobs::take_receipt(Receipt::deserialize(receipt).ok()?, reader, delivered, now))
    }

    fn count_media(&self, media: &Value) -> Option<usize> {
        Some(Media::deserialize(media).ok()?.message_count())
    }

    async fn render(&self, bot: &Bot, media: &Value) -> Option<Result<Rendered, BotError>> {
        Some(media::render(bot, &Media::deserialize(media).ok()?).await)
    }
}

#[async_trait]
impl ChatCommand for PixelRequest {
    async fn run(&self, cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
        let by = said.person()?;
        let heard = match cx.chat.id.is_group() {
            true => group::hear(cx, said, by, self).await,
            false => {
                private::obey(cx, said, by, self, cx.memberships(by.id).await?).await.map(Some)
            }
        };
        match explain_refusal(cx, said, heard).await? {
            Some(handled) => Ok(handled),
            // In a group that does not play Pixel, it may be meant for another bot.
            None => cx.finish(Vec::new()).await,
        }
    }

    fn outlasts_outage(&self) -> bool {
        self.lasts()
    }
}

/// The game's own error becomes the answer.
async fn explain_refusal(
    cx: UpdateContext<'_>,
    said: &Said,
    heard: Result<Option<Handled>, BotError>,
) -> Result<Option<Handled>, BotError> {
    match heard {
        Err(ref error) if let Some(error) = error.of_game::<PixelError>() => {
            cx.reply(said, |lang| error.message(lang, bold)).await.map(Some)
        }
        heard => heard,
    }
}

impl From<PixelError> for BotError {
    fn from(error: PixelError) -> Self {
        Self::Refused(error.into())
    }
}

impl UpdateContext<'_> {
    /// Ends with a command to a group's game, and with `statements` unless that is refused.
    async fn play(
        self,
        group: ChatId,
        command: Command,
        statements: Vec<Statement>,
    ) -> HandlerResult {
        self.finish_in(statements, |all| self.bot.games.pixel.rooms.apply(group, command, all))
            .await
    }

    /// A copy to read. Whatever is done on the strength of it, the game checks again.
    async fn game(self, group: ChatId) -> Result<PixelGame, BotError> {
        Ok(self.bot.games.pixel.rooms.view(group, PixelGame::clone).await?)
    }

    async fn standing_in(self, group: ChatId, user: UserId) -> Result<MemberStatus, BotError> {
        let address = chats::find(self.bot.database(), group.0).await?.address;
        Ok(self.bot.api.standing_from_afar(address, user).await?)
    }
}
