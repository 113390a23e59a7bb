//! The daily question and `/blitz` in a group: their commands, their votes and their jobs.

use async_trait::async_trait;
use serde::Deserialize;
use serde_json::Value;
use stihia_backend::club::Club;
use stihia_backend::daily::{Job, Receipt, week_lines};
use stihia_backend::storage::Statement;
use stihia_backend::telegram::chats::Chat;
use stihia_backend::telegram::{Press, Wording};
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::club::ClubError;
use stihia_shared::club::dates::zone_label;
use stihia_shared::daily::{read_hour, text as t};
use stihia_shared::refusal::Refusal;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;
use stihia_shared::text::numbers::QUESTIONS;

use crate::chat_game::Shown::InGroups;
use crate::chat_game::{ChatCommand, ChatGame, MenuLine};
use crate::queue::QueuedItem;
use crate::update::{HandlerResult, Input, Said, UpdateContext, Vote};
use crate::{Bot, BotError};

const STOP_WORDS: [&str; 5] = ["stop", "off", "стоп", "выкл", "нет"];

pub struct Daily;

#[async_trait]
impl ChatGame for Daily {
    fn side_game(&self) -> Option<SideGame> {
        None
    }

    fn welcome(&self, lang: Lang) -> &'static str {
        t::welcome_line(lang)
    }

    fn help(&self, lang: Lang) -> String {
        t::help(lang).into()
    }

    fn menu(&self) -> &'static [MenuLine] {
        &[(InGroups, "blitz", t::about_blitz), (InGroups, "daily", t::about_daily)]
    }

    fn read(&self, input: &Input) -> Option<Box<dyn ChatCommand>> {
        let (name, argument) = input.command()?;
        Some(Box::new(match (name, STOP_WORDS.contains(&argument.to_lowercase().as_str())) {
            ("blitz", true) => DailyCommand::StopBlitz,
            ("blitz", false) => DailyCommand::Blitz,
            ("daily", true) => DailyCommand::Hour(None),
            ("daily", false) if argument.is_empty() => DailyCommand::Show,
            ("daily", false) => DailyCommand::Hour(Some(argument.into())),
            _ => return None,
        }))
    }

    async fn vote(
        &self,
        cx: UpdateContext<'_>,
        vote: &Vote,
        receipt: &Value,
        after_ms: Millis,
    ) -> Option<HandlerResult> {
        let receipt = Receipt::deserialize(receipt).ok()?;
        let count = |extra| {
            cx.bot.backend.take_vote(receipt, &vote.by, (vote.options.clone(), after_ms), extra)
        };
        Some(cx.finish_in(Vec::new(), count).await)
    }

    async fn run_job(
        &self,
        bot: &Bot,
        _: Chat,
        item: &QueuedItem,
        job: &Value,
    ) -> Option<Result<Vec<Statement>, BotError>> {
        let done = bot.backend.run_daily_job(Job::deserialize(job).ok()?, item.remove()).await;
        Some(done.map(|()| Vec::new()).map_err(BotError::from))
    }

    fn take_receipt(
        &self,
        receipt: &Value,
        _: UserId,
        delivered: bool,
        now: Millis,
    ) -> Option<Vec<Statement>> {
        Some(Receipt::deserialize(receipt).ok()?.settle(delivered, now))
    }
}

#[derive(Debug)]
enum DailyCommand {
    Blitz,
    StopBlitz,
    Show,
    Hour(Option<String>),
}

#[async_trait]
impl ChatCommand for DailyCommand {
    async fn run(&self, cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
        let (backend, person, venue) =
            (&cx.bot.backend, said.person_in_group()?, cx.cue(said).venue);
        let club = cx.club(said).await?;
        let is_host = backend.hosts_club(&club, person.id).await?;
        let outcome = match self {
            Self::Show => show(cx, said, &club, is_host).await,
            Self::Blitz => {
                cx.finish_in(Vec::new(), |extra| {
                    backend.start_blitz(&club, (venue, cx.chat.lang), is_host, extra)
                })
                .await
            }
            _ if !is_host => Err(Refusal::from(ClubError::HostsOnly).into()),
            Self::StopBlitz => {
                cx.finish_in(Vec::new(), |extra| backend.stop_blitz(&club, extra)).await
            }
            Self::Hour(hour) => match hour.as_deref().map(read_hour).transpose() {
                Err(_) => cx.reply(said, t::bad_hour).await,
                Ok(minutes) => {
                    backend.set_daily_hour(&club, minutes).await?;
                    show(cx, said, &club, is_host).await
                }
            },
        };
        cx.explain(said, outcome).await
    }

    fn outlasts_outage(&self) -> bool {
        matches!(self, Self::Hour(_))
    }
}

async fn show(cx: UpdateContext<'_>, said: &Said, club: &Club, is_host: bool) -> HandlerResult {
    let backend = &cx.bot.backend;
    let view = backend.daily_view(club, backend.account_of(said.person()?.id).await?).await?;
    let left = if is_host { Some(backend.questions_left(club).await?) } else { None };
    let wording = |lang| {
        let state = match &view.hour {
            Some(hour) => t::every_day_at(
                lang,
                format!("{hour}\u{A0}{}", zone_label(lang, &club.zone, cx.bot.now())),
            ),
            None => format!("{} {}", t::is_off(lang), t::how_to_turn_on(lang)),
        };
        let pool = left.map(|left| {
            if left == 0 {
                t::pool_is_empty(lang).into()
            } else {
                t::left_in_pool(lang, QUESTIONS.count(lang, left))
            }
        });
        let week = (!view.week.is_empty())
            .then(|| format!("\n{}\n{}", t::week_so_far(lang), week_lines(lang, &view.week, None)));
        let streak = view.hour.as_ref().map(|_| t::your_streak(lang, view.streak));
        let wording = Wording::from(
            Vec::from_iter([Some(state), pool, streak, week].into_iter().flatten()).join("\n"),
        );
        if is_host {
            wording
                .button(t::open_pool(lang), Press::OpenApp { start: format!("daily-{}", club.id) })
        } else {
            wording
        }
    };
    cx.reply(said, wording).await
}
