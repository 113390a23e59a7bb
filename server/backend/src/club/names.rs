//! The names for a table. Tables hold only ids, so an account that is deleted has a name in none.

use std::collections::BTreeMap;

use sqlx::AssertSqlSafe;
use stihia_shared::account::{ERASED_NAME, UserId, name_key};
use stihia_shared::quiz::text::aliases::alias;
use stihia_shared::text::Lang;

use crate::Backend;
use crate::quiz::obscenity::is_obscene;
use crate::storage::StorageError;

const IDS_PER_QUERY: usize = 1_000;

pub struct Names(pub BTreeMap<UserId, String>);

impl Names {
    pub fn of(&self, user: UserId) -> String {
        self.0.get(&user).map_or(ERASED_NAME, String::as_str).into()
    }
}

/// As in a game, an obscene name gives way to a generated one.
pub fn shown(user: UserId, name: String) -> String {
    if is_obscene(&name) { alias(Lang::of_text(&name), user.0.unsigned_abs()) } else { name }
}

/// Gives namesakes a tag each. It comes from their id, so it is the same in every list.
pub fn tell_apart<'a>(people: impl Iterator<Item = (UserId, &'a mut String)>) {
    let mut by_name = BTreeMap::<String, Vec<_>>::new();
    people
        .filter(|(_, name)| *name != ERASED_NAME)
        .for_each(|person| by_name.entry(name_key(person.1)).or_default().push(person));
    for (user, name) in by_name.into_values().filter(|it| it.len() > 1).flatten() {
        *name += &format!(" #{:03}", user.0.unsigned_abs() % 1_000);
    }
}

impl Backend {
    pub(crate) async fn names(&self, users: Vec<UserId>) -> Result<Names, StorageError> {
        let mut names = BTreeMap::new();
        for users in users.chunks(IDS_PER_QUERY) {
            // Only numbers go into this SQL.
            let ids = Vec::from_iter(users.iter().map(UserId::to_string)).join(",");
            let query = sqlx::query_as(AssertSqlSafe(format!(
                "SELECT id, name FROM users WHERE id IN ({ids})"
            )));
            let rows: Vec<(i64, String)> =
                query.persistent(false).fetch_all(self.database.pool()).await?;
            names.extend(rows.into_iter().map(|(id, name)| (UserId(id), shown(UserId(id), name))));
        }
        Ok(Names(names))
    }
}
