//! The calls on a season: its table, a player's form, its settings and its close.

use stihia_shared::Done;
use stihia_shared::account::UserId;
use stihia_shared::club::season::{BEST_NIGHTS, NO_PLACE, placed, points_for};
use stihia_shared::club::wire::{Form, FormNight, Season, Table};
use stihia_shared::paging::Window;
use stihia_shared::refusal::{Fault, Problem, Refusal};

use super::calls::clean_title;
use super::standings::{CountedNight, freeze, outdate, team_row};
use super::store::Club;
use crate::quiz::characters;
use crate::storage::Statement;
use crate::{Backend, Call};

/// As many bars as a phone can show.
const FORM_NIGHTS: usize = 16;

fn check_best(best: Option<i64>) -> Result<(), Fault> {
    let problem = Problem::Range { min: *BEST_NIGHTS.start(), max: *BEST_NIGHTS.end() };
    if best.is_none_or(|it| BEST_NIGHTS.contains(&it)) {
        Ok(())
    } else {
        Err(Fault::new("best", problem))
    }
}

fn describe(club: &Club, name: &str, best: Option<i64>) -> Vec<Statement> {
    let update = Statement::new(
        "UPDATE seasons SET name = $1, best = $2 WHERE club_id = $3 AND closed_at IS NULL",
    );
    vec![outdate(&club.id), update.text(name).number(best).text(&club.id)]
}

impl Backend {
    /// What closes the open season and opens the next. It fails as overtaken if the table has changed meanwhile.
    async fn closing(
        &self,
        club: &Club,
        name: &str,
        best: Option<i64>,
    ) -> Result<Vec<Statement>, Refusal> {
        let ((season, standings), now) = (self.season(club, None).await?, self.config.clock.now());
        let unchanged = Statement::new(
            "UPDATE clubs SET revision = revision + 1 WHERE id = $1 AND revision = $2",
        );
        let mut statements = vec![unchanged.text(&club.id).number(club.revision).needing_a_row()];
        // With nobody to crown there is nothing to close, which also makes a second tap harmless.
        if season.night_count == 0 {
            return Ok([statements, describe(club, name, best)].concat());
        }
        let close = Statement::new(
            "UPDATE seasons SET closed_at = $1 WHERE club_id = $2 AND closed_at IS NULL",
        );
        let open = Statement::new(
            "INSERT INTO seasons (club_id, number, name, best) VALUES ($1, $2, $3, $4)",
        );
        statements.extend([
            close.number(now).text(&club.id),
            freeze(&club.id, season.number, &standings)?,
            open.text(&club.id).number(season.number as i64 + 1).text(name).number(best),
        ]);
        let champions = standings.players.iter().take_while(|it| it.rank == 1);
        statements.extend(champions.map(|it| characters::crown(it.who)));
        let closed = Season { closed_at: Some(now), ..season };
        statements.extend(self.post_table(club, &closed, &standings).await?);
        Ok(statements)
    }
}

impl Call {
    pub async fn club_table(
        &self,
        club: String,
        season: Option<usize>,
        offset: Option<usize>,
        limit: Option<usize>,
    ) -> Result<Table, Refusal> {
        let (backend, user, window) =
            (&self.backend, self.caller().await?.id, Window::new(offset, limit));
        let (club, _) = backend.club_of_member(&club, user).await?;
        let (season, standings) = backend.season(&club, season).await?;
        Ok(Table {
            items: backend.player_rows(window.cut(standings.players.iter()).collect()).await?,
            total: standings.players.len(),
            teams: window.cut(standings.teams.iter()).map(team_row).collect(),
            team_total: standings.teams.len(),
            me: backend.row_of(&standings, user).await?,
            season,
        })
    }

    pub async fn club_form(
        &self,
        club: String,
        user: UserId,
        season: Option<usize>,
    ) -> Result<Form, Refusal> {
        let (club, _) = self.backend.club_of_member(&club, self.caller().await?.id).await?;
        let (season, _) = self.backend.season(&club, season).await?;
        let night = |CountedNight { title, ended_at, places }| {
            let place = placed(&places).find(|it| it.0 == user).map(|it| it.1);
            FormNight {
                title,
                ended_at,
                points: place.map_or(0, points_for),
                place: place.filter(|&it| it != NO_PLACE),
            }
        };
        let nights = self.backend.counted_nights(&club.id, season.number, FORM_NIGHTS).await?;
        Ok(Form { nights: nights.into_iter().map(night).collect() })
    }

    /// `name` and `best` are the new season's, which is the reply.
    pub async fn close_season(
        &self,
        club: String,
        name: String,
        best: Option<i64>,
    ) -> Result<Season, Refusal> {
        let (backend, name) = (&self.backend, check_best(best).and(clean_title(&name))?);
        let mut club = backend.club_of_host(&club, self.caller().await?.id).await?;
        loop {
            let closed = backend.database.commit(backend.closing(&club, &name, best).await?).await;
            club = backend.club(&club.id).await?;
            match closed {
                Err(error) if error.is_overtaken() => {}
                closed => {
                    return closed.map(|()| backend.season(&club, None))?.await.map(|it| it.0);
                }
            }
        }
    }

    pub async fn edit_season(
        &self,
        club: String,
        name: String,
        best: Option<i64>,
    ) -> Result<Done, Refusal> {
        let name = check_best(best).and(clean_title(&name))?;
        let club = self.backend.club_of_host(&club, self.caller().await?.id).await?;
        self.backend.database.commit(describe(&club, &name, best)).await?;
        Ok(Done {})
    }
}
