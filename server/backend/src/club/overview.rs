//! A club as its page and the home page show it.

use stihia_shared::Millis;
use stihia_shared::account::{User, UserId};
use stihia_shared::calendar::HOUR_MS;
use stihia_shared::club::dates::{self, for_field, written, zone_label};
use stihia_shared::club::schedule::{Night, Schedule};
use stihia_shared::club::wire::{self, Clubs, ComingNight, LiveGame, Moment};
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;

use super::store::Club;
use super::{calendar_file, names};
use crate::storage::StorageError;
use crate::{Backend, Call};

const LISTED_CLUBS: usize = 20;
const LISTED_HOSTS: i64 = 60;
/// A game with no date that is older than this has been forgotten by its host.
const LIVE_FOR_MS: Millis = 6 * HOUR_MS;

fn moment(lang: Lang, zone: &str, starts_at: Millis) -> Moment {
    Moment { starts_at, when: written(lang, zone, starts_at), local: for_field(zone, starts_at) }
}

fn coming(schedule: &Schedule, night: &Night, user: UserId, lang: Lang) -> ComingNight {
    let quiz = night.quiz.as_ref();
    ComingNight {
        game: night.game.clone(),
        title: quiz.map(|it| it.title.clone()).unwrap_or_default(),
        moment: moment(lang, &schedule.zone, night.starts_at),
        going: night.going.len(),
        is_going: night.going.contains(&user),
        weekly: night.weekly.is_some(),
        needs_quiz: quiz.is_none(),
        is_own: quiz.is_some() && night.host == Some(user),
        code: quiz.filter(|_| night.is_open).map(|it| it.code.clone()),
        calendar_path: calendar_file::path(schedule, night),
    }
}

impl Backend {
    pub async fn coming_nights(
        &self,
        club: &Club,
        user: UserId,
        lang: Lang,
    ) -> Result<Vec<ComingNight>, Refusal> {
        self.unlist_ended().await?;
        self.in_schedule(&club.id, move |it| {
            Ok(it.nights().iter().map(|night| coming(it, night, user, lang)).collect())
        })
        .await
    }

    pub async fn member_count(&self, club: &Club) -> Result<usize, StorageError> {
        let query = sqlx::query_scalar::<_, i64>(
            "SELECT COUNT(*) FROM club_members WHERE club_id = $1 AND role <> 'removed'",
        );
        Ok(query.bind(&club.id).fetch_one(self.database.pool()).await? as usize)
    }

    /// Of a group's admins, those who have joined.
    async fn hosts(&self, club: &Club) -> Result<Vec<User>, StorageError> {
        let query = sqlx::query_as::<_, (i64, String)>(
            "SELECT id, name FROM club_members JOIN users ON id = user_id WHERE club_id = $1 AND user_id IN (
                SELECT user_id FROM club_members WHERE club_id = $1 AND role = 'host'
                UNION SELECT id FROM club_admins JOIN users USING (telegram_id) WHERE club_id = $1)
             ORDER BY joined_at, id LIMIT $2",
        );
        let rows = query.bind(&club.id).bind(LISTED_HOSTS).fetch_all(self.database.pool()).await?;
        Ok(rows
            .into_iter()
            .map(|(id, name)| User { id: UserId(id), name: names::shown(UserId(id), name) })
            .collect())
    }

    async fn live_games(&self, club: &Club) -> Result<Vec<LiveGame>, StorageError> {
        let query = sqlx::query_as(
            "SELECT title, code FROM nights JOIN codes USING (room_id)
             WHERE club_id = $1 AND nights.ended_at IS NULL AND starts_at IS NULL AND created_at > $2
             ORDER BY created_at DESC LIMIT 3",
        );
        let rows = query
            .bind(&club.id)
            .bind(self.config.clock.now() - LIVE_FOR_MS)
            .fetch_all(self.database.pool())
            .await?;
        Ok(rows.into_iter().map(|(title, code)| LiveGame { title, code }).collect())
    }

    /// The club's usual time, in the first week that has no night at it.
    async fn suggestion(
        &self,
        club: &Club,
        nights: &[ComingNight],
    ) -> Result<Option<Millis>, StorageError> {
        let query = sqlx::query_scalar(
            "SELECT MAX(starts_at) FROM nights WHERE club_id = $1 AND season IS NOT NULL",
        );
        let played: Option<Millis> = query.bind(&club.id).fetch_one(self.database.pool()).await?;
        let first = nights.first().map(|it| it.moment.starts_at);
        let next = |last| dates::suggestion(&club.zone, last, self.config.clock.now());
        let mut weeks = std::iter::successors(next(first.or(played)), |&at| next(Some(at)));
        Ok(weeks.find(|&at| nights.iter().all(|it| it.moment.starts_at != at)))
    }
}

impl Call {
    pub async fn get_club(&self, club: String) -> Result<wire::Club, Refusal> {
        self.overview(&club, self.caller().await?.id).await
    }

    pub async fn my_clubs(&self, limit: Option<usize>) -> Result<Clubs, Refusal> {
        let (user, mut clubs) = (self.caller().await?.id, Vec::new());
        for club in self
            .backend
            .clubs_of(user)
            .await?
            .iter()
            .take(limit.unwrap_or(LISTED_CLUBS).min(LISTED_CLUBS))
        {
            clubs.push(self.overview(club, user).await?);
        }
        Ok(Clubs { clubs })
    }

    async fn overview(&self, club: &str, user: UserId) -> Result<wire::Club, Refusal> {
        let (backend, lang) = (&self.backend, self.lang());
        let (club, standing) = backend.club_of_member(club, user).await?;
        if backend.has_stale_admins(&club) {
            // No page waits for Telegram.
            let (backend, club) = (backend.clone(), club.clone());
            tokio::spawn(async move { backend.read_admins(&club).await });
        }
        let (season, standings) = backend.season(&club, None).await?;
        let nights = backend.coming_nights(&club, user, lang).await?;
        let suggestion =
            if standing.is_host() { backend.suggestion(&club, &nights).await? } else { None };
        Ok(wire::Club {
            zone_label: zone_label(lang, &club.zone, backend.config.clock.now()),
            has_chat: club.venue.is_some(),
            is_host: standing.is_host(),
            hosts: backend.hosts(&club).await?,
            member_count: backend.member_count(&club).await?,
            me: backend.row_of(&standings, user).await?,
            live: backend.live_games(&club).await?,
            suggestion: suggestion.map(|at| moment(lang, &club.zone, at)),
            season,
            nights,
            club: club.id,
            name: club.name,
            logo: club.logo,
            time_zone: club.zone,
            offers_later: club.offers_later,
        })
    }
}
