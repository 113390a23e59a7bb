//! Takes work from a queue in batches, each of which then costs one sync of the disk.

use std::pin::pin;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

/// A batch this large shares its sync well enough, and waits for no more.
const WORTHWHILE: usize = 64;

/// While work keeps overlapping, batches are spaced out. A caller who is alone never waits.
pub struct Batches<T> {
    pub queue: mpsc::Receiver<T>,
    /// When the last batch was synced, if other work overlapped with it.
    synced_at: Option<Instant>,
}

impl<T> Batches<T> {
    pub fn new(queue: mpsc::Receiver<T>) -> Self {
        Self { queue, synced_at: None }
    }

    /// Adds to a batch that has begun, up to `limit`. Each item's `gap` is how long after the last
    /// sync it can wait.
    pub async fn fill(&mut self, batch: &mut Vec<T>, limit: usize, gap: impl Fn(&T) -> Duration) {
        if let Some(synced_at) = self.synced_at.take() {
            let mut wait = pin!(sleep_until(synced_at));
            while batch.len() < WORTHWHILE
                && let Some(end) = batch.iter().map(&gap).min().map(|gap| synced_at + gap)
                && end > Instant::now()
            {
                if wait.deadline() != end {
                    wait.as_mut().reset(end);
                }
                tokio::select! {
                    biased;
                    Some(item) = self.queue.recv() => batch.push(item),
                    () = &mut wait => break,
                }
            }
        }
        let room = limit.saturating_sub(batch.len());
        batch.extend(std::iter::from_fn(|| self.queue.try_recv().ok()).take(room));
    }

    /// Call it when a batch of this size has been synced, before its callers are answered.
    pub fn synced(&mut self, size: usize) {
        self.synced_at = (size + self.queue.len() > 1).then(Instant::now);
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    const HOUR: Duration = Duration::from_secs(3_600);

    #[tokio::test]
    async fn a_batch_waits_only_after_an_overlap_and_only_while_it_is_small_and_patient() {
        let cases = [
            (1, vec![], false),
            (2, vec![HOUR], true),
            (2, vec![HOUR, Duration::ZERO], false),
            (2, vec![HOUR; WORTHWHILE], false),
        ];
        for (last_size, queued, waits) in cases {
            let (sender, queue) = mpsc::channel(WORTHWHILE);
            let (mut batches, mut batch) = (Batches::new(queue), vec![HOUR]);
            batches.synced(last_size);
            queued.iter().for_each(|&gap| sender.try_send(gap).unwrap());
            let filled = batches.fill(&mut batch, 1_000, |&gap| gap).now_or_never();
            assert_eq!((filled.is_none(), batch.len()), (waits, 1 + queued.len()));
        }
    }
}
