//! What the bot asks of a group's club. Whoever acts in the group may be its member, and may never
//! have opened the app.

use stihia_shared::account::{User, UserId};
use stihia_shared::chat::{ChatId, Venue};
use stihia_shared::club::schedule::Command;
use stihia_shared::club::{ClubError, DEFAULT_ZONE, MAX_CLUB_NAME_CHARS};
use stihia_shared::input::tidy;
use stihia_shared::quiz::game::Setup;
use stihia_shared::quiz::wire::CreatedGame;
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;

use super::booking::Date;
use super::store::{Club, Lookup};
use crate::storage::Statement;
use crate::{Backend, Call};

impl Backend {
    /// The group's club, which is founded now if there is none, with its admins as they are now.
    pub async fn open_group_club(
        &self,
        venue: Venue,
        title: &str,
        lang: Lang,
    ) -> Result<Club, Refusal> {
        if self.find_club(Lookup::Chat(venue.chat)).await?.is_none() {
            let name = tidy(title).chars().take(MAX_CLUB_NAME_CHARS).collect();
            match self
                .found_club(&Club::new(name, DEFAULT_ZONE.into(), Some(venue)), None, lang)
                .await
            {
                Err(error) if error.is_duplicate() => {}
                founded => founded?,
            }
        }
        let club = self.group_club(venue.chat).await?;
        self.read_admins(&club).await?;
        Ok(club)
    }

    pub async fn group_club(&self, chat: ChatId) -> Result<Club, Refusal> {
        Ok(self.find_club(Lookup::Chat(chat)).await?.ok_or(ClubError::NoSuchNight)?)
    }

    pub async fn hosts_club(&self, club: &Club, person: UserId) -> Result<bool, Refusal> {
        Ok(self.standing_in(&club.id, self.account_of(person).await?).await?.is_host())
    }

    /// Returns their account.
    pub async fn meet_in_club(&self, club: &Club, person: &User) -> Result<UserId, Refusal> {
        let account = self.enrol(person).await?.id;
        self.admit_to_club(club, account).await.map(|()| account)
    }

    /// From now on the club writes in this topic, and keeps this zone.
    pub async fn settle_club(
        &self,
        club: &Club,
        venue: Venue,
        zone: Option<String>,
    ) -> Result<Club, Refusal> {
        let settled = Club {
            venue: Some(venue),
            zone: zone.unwrap_or_else(|| club.zone.clone()),
            ..club.clone()
        };
        if (settled.venue, &settled.zone) != (club.venue, &club.zone) {
            self.describe_club(&settled, Vec::new()).await?;
        }
        Ok(settled)
    }

    /// Writes `extra` with it.
    pub async fn press_going(
        &self,
        chat: ChatId,
        person: &User,
        game: &str,
        on: bool,
        extra: Vec<Statement>,
    ) -> Result<(), Refusal> {
        let club = self.group_club(chat).await?;
        let user = self.meet_in_club(&club, person).await?;
        self.change_schedule(&club.id, Command::Going { game: game.into(), user, on }, extra).await
    }
}

impl Call {
    /// A game of the group's club, stored together with `extra`.
    pub async fn create_game_in(
        &self,
        venue: Venue,
        host: &User,
        quiz_id: &str,
        date: Option<Date>,
        extra: Vec<Statement>,
    ) -> Result<CreatedGame, Refusal> {
        let (backend, by) = (&self.backend, self.host().await?);
        let club = backend.group_club(venue.chat).await?;
        if date.is_some() {
            backend.club_of_host(&club.id, by.id).await?;
        }
        let setup = self
            .night_setup(backend.enrol(host).await?.into(), quiz_id, None, date.map(|_| &*club.id))
            .await?;
        self.open_night(&club, Setup { venue: Some(venue), ..setup }, date, extra).await
    }
}
