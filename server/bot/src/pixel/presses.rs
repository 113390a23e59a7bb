//! Pixel's buttons. The game itself checks who presses, and whether the round is still that one.

use stihia_backend::telegram::{Post, Priority, people};
use stihia_shared::account::{User, UserId};
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::text::{ending, private as t, round};
use stihia_shared::pixel::{Command, PixelError};
use stihia_shared::text::markup::bold;

use super::buttons::{Act, Tap, with_start};
use super::membership::Membership;
use super::private::shop;
use super::set_up;
use crate::BotError;
use crate::update::{HandlerResult, Pressed, UpdateContext};

pub async fn press(cx: UpdateContext<'_>, pressed: &Pressed, data: &str) -> HandlerResult {
    let (lang, tap) = (cx.chat.lang, Tap::read(data));
    let outcome = match tap {
        Some(tap) if tap.0 == cx.chat.id && cx.chat.id.is_group() => {
            in_group(cx, pressed, tap).await
        }
        Some(tap) if !cx.chat.id.is_group() => in_private(cx, pressed, tap).await,
        _ => Err(PixelError::Stale.into()),
    };
    match outcome {
        Err(ref error) if let Some(error) = error.of_game::<PixelError>() => {
            cx.refuse_press(pressed, &error.message(lang, str::to_owned)).await
        }
        outcome => {
            // A ballot is secret, so nothing else shows that the vote was taken.
            let notice = matches!(tap, Some(Tap(.., Act::Vote(_)))).then(|| ending::voted(lang));
            outcome.inspect(|_| cx.acknowledge(pressed, notice))
        }
    }
}

async fn known(cx: UpdateContext<'_>, id: UserId) -> Result<User, BotError> {
    Ok(people::by_id(cx.bot.database(), id).await?.ok_or(PixelError::Stale)?.0)
}

async fn in_group(
    cx: UpdateContext<'_>,
    pressed: &Pressed,
    Tap(group, number, act): Tap,
) -> HandlerResult {
    let by = pressed.by.id;
    let (command, statements) = match act {
        Act::Vote(choice) => (Command::Vote { by, round: number, choice }, Vec::new()),
        Act::Correct(winner) => {
            let winner = known(cx, winner).await?;
            (Command::Correct { by, round: Some(number), winner }, cx.erase(pressed))
        }
        Act::Skip(to) => {
            let to = match to {
                Some(id) => Some(known(cx, id).await?),
                None => None,
            };
            // A new message, since an edit would notify nobody.
            let news =
                Post::new(|lang| with_start(round::turn_given(lang, to.as_ref()), lang, group));
            let news = news.to(cx.game(group).await?.venue(), Priority::News).write(cx.bot.now());
            (Command::Skip { by, turn: Some(number), to }, [news, cx.erase(pressed)].concat())
        }
        Act::Close(owner) if owner == by => return cx.finish(cx.erase(pressed)).await,
        Act::Close(_) => return Err(PixelError::ForeignMenu.into()),
        _ => return Err(PixelError::Stale.into()),
    };
    cx.play(group, command, statements).await
}

async fn in_private(
    cx: UpdateContext<'_>,
    pressed: &Pressed,
    Tap(group, round, act): Tap,
) -> HandlerResult {
    let (user, by) = (&pressed.by, pressed.by.id);
    let Membership { game, is_admin } = cx.membership(group, by).await?.ok_or(PixelError::Stale)?;
    let name = bold(game.group());
    let (command, statements) = match act {
        Act::UsePictures | Act::UseLibrary => {
            set_up::require_no_draft(cx, user).await?;
            let chosen = cx.replace(pressed, |lang| t::group_chosen(lang, &name));
            return match act {
                Act::UsePictures => set_up::use_pictures(cx, user, &game, round, chosen).await,
                _ => set_up::use_library(cx, user, &game, chosen).await,
            };
        }
        Act::Launch => {
            (Command::Launch { by, round }, cx.replace(pressed, |lang| t::launched(lang, &name)))
        }
        Act::Retitle => (Command::Retitle { by, round }, cx.erase(pressed)),
        Act::Discard => (Command::Discard { by, round }, cx.replace(pressed, t::discarded)),
        Act::GoOn => return cx.finish(cx.replace(pressed, t::not_stopped)).await,
        Act::Stop { reveal } => {
            let done = cx.replace(pressed, if reveal { t::revealed } else { t::stopped });
            (Command::Stop { by, admin: is_admin, round, reveal }, done)
        }
        Act::Buy(item, price) => {
            let bought =
                cx.play(group, Command::Buy { by, round, item, price }, Vec::new()).await?;
            restock(cx, pressed, group)
                .await
                .unwrap_or_else(|error| tracing::warn!("could not renew a shop: {error}"));
            return Ok(bought);
        }
        _ => return Err(PixelError::Stale.into()),
    };
    cx.play(group, command, statements).await
}

/// Shows the new balance and prices. If this is lost, the old buttons only say that they are old.
async fn restock(cx: UpdateContext<'_>, pressed: &Pressed, group: ChatId) -> Result<(), BotError> {
    let game = cx.game(group).await?;
    let Ok(offered) = game.shop_offers(pressed.by.id) else { return Ok(()) };
    Ok(cx.bot.database().commit(cx.replace(pressed, |lang| shop(lang, &game, &offered))).await?)
}
