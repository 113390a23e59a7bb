//! A season's table. It is worked out once for each change, and stored, so that a page only reads it.

use std::collections::HashSet;
use std::sync::Arc;

use quick_cache::sync::Cache;
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::club::ClubError;
use stihia_shared::club::season::{Line, Standings};
use stihia_shared::club::wire::{Row, Season};
use stihia_shared::quiz::game::Places;
use stihia_shared::refusal::Refusal;

use super::names::tell_apart;
use super::store::Club;
use crate::Backend;
use crate::blocking::{in_place, off_thread};
use crate::storage::{Statement, StorageError};

/// A table of 5,000 takes about 300 KB.
const CACHED_TABLES: usize = 200;
/// The revision of a closed season's table, which no change reaches.
const FINAL: i64 = i64::MAX;

/// By club, season and revision.
pub(super) type Tables = Cache<(String, usize, i64), Arc<Standings>>;

pub(super) fn cache() -> Tables {
    Cache::new(CACHED_TABLES)
}

/// Goes first among the writes that change the open season's table. Its lock also orders them.
pub(super) fn outdate(club: &str) -> Statement {
    Statement::new("UPDATE clubs SET revision = revision + 1 WHERE id = $1").text(club)
}

pub(super) fn freeze(
    club: &str,
    season: usize,
    standings: &Standings,
) -> Result<Statement, StorageError> {
    store(club, season, FINAL, standings)
}

fn store(
    club: &str,
    season: usize,
    revision: i64,
    standings: &Standings,
) -> Result<Statement, StorageError> {
    let upsert = Statement::new(
        "INSERT INTO season_tables (club_id, season, revision, standings) VALUES ($1, $2, $3, $4)
         ON CONFLICT (club_id, season) DO UPDATE SET revision = $3, standings = $4 WHERE season_tables.revision < $3",
    );
    Ok(upsert
        .text(club)
        .number(season as i64)
        .number(revision)
        .text(serde_json::to_string(standings)?))
}

pub(super) fn team_row(line: &Line<String>) -> Row {
    row(line, None, line.who.clone())
}

fn row<Who>(line: &Line<Who>, id: Option<UserId>, name: String) -> Row {
    let Line { rank, previous_rank, points, nights, wins, .. } = *line;
    Row { id, name, rank, previous_rank, points, nights, wins }
}

/// A night that counts, as it is stored.
pub(super) struct CountedNight {
    pub title: String,
    pub ended_at: Millis,
    pub places: Places,
}

impl Backend {
    /// With no number, the open one.
    pub(super) async fn season(
        &self,
        club: &Club,
        number: Option<usize>,
    ) -> Result<(Season, Arc<Standings>), Refusal> {
        let query = sqlx::query_as::<_, (i64, String, Option<i64>, Option<Millis>)>(
            "SELECT number, name, best, closed_at FROM seasons WHERE club_id = $1 AND number = COALESCE($2, number)
             ORDER BY number DESC LIMIT 1",
        );
        let query = query.bind(&club.id).bind(number.map(|it| it as i64));
        let found = query.fetch_optional(self.database.pool()).await.map_err(StorageError::from)?;
        let (number, name, best, closed_at) = found.ok_or(ClubError::NoSuchSeason)?;
        let (number, best) = (number as usize, best.map(|it| it as usize));
        let revision = if closed_at.is_some() { FINAL } else { club.revision };
        let (key, load) = (
            (club.id.clone(), number, revision),
            self.load_standings(&club.id, number, best, revision),
        );
        let standings = self.games.clubs.tables.get_or_insert_async(&key, load).await?;
        Ok((
            Season { number, name, best, night_count: standings.night_count, closed_at },
            standings,
        ))
    }

    async fn load_standings(
        &self,
        club: &str,
        season: usize,
        best: Option<usize>,
        revision: i64,
    ) -> Result<Arc<Standings>, StorageError> {
        let query = sqlx::query_scalar::<_, String>(
            "SELECT standings FROM season_tables WHERE club_id = $1 AND season = $2 AND revision >= $3",
        );
        if let Some(stored) = query
            .bind(club)
            .bind(season as i64)
            .bind(revision)
            .fetch_optional(self.database.pool())
            .await?
        {
            return Ok(Arc::new(in_place(stored.len(), || serde_json::from_str(&stored))?));
        }
        let query = sqlx::query_scalar(
            "SELECT user_id FROM club_members WHERE club_id = $1 AND role = 'removed'",
        );
        let removed: HashSet<i64> =
            query.bind(club).fetch_all(self.database.pool()).await?.into_iter().collect();
        let nights = self.counted_nights(club, season, usize::MAX).await?;
        let rank = move || {
            let nights = Vec::from_iter(nights.into_iter().map(|it| it.places));
            Ok(Standings::of(&nights, best, |user| !removed.contains(&user.0)))
        };
        let standings = off_thread(rank).await?;
        self.database.commit(vec![store(club, season, revision, &standings)?]).await?;
        Ok(standings.into())
    }

    /// The season's latest, in the order of play.
    pub(super) async fn counted_nights(
        &self,
        club: &str,
        season: usize,
        most: usize,
    ) -> Result<Vec<CountedNight>, StorageError> {
        let query = sqlx::query_as::<_, (String, Millis, String)>(
            "SELECT title, ended_at, places FROM nights JOIN night_places USING (room_id)
             WHERE club_id = $1 AND season = $2 AND counts = 1 ORDER BY ended_at DESC, room_id LIMIT $3",
        );
        let query =
            query.bind(club).bind(season as i64).bind(i64::try_from(most).unwrap_or(i64::MAX));
        let rows = query.fetch_all(self.database.pool()).await?;
        let read = |(title, ended_at, places): (String, Millis, String)| {
            Ok(CountedNight { title, ended_at, places: serde_json::from_str(&places)? })
        };
        off_thread(move || rows.into_iter().rev().map(read).collect()).await
    }

    pub(super) async fn player_rows(
        &self,
        lines: Vec<&Line<UserId>>,
    ) -> Result<Vec<Row>, StorageError> {
        let mut names = self.names(lines.iter().map(|it| it.who).collect()).await?;
        tell_apart(names.0.iter_mut().map(|(&user, name)| (user, name)));
        Ok(lines.into_iter().map(|it| row(it, Some(it.who), names.of(it.who))).collect())
    }

    pub(super) async fn row_of(
        &self,
        standings: &Standings,
        user: UserId,
    ) -> Result<Option<Row>, StorageError> {
        let line = standings.players.iter().find(|it| it.who == user);
        Ok(self.player_rows(line.into_iter().collect()).await?.pop())
    }

    pub(super) async fn is_in_table(&self, club: &Club, user: UserId) -> Result<bool, Refusal> {
        Ok(self.season(club, None).await?.1.players.iter().any(|it| it.who == user))
    }
}
