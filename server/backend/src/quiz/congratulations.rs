//! Private messages to the winners, and what became of each.

use std::collections::HashMap;

use stihia_shared::Millis;
use stihia_shared::account::{User, UserId};
use stihia_shared::chat::mention;
use stihia_shared::quiz::game::{Finale, Winner};
use stihia_shared::quiz::text::{screens, telegram as t};
use stihia_shared::quiz::wire::{Congratulation, Reach};
use stihia_shared::refusal::Refusal;
use stihia_shared::text::markup::{bold, plain};
use stihia_shared::text::numbers::{POINTS, ordinal};

use crate::Backend;
use crate::storage::{Statement, StorageError};
use crate::telegram::{OutboxAction, OutboxItem, Post, Press, Priority, Wording};

/// Failures that come this close together share one mention.
const MENTION_AFTER_MS: Millis = 2_000;
/// Telegram is said to notify only the first five people that a message mentions.
const MENTIONS_IN_A_POST: usize = 5;
/// Someone who starts the bot gets no more missed congratulations than this.
const SENT_AGAIN: i64 = 3;

fn stored(reach: Reach) -> String {
    serde_json::json!(reach).to_string()
}

/// What to write when a game ends.
pub fn begin(game: &str, finale: &Finale, now: Millis) -> Vec<Statement> {
    finale.winners.iter().flat_map(|winner| send(game, finale, winner, now)).collect()
}

fn send(game: &str, finale: &Finale, winner: &Winner, now: Millis) -> Vec<Statement> {
    let (row, user) = (&winner.row, winner.row.person.id);
    let note = Statement::new(
        "INSERT INTO congratulations (room_id, user_id, reach) SELECT $1, id, $3 FROM users WHERE id = $2
         ON CONFLICT (room_id, user_id) DO UPDATE SET reach = excluded.reach",
    );
    let note = note.text(game).number(user.0);
    if user.is_guest() {
        return vec![note.text(stored(Reach::Guest))];
    }
    let wording = |lang| {
        let title = bold(&finale.title);
        let prize = match (winner.place, &winner.team) {
            (Some(place), Some(team)) => {
                t::team_placed(lang, t::medal(place), bold(team), ordinal(lang, place), title)
            }
            (Some(place), None) => t::placed(lang, t::medal(place), ordinal(lang, place), title),
            (None, _) => t::drawn(lang, title),
        };
        let correct = screens::correct_count(lang, row.correct, finale.closed_count);
        let score =
            t::score(lang, POINTS.count(lang, row.total_points), correct, plain(&finale.host.name));
        let results = Press::OpenApp { start: format!("g-{game}") };
        Wording::from(format!("{prize}\n\n{score}")).button(t::results(lang), results)
    };
    let post = Post { congratulates: Some(game.into()), ..Post::new(wording) };
    vec![post.write_to_account(user, now), note.text(stored(Reach::Sending))]
}

impl Backend {
    /// What to write once a congratulation has been delivered or given up.
    pub async fn congratulation_ended(
        &self,
        game: &str,
        reader: UserId,
        reach: Reach,
    ) -> Result<Vec<Statement>, Refusal> {
        let user = self.account_of(reader).await?;
        let update = "UPDATE congratulations SET reach = $1 WHERE room_id = $2 AND user_id = $3";
        let mut statements =
            vec![Statement::new(update).text(stored(reach)).text(game).number(user.0)];
        if deserves_mention(reach)
            && let Some(venue) = self.finale(game).await?.venue
        {
            let job = OutboxItem::new(
                venue.chat,
                Priority::Job,
                OutboxAction::MentionWinners { game: game.into() },
            );
            let due_at = self.config.clock.now() + MENTION_AFTER_MS;
            statements.extend(job.keyed(format!("mention:{game}")).write(due_at));
        }
        Ok(statements)
    }

    /// The posts that call, in the game's group, each winner who was not reached. Nobody is called twice.
    pub async fn mention_winners(&self, game: &str) -> Result<Vec<Statement>, Refusal> {
        let finale = self.finale(game).await?;
        let Some(venue) = finale.venue else { return Ok(Vec::new()) };
        let mut missed = self.congratulations(game, &finale).await?;
        missed.retain(|it| deserves_mention(it.reach) && !it.mentioned);
        let mut statements = Vec::new();
        for group in missed.chunks(MENTIONS_IN_A_POST) {
            let mut names = Vec::new();
            for Congratulation { person, .. } in group {
                let id = self.accounts.telegram_id(person.id).await?;
                names.extend(id.map(|id| mention(&User { id: UserId(id), name: person.label() })));
            }
            let names = names.join(", ");
            let post = Post::new(|lang| {
                Wording::from(t::unreached(lang, &names, bold(&finale.title)))
                    .button(t::get_congratulation(lang), Press::StartBot)
            });
            statements.extend(post.to(venue, Priority::News).write(self.config.clock.now()));
            let mark =
                "UPDATE congratulations SET mentioned = 1 WHERE room_id = $1 AND user_id = $2";
            statements.extend(
                group.iter().map(|it| Statement::new(mark).text(game).number(it.person.id.0)),
            );
        }
        Ok(statements)
    }

    /// The congratulations that this user missed, now that the bot may write to them.
    pub async fn congratulate_again(&self, reader: UserId) -> Result<Vec<Statement>, Refusal> {
        let user = self.account_of(reader).await?;
        let query = sqlx::query_scalar(
            "SELECT endings.room_id FROM congratulations JOIN endings ON endings.room_id = congratulations.room_id
             WHERE user_id = $1 AND reach IN ($2, $3) ORDER BY ended_at DESC LIMIT $4",
        );
        let query =
            query.bind(user.0).bind(stored(Reach::NeverStarted)).bind(stored(Reach::Blocked));
        let games: Vec<String> = query
            .bind(SENT_AGAIN)
            .fetch_all(self.database.pool())
            .await
            .map_err(StorageError::from)?;
        let mut statements = Vec::new();
        for game in games {
            let finale = self.finale(&game).await?;
            let own = finale.winners.iter().filter(|winner| winner.row.person.id == user);
            statements.extend(
                own.flat_map(|winner| send(&game, &finale, winner, self.config.clock.now())),
            );
        }
        Ok(statements)
    }

    pub(super) async fn congratulations(
        &self,
        game: &str,
        finale: &Finale,
    ) -> Result<Vec<Congratulation>, StorageError> {
        let query = sqlx::query_as(
            "SELECT user_id, reach, mentioned FROM congratulations WHERE room_id = $1",
        );
        let rows: Vec<(i64, String, i64)> =
            query.bind(game).fetch_all(self.database.pool()).await?;
        let mut known = HashMap::new();
        for (user, reach, mentioned) in rows {
            known.insert(UserId(user), (serde_json::from_str(&reach)?, mentioned != 0));
        }
        let entry = |Winner { row, place, .. }: &Winner| {
            let &(reach, mentioned) = known.get(&row.person.id)?;
            Some(Congratulation { person: row.person.clone(), place: *place, reach, mentioned })
        };
        Ok(finale.winners.iter().filter_map(entry).collect())
    }

    async fn finale(&self, game: &str) -> Result<Finale, Refusal> {
        self.quizzes
            .call(game, |timeline| timeline.game().finale().ok_or(Refusal::WrongPhase))
            .await
    }
}

fn deserves_mention(reach: Reach) -> bool {
    matches!(reach, Reach::NeverStarted | Reach::Blocked | Reach::Refused)
}
