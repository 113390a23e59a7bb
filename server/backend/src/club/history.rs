//! A club's past nights and past champions.

use stihia_shared::account::UserId;
use stihia_shared::club::ClubError;
use stihia_shared::club::wire::{PastNight, PastSeason, PastSeasons};
use stihia_shared::paging::{Page, Window};
use stihia_shared::quiz::game::PODIUM;
use stihia_shared::refusal::Refusal;
use stihia_shared::{Done, Millis};

use super::standings::{outdate, team_row};
use crate::Call;
use crate::ids::is_id;
use crate::storage::{Statement, StorageError};

const LISTED_SEASONS: usize = 40;
/// Teams make a podium wide, since their players share a rank.
const PODIUM_ROWS: usize = 30;

type Columns = (String, String, Millis, i64, i64, Option<i64>, Option<String>, i64, i64);

impl Call {
    /// The latest first.
    pub async fn past_nights(
        &self,
        club: String,
        offset: Option<usize>,
        limit: Option<usize>,
    ) -> Result<Page<PastNight>, Refusal> {
        let (backend, user) = (&self.backend, self.caller().await?.id);
        let (club, _) = backend.club_of_member(&club, user).await?;
        let query = sqlx::query_as::<_, Columns>(
            "SELECT room_id, title, ended_at, season, player_count, winner_id, winner_team, counts, host_id
             FROM nights WHERE club_id = $1 AND season IS NOT NULL ORDER BY ended_at DESC, room_id",
        );
        let rows = query
            .bind(&club.id)
            .fetch_all(backend.database.pool())
            .await
            .map_err(StorageError::from)?;
        let (total, rows) =
            (rows.len(), Vec::from_iter(Window::new(offset, limit).cut(rows.into_iter())));
        let names =
            backend.names(rows.iter().filter_map(|row| row.5.map(UserId)).collect()).await?;
        let night =
            |(game, title, ended_at, season, players, winner, team, counts, host): Columns| {
                PastNight {
                    game,
                    title,
                    ended_at,
                    season: season as usize,
                    player_count: players as usize,
                    winner: team.or(winner.map(|id| names.of(UserId(id)))).unwrap_or_default(),
                    counts: counts != 0,
                    is_own: host == user.0,
                }
            };
        Ok(Page { items: rows.into_iter().map(night).collect(), total })
    }

    pub async fn past_seasons(&self, club: String) -> Result<PastSeasons, Refusal> {
        let backend = &self.backend;
        let (club, _) = backend.club_of_member(&club, self.caller().await?.id).await?;
        let mut seasons = Vec::new();
        for number in (1..backend.season(&club, None).await?.0.number).rev().take(LISTED_SEASONS) {
            let (season, standings) = backend.season(&club, Some(number)).await?;
            let podium =
                standings.players.iter().take_while(|it| it.rank <= PODIUM).take(PODIUM_ROWS);
            let team_champions =
                standings.teams.iter().take_while(|it| it.rank == 1).map(team_row).collect();
            seasons.push(PastSeason {
                season,
                podium: backend.player_rows(podium.collect()).await?,
                team_champions,
            });
        }
        Ok(PastSeasons { seasons })
    }

    /// Takes a night out of the table, or puts it in.
    pub async fn count_night(&self, club: String, game: String, on: bool) -> Result<Done, Refusal> {
        let backend = &self.backend;
        let club = backend.club_of_host(&club, self.caller().await?.id).await?;
        if !is_id(&game) || backend.club_of_night(&game).await?.as_ref() != Some(&club.id) {
            return Err(Refusal::NoSuchGame);
        }
        let update = Statement::new(
            "UPDATE nights SET counts = $1 WHERE room_id = $2
             AND (season IS NULL OR season = (SELECT MAX(number) FROM seasons WHERE club_id = nights.club_id))",
        );
        match backend
            .database
            .commit(vec![
                outdate(&club.id),
                update.number(i64::from(on)).text(game).needing_a_row(),
            ])
            .await
        {
            Err(error) if error.is_overtaken() => Err(ClubError::SeasonClosed.into()),
            counted => Ok(counted.map(|()| Done {})?),
        }
    }
}
