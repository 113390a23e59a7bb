//! What a quiz brings to the island: gold, and the result of an event's teams. A quiz leaves a row in
//! the transaction of its end, so a crash loses neither.

use std::sync::Arc;

use stihia_shared::account::UserId;
use stihia_shared::arena::{Command, Placing};
use stihia_shared::quiz::game::PODIUM;
use stihia_shared::refusal::Refusal;

use super::ROOM;
use crate::Backend;
use crate::storage::{Signal, Statement, StorageError};

/// What to write after a quiz's ending. With no island there is no character to pay.
pub fn note_quiz(game: &str) -> Statement {
    Statement::new(
        "INSERT INTO arena_dues SELECT room_id FROM endings
         WHERE room_id = $1 AND aborted = 0 AND EXISTS (SELECT 1 FROM rooms WHERE id = $2)",
    )
    .text(game)
    .text(ROOM)
    .signalling(Signal::QuizEnded)
}

impl Backend {
    async fn payouts(&self) -> Result<Vec<(String, usize, Vec<Placing>)>, StorageError> {
        let pool = self.database.pool();
        let query = sqlx::query_as(
            "SELECT endings.room_id, player_count FROM arena_dues
             JOIN endings ON endings.room_id = arena_dues.room_id ORDER BY ended_at",
        );
        let (games, mut payouts): (Vec<(String, i64)>, _) =
            (query.fetch_all(pool).await?, Vec::new());
        for (game, players) in games {
            // Someone who answered nothing is not paid for the podium.
            let query = sqlx::query_as(
                "SELECT user_id, CASE was_idle WHEN 0 THEN place ELSE $2 END FROM seats WHERE room_id = $1 AND place IS NOT NULL",
            );
            let seats: Vec<(i64, i64)> =
                query.bind(&game).bind(players.max(PODIUM as i64 + 1)).fetch_all(pool).await?;
            let placing = |(user, place)| Placing { user: UserId(user), rank: place as usize };
            // Where guests earn nothing, they do not make a game large enough to pay either.
            let members = seats.iter().filter(|&&(user, _)| !UserId(user).is_guest()).count();
            let players = if self.config.bot_token.is_some() { members } else { players as usize };
            payouts.push((game, players, seats.into_iter().map(placing).collect()));
        }
        Ok(payouts)
    }

    /// One that fails holds up no other.
    pub(super) async fn pay_all(self: Arc<Self>) -> Result<(), Refusal> {
        let mut outcome = Ok(());
        for (game, players, placings) in self.payouts().await? {
            outcome = outcome.and(self.pay_out(game, players, placings).await);
        }
        outcome
    }

    async fn pay_out(
        &self,
        game: String,
        players: usize,
        mut placings: Vec<Placing>,
    ) -> Result<(), Refusal> {
        let settle = Statement::new("DELETE FROM arena_dues WHERE room_id = $1").text(&game);
        let result = self.quizzes.call(&game, |it| Ok(it.game().team_result())).await?;
        self.on_island(vec![settle], move |timeline| {
            if let Some(result) = result {
                timeline.apply(Command::QuizHeld { game: game.clone(), result: result.into() })?;
            }
            placings.retain(|placing| timeline.game().has_character(placing.user));
            timeline.apply(Command::QuizEnded { game, players, placings })
        })
        .await
    }
}
