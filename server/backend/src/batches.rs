//! Takes work from a queue in batches, each of which then costs one sync of the disk.

use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

/// A batch this large shares its sync well enough, and waits for no more.
const WORTHWHILE: usize = 32;

/// While work keeps overlapping, batches are at least `gap` apart. A caller who is alone never waits.
pub struct Batches<T> {
    pub queue: mpsc::Receiver<T>,
    gap: Duration,
    not_before: Option<Instant>,
}

impl<T> Batches<T> {
    pub fn new(queue: mpsc::Receiver<T>, gap: Duration) -> Self {
        Self { queue, gap, not_before: None }
    }

    /// Adds to a batch that has begun, up to `limit`.
    pub async fn fill(&mut self, batch: &mut Vec<T>, limit: usize) {
        let worth_waiting = batch.len() + self.queue.len() < WORTHWHILE;
        if let Some(time) =
            self.not_before.take().filter(|&time| worth_waiting && time > Instant::now())
        {
            sleep_until(time).await;
        }
        let room = limit.saturating_sub(batch.len());
        batch.extend(std::iter::from_fn(|| self.queue.try_recv().ok()).take(room));
    }

    /// Call it when a batch of this size has been synced, before its callers are answered.
    pub fn synced(&mut self, size: usize) {
        self.not_before = (size + self.queue.len() > 1).then(|| Instant::now() + self.gap);
    }
}
