//! Pixel in the private chat, where a message may concern any of its sender's groups.

use stihia_backend::pixel::groups;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{Post, Wording};
use stihia_shared::account::{User, UserId};
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::text::{pixels, private as t};
use stihia_shared::pixel::{Command, Obstacle, PixelGame, Shelf, Stoppable};
use stihia_shared::text::Lang;
use stihia_shared::text::markup::bold;

use super::buttons::{self, Act, Tap};
use super::order::{PixelOrder, PrivateOrder};
use super::{group, set_up};
use crate::Trouble;
use crate::inbox::{Handled, Order, Outcome, Said, Turn};
use crate::member::Standing;

/// A game, with the sender's standing in its group.
pub struct Membership {
    pub game: PixelGame,
    pub is_admin: bool,
}

impl Turn<'_> {
    /// `None` unless the group plays Pixel and Telegram says that this user is in it.
    pub(super) async fn membership(
        self,
        group: ChatId,
        user: UserId,
    ) -> Result<Option<Membership>, Trouble> {
        if groups::title(self.bot.database(), group).await?.is_none() {
            return Ok(None);
        }
        let (game, standing) = (self.game(group).await?, self.standing_in(group, user).await?);
        let is_admin = matches!(standing, Standing::Administrator { .. });
        // Then having been seen in the group is all that there is to go by.
        let is_in = match standing {
            Standing::Hidden => {
                groups::of(self.bot.database(), user).await?.iter().any(|it| it.chat == group)
            }
            standing => !standing.is_absent(),
        };
        Ok((game.is_on() && is_in).then_some(Membership { game, is_admin }))
    }

    pub(super) async fn memberships(self, user: UserId) -> Result<Vec<Membership>, Trouble> {
        let mut memberships = Vec::new();
        for group in groups::of(self.bot.database(), user).await? {
            memberships.extend(self.membership(group.chat, user).await?);
        }
        Ok(memberships)
    }

    /// The group for which this user is setting a round up.
    pub(super) async fn drafting_for(self, user: UserId) -> Result<Option<ChatId>, Trouble> {
        for group in groups::of(self.bot.database(), user).await? {
            if self.bot.pixel.view(group.chat, move |game| game.draft_of(user).is_some()).await? {
                return Ok(Some(group.chat));
            }
        }
        Ok(None)
    }
}

pub async fn hear(turn: Turn<'_>, said: &Said, by: &User) -> Result<Option<Handled>, Trouble> {
    let handled = match &said.order {
        Order::File(Some(file)) => set_up::take_picture(turn, said, by, file).await,
        // A title can look like a game's code, and only a command begins with a slash.
        Order::File(None) | Order::Code(_) | Order::Unknown | Order::Group(_)
            if !said.text.starts_with('/') =>
        {
            let Some(group) = turn.drafting_for(by.id).await? else { return Ok(None) };
            if said.order == Order::File(None) {
                return turn.reply(said, t::not_a_picture).await.map(Some);
            }
            let text = Some(said.text.clone());
            turn.play(
                group,
                Command::Supply { by: by.clone(), shots: Vec::new(), text },
                Vec::new(),
            )
            .await
        }
        Order::Start(start) => {
            let Some((group, order)) = buttons::read_link(start) else { return Ok(None) };
            follow_link(turn, said, by, group, order).await
        }
        Order::Pixel(order) => obey(turn, said, by, order, turn.memberships(by.id).await?).await,
        _ => return Ok(None),
    };
    handled.map(Some)
}

async fn follow_link(
    turn: Turn<'_>,
    said: &Said,
    by: &User,
    group: ChatId,
    order: Option<PrivateOrder>,
) -> Outcome {
    let Some(membership) = turn.membership(group, by.id).await? else {
        return turn.reply(said, t::no_group).await;
    };
    turn.bot.database().commit(vec![groups::see(by.id, group.0, None, turn.bot.now())]).await?;
    match order {
        Some(order) => obey(turn, said, by, &PixelOrder::Private(order), vec![membership]).await,
        None => {
            membership.game.check_start(by.id)?;
            turn.reply(said, |lang| t::how_to_start(lang, bold(membership.game.group()))).await
        }
    }
}

/// Each group that has something to say gets a message of its own.
async fn obey(
    turn: Turn<'_>,
    said: &Said,
    by: &User,
    order: &PixelOrder,
    memberships: Vec<Membership>,
) -> Outcome {
    if memberships.is_empty() {
        return turn.reply(said, t::no_group).await;
    }
    let mut posts = Vec::new();
    match order {
        PixelOrder::Private(PrivateOrder::NewGame) => {
            return set_up::new_game(turn, said, by, &memberships).await;
        }
        PixelOrder::Private(PrivateOrder::Shop) => {
            let open = those_that(&memberships, |game| game.shelf(by.id))?;
            posts
                .extend(open.iter().map(|(game, shelf)| Post::new(|lang| shop(lang, game, shelf))));
        }
        PixelOrder::Private(PrivateOrder::Stop) => {
            for Membership { game, is_admin } in &memberships {
                let asked = game.stoppable(by.id).filter(|it| *is_admin || it.title.is_some());
                posts
                    .extend(asked.map(|asked| Post::new(|lang| stop_question(lang, game, &asked))));
            }
            posts.extend(posts.is_empty().then(|| Post::new(t::nothing_to_stop)));
        }
        PixelOrder::Look(order) => {
            for Membership { game, .. } in &memberships {
                posts.push(group::look(turn, game, by, *order).await?);
            }
        }
        PixelOrder::Admin(_) | PixelOrder::Play(_) => posts.push(Post::new(t::in_the_topic)),
    }
    let statements: Vec<Statement> =
        posts.into_iter().flat_map(|post| turn.answer_with(said, post)).collect();
    turn.finish(statements).await
}

/// The games that allow something. If none does, the most telling reason.
pub fn those_that<T>(
    memberships: &[Membership],
    check: impl Fn(&PixelGame) -> Result<T, Obstacle>,
) -> Result<Vec<(&PixelGame, T)>, Obstacle> {
    let (mut allowed, mut obstacle) = (Vec::new(), Obstacle::NoRound);
    for Membership { game, .. } in memberships.iter().rev() {
        match check(game) {
            Ok(value) => allowed.insert(0, (game, value)),
            Err(Obstacle::NoRound) => {}
            Err(other) => obstacle = other,
        }
    }
    if allowed.is_empty() { Err(obstacle) } else { Ok(allowed) }
}

pub fn shop(lang: Lang, game: &PixelGame, shelf: &Shelf) -> Wording {
    let row = |&(item, price)| {
        let tap = Tap(game.venue().chat, shelf.round, Act::Buy(item, price));
        tap.row(format!("{} · {}", item.name(lang), pixels(lang, price)))
    };
    Wording {
        html: shelf.heading(lang, game.group()),
        buttons: shelf.offers.iter().map(row).collect(),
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
