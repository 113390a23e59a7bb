//! Notices that a room could not be served for a while, so that its game can give the time back.
//! While a countdown runs and nothing else is written, the room stores the time now and then.

use std::time::Duration;

use sqlx::AnyConnection;
use stihia_shared::Millis;
use stihia_shared::calendar::DAY_MS;
use stihia_shared::game::{Game, Timeline};

use crate::storage::{Statement, StorageError};

const EVERY_MS: Millis = 2_000;
/// After a restart that was quicker than this, a countdown that has not run out stays as it was.
const UNNOTICED_MS: Millis = 2 * EVERY_MS;
/// With other nodes about, a shorter silence is only the wait for their next heartbeat.
const SHARED_SILENCE_MS: Millis = EVERY_MS + 1_000;

pub fn sweep(now: Millis) -> Statement {
    Statement::new("DELETE FROM pulses WHERE served_at < $1").number(now - 30 * DAY_MS)
}

pub(super) async fn last(connection: &mut AnyConnection, id: &str) -> Result<Millis, StorageError> {
    let query = sqlx::query_scalar("SELECT served_at FROM pulses WHERE room_id = $1").bind(id);
    Ok(query.fetch_optional(connection).await?.unwrap_or(0))
}

#[derive(Default)]
pub(super) struct Heartbeat {
    served_at: Millis,
    /// The room has just loaded, and has yet to find out what it missed.
    is_waking: bool,
    has_failed: bool,
}

impl Heartbeat {
    pub fn fail(&mut self) {
        self.has_failed = true;
    }

    pub fn wake(&mut self) {
        self.is_waking = true;
    }

    /// Since when nobody has served the room, if that cost its players time.
    pub fn outage<G: Game>(
        &self,
        stored: Millis,
        timeline: &Timeline<G>,
        now: Millis,
        is_shared: bool,
    ) -> Option<Millis> {
        let since = timeline.now().max(stored);
        let is_overdue = timeline.game().countdown().is_some_and(|end| end <= now);
        let tolerated = match self.has_failed || is_overdue {
            true if is_shared => SHARED_SILENCE_MS,
            true => 0,
            false => UNNOTICED_MS,
        };
        (now - since > tolerated).then_some(since)
    }

    pub fn has_doubts<G: Game>(&self, timeline: &Timeline<G>) -> bool {
        self.is_waking && (self.has_failed || timeline.game().countdown().is_some())
    }

    /// What to write, if a heartbeat is due.
    pub fn beat(&self, id: &str, now: Millis) -> Option<Statement> {
        let upsert = "INSERT INTO pulses (room_id, served_at) VALUES ($1, $2)
                      ON CONFLICT (room_id) DO UPDATE SET served_at = excluded.served_at";
        (self.next_in(now).is_zero()).then(|| Statement::new(upsert).text(id).number(now))
    }

    pub fn next_in(&self, now: Millis) -> Duration {
        Duration::from_millis((self.served_at + EVERY_MS - now).max(0).unsigned_abs())
    }

    /// After a commit. `wrote_at` is its time, if it had anything that shows the room was served.
    pub fn settle(&mut self, wrote_at: Option<Millis>) {
        *self = Self { served_at: wrote_at.unwrap_or(self.served_at), ..Self::default() };
    }
}
