//! The top of a season's table as a post: a picture, with the same in words under it.

use serde::{Deserialize, Serialize};
use serde_json::json;
use stihia_shared::club::season::Standings;
use stihia_shared::club::text::chat as t;
use stihia_shared::club::wire::{Row, Season};
use stihia_shared::quiz::text::telegram::place_mark;
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::{bold, plain, shortened};
use stihia_shared::text::numbers::{NIGHTS, POINTS};

use super::picture::{self, ROWS};
use super::store::Club;
use crate::Backend;
use crate::storage::Statement;
use crate::telegram::{Post, Press, Priority, Wording, chats};

/// A caption holds 1,024 characters.
const CAPTION_ROWS: usize = 5;
const NAME_CHARS: usize = 32;

/// Names the picture, which is drawn on delivery, so that no name waits in the outbox for it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TablePicture {
    SeasonTable { club: String, season: usize },
}

fn caption(lang: Lang, season: &Season, top: &[Row], climber: Option<&Row>) -> String {
    let name = |row: &Row| bold(&shortened(&row.name, NAME_CHARS));
    let line = |row: &Row| {
        let place = place_mark(row.rank);
        let movement = season
            .closed_at
            .map_or_else(|| t::movement(lang, row, season.night_count), |_| String::new());
        format!("{place} {} — {} {movement}", name(row), POINTS.count(lang, row.points))
            .trim_end()
            .to_owned()
    };
    let table = Vec::from_iter(top.iter().map(line)).join("\n");
    if season.closed_at.is_some() {
        let champions = Vec::from_iter(top.iter().filter(|it| it.rank == 1).map(name)).join(", ");
        return [t::season_over(lang, bold(&season.name)), table, t::champions(lang, champions)]
            .join("\n\n");
    }
    let head = t::table_head(lang, plain(&season.name), NIGHTS.count(lang, season.night_count));
    let climb =
        climber.and_then(|row| Some(t::climber(lang, name(row), row.previous_rank? - row.rank)));
    Vec::from_iter([head, table].into_iter().chain(climb)).join("\n\n")
}

impl Backend {
    async fn table_post(
        &self,
        club: &Club,
        season: &Season,
        standings: &Standings,
    ) -> Result<Post, Refusal> {
        let top = self.player_rows(standings.players.iter().take(CAPTION_ROWS).collect()).await?;
        let climbs = standings
            .players
            .iter()
            .rev()
            .map(|it| (it.previous_rank.map_or(0, |rank| rank.saturating_sub(it.rank)), it));
        let climber = climbs.filter(|it| it.0 > 0).max_by_key(|it| it.0).map(|it| it.1);
        let climber = self.player_rows(climber.into_iter().collect()).await?.pop();
        let wording = |lang| {
            let html = if top.is_empty() {
                t::empty_table(lang).into()
            } else {
                caption(lang, season, &top, climber.as_ref())
            };
            // It is made to be forwarded, so its button must not be an invitation.
            Wording::from(html)
                .button(t::whole_table(lang), Press::OpenApp { start: format!("club-{}", club.id) })
        };
        let picture = TablePicture::SeasonTable { club: club.id.clone(), season: season.number };
        Ok(Post { media: (!top.is_empty()).then(|| json!(picture)), ..Post::new(wording) })
    }

    /// What posts it in the club's group, if there is one and the table has anyone in it.
    pub(super) async fn post_table(
        &self,
        club: &Club,
        season: &Season,
        standings: &Standings,
    ) -> Result<Vec<Statement>, Refusal> {
        let venue =
            club.venue.filter(|_| self.config.bot_token.is_some() && !standings.players.is_empty());
        let Some(venue) = venue else { return Ok(Vec::new()) };
        Ok(self
            .table_post(club, season, standings)
            .await?
            .to(venue, Priority::News)
            .write(self.config.clock.now()))
    }

    /// The open season's.
    pub async fn season_post(&self, club: &Club) -> Result<Post, Refusal> {
        let (season, standings) = self.season(club, None).await?;
        self.table_post(club, &season, &standings).await
    }

    /// A JPEG, in the language of the club's group.
    pub async fn draw_table(
        &self,
        TablePicture::SeasonTable { club, season }: TablePicture,
    ) -> Result<Vec<u8>, Refusal> {
        let club = self.club(&club).await?;
        let (season, standings) = self.season(&club, Some(season)).await?;
        let rows = self.player_rows(standings.players.iter().take(ROWS).collect()).await?;
        let lang = chats::find(&self.database, club.venue.map_or(0, |it| it.chat.0)).await?.lang;
        let logo = match &club.logo {
            Some(logo) => self.picture(&logo.id).await.ok(),
            None => None,
        };
        self.run_blocking(move || {
            Ok(picture::draw(lang, &club.name, &season, &rows, logo.as_deref())?)
        })
        .await
    }
}
