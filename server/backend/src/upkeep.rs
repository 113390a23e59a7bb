//! Background work: sweeping the database, and keeping caches true to it.

use std::sync::{Arc, Weak};
use std::time::Duration;

use stihia_shared::refusal::Refusal;

use crate::storage::{Signal, Signals, StorageError};
use crate::{Backend, repeats, rooms, telegram, tickets, tokens};

const SWEEP_EVERY: Duration = Duration::from_secs(3_600);
const RETRY_AFTER: Duration = Duration::from_secs(5);

impl Backend {
    /// Runs `work` now, after each live quiz that leaves some, and again after a failure.
    pub(crate) fn after_each_quiz<F: Future<Output = Result<(), Refusal>> + Send + 'static>(
        self: &Arc<Self>,
        work: fn(Arc<Self>) -> F,
    ) {
        let (backend, mut signals) = (Arc::downgrade(self), self.database.signals());
        tokio::spawn(async move {
            while let Some(alive) = backend.upgrade().filter(|it| !it.database.pool().is_closed()) {
                match work(alive).await {
                    Ok(()) => {
                        while !matches!(
                            signals.next().await,
                            None | Some(Signal::QuizEnded | Signal::Missed)
                        ) {}
                    }
                    Err(_) => tokio::time::sleep(RETRY_AFTER).await,
                }
            }
        });
    }

    pub async fn sweep(&self) -> Result<(), StorageError> {
        let now = self.config.clock.now();
        let own = [tickets::sweep(now), repeats::sweep(now), tokens::sweep(now), rooms::sweep(now)];
        self.database.commit(own.into_iter().chain(telegram::sweep(now)).collect()).await?;
        for game in self.plugins() {
            game.sweep(self, now).await?;
        }
        Ok(())
    }
}

pub async fn keep_sweeping(backend: Weak<Backend>) {
    while let Some(alive) = backend.upgrade() {
        if let Err(error) = alive.sweep().await {
            error.log("could not sweep the database");
        }
        drop(alive);
        tokio::time::sleep(SWEEP_EVERY).await;
    }
}

/// Another node may have changed what this one remembers.
pub async fn keep_caches_true(backend: Weak<Backend>, mut signals: Signals) {
    while let Some((signal, backend)) = signals.next().await.zip(backend.upgrade()) {
        match signal {
            Signal::SignedOut(user) => {
                backend.shut_out(user).await;
                continue;
            }
            Signal::AccountDeleted(user) => {
                backend.accounts.forget(user);
                backend.tokens.forget(|owner| owner == user);
            }
            Signal::Missed => drop(backend.tokens.forget(|_| true)),
            Signal::Managers => {}
            _ => continue,
        }
        backend.forget_shown_media();
        if let Err(error) = backend.staff.reload().await {
            error.log("could not read the managers");
        }
    }
}
