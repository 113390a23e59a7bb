//! The experience and the titles that players keep from game to game.

use std::collections::BTreeMap;
use std::sync::Arc;

use quick_cache::sync::Cache;
use serde_json::json;
use stihia_shared::account::UserId;
use stihia_shared::quiz::character::{TOP_LEVEL, cost_of, experience_from, level_of};
use stihia_shared::quiz::game::QuizGame;
use stihia_shared::quiz::wire::{Character, Characters, TitleKind, WonTitle};
use stihia_shared::quiz::{Element, Points};
use stihia_shared::refusal::Refusal;

use crate::storage::{Database, Statement, StorageError};
use crate::{Backend, Call};

const CHAMPION: &str = "champion";
/// Enough for the largest game.
const CACHED_NOVICES: usize = 25_000;

/// The guests who were made since the last game ended, so that a hall of them picks its elements
/// with no read. Among several nodes there are none, since this one would not hear of every end.
#[derive(Clone)]
pub struct Novices(Option<Arc<Cache<UserId, ()>>>);

impl Novices {
    pub fn new(database: &Database) -> Self {
        Self((!database.is_shared()).then(|| Cache::new(CACHED_NOVICES).into()))
    }

    pub fn note(&self, guest: UserId) {
        self.0.iter().for_each(|cache| cache.insert(guest, ()));
    }

    pub(super) fn forget_all(&self) {
        self.0.iter().for_each(|cache| cache.clear());
    }
}

/// What to write when a game ends. One that was stopped, and a demo, give nothing.
pub fn reward(game: &QuizGame) -> Vec<Statement> {
    let Some(summary) = game.summary_of_end().filter(|it| !it.aborted) else { return Vec::new() };
    let gains = summary.standings.into_iter().flat_map(|(row, _)| {
        let gains = experience_from(row.person.kit(), row.total_points).into_iter();
        gains.map(move |(element, experience)| {
            let upsert = Statement::new(
                "INSERT INTO characters (user_id, element, experience) SELECT id, $2, $3 FROM users WHERE id = $1
                 ON CONFLICT (user_id, element) DO UPDATE SET experience = characters.experience + $3",
            );
            upsert.number(row.person.id.0).text(json!(element).to_string()).number(experience)
        })
    });
    let titles =
        game.title_holders().into_iter().map(|(user, kind)| award(user, json!(kind).to_string()));
    gains.chain(titles).collect()
}

pub fn crown(champion: UserId) -> Statement {
    award(champion, CHAMPION.into())
}

fn award(user: UserId, kind: String) -> Statement {
    let upsert = Statement::new(
        "INSERT INTO titles (user_id, kind, times) SELECT id, $2, 1 FROM users WHERE id = $1
         ON CONFLICT (user_id, kind) DO UPDATE SET times = titles.times + 1",
    );
    upsert.number(user.0).text(kind)
}

impl Backend {
    async fn figures_of(
        &self,
        query: &'static str,
        user: UserId,
    ) -> Result<BTreeMap<String, i64>, StorageError> {
        let rows: Vec<(String, i64)> =
            sqlx::query_as(query).bind(user.0).fetch_all(self.database.pool()).await?;
        Ok(rows.into_iter().collect())
    }

    async fn experience_of(
        &self,
        user: UserId,
    ) -> Result<impl Fn(Element) -> Points + use<>, StorageError> {
        let stored = self
            .figures_of("SELECT element, experience FROM characters WHERE user_id = $1", user)
            .await?;
        Ok(move |element| stored.get(&json!(element).to_string()).copied().unwrap_or(0))
    }

    /// `None` below the first.
    pub(super) async fn level_of(
        &self,
        user: UserId,
        element: Element,
    ) -> Result<Option<u8>, StorageError> {
        if self.novices.0.as_ref().is_some_and(|it| it.contains_key(&user)) {
            return Ok(None);
        }
        // Boxed, or every move would keep room for it.
        let (level, _) = level_of(Box::pin(self.experience_of(user)).await?(element));
        Ok((level > 0).then_some(level))
    }
}

impl Call {
    pub async fn characters(&self) -> Result<Characters, Refusal> {
        let (backend, user) = (&self.backend, self.caller().await?.id);
        let experience_of = backend.experience_of(user).await?;
        let won =
            backend.figures_of("SELECT kind, times FROM titles WHERE user_id = $1", user).await?;
        let character = |element| {
            let (experience, (level, left)) =
                (experience_of(element), level_of(experience_of(element)));
            Character {
                element,
                experience,
                level,
                to_next: (level < TOP_LEVEL).then(|| cost_of(level + 1) - left),
            }
        };
        let title =
            |kind| Some(WonTitle { kind, count: *won.get(&json!(kind).to_string())? as usize });
        Ok(Characters {
            characters: Element::ALL.map(character).into(),
            titles: TitleKind::ALL.into_iter().filter_map(title).collect(),
            championships: won.get(CHAMPION).map_or(0, |&times| times as usize),
        })
    }
}
