//! The commands of a group's admins.

use stihia_backend::pixel::groups;
use stihia_backend::telegram::{Press, Wording};
use stihia_shared::account::UserId;
use stihia_shared::calendar::read_zone;
use stihia_shared::pixel::text::admin as t;
use stihia_shared::pixel::{Command, Obstacle, PixelGame, QuietHours, Schedule, Setting, rules};
use stihia_shared::text::Lang;
use stihia_shared::text::bot::admins_only;

use super::buttons::with_start;
use super::order::AdminOrder;
use crate::inbox::{Outcome, Said, Turn};

/// Anyone may look at the settings.
pub async fn hear(
    turn: Turn<'_>,
    said: &Said,
    by: UserId,
    order: &AdminOrder,
    game: &PixelGame,
) -> Outcome {
    let (group, now, schedule) = (turn.chat.id, turn.bot.now(), game.schedule().clone());
    let library = || Press::OpenApp { start: format!("pixel{}", group.0) };
    let say = |text: &dyn Fn(Lang) -> String| turn.answer(said, text);
    let tell = |schedule: Schedule| say(&|lang| t::schedule(lang, &schedule, now));
    let (setting, statements) = match order {
        AdminOrder::Switch { on: true } => {
            let (venue, title) = (turn.cue(said).venue, &said.chat_title);
            let mut statements = turn.answer(said, |lang| {
                with_start(t::turned_on(lang), lang, group).button(t::library(lang), library())
            });
            statements.extend([
                groups::turn_on(venue, title),
                groups::see(by, turn.chat.address, None, now),
            ]);
            (Setting::On { venue, group: title.clone() }, statements)
        }
        _ if !game.is_on() => return Err(Obstacle::Off.into()),
        AdminOrder::Overview => {
            let overview = |lang| {
                Wording::from(t::overview(lang, game, now)).button(t::library(lang), library())
            };
            return turn.reply(said, overview).await;
        }
        AdminOrder::QuietHours(Some(typed)) | AdminOrder::Zone(typed) if typed.is_empty() => {
            return turn.finish(tell(schedule)).await;
        }
        AdminOrder::Switch { on: false } => (
            Setting::Off,
            [turn.answer(said, t::turned_off), vec![groups::turn_off(group)]].concat(),
        ),
        &AdminOrder::OwnRounds { on } => {
            (Setting::OwnRounds(on), say(&|lang| t::own_rounds(lang, on).into()))
        }
        AdminOrder::Set(amount, values) => (
            Setting::Amount(*amount, values.clone()),
            say(&|lang| t::amount(lang, *amount, values)),
        ),
        AdminOrder::Reset => {
            (Setting::DefaultAmounts, say(&|lang| t::amounts(lang, &rules::DEFAULT)))
        }
        AdminOrder::QuietHours(typed) => match typed.as_deref().map(QuietHours::read) {
            Some(None) => return turn.reply(said, t::bad_quiet_hours).await,
            quiet => (
                Setting::Quiet(quiet.flatten()),
                tell(Schedule { quiet: quiet.flatten(), ..schedule }),
            ),
        },
        AdminOrder::Zone(typed) => match read_zone(typed) {
            None => return turn.reply(said, t::zone_usage).await,
            Some(zone) => (Setting::Zone(zone.clone()), tell(Schedule { zone, ..schedule })),
        },
    };
    if !turn.is_admin(by).await? {
        return turn.reply(said, admins_only).await;
    }
    turn.play(group, Command::Set(setting), statements).await
}
