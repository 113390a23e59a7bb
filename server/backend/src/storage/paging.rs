//! One page of a query's rows.

use sqlx::FromRow;
use sqlx::any::AnyRow;
use stihia_shared::paging::{Page, Window};

use super::{Database, StorageError};

impl Database {
    /// Both queries take `key` as `$1`, and `rows` ends in `LIMIT $2 OFFSET $3`.
    pub(crate) async fn page<R, T>(
        &self,
        [count, rows]: [&'static str; 2],
        key: i64,
        window: Window,
        read: impl Fn(R) -> Result<T, serde_json::Error>,
    ) -> Result<Page<T>, StorageError>
    where
        R: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        let total: i64 = sqlx::query_scalar(count).bind(key).fetch_one(self.pool()).await?;
        let [limit, offset] = [window.limit, window.offset].map(|it| it.min(total as usize) as i64);
        let query = sqlx::query_as(rows).bind(key).bind(limit).bind(offset);
        let items = query.fetch_all(self.pool()).await?.into_iter().map(read);
        Ok(Page { items: items.collect::<Result<_, _>>()?, total: total as usize })
    }
}
