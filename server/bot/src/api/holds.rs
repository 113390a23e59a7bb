//! After Telegram has told a chat to wait, no call about its members or its pins goes out until the wait is over.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::ApiError;

#[derive(Default)]
pub struct Holds(Mutex<HashMap<i64, Instant>>);

impl Holds {
    pub async fn call<T>(
        &self,
        address: i64,
        call: impl Future<Output = Result<T, ApiError>>,
    ) -> Result<T, ApiError> {
        if let Some(until) = self.current().get(&address) {
            return Err(ApiError::Busy(until.saturating_duration_since(Instant::now())));
        }
        call.await.inspect_err(|error| {
            if let ApiError::Busy(wait) = error {
                self.current().insert(address, Instant::now() + *wait);
            }
        })
    }

    fn current(&self) -> MutexGuard<'_, HashMap<i64, Instant>> {
        let mut holds = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        holds.retain(|_, until| *until > Instant::now());
        holds
    }
}
