//! The commands of a group's admins.

use stihia_backend::pixel::groups;
use stihia_backend::telegram::{Press, Wording};
use stihia_shared::account::UserId;
use stihia_shared::calendar::read_zone;
use stihia_shared::pixel::text::admin as t;
use stihia_shared::pixel::{Command, PixelError, PixelGame, QuietHours, Schedule, Setting, rules};
use stihia_shared::text::Lang;
use stihia_shared::text::bot::admins_only;

use super::buttons::with_start;
use super::request::AdminRequest;
use crate::update::{HandlerResult, Said, UpdateContext};

/// Anyone may look at the settings.
pub async fn hear(
    cx: UpdateContext<'_>,
    said: &Said,
    by: UserId,
    request: &AdminRequest,
    game: &PixelGame,
) -> HandlerResult {
    let (group, now, schedule) = (cx.chat.id, cx.bot.now(), game.schedule().clone());
    let library = || Press::OpenApp { start: format!("pixel{}", group.0) };
    let say = |text: &dyn Fn(Lang) -> String| cx.answer(said, text);
    let tell = |schedule: Schedule| say(&|lang| t::schedule(lang, &schedule, now));
    let (setting, statements) = match request {
        AdminRequest::Switch { on: true } => {
            let (venue, title) = (cx.cue(said).venue, &said.chat_title);
            let mut statements = cx.answer(said, |lang| {
                with_start(t::turned_on(lang), lang, group).button(t::library(lang), library())
            });
            statements.extend([
                groups::turn_on(venue, title),
                groups::see(by, cx.chat.address, None, now),
            ]);
            (Setting::On { venue, group: title.clone() }, statements)
        }
        _ if !game.is_on() => return Err(PixelError::Off.into()),
        AdminRequest::Overview => {
            let overview = |lang| {
                Wording::from(t::overview(lang, game, now)).button(t::library(lang), library())
            };
            return cx.reply(said, overview).await;
        }
        AdminRequest::QuietHours(Some(typed)) | AdminRequest::Zone(typed) if typed.is_empty() => {
            return cx.finish(tell(schedule)).await;
        }
        AdminRequest::Switch { on: false } => {
            (Setting::Off, [cx.answer(said, t::turned_off), vec![groups::turn_off(group)]].concat())
        }
        &AdminRequest::OwnRounds { on } => {
            (Setting::OwnRounds(on), say(&|lang| t::own_rounds(lang, on).into()))
        }
        AdminRequest::Set(amount, values) => (
            Setting::Amount(*amount, values.clone()),
            say(&|lang| t::amount(lang, *amount, values)),
        ),
        AdminRequest::Reset => {
            (Setting::DefaultAmounts, say(&|lang| t::amounts(lang, &rules::DEFAULT)))
        }
        AdminRequest::QuietHours(typed) => match typed.as_deref().map(QuietHours::read) {
            Some(None) => return cx.reply(said, t::bad_quiet_hours).await,
            quiet => (
                Setting::Quiet(quiet.flatten()),
                tell(Schedule { quiet: quiet.flatten(), ..schedule }),
            ),
        },
        AdminRequest::Zone(typed) => match read_zone(typed) {
            None => return cx.reply(said, t::zone_usage).await,
            Some(zone) => (Setting::Zone(zone.clone()), tell(Schedule { zone, ..schedule })),
        },
    };
    if !cx.is_admin(by).await? {
        return cx.reply(said, admins_only).await;
    }
    cx.play(group, Command::Set(setting), statements).await
}
