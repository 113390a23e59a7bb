//! Pixel's commands in a group.

use stihia_backend::judge;
use stihia_backend::pixel::{groups, scores};
use stihia_backend::telegram::{Post, Wording, people};
use stihia_shared::account::User;
use stihia_shared::pixel::text::{round as t, standing};
use stihia_shared::pixel::{Command, Obstacle, Period, PixelGame, Status};
use stihia_shared::text::Lang;
use stihia_shared::text::markup::{bold, shortened};
use stihia_shared::text::numbers::span;

use super::buttons::{self, Act, Tap, with_start};
use super::order::{LookOrder, PixelOrder, PlayOrder};
use super::{admin, letters};
use crate::Trouble;
use crate::inbox::{Handled, Outcome, Said, Turn};

const SKIP_CHOICES: i64 = 8;
const NAME_CHARS: usize = 32;

pub async fn hear(
    turn: Turn<'_>,
    said: &Said,
    by: &User,
    order: &PixelOrder,
) -> Result<Option<Handled>, Trouble> {
    let (group, game) = (turn.chat.id, turn.game(turn.chat.id).await?);
    let is_surely_ours =
        said.addressee.is_some() || matches!(order, PixelOrder::Play(PlayOrder::Guess(_)));
    let handled = match order {
        PixelOrder::Admin(order) => admin::hear(turn, said, by.id, order, &game).await,
        _ if !game.is_on() && is_surely_ours => Err(Obstacle::Off.into()),
        _ if !game.is_on() => return Ok(None),
        PixelOrder::Look(order) => {
            turn.finish(turn.answer_with(said, look(turn, &game, by, *order).await?)).await
        }
        PixelOrder::Private(order) => {
            let link = || buttons::link(group, Some(*order));
            turn.reply(said, |lang| {
                Wording::from(t::in_private(lang)).button(t::open_private(lang), link())
            })
            .await
        }
        PixelOrder::Play(_) if turn.cue(said).venue != game.venue() => {
            turn.reply(said, t::elsewhere).await
        }
        PixelOrder::Play(order) => play(turn, said, by, order, &game).await,
    };
    handled.map(Some)
}

/// In private it is headed by the group's name.
pub async fn look(
    turn: Turn<'_>,
    game: &PixelGame,
    by: &User,
    order: LookOrder,
) -> Result<Post, Trouble> {
    let mut tables = Vec::new();
    for period in Period::ALL.into_iter().filter(|_| order == LookOrder::Leaderboard) {
        let since = game.schedule().start_of(period, turn.bot.now());
        tables
            .push((period, scores::leaders(turn.bot.database(), game.venue().chat, since).await?));
    }
    let heading = if turn.chat.id.is_group() { String::new() } else { bold(game.group()) + "\n" };
    Ok(Post::new(|lang| {
        let body = match order {
            LookOrder::Balance => standing::balance(lang, game, by),
            LookOrder::Leaderboard => standing::leaderboard(lang, &tables),
            LookOrder::Achievements => standing::achievements(lang, game, by),
        };
        format!("{heading}{body}")
    }))
}

async fn play(
    turn: Turn<'_>,
    said: &Said,
    by: &User,
    order: &PlayOrder,
    game: &PixelGame,
) -> Outcome {
    let (cue, player) = (turn.cue(said), by.clone());
    let command = match order {
        PlayOrder::Guess(text) => {
            judge::load().await;
            let fits = Some(game.titles().iter().any(|title| judge::names_title(title, text)));
            Command::Guess { by: player, text: text.clone(), fits, sent_at: said.sent_at, cue }
        }
        PlayOrder::Pass => Command::Pass { by: player, cue },
        &PlayOrder::Bounty(Some(amount)) => Command::Bounty { by: player, amount, cue },
        PlayOrder::Bounty(None) => return turn.reply(said, t::bounty_usage).await,
        PlayOrder::Status => return turn.finish(turn.answer_with(said, status(turn, game))).await,
        PlayOrder::Correct(name) => return correct(turn, said, by, name, game).await,
        PlayOrder::Skip(name) => return skip(turn, said, by, name, game).await,
    };
    turn.play(turn.chat.id, command, Vec::new()).await
}

