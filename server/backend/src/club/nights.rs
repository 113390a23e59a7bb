//! Creating a game, alone or as a club's night, and changing a night that has a date.

use stihia_shared::account::{Caller, UserId};
use stihia_shared::club::ClubError;
use stihia_shared::club::dates::{When, ahead};
use stihia_shared::club::schedule::{BookedQuiz, Booking, Command, Schedule};
use stihia_shared::quiz::content::Programme;
use stihia_shared::quiz::game::{Action, Setup};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::wire::{CreatedGame, Phase};
use stihia_shared::refusal::{Fault, Problem, Refusal};
use stihia_shared::{Done, Millis};

use super::store::Club;
use crate::ids::is_id;
use crate::storage::{Statement, StorageError};
use crate::{Backend, Call};

const NEEDS_CLUB: Problem = Problem::Unfit {
    ru: "дата бывает только у игры клуба",
    en: "only a club's game can have a date",
};
const NEEDS_DATE: Problem = Problem::Unfit {
    ru: "еженедельному вечеру нужна дата",
    en: "a weekly night needs a date",
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub starts_at: Millis,
    pub is_weekly: bool,
}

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
    async fn order_game(&self, game: &str, by: Caller, action: Action) -> Result<(), Refusal> {
        match self.in_quiz(game, by, Some(action), |_, _, _| Ok(())).await {
            Err(Refusal::WrongPhase) => Err(ClubError::NightHasBegun.into()),
            // The night has no quiz yet.
            Err(Refusal::NoSuchGame) => Ok(()),
            ordered => ordered,
        }
    }
}

impl Call {
    pub async fn create_game(
        &self,
        quiz_id: String,
        rules: Option<RulesChoice>,
        club: Option<String>,
        starts_at: Option<When>,
        weekly: Option<bool>,
    ) -> Result<CreatedGame, Refusal> {
        let (backend, by, is_weekly) = (&self.backend, self.host().await?, weekly == Some(true));
        let club = match (club, &starts_at) {
            (_, None) if is_weekly => return Err(Fault::new("starts_at", NEEDS_DATE).into()),
            (None, Some(_)) => return Err(Fault::new("club", NEEDS_CLUB).into()),
            (None, None) => None,
            (Some(club), _) => Some(backend.club_of_host(&club, by.id).await?),
        };
        let booked_at = club.as_ref().filter(|_| starts_at.is_some()).map(|it| &*it.id);
        let setup = self
            .night_setup(backend.accounts.user(by.id).await?, &quiz_id, rules, booked_at)
            .await?;
        let Some(club) = club else { return self.open_game(setup, &[]).await };
        let starts_at = starts_at
            .map(|it| it.resolve("starts_at", &club.zone, setup.created_at))
            .transpose()?;
        let date = starts_at.map(|starts_at| Date { starts_at, is_weekly });
        self.open_night(&club, Setup { venue: club.venue, ..setup }, date, Vec::new()).await
    }

    /// `extra` is written with the last step.
    pub(super) async fn open_night(
        &self,
        club: &Club,
        setup: Setup,
        date: Option<Date>,
        extra: Vec<Statement>,
    ) -> Result<CreatedGame, Refusal> {
        let (backend, setup) = (&self.backend, Setup { club: Some(club.id.clone()), ..setup });
        let Some(Date { starts_at, is_weekly }) = date else {
            return self.open_game(setup, &extra).await;
        };
        ahead(starts_at, setup.created_at).map_err(|it| Fault::new("starts_at", it.problem()))?;
        backend.unlist_ended().await?;
        backend.in_schedule(&club.id, move |it| Ok(it.vacancy_at(starts_at).map(drop)?)).await?;
        self.book(club, setup, Date { starts_at, is_weekly }, Command::Book, extra).await
    }

    /// Opens the game, and puts it on the schedule with `command`.
    async fn book(
        &self,
        club: &Club,
        setup: Setup,
        Date { starts_at, is_weekly }: Date,
        command: impl FnOnce(Booking) -> Command,
        extra: Vec<Statement>,
    ) -> Result<CreatedGame, Refusal> {
        let (title, question_count) = (setup.quiz.title.clone(), setup.quiz.scored_count());
        let (backend, host, venue) = (&self.backend, setup.host.id, setup.venue);
        let created = self.open_game(Setup { starts_at: Some(starts_at), ..setup }, &[]).await?;
        let quiz = BookedQuiz { title, code: created.code.clone(), question_count };
        let booking =
            Booking { game: created.game.clone(), starts_at, quiz, host, venue, is_weekly };
        if let Err(refusal) = backend.change_schedule(&club.id, command(booking), extra).await {
            // Nobody has heard of the game.
            backend
                .order_game(&created.game, Caller { id: host, staff: false }, Action::CallOff)
                .await?;
            return Err(refusal);
        }
        Ok(created)
    }

    /// The night gets a new game, whose host is the caller.
    pub async fn swap_quiz(&self, game: String, quiz_id: String) -> Result<CreatedGame, Refusal> {
        let (backend, (club, _), by) =
            (&self.backend, self.hosted_night(&game).await?, self.host().await?);
        if backend.in_quiz(&game, by, None, |it, _, _| Ok(it.phase())).await? != Phase::Waiting {
            return Err(ClubError::NightHasBegun.into());
        }
        let old = game.clone();
        let find = move |it: &Schedule| Ok(it.night(&old).map(|it| (it.starts_at, it.venue))?);
        let (starts_at, venue) = backend.in_schedule(&club.id, find).await?;
        let setup = self
            .night_setup(backend.accounts.user(by.id).await?, &quiz_id, None, Some(&club.id))
            .await?;
        let setup = Setup { club: Some(club.id.clone()), venue, ..setup };
        let swap = |booking| Command::Swap { game: game.clone(), booking };
        let created =
            self.book(&club, setup, Date { starts_at, is_weekly: false }, swap, Vec::new()).await?;
        backend.order_game(&game, by, Action::CallOff).await.map(|()| created)
    }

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

    async fn hosted_night(&self, game: &str) -> Result<(Club, Caller), Refusal> {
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
