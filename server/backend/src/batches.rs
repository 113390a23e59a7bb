//! Takes work from a queue in batches, each of which then costs one sync of the disk.

use std::ops::Range;
use std::pin::pin;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

/// A batch this large shares its sync well enough, and waits for no more.
const WORTHWHILE: usize = 64;
/// The sizes of batches between a trickle and a flood.
const STEADY: Range<usize> = 4..32;

/// While work keeps overlapping, batches are spaced out. A caller who is alone never waits.
pub struct Batches<T> {
    pub queue: mpsc::Receiver<T>,
    /// When the last batch was synced, and its size, if other work overlapped with it.
    overlap: Option<(Instant, usize)>,
}

impl<T> Batches<T> {
    pub fn new(queue: mpsc::Receiver<T>) -> Self {
        Self { queue, overlap: None }
    }

    /// Adds to a batch that has begun, up to `limit`, until at most `gap` after the last sync.
    pub async fn fill(&mut self, batch: &mut Vec<T>, limit: usize, gap: Duration) {
        if let Some((synced_at, size)) = self.overlap.take() {
            // In a trickle a long wait gathers little, and in a flood a short one gathers enough.
            let end = synced_at + if STEADY.contains(&size) { gap } else { gap / 3 };
            if batch.len() + self.queue.len() < WORTHWHILE && end > Instant::now() {
                sleep_until(end).await;
            }
        }
        self.take_waiting(batch, limit);
    }

    /// The same where each item has a gap of its own, and the shortest counts.
    pub async fn fill_by(&mut self, batch: &mut Vec<T>, limit: usize, gap: fn(&T) -> Duration) {
        if let Some((synced_at, _)) = self.overlap.take() {
            let mut wait = pin!(sleep_until(synced_at));
            while batch.len() < WORTHWHILE
                && let Some(end) = batch.iter().map(gap).min().map(|gap| synced_at + gap)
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
        self.take_waiting(batch, limit);
    }

    fn take_waiting(&mut self, batch: &mut Vec<T>, limit: usize) {
        let room = limit.saturating_sub(batch.len());
        batch.extend(std::iter::from_fn(|| self.queue.try_recv().ok()).take(room));
    }

    /// Call it when a batch of this size has been synced, before its callers are answered.
    pub fn synced(&mut self, size: usize) {
        self.overlap = (size + self.queue.len() > 1).then(|| (Instant::now(), size));
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    const HOUR: Duration = Duration::from_secs(3_600);

    #[tokio::test]
    async fn with_one_gap_for_all_a_lone_caller_and_a_large_batch_do_not_wait() {
        for (last_size, size, waits) in [(1, 1, false), (2, 1, true), (2, WORTHWHILE, false)] {
            let (_sender, queue) = mpsc::channel(1);
            let mut batches = Batches::new(queue);
            batches.synced(last_size);
            let filled = batches.fill(&mut vec![(); size], 1_000, HOUR).now_or_never();
            assert_eq!(filled.is_none(), waits);
        }
    }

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
            let filled = batches.fill_by(&mut batch, 1_000, |&gap| gap).now_or_never();
            assert_eq!((filled.is_none(), batch.len()), (waits, 1 + queued.len()));
        }
    }
}
