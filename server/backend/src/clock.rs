//! The server's clock, which decides every time in a game.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime};

use stihia_shared::Millis;

#[derive(Clone, Debug, Default)]
pub struct Clock {
    skipped: Arc<AtomicI64>,
}

impl Clock {
    pub fn now(&self) -> Millis {
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        since_epoch.as_millis() as Millis + self.skipped.load(Ordering::Relaxed)
    }

    /// Jumps ahead, so that a test need not wait.
    pub fn skip(&self, millis: Millis) {
        self.skipped.fetch_add(millis, Ordering::Relaxed);
    }

    pub fn until(&self, deadline: Millis) -> Duration {
        Duration::from_millis((deadline - self.now()).max(0).unsigned_abs())
    }
}