fn status(turn: Turn, game: &PixelGame) -> Post {
    let group = turn.chat.id;
    match game.status(turn.bot.now()) {
        Status::Playing(picture) => letters::picture_post(&picture, None),
        Status::Open => Post::new(|lang| with_start(t::turn_is_open(lang), lang, group)),
        Status::Turn { holder, left_ms } => {
            Post::new(|lang| with_start(t::turn(lang, &holder, left_ms), lang, group))
        }
        Status::Drafting(creator) => Post::new(|lang| t::drafting(lang, bold(&creator.name))),
        Status::Voting { left_ms } => Post::new(|lang| t::voting(lang, span(lang, left_ms))),
    }
}

enum Named {
    Nobody,
    Player(User),
    /// The answer that says why it is no player.
    Refused(Box<Post>),
}

/// By a username, by a mention, or else by a reply.
async fn whom(turn: Turn<'_>, said: &Said, typed: &str) -> Result<Named, Trouble> {
    let username = typed.split_whitespace().next().unwrap_or_default();
    let username = username.trim_start_matches('@').trim_end_matches(['.', ',', '!']);
    let refuse = |text: fn(Lang) -> &'static str| Ok(Named::Refused(Post::new(text).into()));
    let user = match (&said.mentioned, &said.replied_to) {
        (Some(user), _) => user.clone(),
        (None, Some(user)) if typed.is_empty() => user.clone(),
        _ if typed.is_empty() => return Ok(Named::Nobody),
        _ if username.eq_ignore_ascii_case(&turn.bot.username) => return refuse(t::not_me),
        _ => match people::by_username(turn.bot.database(), username).await? {
            Some(user) => user,
            None => return refuse(t::unknown_player),
        },
    };
    Ok(match turn.standing_in(turn.chat.id, user.id).await? {
        standing if standing.is_absent() => {
            Named::Refused(Post::new(|lang| t::not_in_group(lang, bold(&user.name))).into())
        }
        _ => Named::Player(user),
    })
}

async fn correct(turn: Turn<'_>, said: &Said, by: &User, name: &str, game: &PixelGame) -> Outcome {
    let (group, ballot) = (turn.chat.id, game.corrections(by.id)?);
    let answer = match whom(turn, said, name).await? {
        Named::Player(winner) => {
            return turn
                .play(group, Command::Correct { by: by.id, round: None, winner }, Vec::new())
                .await;
        }
        Named::Refused(answer) => *answer,
        Named::Nobody => Post::new(|lang| {
            let mut buttons = buttons::for_guesses(group, &ballot, Act::Correct);
            buttons.push(Tap(group, 0, Act::Close(by.id)).row(t::cancel(lang)));
            Wording { html: t::whose_guess(lang).into(), buttons }
        }),
    };
    turn.finish(turn.answer_with(said, answer)).await
}

async fn skip(turn: Turn<'_>, said: &Said, by: &User, name: &str, game: &PixelGame) -> Outcome {
    let (group, (number, holds_it)) = (turn.chat.id, game.skippable(by.id)?);
    let to = match whom(turn, said, name).await? {
        Named::Player(user) => Some(user),
        Named::Refused(answer) => return turn.finish(turn.answer_with(said, *answer)).await,
        Named::Nobody if !holds_it => None,
        Named::Nobody => {
            let others =
                groups::recent_members(turn.bot.database(), group, by.id, SKIP_CHOICES).await?;
            let row = |user: &User| {
                Tap(group, number, Act::Skip(Some(user.id))).row(shortened(&user.name, NAME_CHARS))
            };
            let menu = |lang| {
                let mut buttons =
                    vec![Tap(group, number, Act::Skip(None)).row(t::open_to_all(lang))];
                buttons.extend(others.iter().map(row));
                buttons.push(Tap(group, 0, Act::Close(by.id)).row(t::cancel(lang)));
                Wording { html: t::skip_menu(lang).into(), buttons }
            };
            return turn.reply(said, menu).await;
        }
    };
    let answer =
        turn.answer(said, |lang| with_start(t::turn_given(lang, to.as_ref()), lang, group));
    turn.play(group, Command::Skip { by: by.id, turn: None, to }, answer).await
}
