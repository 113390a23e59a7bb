//! Work that is done apart from the games: heavy files, sweeping the database, and keeping
//! caches true to it.

use std::sync::Weak;
use std::time::Duration;

use stihia_shared::refusal::Refusal;

use crate::storage::{Signal, Signals, StorageError};
use crate::{Backend, arena, pixel, quiz, telegram, tickets};

const SWEEP_EVERY: Duration = Duration::from_secs(3_600);

impl Backend {
    /// Runs heavy work off the async threads, one piece at a time, which bounds its memory and
    /// leaves a core to the games.
    pub async fn toil<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        // The work holds the lock, since it runs on if its caller hangs up.
        let alone = self.toiling.clone().lock_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            let _alone = alone;
            work()
        });
        done.await.unwrap_or(Err(Refusal::Unavailable))
    }

    pub async fn sweep(&self) -> Result<(), StorageError> {
        let now = self.config.clock.now();
        self.database
            .commit(
                quiz::sweep(now)
                    .into_iter()
                    .chain([tickets::sweep(now)])
                    .chain(telegram::sweep(now))
                    .chain([pixel::shots::sweep(now), arena::sweep(now)])
                    .collect(),
            )
            .await?;
        self.shown_pictures.clear();
        Ok(())
    }
}

pub async fn keep_sweeping(backend: Weak<Backend>) {
    while let Some(alive) = backend.upgrade() {
        if let Err(error) = alive.sweep().await {
            tracing::error!(%error, "could not sweep the database");
        }
        drop(alive);
        tokio::time::sleep(SWEEP_EVERY).await;
    }
}

/// Another node may have changed what this one remembers.
pub async fn keep_caches_true(backend: Weak<Backend>, mut signals: Signals) {
    while let Some((signal, backend)) = signals.next().await.zip(backend.upgrade()) {
        match signal {
            Signal::AccountDeleted(user) => backend.accounts.forget_tokens(|owner| owner == user),
            Signal::Missed => backend.accounts.forget_tokens(|_| true),
            Signal::Managers => {}
            _ => continue,
        }
        backend.shown_pictures.clear();
        if let Err(error) = backend.staff.reload().await {
            tracing::error!(%error, "could not read the managers");
        }
    }
}
