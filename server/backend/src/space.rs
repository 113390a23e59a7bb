//! Keeps room for live games, whatever is uploaded. A quota alone cannot: guests can make any number
//! of accounts.

use stihia_shared::account::{GUEST_IDS, UserId};
use stihia_shared::refusal::Refusal;

use crate::Backend;
use crate::storage::StorageError;

/// Left free on the database's disk: this much, or a quarter of a small one.
const RESERVE_BYTES: u64 = 512 << 20;

impl Backend {
    pub(crate) fn require_disk(&self) -> Result<(), Refusal> {
        let disk = self.database.disk();
        let is_low = disk.is_some_and(|disk| disk.free < RESERVE_BYTES.min(disk.total / 4));
        if is_low { Err(Refusal::ServerFull) } else { Ok(()) }
    }

    /// Before storing `bytes` more for a user.
    pub(crate) async fn require_server_space(
        &self,
        user: UserId,
        bytes: usize,
    ) -> Result<(), Refusal> {
        self.require_disk()?;
        if !user.is_guest() || self.is_staff(user) {
            return Ok(());
        }
        let query = sqlx::query_scalar(
            "SELECT CAST((SELECT COALESCE(SUM(bytes), 0) FROM quizzes WHERE owner_id >= $1)
                 + (SELECT COALESCE(SUM(bytes), 0) FROM media WHERE uploader_id >= $1)
                 + (SELECT COALESCE(SUM(bytes), 0) FROM games WHERE host_id >= $1) AS BIGINT)",
        );
        let held: i64 = query
            .bind(GUEST_IDS.start)
            .fetch_one(self.database.pool())
            .await
            .map_err(StorageError::from)?;
        let fits = held as usize + bytes <= self.config.hosting.guest_bytes;
        if fits { Ok(()) } else { Err(Refusal::GuestSpaceFull) }
    }
}
