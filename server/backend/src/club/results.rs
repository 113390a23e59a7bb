//! What a club writes as one of its games opens and ends, and the work that this leaves for afterwards.

use std::sync::Arc;

use stihia_shared::Millis;
use stihia_shared::club::schedule::Command;
use stihia_shared::club::season::placed;
use stihia_shared::quiz::game::{QuizGame, Setup};
use stihia_shared::refusal::Refusal;

use super::members::enrol;
use super::questions;
use super::standings::outdate;
use crate::Backend;
use crate::storage::{Signal, Statement, StorageError};

/// Only a host's game counts by itself. Anyone in a group can start one, and could win it alone.
pub(super) fn open(club: &str, setup: &Setup) -> Vec<Statement> {
    let insert = Statement::new(
        "INSERT INTO nights (room_id, club_id, host_id, title, created_at, starts_at, counts)
         VALUES ($1, $2, $3, $4, $5, $6, CASE WHEN
            EXISTS (SELECT 1 FROM club_members WHERE club_id = $2 AND user_id = $3 AND role = 'host')
            OR EXISTS (SELECT 1 FROM club_admins JOIN users USING (telegram_id) WHERE club_id = $2 AND users.id = $3)
            THEN 1 ELSE 0 END)
         ON CONFLICT (room_id) DO UPDATE SET title = $4",
    );
    let insert = insert.text(&setup.id).text(club).number(setup.host.id.0).text(&setup.quiz.title);
    let touch = Statement::new("UPDATE clubs SET active_at = $1 WHERE id = $2 AND active_at < $1");
    let own = [
        touch.number(setup.created_at).text(club),
        insert.number(setup.created_at).number(setup.starts_at),
        enrol(club, setup.host.id, setup.created_at),
    ];
    own.into_iter().chain(questions::reserve(club, &setup.id, &setup.quiz)).collect()
}

pub(super) fn end(club: &str, id: &str, game: &QuizGame, now: Millis) -> Vec<Statement> {
    let end = Statement::new(
        "UPDATE nights SET ended_at = $1, to_unlist = CASE WHEN starts_at IS NULL THEN 0 ELSE 1 END WHERE room_id = $2",
    );
    let mut statements = vec![
        outdate(club),
        end.number(now).text(id).signalling(Signal::QuizEnded),
        questions::release(id),
    ];
    statements.extend(game.participants().into_iter().map(|user| enrol(club, user, now)));
    statements.extend(game.asked_questions().map(|(it, _)| questions::mark_played(club, it, now)));
    if let Some(places) = game.places() {
        let update = Statement::new(
            "UPDATE nights SET season = (SELECT MAX(number) FROM seasons WHERE club_id = $1),
                player_count = $2, winner_id = $3, winner_team = $4 WHERE room_id = $5",
        );
        let winner = places.players.first();
        let team = places.teams.first().filter(|team| winner.is_some_and(|it| it.1 == team.1));
        let update = update
            .text(club)
            .number(placed(&places).count() as i64)
            .number(winner.map(|it| it.0.0));
        let insert = Statement::new("INSERT INTO night_places (room_id, places) VALUES ($1, $2)");
        statements.extend([
            update.text_or_null(team.map(|it| it.0.clone())).text(id),
            insert.text(id).text(serde_json::json!(places).to_string()),
        ]);
    }
    statements
}

/// The table would give the podium away, so it waits for the room.
pub(super) fn crown(id: &str) -> Statement {
    let update = Statement::new(
        "UPDATE nights SET to_post = counts WHERE room_id = $1 AND season IS NOT NULL",
    );
    update.text(id).signalling(Signal::QuizEnded)
}

impl Backend {
    /// Takes the games that have ended off their schedules. Doing it twice does no harm.
    pub(super) async fn unlist_ended(&self) -> Result<(), Refusal> {
        let query = sqlx::query_as::<_, (String, String, Option<i64>)>(
            "SELECT room_id, club_id, season FROM nights WHERE to_unlist = 1",
        );
        for (game, club, season) in
            query.fetch_all(self.database.pool()).await.map_err(StorageError::from)?
        {
            let done =
                Statement::new("UPDATE nights SET to_unlist = 0 WHERE room_id = $1").text(&game);
            self.change_schedule(
                &club,
                Command::End { game, was_played: season.is_some() },
                vec![done],
            )
            .await?;
        }
        Ok(())
    }

    /// It also works each table out before any page asks for it.
    async fn post_tables(&self) -> Result<(), Refusal> {
        let query = sqlx::query_as::<_, (String, String)>(
            "SELECT room_id, club_id FROM nights WHERE to_post = 1",
        );
        for (game, club) in
            query.fetch_all(self.database.pool()).await.map_err(StorageError::from)?
        {
            let club = self.club(&club).await?;
            let (season, standings) = self.season(&club, None).await?;
            let done = Statement::new(
                "UPDATE nights SET to_post = 0, to_offer = (SELECT offers_later FROM clubs WHERE id = nights.club_id)
                 WHERE room_id = $1 AND to_post = 1",
            );
            let done = done.text(game).needing_a_row().signalling(Signal::QuizEnded);
            let post = self.post_table(&club, &season, &standings).await?;
            match self.database.commit([vec![done], post].concat()).await {
                // Another node has posted it.
                Err(error) if error.is_overtaken() => {}
                posted => posted?,
            }
        }
        Ok(())
    }
}

pub(super) async fn follow_up(backend: Arc<Backend>) -> Result<(), Refusal> {
    backend.unlist_ended().await.and(backend.post_tables().await)
}
