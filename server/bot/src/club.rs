//! A group's club: `/club`, `/season`, and the buttons under a night. The backend writes the rest.

use async_trait::async_trait;
use serde::Deserialize;
use serde_json::Value;
use stihia_backend::club::{GOING_BUTTON, NOT_GOING_BUTTON, TablePicture};
use stihia_backend::telegram::{Press, Wording};
use stihia_shared::calendar::read_zone;
use stihia_shared::club::ClubError;
use stihia_shared::club::dates::written_in_zone;
use stihia_shared::club::text::{chat as t, pages};
use stihia_shared::club::wire::ComingNight;
use stihia_shared::refusal::Refusal;
use stihia_shared::side_game::SideGame;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::{bold, plain, shortened};
use stihia_shared::text::numbers::MEMBERS;

use crate::api::Upload;
use crate::chat_game::Shown::InGroups;
use crate::chat_game::{ChatCommand, ChatGame, MenuLine, Rendered};
use crate::update::{HandlerResult, Input, Pressed, Said, UpdateContext};
use crate::{Bot, BotError};

const LISTED_NIGHTS: usize = 5;
const TITLE_CHARS: usize = 60;

pub struct Club;

#[async_trait]
impl ChatGame for Club {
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
        &[(InGroups, "club", t::about_club), (InGroups, "season", t::about_season)]
    }

    fn read(&self, input: &Input) -> Option<Box<dyn ChatCommand>> {
        Some(Box::new(match input.command()? {
            ("club", zone) => ClubCommand::Show { zone: zone.into() },
            ("season", _) => ClubCommand::Season,
            _ => return None,
        }))
    }

    async fn press(
        &self,
        cx: UpdateContext<'_>,
        pressed: &Pressed,
        prefix: &str,
        game: &str,
    ) -> Option<HandlerResult> {
        let on = [NOT_GOING_BUTTON, GOING_BUTTON].iter().position(|&it| it == prefix)? == 1;
        let going = |extra| cx.bot.backend.press_going(cx.chat.id, &pressed.by, game, on, extra);
        let notice = if on { t::you_are_going } else { t::you_are_not_going };
        Some(match cx.finish_in(Vec::new(), going).await {
            Err(BotError::Refused(refusal)) => {
                cx.refuse_press(pressed, &refusal.message(cx.chat.lang)).await
            }
            outcome => outcome.inspect(|_| cx.acknowledge(pressed, Some(notice(cx.chat.lang)))),
        })
    }

    async fn render(&self, bot: &Bot, media: &Value) -> Option<Result<Rendered, BotError>> {
        let drawn = bot.backend.draw_table(TablePicture::deserialize(media).ok()?).await;
        let photo = |jpeg: Vec<u8>| Upload { name: "season.jpg".into(), bytes: jpeg.into() };
        Some(
            drawn
                .map(|jpeg| Rendered { photos: vec![photo(jpeg)], video: None })
                .map_err(BotError::from),
        )
    }
}

#[derive(Debug)]
enum ClubCommand {
    /// With a zone, it sets that first.
    Show {
        zone: String,
    },
    Season,
}

#[async_trait]
impl ChatCommand for ClubCommand {
    async fn run(&self, cx: UpdateContext<'_>, said: &Said) -> HandlerResult {
        said.person_in_group()?;
        match self {
            Self::Show { zone } => cx.explain(said, show(cx, said, zone).await).await,
            Self::Season => {
                let post = cx.bot.backend.season_post(&cx.club(said).await?).await?;
                cx.finish(cx.answer_with(said, post)).await
            }
        }
    }

    fn outlasts_outage(&self) -> bool {
        matches!(self, Self::Show { zone } if !zone.is_empty())
    }
}

async fn show(cx: UpdateContext<'_>, said: &Said, typed_zone: &str) -> HandlerResult {
    let (backend, person, mut club) = (&cx.bot.backend, said.person()?, cx.club(said).await?);
    let (user, zone) = (backend.meet_in_club(&club, person).await?, read_zone(typed_zone));
    match backend.hosts_club(&club, person.id).await? {
        true if zone.is_none() && !typed_zone.is_empty() => {
            return cx.reply(said, t::unknown_zone).await;
        }
        true => club = backend.settle_club(&club, cx.cue(said).venue, zone).await?,
        false if !typed_zone.is_empty() => return Err(Refusal::from(ClubError::HostsOnly).into()),
        false => {}
    }
    let (nights, members) = (
        backend.coming_nights(&club, user, cx.chat.lang).await?,
        backend.member_count(&club).await?,
    );
    let wording = |lang| {
        let line = |night: &ComingNight| {
            let title = if night.needs_quiz {
                t::quiz_to_come(lang).into()
            } else {
                plain(&shortened(&night.title, TITLE_CHARS))
            };
            let when = written_in_zone(lang, &club.zone, night.moment.starts_at);
            format!("🗓 <b>{when}</b>\n{title} · {}", pages::going_count(lang, night.going))
        };
        let ahead = match &nights[..] {
            [] => format!("{}\n{}", t::no_nights(lang), t::date_example(lang)),
            nights => Vec::from_iter(nights.iter().take(LISTED_NIGHTS).map(line)).join("\n\n"),
        };
        let head = t::club_head(lang, bold(&club.name), MEMBERS.count(lang, members));
        Wording::from([head, ahead, t::zone_line(lang, &club.zone)].join("\n\n"))
            .button(t::open_club(lang), Press::OpenApp { start: club.start_parameter() })
    };
    cx.reply(said, wording).await
}
