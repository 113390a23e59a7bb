//! Pixel's commands in a group.

use stihia_backend::judge;
use stihia_backend::pixel::{groups, scores};
use stihia_backend::telegram::{Post, Wording, people};
use stihia_shared::account::User;
use stihia_shared::pixel::text::{round as t, standing};
use stihia_shared::pixel::{Command, Period, PixelError, PixelGame, Status};
use stihia_shared::text::Lang;
use stihia_shared::text::markup::{bold, shortened};
use stihia_shared::text::numbers::span;

use super::buttons::{self, Act, Tap, with_start};
use super::request::{LookRequest, PixelRequest, PlayRequest};
use super::{admin, outlet};
use crate::BotError;
use crate::update::{Handled, HandlerResult, Said, UpdateContext};

const SKIP_CHOICES: i64 = 8;
const NAME_CHARS: usize = 32;

pub async fn hear(
    cx: UpdateContext<'_>,
    said: &Said,
    by: &User,
    request: &PixelRequest,
) -> Result<Option<Handled>, BotError> {
    let (group, game) = (cx.chat.id, cx.game(cx.chat.id).await?);
    let is_surely_ours =
        said.addressee.is_some() || matches!(request, PixelRequest::Play(PlayRequest::Guess(_)));
    let handled = match request {
        PixelRequest::Admin(request) => admin::hear(cx, said, by.id, request, &game).await,
        _ if !game.is_on() && is_surely_ours => Err(PixelError::Off.into()),
        _ if !game.is_on() => return Ok(None),
        PixelRequest::Look(request) => {
            cx.finish(cx.answer_with(said, look(cx, &game, by, *request).await?)).await
        }
        PixelRequest::Private(request) => {
            let link = || buttons::link(group, Some(*request));
            cx.reply(said, |lang| {
                Wording::from(t::in_private(lang)).button(t::open_private(lang), link())
            })
            .await
        }
        PixelRequest::Play(_) if cx.cue(said).venue != game.venue() => {
            cx.reply(said, t::elsewhere).await
        }
        PixelRequest::Play(request) => play(cx, said, by, request, &game).await,
    };
    handled.map(Some)
}

/// In private it is headed by the group's name.
pub async fn look(
    cx: UpdateContext<'_>,
    game: &PixelGame,
    by: &User,
    request: LookRequest,
) -> Result<Post, BotError> {
    let mut tables = Vec::new();
    for period in Period::ALL.into_iter().filter(|_| request == LookRequest::Leaderboard) {
        let since = game.schedule().start_of(period, cx.bot.now());
        tables.push((period, scores::leaders(cx.bot.database(), game.venue().chat, since).await?));
    }
    let heading = if cx.chat.id.is_group() { String::new() } else { bold(game.group()) + "\n" };
    Ok(Post::new(|lang| {
        let body = match request {
            LookRequest::Balance => standing::balance(lang, game, by),
            LookRequest::Leaderboard => standing::leaderboard(lang, &tables),
            LookRequest::Achievements => standing::achievements(lang, game, by),
        };
        format!("{heading}{body}")
    }))
}

async fn play(
    cx: UpdateContext<'_>,
    said: &Said,
    by: &User,
    request: &PlayRequest,
    game: &PixelGame,
) -> HandlerResult {
    let (cue, player) = (cx.cue(said), by.clone());
    let command = match request {
        PlayRequest::Guess(text) => {
            judge::load().await;
            let fits = Some(game.titles().iter().any(|title| judge::names_title(title, text)));
            Command::Guess { by: player, text: text.clone(), fits, sent_at: said.sent_at, cue }
        }
        PlayRequest::Pass => Command::Pass { by: player, cue },
        &PlayRequest::Bounty(Some(amount)) => Command::Bounty { by: player, amount, cue },
        PlayRequest::Bounty(None) => return cx.reply(said, t::bounty_usage).await,
        PlayRequest::Status => return cx.finish(cx.answer_with(said, status(cx, game))).await,
        PlayRequest::Correct(name) => return correct(cx, said, by, name, game).await,
        PlayRequest::Skip(name) => return skip(cx, said, by, name, game).await,
    };
    cx.play(cx.chat.id, command, Vec::new()).await
}

fn status(cx: UpdateContext, game: &PixelGame) -> Post {
    let group = cx.chat.id;
    match game.status(cx.bot.now()) {
        Status::Playing(picture) => outlet::picture_post(&picture, None),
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
async fn whom(cx: UpdateContext<'_>, said: &Said, typed: &str) -> Result<Named, BotError> {
    let username = typed.split_whitespace().next().unwrap_or_default();
    let username = username.trim_start_matches('@').trim_end_matches(['.', ',', '!']);
    let refuse = |text: fn(Lang) -> &'static str| Ok(Named::Refused(Post::new(text).into()));
    let user = match (&said.mentioned, &said.replied_to) {
        (Some(user), _) => user.clone(),
        (None, Some(user)) if typed.is_empty() => user.clone(),
        _ if typed.is_empty() => return Ok(Named::Nobody),
        _ if username.eq_ignore_ascii_case(&cx.bot.username) => return refuse(t::not_me),
        _ => match people::by_username(cx.bot.database(), username).await? {
            Some(user) => user,
            None => return refuse(t::unknown_player),
        },
    };
    Ok(match cx.standing_in(cx.chat.id, user.id).await? {
        standing if standing.is_absent() => {
            Named::Refused(Post::new(|lang| t::not_in_group(lang, bold(&user.name))).into())
        }
        _ => Named::Player(user),
    })
}

async fn correct(
    cx: UpdateContext<'_>,
    said: &Said,
    by: &User,
    name: &str,
    game: &PixelGame,
) -> HandlerResult {
    let (group, ballot) = (cx.chat.id, game.corrections(by.id)?);
    let answer = match whom(cx, said, name).await? {
        Named::Player(winner) => {
            return cx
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
    cx.finish(cx.answer_with(said, answer)).await
}

async fn skip(
    cx: UpdateContext<'_>,
    said: &Said,
    by: &User,
    name: &str,
    game: &PixelGame,
) -> HandlerResult {
    let (group, (number, holds_it)) = (cx.chat.id, game.skippable(by.id)?);
    let to = match whom(cx, said, name).await? {
        Named::Player(user) => Some(user),
        Named::Refused(answer) => return cx.finish(cx.answer_with(said, *answer)).await,
        Named::Nobody if !holds_it => None,
        Named::Nobody => {
            let others =
                groups::recent_members(cx.bot.database(), group, by.id, SKIP_CHOICES).await?;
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
            return cx.reply(said, menu).await;
        }
    };
    let answer = cx.answer(said, |lang| with_start(t::turn_given(lang, to.as_ref()), lang, group));
    cx.play(group, Command::Skip { by: by.id, turn: None, to }, answer).await
}
