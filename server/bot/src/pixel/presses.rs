//! Pixel's buttons. The game itself checks who presses, and whether the round is still that one.

use stihia_backend::telegram::{Post, Weight, people};
use stihia_shared::account::{User, UserId};
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::text::{ending, private as t, round};
use stihia_shared::pixel::{Command, Obstacle};
use stihia_shared::refusal::Refusal;
use stihia_shared::text::markup::bold;

use super::buttons::{Act, Tap, with_start};
use super::private::{Membership, shop};
use super::set_up;
use crate::Trouble;
use crate::inbox::{Outcome, Pressed, Turn};

pub async fn press(turn: Turn<'_>, pressed: &Pressed, data: &str) -> Outcome {
    let (lang, tap) = (turn.chat.lang, Tap::read(data));
    let outcome = match tap {
        Some(tap) if tap.0 == turn.chat.id && turn.chat.id.is_group() => {
            in_group(turn, pressed, tap).await
        }
        Some(tap) if !turn.chat.id.is_group() => in_private(turn, pressed, tap).await,
        _ => Err(Obstacle::Stale.into()),
    };
    match outcome {
        Err(Trouble::Refused(Refusal::Pixel(obstacle))) => {
            turn.rebuff(pressed, &obstacle.message(lang, str::to_owned)).await
        }
        outcome => {
            // A ballot is secret, so nothing else shows that the vote was taken.
            let notice = matches!(tap, Some(Tap(.., Act::Vote(_)))).then(|| ending::voted(lang));
            outcome.inspect(|_| turn.acknowledge(pressed, notice))
        }
    }
}

async fn known(turn: Turn<'_>, id: UserId) -> Result<User, Trouble> {
    Ok(people::by_id(turn.bot.database(), id).await?.ok_or(Obstacle::Stale)?.0)
}

async fn in_group(turn: Turn<'_>, pressed: &Pressed, Tap(group, number, act): Tap) -> Outcome {
    let by = pressed.by.id;
    let (command, statements) = match act {
        Act::Vote(choice) => (Command::Vote { by, round: number, choice }, Vec::new()),
        Act::Correct(winner) => {
            let winner = known(turn, winner).await?;
            (Command::Correct { by, round: Some(number), winner }, turn.erase(pressed))
        }
        Act::Skip(to) => {
            let to = match to {
                Some(id) => Some(known(turn, id).await?),
                None => None,
            };
            // A new message, since an edit would notify nobody.
            let news =
                Post::new(|lang| with_start(round::turn_given(lang, to.as_ref()), lang, group));
            let news = news.to(turn.game(group).await?.venue(), Weight::News).write(turn.bot.now());
            (Command::Skip { by, turn: Some(number), to }, [news, turn.erase(pressed)].concat())
        }
        Act::Close(owner) if owner == by => return turn.finish(turn.erase(pressed)).await,
        Act::Close(_) => return Err(Obstacle::ForeignMenu.into()),
        _ => return Err(Obstacle::Stale.into()),
    };
    turn.play(group, command, statements).await
}

async fn in_private(turn: Turn<'_>, pressed: &Pressed, Tap(group, round, act): Tap) -> Outcome {
    let (user, by) = (&pressed.by, pressed.by.id);
    let Membership { game, is_admin } = turn.membership(group, by).await?.ok_or(Obstacle::Stale)?;
    let name = bold(game.group());
    let (command, statements) = match act {
        Act::UsePictures | Act::UseLibrary => {
            set_up::require_no_draft(turn, user).await?;
            let chosen = turn.replace(pressed, |lang| t::group_chosen(lang, &name));
            return match act {
                Act::UsePictures => set_up::use_pictures(turn, user, &game, round, chosen).await,
                _ => set_up::use_library(turn, user, &game, chosen).await,
            };
        }
        Act::Launch => {
            (Command::Launch { by, round }, turn.replace(pressed, |lang| t::launched(lang, &name)))
        }
        Act::Retitle => (Command::Retitle { by, round }, turn.erase(pressed)),
        Act::Discard => (Command::Discard { by, round }, turn.replace(pressed, t::discarded)),
        Act::GoOn => return turn.finish(turn.replace(pressed, t::not_stopped)).await,
        Act::Stop { reveal } => {
            let done = turn.replace(pressed, if reveal { t::revealed } else { t::stopped });
            (Command::Stop { by, admin: is_admin, round, reveal }, done)
        }
        Act::Buy(item, price) => {
            let bought =
                turn.play(group, Command::Buy { by, round, item, price }, Vec::new()).await?;
            restock(turn, pressed, group)
                .await
                .unwrap_or_else(|error| tracing::warn!("could not renew a shop: {error}"));
            return Ok(bought);
        }
        _ => return Err(Obstacle::Stale.into()),
    };
    turn.play(group, command, statements).await
}

/// Shows the new balance and prices. If this is lost, the old buttons only say that they are old.
async fn restock(turn: Turn<'_>, pressed: &Pressed, group: ChatId) -> Result<(), Trouble> {
    let game = turn.game(group).await?;
    let Ok(shelf) = game.shelf(pressed.by.id) else { return Ok(()) };
    Ok(turn.bot.database().commit(turn.replace(pressed, |lang| shop(lang, &game, &shelf))).await?)
}
