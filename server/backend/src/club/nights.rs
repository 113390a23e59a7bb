//! Finding and changing a night that has a date.

use stihia_shared::Done;
use stihia_shared::account::{Caller, UserId};
use stihia_shared::club::ClubError;
use stihia_shared::club::dates::When;
use stihia_shared::club::schedule::{Command, Schedule};
use stihia_shared::quiz::game::Action;
use stihia_shared::refusal::Refusal;

use super::store::Club;
use crate::ids::is_id;
use crate::storage::StorageError;
use crate::{Backend, Call};

impl Backend {
    pub(super) async fn club_of_night(&self, game: &str) -> Result<Option<String>, StorageError> {
        let query = sqlx::query_scalar("SELECT club_id FROM nights WHERE room_id = $1").bind(game);
        Ok(query.fetch_optional(self.database.pool()).await?)
    }

    /// A night with no quiz is only on its schedule, so it is looked for in the user's own clubs.
    async fn club_with_night(&self, game: &str, user: UserId) -> Result<String, Refusal> {
        self.unlist_ended().await?;
        if !is_id(game) {
            return Err(ClubError::NoSuchNight.into());
        }
        if let Some(club) = self.club_of_night(game).await? {
            return Ok(club);
        }
        for club in self.clubs_of(user).await? {
            let game = game.to_owned();
            if self.in_schedule(&club, move |it| Ok(it.night(&game).is_ok())).await? {
                return Ok(club);
            }
        }
        Err(ClubError::NoSuchNight.into())
    }

    /// Cancels the nights that someone who is being removed would host. One that has begun plays on.
    pub(super) async fn cancel_nights_of(&self, club: &str, host: UserId) -> Result<(), Refusal> {
        let hosted = move |schedule: &Schedule| {
            let nights =
                schedule.nights().iter().filter(|it| it.host == Some(host) && it.quiz.is_some());
            Ok(Vec::from_iter(nights.map(|it| it.game.clone())))
        };
        for game in self.in_schedule(club, hosted).await? {
            match self.order_game(&game, Caller { id: host, staff: false }, Action::CallOff).await {
                Err(refusal) if refusal.as_game_error() == Some(&ClubError::NightHasBegun) => {}
                ordered => ordered?,
            }
        }
        Ok(())
    }

    /// For a move that only a club can make, and only on a game that has not begun.
    pub(super) async fn order_game(
        &self,
        game: &str,
        by: Caller,
        action: Action,
    ) -> Result<(), Refusal> {
        match self.in_quiz(game, by, Some(action), |_, _, _| Ok(())).await {
            Err(Refusal::WrongPhase) => Err(ClubError::NightHasBegun.into()),
            // The night has no quiz yet.
            Err(Refusal::NoSuchGame) => Ok(()),
            ordered => ordered,
        }
    }
}

impl Call {
    /// Makes one of a club's hosts a co-host of its night, so that it need not wait for whoever booked it.
    pub async fn stand_in(&self, game: String) -> Result<Done, Refusal> {
        let (_, by) = self.hosted_night(&game).await?;
        let assist = Action::Assist { name: self.backend.accounts.user(by.id).await?.name };
        self.backend.in_quiz(&game, by, Some(assist), |_, _, _| Ok(Done {})).await
    }

    pub async fn set_going(&self, game: String, on: bool) -> Result<Done, Refusal> {
        let (backend, user) = (&self.backend, self.caller().await?.id);
        let (club, _) =
            backend.club_of_member(&backend.club_with_night(&game, user).await?, user).await?;
        backend
            .change_schedule(&club.id, Command::Going { game, user, on }, Vec::new())
            .await
            .map(|()| Done {})
    }

    pub(super) async fn hosted_night(&self, game: &str) -> Result<(Club, Caller), Refusal> {
        let (backend, by) = (&self.backend, self.caller().await?);
        let (club, game) = (
            backend.club_of_host(&backend.club_with_night(game, by.id).await?, by.id).await?,
            game.to_owned(),
        );
        backend.in_schedule(&club.id, move |it| Ok(it.night(&game).map(drop)?)).await?;
        Ok((club, by))
    }

    /// Of a weekly night it moves only this week's.
    pub async fn move_night(&self, game: String, starts_at: When) -> Result<Done, Refusal> {
        let (backend, (club, by)) = (&self.backend, self.hosted_night(&game).await?);
        let starts_at = starts_at.resolve("starts_at", &club.zone, backend.config.clock.now())?;
        let moved = game.clone();
        backend.in_schedule(&club.id, move |it| Ok(it.check_move(&moved, starts_at)?)).await?;
        backend.order_game(&game, by, Action::Postpone { starts_at }).await?;
        backend
            .change_schedule(&club.id, Command::Move { game, starts_at }, Vec::new())
            .await
            .map(|()| Done {})
    }

    /// Of a weekly night it cancels only this week's.
    pub async fn cancel_night(&self, game: String) -> Result<Done, Refusal> {
        let (backend, (club, by)) = (&self.backend, self.hosted_night(&game).await?);
        backend.order_game(&game, by, Action::CallOff).await?;
        backend
            .change_schedule(&club.id, Command::End { game, was_played: false }, Vec::new())
            .await
            .map(|()| Done {})
    }

    pub async fn set_weekly(&self, game: String, on: bool) -> Result<Done, Refusal> {
        let (club, _) = self.hosted_night(&game).await?;
        self.backend
            .change_schedule(&club.id, Command::Weekly { game, on }, Vec::new())
            .await
            .map(|()| Done {})
    }

    pub async fn open_doors(&self, game: String) -> Result<Done, Refusal> {
        let (club, _) = self.hosted_night(&game).await?;
        self.backend
            .change_schedule(&club.id, Command::Open { game }, Vec::new())
            .await
            .map(|()| Done {})
    }
}
