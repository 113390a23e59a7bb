//! The server's clock, which decides every time in a game.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant, SystemTime};

use stihia_shared::Millis;

#[derive(Clone, Debug, Default)]
pub struct Clock {
    skipped: Arc<AtomicI64>,
}

impl Clock {
    pub fn now(&self) -> Millis {
        self.micros().div_euclid(1_000)
    }

    fn micros(&self) -> i64 {
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        since_epoch.as_micros() as i64 + self.skipped.load(Ordering::Relaxed) * 1_000
    }

    pub(crate) fn stamp(&self) -> Stamp {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        let start = *START;
        Stamp { wall: self.micros(), steady: start.elapsed().as_micros() as i64 }
    }

    /// Jumps ahead or back, for a test.
    pub fn skip(&self, millis: Millis) {
        self.skipped.fetch_add(millis, Ordering::Relaxed);
    }

    pub fn until(&self, deadline: Millis) -> Duration {
        Duration::from_millis((deadline - self.now()).max(0).unsigned_abs())
    }
}

/// One moment by the system's clock and by one that cannot be set, in microseconds.
#[derive(Clone, Copy)]
pub(crate) struct Stamp {
    wall: i64,
    steady: i64,
}

/// A room's time. It is the system's until that is set back, and then it runs on from where it was,
/// so that a countdown neither stalls nor grows.
#[derive(Default)]
pub(crate) struct RoomTime {
    ahead_of_steady: i64,
}

impl RoomTime {
    pub fn at(&mut self, stamp: Stamp) -> Millis {
        self.ahead_of_steady = self.ahead_of_steady.max(stamp.wall - stamp.steady);
        (stamp.steady + self.ahead_of_steady).div_euclid(1_000)
    }

    /// The journal already has this time, from before a restart or from a node whose clock is ahead.
    pub fn has_reached(&mut self, time: Millis, now: Stamp) {
        self.at(Stamp { wall: time.max(0) * 1_000, ..now });
    }
}
