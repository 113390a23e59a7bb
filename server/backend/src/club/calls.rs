//! Founding a club, inviting to it, and its settings.

use stihia_shared::Done;
use stihia_shared::calendar::read_zone;
use stihia_shared::club::schedule::Command;
use stihia_shared::club::wire::Invitation;
use stihia_shared::club::{ClubError, DEFAULT_ZONE, MAX_CLUB_NAME_CHARS};
use stihia_shared::input::{check_text, tidy};
use stihia_shared::quiz::content::Picture;
use stihia_shared::refusal::{Fault, Problem, Refusal};

use super::store::Club;
use crate::ids::new_id;
use crate::quiz::media::{Uploads, hold_for_game, release_from_game};
use crate::storage::{Statement, StorageError};
use crate::{Backend, Call};

const MAX_FOUNDED: usize = 20;

/// Of a club or a season.
pub(super) fn clean_title(typed: &str) -> Result<String, Fault> {
    let name = tidy(typed);
    check_text("name", &name, MAX_CLUB_NAME_CHARS).map(|()| name)
}

fn clean_zone(typed: &str) -> Result<String, Fault> {
    let problem = Problem::Unfit {
        ru: "нужен город или пояс, например Екатеринбург, Europe/Moscow или UTC+3",
        en: "give a city or a zone, such as Berlin, Europe/Moscow or UTC+3",
    };
    read_zone(typed).ok_or(Fault::new("time_zone", problem))
}

impl Backend {
    /// Stores its name, its zone and its topic, together with `extra`.
    pub(super) async fn describe_club(
        &self,
        club: &Club,
        mut extra: Vec<Statement>,
    ) -> Result<(), Refusal> {
        let update =
            Statement::new("UPDATE clubs SET name = $1, time_zone = $2, topic = $3 WHERE id = $4");
        let topic = club.venue.and_then(|it| it.topic).map(i64::from);
        extra.push(update.text(&club.name).text(&club.zone).number(topic).text(&club.id));
        let command = Command::Describe { name: club.name.clone(), zone: club.zone.clone() };
        self.change_schedule(&club.id, command, extra).await
    }
}

impl Call {
    pub async fn create_club(
        &self,
        name: String,
        time_zone: Option<String>,
    ) -> Result<Invitation, Refusal> {
        let (name, zone) =
            (clean_title(&name)?, clean_zone(time_zone.as_deref().unwrap_or(DEFAULT_ZONE))?);
        let (backend, by) = (&self.backend, self.host().await?);
        let query =
            sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM clubs WHERE founder_id = $1");
        let founded = query
            .bind(by.id.0)
            .fetch_one(backend.database.pool())
            .await
            .map_err(StorageError::from)?;
        if founded as usize >= MAX_FOUNDED {
            return Err(ClubError::TooManyClubs { max: MAX_FOUNDED }.into());
        }
        backend.limits.new_game(self.visitor.address)?;
        let club = Club::new(name, zone, None);
        let invitation = self.invitation_to(&club, by.id.is_guest())?;
        backend.found_club(&club, Some(by.id), self.lang()).await?;
        Ok(invitation)
    }

    /// With `renew`, the old link stops working.
    pub async fn invite_to_club(
        &self,
        club: String,
        renew: Option<bool>,
    ) -> Result<Invitation, Refusal> {
        let by = self.caller().await?;
        let mut club = self.backend.club_of_host(&club, by.id).await?;
        if renew == Some(true) {
            club.key = new_id();
            let update = Statement::new("UPDATE clubs SET join_key = $1 WHERE id = $2");
            self.backend.database.commit(vec![update.text(&club.key).text(&club.id)]).await?;
        }
        Ok(self.invitation_to(&club, by.id.is_guest())?)
    }

    /// A guest's friends may have no Telegram to open it in.
    fn invitation_to(&self, club: &Club, by_guest: bool) -> Result<Invitation, Fault> {
        let start = (!by_guest).then(|| club.start_parameter());
        let url = self.url(&format!("/my/join/{}", club.key), start.as_deref())?;
        Ok(Invitation { club: club.id.clone(), key: club.key.clone(), url })
    }

    /// What is left out stays as it is. An empty `logo` removes the logo.
    pub async fn edit_club(
        &self,
        club: String,
        name: Option<String>,
        time_zone: Option<String>,
        logo: Option<String>,
        offers_later: Option<bool>,
    ) -> Result<Done, Refusal> {
        let (name, zone) = (
            name.as_deref().map(clean_title).transpose()?,
            time_zone.as_deref().map(clean_zone).transpose()?,
        );
        let club = self.backend.club_of_host(&club, self.caller().await?.id).await?;
        let offer = |on| {
            Statement::new("UPDATE clubs SET offers_later = $1 WHERE id = $2")
                .number(i64::from(on))
                .text(&club.id)
        };
        let mut extra = Vec::from_iter(offers_later.map(offer));
        if let Some(id) = logo {
            extra.extend(self.set_logo(&club, Some(id).filter(|id| !id.is_empty())).await?);
        }
        let club =
            Club { name: name.unwrap_or(club.name), zone: zone.unwrap_or(club.zone), ..club };
        self.backend.describe_club(&club, extra).await.map(|()| Done {})
    }

    async fn set_logo(&self, club: &Club, id: Option<String>) -> Result<Vec<Statement>, Refusal> {
        let mut statements = Vec::from(release_from_game(&club.id));
        if let Some(id) = &id {
            let uploads = Uploads::among(&self.backend.database, vec![id]).await?;
            if !uploads.has_picture(&Picture { id: id.clone(), alt: String::new() }) {
                return Err(Fault::new("logo", Problem::UnknownPicture).into());
            }
            statements.push(hold_for_game(&club.id, id));
        }
        statements.push(
            Statement::new("UPDATE clubs SET logo_id = $1 WHERE id = $2")
                .text_or_null(id)
                .text(&club.id),
        );
        Ok(statements)
    }
}
