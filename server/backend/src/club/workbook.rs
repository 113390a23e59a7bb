//! A season's table as a workbook, with each night's points.

use std::collections::HashMap;

use rust_xlsxwriter::{Workbook, XlsxError};
use serde::{Deserialize, Serialize};
use serde_json::json;
use stihia_shared::account::Caller;
use stihia_shared::club::dates::short;
use stihia_shared::club::season::{placed, points_for};
use stihia_shared::club::text::pages as t;
use stihia_shared::club::wire::{Row, Season};
use stihia_shared::quiz::wire::Download;
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;

use super::standings::{CountedNight, team_row};
use super::store::Club;
use crate::file::File;
use crate::quiz::export::sheet::{Cell, add_sheet, number, text};
use crate::quiz::export::{ExportError, file_name};
use crate::tickets::Purpose;
use crate::{Backend, Call};

/// A workbook is built in memory. Past this many cells, only the latest nights get a column.
const MAX_NIGHT_CELLS: usize = 500_000;
const MAX_NIGHT_COLUMNS: usize = 1_000;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ticket {
    Season { club: String, season: usize, lang: Lang },
}

fn name_of(club: &Club, season: &Season) -> String {
    file_name(&format!("{} - {}", club.name, season.name), "xlsx")
}

impl Call {
    pub async fn export_season(
        &self,
        club: String,
        season: Option<usize>,
    ) -> Result<Download, Refusal> {
        let user = self.caller().await?.id;
        let (club, _) = self.backend.club_of_member(&club, user).await?;
        let (season, _) = self.backend.season(&club, season).await?;
        let ticket =
            Ticket::Season { club: club.id.clone(), season: season.number, lang: self.lang() };
        self.offer(user, Purpose::Plugin(json!(ticket)), name_of(&club, &season)).await
    }
}

impl Backend {
    pub(super) async fn season_file(
        &self,
        by: Caller,
        Ticket::Season { club, season, lang }: Ticket,
    ) -> Result<File, Refusal> {
        let (club, _) = self.club_of_member(&club, by.id).await?;
        let (season, standings) = self.season(&club, Some(season)).await?;
        let players = self.player_rows(standings.players.iter().collect()).await?;
        let columns = (MAX_NIGHT_CELLS / players.len().max(1)).min(MAX_NIGHT_COLUMNS);
        let nights = self.counted_nights(&club.id, season.number, columns).await?;
        let (name, teams) =
            (name_of(&club, &season), Vec::from_iter(standings.teams.iter().map(team_row)));
        let write = move || {
            Ok(workbook(lang, &club.zone, [&players, &teams], &nights)
                .map_err(ExportError::from)?)
        };
        Ok(File { name, bytes: self.run_blocking(write).await?.into() })
    }
}

fn workbook(
    lang: Lang,
    zone: &str,
    [players, teams]: [&[Row]; 2],
    nights: &[CountedNight],
) -> Result<Vec<u8>, XlsxError> {
    let names =
        [t::rank_column, t::name_column, t::points_column, t::nights_column, t::wins_column];
    let header = || names.into_iter().map(|name| text(name(lang)));
    let totals = |row: &Row| {
        [
            number(row.rank),
            text(&row.name),
            number(row.points),
            number(row.nights),
            number(row.wins),
        ]
    };
    let places =
        Vec::from_iter(nights.iter().map(|it| HashMap::<_, _>::from_iter(placed(&it.places))));
    let player = |row: &Row| {
        let place_in = |night: &HashMap<_, usize>| night.get(&row.id?).copied();
        let points = places
            .iter()
            .map(|night| place_in(night).map_or(text(""), |it| number(points_for(it))));
        Vec::<Cell>::from_iter(totals(row).into_iter().chain(points))
    };
    let dates = nights.iter().map(|it| text(format!("{} {}", short(zone, it.ended_at), it.title)));
    let mut workbook = Workbook::new();
    add_sheet(
        &mut workbook,
        t::players(lang),
        [header().chain(dates).collect()].into_iter().chain(players.iter().map(player)),
    )?;
    if !teams.is_empty() {
        add_sheet(
            &mut workbook,
            t::teams(lang),
            [header().collect()].into_iter().chain(teams.iter().map(|it| totals(it).into())),
        )?;
    }
    workbook.save_to_buffer()
}
