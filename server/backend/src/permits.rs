//! Bounds what large requests and replies hold in memory. Each user has one under way at a time, and
//! the rest wait unread.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use stihia_shared::account::UserId;
use stihia_shared::refusal::Refusal;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};

use crate::Call;

/// For everyone together: three of the largest uploads.
const BUDGET_KIB: u32 = 64 << 10;
/// What a permit counts for at least, since a small request can ask for much.
const LEAST_KIB: u32 = 4 << 10;
const WAITING_PER_USER: usize = 64;

type Line = tokio::sync::Mutex<()>;

pub struct Permits {
    lines: Mutex<HashMap<UserId, Weak<Line>>>,
    budget: Arc<Semaphore>,
}

/// Held until the request has been dealt with, and its reply sent.
pub struct Permit {
    _own: OwnedMutexGuard<()>,
    _share: OwnedSemaphorePermit,
}

impl Default for Permits {
    fn default() -> Self {
        Self { lines: Mutex::default(), budget: Semaphore::new(BUDGET_KIB as usize).into() }
    }
}

impl Permits {
    pub async fn take(&self, user: UserId, bytes: usize) -> Result<Permit, Refusal> {
        let line = self.line(user);
        if Arc::strong_count(&line) > WAITING_PER_USER {
            return Err(Refusal::RateLimited);
        }
        let own = line.lock_owned().await;
        let kib = u32::try_from(bytes >> 10).unwrap_or(u32::MAX).clamp(LEAST_KIB, BUDGET_KIB);
        let share = self.budget.clone().acquire_many_owned(kib).await;
        Ok(Permit { _own: own, _share: share.or(Err(Refusal::Unavailable))? })
    }

    fn line(&self, user: UserId) -> Arc<Line> {
        let mut lines = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        lines.get(&user).and_then(Weak::upgrade).unwrap_or_else(|| {
            lines.retain(|_, line| line.strong_count() > 0);
            let line = Arc::default();
            lines.insert(user, Arc::downgrade(&line));
            line
        })
    }
}

impl Call {
    /// Checks the token, and waits until a body of this size may be read.
    pub async fn acquire_permit(&self, bytes: usize) -> Result<Permit, Refusal> {
        self.backend.permits.take(self.identity().await?, bytes).await
    }
}
