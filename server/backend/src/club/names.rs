//! The names for a table. Tables hold only ids, so an account that is deleted has a name in none.

use std::collections::BTreeMap;

use sqlx::AssertSqlSafe;
use stihia_shared::account::{ERASED_NAME, UserId};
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
