//! The calls of a club's page.

use stihia_shared::Done;
use stihia_shared::account::UserId;
use stihia_shared::daily::poll::Misfit;
use stihia_shared::daily::wire::{DailyView, PassedOver, Pool, PooledQuiz};
use stihia_shared::daily::{DailyError, read_hour, text as t, written_hour};
use stihia_shared::refusal::{Fault, Problem, Refusal};
use stihia_shared::text::markup::shortened;

use super::pool::Sorted;
use crate::club::Club;
use crate::storage::Statement;
use crate::{Backend, Call};

const LISTED: usize = 10;
const MAX_POOLED: usize = 50;
const EXCERPT_CHARS: usize = 80;

impl Backend {
    pub async fn daily_view(&self, club: &Club, user: UserId) -> Result<DailyView, Refusal> {
        let look = self.in_daily(
            club,
            move |it| Ok((it.game().hour(), it.game().streak(user), it.game().week())),
            Vec::new(),
        );
        let (hour, streak, week) = look.await?;
        Ok(DailyView {
            hour: hour.map(written_hour),
            streak,
            week: self.week_rows(&week[..week.len().min(LISTED)]).await?,
        })
    }
}

impl Call {
    pub async fn get_daily(&self, club: String) -> Result<DailyView, Refusal> {
        let user = self.caller().await?.id;
        self.backend.daily_view(&self.backend.club_of_member(&club, user).await?.0, user).await
    }

    /// With no `hour` it is turned off.
    pub async fn set_daily(&self, club: String, hour: Option<String>) -> Result<Done, Refusal> {
        let minutes = hour.as_deref().map(read_hour).transpose()?;
        let club = self.backend.club_of_host(&club, self.caller().await?.id).await?;
        self.backend.set_daily_hour(&club, minutes).await.map(|()| Done {})
    }

    pub async fn get_pool(&self, club: String) -> Result<Pool, Refusal> {
        let user = self.caller().await?.id;
        self.pool_view(&self.backend.club_of_host(&club, user).await?, user).await
    }

    /// A host adds their own quizzes and the bundled ones, and can take out any.
    pub async fn pool_quiz(
        &self,
        club: String,
        quiz_id: String,
        on: bool,
    ) -> Result<Pool, Refusal> {
        let (backend, user) = (&self.backend, self.caller().await?.id);
        let club = backend.club_of_host(&club, user).await?;
        club.venue.ok_or(DailyError::NoChat)?;
        let statement = match on {
            false => Statement::new("DELETE FROM daily_pool WHERE club_id = $1 AND quiz_id = $2")
                .text(&club.id)
                .text(quiz_id),
            true if backend.pool(&club.id).await?.len() >= MAX_POOLED => {
                return Err(
                    Fault::new("quiz_id", Problem::Count { min: 0, max: MAX_POOLED }).into()
                );
            }
            true => {
                self.draft_of(user, &quiz_id).await?;
                let insert = "INSERT INTO daily_pool (club_id, quiz_id, added_by, added_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
                Statement::new(insert)
                    .text(&club.id)
                    .text(quiz_id)
                    .number(user.0)
                    .number(backend.config.clock.now())
            }
        };
        backend.database.commit(vec![statement]).await?;
        self.pool_view(&club, user).await
    }

    async fn pool_view(&self, club: &Club, user: UserId) -> Result<Pool, Refusal> {
        let lang = self.lang();
        let quiz = |Sorted { id, title, added_by, unused, played, passed_over }| {
            // Another host may well play this quiz one day.
            let passed = |(number, text, misfit): (usize, String, Option<Misfit>)| PassedOver {
                number,
                excerpt: if added_by == user {
                    shortened(&text, EXCERPT_CHARS)
                } else {
                    String::new()
                },
                misfit,
                reason: misfit.map_or(t::unfinished(lang).into(), |it| it.reason(lang)),
            };
            PooledQuiz {
                id,
                title,
                left: unused.len(),
                played,
                passed_over: passed_over.into_iter().map(passed).collect(),
            }
        };
        let quizzes = Vec::from_iter(self.backend.pool(&club.id).await?.into_iter().map(quiz));
        Ok(Pool { left: quizzes.iter().map(|it| it.left).sum(), quizzes })
    }
}
