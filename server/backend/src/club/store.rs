//! A club's own row: reading it, and founding one.

use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::chance::Seed;
use stihia_shared::chat::{ChatId, Venue};
use stihia_shared::club::schedule::Schedule;
use stihia_shared::club::text::pages::numbered_season;
use stihia_shared::quiz::content::Picture;
use stihia_shared::text::Lang;

use crate::Backend;
use crate::ids::{is_id, new_id};
use crate::storage::{Statement, StorageError};

#[derive(Clone)]
pub struct Club {
    pub id: String,
    pub name: String,
    pub zone: String,
    pub venue: Option<Venue>,
    pub(super) key: String,
    pub(super) logo: Option<Picture>,
    pub(super) offers_later: bool,
    pub(super) revision: i64,
    pub(super) admins_read_at: Millis,
}

pub(super) enum Lookup<'a> {
    Id(&'a str),
    Key(&'a str),
    Chat(ChatId),
}

type Columns =
    (String, String, String, String, Option<i64>, Option<i64>, Option<String>, i64, i64, Millis);

macro_rules! club_by {
    ($column:literal) => {
        sqlx::query_as::<_, Columns>(concat!(
            "SELECT id, name, time_zone, join_key, chat_id, topic, logo_id, offers_later, revision, admins_read_at
             FROM clubs WHERE ", $column, " = $1"
        ))
    };
}

impl Club {
    pub(super) fn new(name: String, zone: String, venue: Option<Venue>) -> Self {
        Self {
            id: new_id(),
            name,
            zone,
            venue,
            key: new_id(),
            logo: None,
            offers_later: false,
            revision: 0,
            admins_read_at: 0,
        }
    }

    /// Opens its page in the Mini App, and makes a member of whoever does that.
    pub fn start_parameter(&self) -> String {
        format!("k-{}", self.key)
    }
}

impl Backend {
    pub(super) async fn find_club(&self, lookup: Lookup<'_>) -> Result<Option<Club>, StorageError> {
        let query = match lookup {
            Lookup::Id(text) | Lookup::Key(text) if !is_id(text) => return Ok(None),
            Lookup::Id(id) => club_by!("id").bind(id),
            Lookup::Key(key) => club_by!("join_key").bind(key),
            Lookup::Chat(chat) => club_by!("chat_id").bind(chat.0),
        };
        let row = query.fetch_optional(self.database.pool()).await?;
        Ok(row.map(
            |(id, name, zone, key, chat, topic, logo, offers_later, revision, admins_read_at)| {
                let topic = topic.and_then(|it| it.try_into().ok());
                let venue = chat.map(|chat| Venue { chat: ChatId(chat), topic });
                let logo = logo.map(|id| Picture { id, alt: String::new() });
                Club {
                    id,
                    name,
                    zone,
                    venue,
                    key,
                    logo,
                    offers_later: offers_later != 0,
                    revision,
                    admins_read_at,
                }
            },
        ))
    }

    /// For an id that the database itself has given.
    pub(crate) async fn club(&self, id: &str) -> Result<Club, StorageError> {
        Ok(self.find_club(Lookup::Id(id)).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    /// Fails as a duplicate if its group has a club already.
    pub(super) async fn found_club(
        &self,
        club: &Club,
        founder: Option<UserId>,
        lang: Lang,
    ) -> Result<(), StorageError> {
        let now = self.config.clock.now();
        let insert = Statement::new(
            "INSERT INTO clubs (id, name, time_zone, join_key, chat_id, topic, founder_id, active_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        );
        let insert = insert.text(&club.id).text(&club.name).text(&club.zone).text(&club.key);
        let insert = insert
            .number(club.venue.map(|it| it.chat.0))
            .number(club.venue.and_then(|it| it.topic).map(i64::from));
        let season =
            Statement::new("INSERT INTO seasons (club_id, number, name) VALUES ($1, 1, $2)");
        let host = |user: UserId| {
            let insert = "INSERT INTO club_members (club_id, user_id, role, joined_at) VALUES ($1, $2, 'host', $3)";
            Statement::new(insert).text(&club.id).number(user.0).number(now)
        };
        let rows = [
            insert.number(founder.map(|it| it.0)).number(now),
            season.text(&club.id).text(numbered_season(lang, 1)),
        ];
        let schedule = Schedule::empty(
            club.id.clone(),
            club.name.clone(),
            club.zone.clone(),
            Seed(rand::random()),
        );
        self.games
            .clubs
            .schedules
            .create(&club.id, schedule, rows.into_iter().chain(founder.map(host)).collect())
            .await
    }
}
