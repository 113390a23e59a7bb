//! The groups in which a private message's sender plays.

use stihia_backend::pixel::groups;
use stihia_shared::account::UserId;
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::{PixelError, PixelGame};

use crate::BotError;
use crate::member::MemberStatus;
use crate::update::UpdateContext;

/// A game, with the sender's standing in its group.
pub struct Membership {
    pub game: PixelGame,
    pub is_admin: bool,
}

impl UpdateContext<'_> {
    /// `None` unless the group plays Pixel and Telegram says that this user is in it.
    pub(super) async fn membership(
        self,
        group: ChatId,
        user: UserId,
    ) -> Result<Option<Membership>, BotError> {
        if groups::title(self.bot.database(), group).await?.is_none() {
            return Ok(None);
        }
        let (game, standing) = (self.game(group).await?, self.standing_in(group, user).await?);
        let is_admin = matches!(standing, MemberStatus::Administrator { .. });
        // Then having been seen in the group is all that there is to go by.
        let is_in = match standing {
            MemberStatus::Hidden => {
                groups::of(self.bot.database(), user).await?.iter().any(|it| it.chat == group)
            }
            standing => !standing.is_absent(),
        };
        Ok((game.is_on() && is_in).then_some(Membership { game, is_admin }))
    }

    pub(super) async fn memberships(self, user: UserId) -> Result<Vec<Membership>, BotError> {
        let mut memberships = Vec::new();
        for group in groups::of(self.bot.database(), user).await? {
            memberships.extend(self.membership(group.chat, user).await?);
        }
        Ok(memberships)
    }

    /// The group for which this user is setting a round up.
    pub(super) async fn drafting_for(self, user: UserId) -> Result<Option<ChatId>, BotError> {
        for group in groups::of(self.bot.database(), user).await? {
            if self
                .bot
                .games
                .pixel
                .rooms
                .view(group.chat, move |game| game.draft_of(user).is_some())
                .await?
            {
                return Ok(Some(group.chat));
            }
        }
        Ok(None)
    }
}

/// The games that allow something. If none does, the most telling reason.
pub fn those_that<T>(
    memberships: &[Membership],
    check: impl Fn(&PixelGame) -> Result<T, PixelError>,
) -> Result<Vec<(&PixelGame, T)>, PixelError> {
    let (mut allowed, mut error) = (Vec::new(), PixelError::NoRound);
    for Membership { game, .. } in memberships.iter().rev() {
        match check(game) {
            Ok(value) => allowed.insert(0, (game, value)),
            Err(PixelError::NoRound) => {}
            Err(other) => error = other,
        }
    }
    if allowed.is_empty() { Err(error) } else { Ok(allowed) }
}
