//! Pixel in the private chat, where a message may concern any of its sender's groups.

use stihia_backend::pixel::groups;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{Post, Wording};
use stihia_shared::account::User;
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::text::{pixels, private as t};
use stihia_shared::pixel::{Command, PixelGame, ShopOffers, Stoppable};
use stihia_shared::text::Lang;
use stihia_shared::text::markup::bold;

use super::buttons::{self, Act, Tap};
use super::membership::{Membership, those_that};
use super::request::{PixelRequest, PrivateRequest};
use super::{group, set_up};
use crate::BotError;
use crate::update::{Handled, HandlerResult, Input, Said, UpdateContext};

/// `None` unless it is a picture, a title for a round that is being set up, or a link from a group.
pub async fn intercept(
    cx: UpdateContext<'_>,
    said: &Said,
    by: &User,
) -> Result<Option<Handled>, BotError> {
    let handled = match &said.input {
        Input::File(Some(file)) => set_up::take_picture(cx, said, by, file).await,
        // A title can look like a game's code, and only a command begins with a slash.
        Input::File(None) | Input::Text(_) if !said.text.starts_with('/') => {
            let Some(group) = cx.drafting_for(by.id).await? else { return Ok(None) };
            if said.input == Input::File(None) {
                return cx.reply(said, t::not_a_picture).await.map(Some);
            }
            let text = Some(said.text.clone());
            cx.play(group, Command::Supply { by: by.clone(), shots: Vec::new(), text }, Vec::new())
                .await
        }
        Input::Command { name, argument } if name == "start" => {
            let Some((group, request)) = buttons::read_link(argument) else { return Ok(None) };
            follow_link(cx, said, by, group, request).await
        }
        _ => return Ok(None),
    };
    handled.map(Some)
}

async fn follow_link(
    cx: UpdateContext<'_>,
    said: &Said,
    by: &User,
    group: ChatId,
    request: Option<PrivateRequest>,
) -> HandlerResult {
    let Some(membership) = cx.membership(group, by.id).await? else {
        return cx.reply(said, t::no_group).await;
    };
    cx.bot.database().commit(vec![groups::see(by.id, group.0, None, cx.bot.now())]).await?;
    match request {
        Some(request) => {
            obey(cx, said, by, &PixelRequest::Private(request), vec![membership]).await
        }
        None => {
            membership.game.check_start(by.id)?;
            cx.reply(said, |lang| t::how_to_start(lang, bold(membership.game.group()))).await
        }
    }
}

/// Each group that has something to say gets a message of its own.
pub async fn obey(
    cx: UpdateContext<'_>,
    said: &Said,
    by: &User,
    request: &PixelRequest,
    memberships: Vec<Membership>,
) -> HandlerResult {
    if memberships.is_empty() {
        return cx.reply(said, t::no_group).await;
    }
    let mut posts = Vec::new();
    match request {
        PixelRequest::Private(PrivateRequest::NewGame) => {
            return set_up::new_game(cx, said, by, &memberships).await;
        }
        PixelRequest::Private(PrivateRequest::Shop) => {
            let open = those_that(&memberships, |game| game.shop_offers(by.id))?;
            posts.extend(
                open.iter().map(|(game, offered)| Post::new(|lang| shop(lang, game, offered))),
            );
        }
        PixelRequest::Private(PrivateRequest::Stop) => {
            for Membership { game, is_admin } in &memberships {
                let asked = game.stoppable(by.id).filter(|it| *is_admin || it.title.is_some());
                posts
                    .extend(asked.map(|asked| Post::new(|lang| stop_question(lang, game, &asked))));
            }
            posts.extend(posts.is_empty().then(|| Post::new(t::nothing_to_stop)));
        }
        PixelRequest::Look(request) => {
            for Membership { game, .. } in &memberships {
                posts.push(group::look(cx, game, by, *request).await?);
            }
        }
        PixelRequest::Admin(_) | PixelRequest::Play(_) => posts.push(Post::new(t::in_the_topic)),
    }
    let statements: Vec<Statement> =
        posts.into_iter().flat_map(|post| cx.answer_with(said, post)).collect();
    cx.finish(statements).await
}

pub fn shop(lang: Lang, game: &PixelGame, offered: &ShopOffers) -> Wording {
    let row = |&(item, price)| {
        let tap = Tap(game.venue().chat, offered.round, Act::Buy(item, price));
        tap.row(format!("{} · {}", item.name(lang), pixels(lang, price)))
    };
    Wording {
        html: offered.heading(lang, game.group()),
        buttons: offered.offers.iter().map(row).collect(),
    }
}

fn stop_question(lang: Lang, game: &PixelGame, asked: &Stoppable) -> Wording {
    let row = |act, label: &str| Tap(game.venue().chat, asked.round, act).row(label);
    let buttons = [
        Some(row(Act::Stop { reveal: false }, t::stop_yes(lang))),
        asked.running.then(|| row(Act::Stop { reveal: true }, t::stop_and_reveal(lang))),
        Some(row(Act::GoOn, t::stop_no(lang))),
    ];
    Wording {
        html: asked.question(lang, game.group()),
        buttons: buttons.into_iter().flatten().collect(),
    }
}
