//! The list of finished games, and a user's past in them.

use std::collections::BTreeMap;

use stihia_shared::Millis;
use stihia_shared::account::{Caller, ERASED_NAME, UserId};
use stihia_shared::paging::{Page, Window};
use stihia_shared::quiz::Element;
use stihia_shared::quiz::game::{Action, Command, PODIUM, QuizGame};
use stihia_shared::quiz::wire::{Career, PastGame, Phase, Role};
use stihia_shared::refusal::Refusal;

use crate::storage::{Statement, StorageError};
use crate::{Backend, Call};

/// What to write when a game ends.
pub fn list(id: &str, game: &QuizGame) -> Vec<Statement> {
    let Some(summary) = game.summary_of_end() else { return Vec::new() };
    let ending = Statement::new(
        "INSERT INTO endings (room_id, host_id, title, ended_at, aborted, player_count) VALUES ($1, $2, $3, $4, $5, $6)",
    );
    let ending =
        ending.text(id).number(summary.host.0).text(summary.title).number(summary.ended_at);
    let ending = ending.number(i64::from(summary.aborted)).number(summary.standings.len() as i64);
    let places = summary.standings.into_iter().map(|(row, has_answered)| {
        Statement::new("UPDATE seats SET place = $1, points = $2, element = $3, was_idle = $6 WHERE user_id = $4 AND room_id = $5")
            .number(row.rank as i64)
            .number(row.total_points)
            .text_or_null(row.person.element.and_then(|it| serde_json::to_string(&it).ok()))
            .number(row.person.id.0)
            .text(id)
            .number(i64::from(!has_answered))
    });
    [ending].into_iter().chain(places).collect()
}

type Columns =
    (String, i64, String, Millis, i64, i64, Option<i64>, Option<i64>, Option<String>, i64);

impl Call {
    pub async fn career(
        &self,
        offset: Option<usize>,
        limit: Option<usize>,
    ) -> Result<Career, Refusal> {
        let user = self.caller().await?.id;
        let query = sqlx::query_as(
            "SELECT endings.room_id, host_id, title, ended_at, aborted, player_count, place, points, element, was_idle
             FROM seats JOIN endings ON endings.room_id = seats.room_id
             WHERE user_id = $1 AND left_at IS NULL ORDER BY ended_at DESC",
        );
        let rows: Vec<Columns> = query
            .bind(user.0)
            .fetch_all(self.backend.database.pool())
            .await
            .map_err(StorageError::from)?;
        let earned = Vec::from_iter(rows.iter().filter_map(
            |&(_, _, _, _, aborted, _, place, _, _, was_idle)| {
                place.filter(|_| aborted == 0 && was_idle == 0)
            },
        ));
        let games = Vec::from_iter(rows.into_iter().map(|row| past_game(user, row)));

        let played = || games.iter().filter(|game| game.role == Role::Player && !game.aborted);
        let placed_within = |place: usize| earned.iter().filter(|&&it| it <= place as i64).count();
        let uses =
            |element: &Element| played().filter(|game| game.element == Some(*element)).count();
        Ok(Career {
            played: played().count(),
            wins: placed_within(1),
            podiums: placed_within(PODIUM),
            favourite_element: Element::ALL.into_iter().filter(|it| uses(it) > 0).max_by_key(uses),
            games: Page {
                items: Window::new(offset, limit).cut(games.iter()).cloned().collect(),
                total: games.len(),
            },
        })
    }
}

fn past_game(user: UserId, row: Columns) -> PastGame {
    let (game, host, title, ended_at, aborted, players, place, total_points, element, _) = row;
    PastGame {
        game,
        title,
        ended_at,
        aborted: aborted != 0,
        player_count: players as usize,
        role: match place {
            Some(_) => Role::Player,
            None if host == user.0 => Role::Host,
            None => Role::Observer,
        },
        rank: place.filter(|_| aborted == 0).map(|place| place as usize),
        total_points,
        element: element.and_then(|element| serde_json::from_str(&element).ok()),
    }
}

impl Backend {
    /// Takes the user out of their running games, and their name out of all that they were in.
    pub(crate) async fn forget_in_quizzes(&self, by: Caller) -> Result<(), Refusal> {
        let query =
            sqlx::query_scalar("SELECT room_id FROM seats WHERE user_id = $1").bind(by.id.0);
        let games: Vec<String> =
            query.fetch_all(self.database.pool()).await.map_err(StorageError::from)?;
        for game in games {
            let look = |game: &QuizGame, by: Caller, _| {
                Ok((game.has_started() && game.phase() != Phase::End, game.author() == by.id))
            };
            let (is_played, is_author) =
                match self.in_quiz(&game, by, Some(Action::Forget), look).await {
                    // A game that cannot be read shows nobody's name.
                    Err(Refusal::Unavailable) if self.quizzes.is_unreadable(&game).await? => {
                        (false, true)
                    }
                    forgotten => forgotten?,
                };
            let in_command = |command: &mut Command| {
                command.erase(by.id);
                if is_author {
                    command.erase_quiz();
                }
                // Until its game ends, a replay needs it to order ties.
                if !is_played {
                    command.erase_telegram_id(by.id);
                }
            };
            self.quizzes.redact(&game, |setup| setup.erase(by.id), in_command).await?;
        }
        let titles = Statement::new("UPDATE endings SET title = $1 WHERE host_id = $2");
        Ok(self.database.commit(vec![titles.text(ERASED_NAME).number(by.id.0)]).await?)
    }

    /// Of those `people` who have one.
    pub(super) async fn telegram_ids_in(
        &self,
        game: &str,
        people: &[UserId],
    ) -> Result<BTreeMap<String, i64>, StorageError> {
        let query = sqlx::query_as(
            "SELECT id, telegram_id FROM seats JOIN users ON id = user_id WHERE room_id = $1 AND telegram_id IS NOT NULL",
        );
        let rows: Vec<(i64, i64)> = query.bind(game).fetch_all(self.database.pool()).await?;
        let known = BTreeMap::from_iter(rows);
        Ok(people.iter().filter_map(|&id| Some((id.to_string(), *known.get(&id.0)?))).collect())
    }
}
