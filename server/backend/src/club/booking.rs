//! Creating a game, alone or as a club's night.

use stihia_shared::Millis;
use stihia_shared::account::Caller;
use stihia_shared::club::ClubError;
use stihia_shared::club::dates::{When, ahead};
use stihia_shared::club::schedule::{BookedQuiz, Booking, Command, Schedule};
use stihia_shared::quiz::content::Programme;
use stihia_shared::quiz::game::{Action, Setup};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::wire::{CreatedGame, Phase};
use stihia_shared::refusal::{Fault, Problem, Refusal};

use super::store::Club;
use crate::Call;
use crate::storage::Statement;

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
}
