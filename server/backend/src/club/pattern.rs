//! A booked night is set up as the club's last one was, so that nobody types the tables in each week.

use stihia_shared::account::{Caller, User};
use stihia_shared::quiz::game::{Pattern, Setup};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::refusal::Refusal;

use crate::storage::StorageError;
use crate::{Backend, Call};

impl Call {
    /// `booked_at` is the club, for a night that has a date.
    pub(super) async fn night_setup(
        &self,
        host: User,
        quiz_id: &str,
        rules: Option<RulesChoice>,
        booked_at: Option<&str>,
    ) -> Result<Setup, Refusal> {
        let pattern = match booked_at {
            Some(club) => {
                self.backend.last_pattern(club, Caller { id: host.id, staff: false }).await?
            }
            None => None,
        };
        let mut setup =
            self.new_setup(host, quiz_id, rules.or(pattern.as_ref().map(|it| it.rules))).await?;
        pattern.into_iter().for_each(|it| it.apply(&mut setup));
        Ok(setup)
    }
}

impl Backend {
    /// A game that can no longer be read is no reason to refuse the next.
    async fn last_pattern(&self, club: &str, by: Caller) -> Result<Option<Pattern>, StorageError> {
        let query = sqlx::query_scalar::<_, String>(
            "SELECT room_id FROM nights WHERE club_id = $1 AND counts = 1 AND season IS NOT NULL ORDER BY ended_at DESC LIMIT 1",
        );
        let Some(last) = query.bind(club).fetch_optional(self.database.pool()).await? else {
            return Ok(None);
        };
        Ok(self.in_quiz(&last, by, None, |game, _, _| Ok(game.pattern())).await.ok())
    }
}
