//! Whether the server could take an answer now.

use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use crate::Backend;
use crate::storage::Statement;

/// However often it is asked, it writes no more often than this.
const PROBE_EVERY: Duration = Duration::from_secs(1);
const PROBE_WITHIN: Duration = Duration::from_secs(3);
/// A full disk may still take a write that reuses old space.
const LEAST_FREE_BYTES: u64 = 1 << 20;

pub type LastProbe = Mutex<Option<(Instant, bool)>>;

impl Backend {
    pub async fn is_healthy(&self) -> bool {
        let mut last = self.health.lock().await;
        if let Some((_, healthy)) = last.filter(|(at, _)| at.elapsed() < PROBE_EVERY) {
            return healthy;
        }
        let probe = [
            "INSERT INTO pulses (room_id, served_at) VALUES ('', 0) ON CONFLICT DO NOTHING",
            "DELETE FROM pulses WHERE room_id = ''",
        ];
        let write = self.database.commit(probe.map(Statement::new).into());
        let healthy = matches!(tokio::time::timeout(PROBE_WITHIN, write).await, Ok(Ok(())))
            && self.database.disk().is_none_or(|disk| disk.free >= LEAST_FREE_BYTES);
        *last = Some((Instant::now(), healthy));
        healthy
    }
}
