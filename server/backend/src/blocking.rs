//! Heavy work on files, apart from the games.

use stihia_shared::refusal::Refusal;
use tokio::runtime::{Handle, RuntimeFlavor};

use crate::Backend;
use crate::storage::StorageError;

/// Reading or writing less JSON than this takes about a millisecond.
const LIGHT_BYTES: usize = 256 << 10;

/// Work on `bytes` of data that cannot leave its task. If it is long, the thread's other tasks
/// move to another one meanwhile.
pub fn in_place<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    let can_move = || Handle::current().runtime_flavor() == RuntimeFlavor::MultiThread;
    if bytes > LIGHT_BYTES && can_move() { tokio::task::block_in_place(work) } else { work() }
}

impl Backend {
    /// Runs heavy work off the async threads, one piece at a time, which bounds its memory and
    /// leaves a core to the games.
    pub async fn run_blocking<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        // The work holds the lock, since it runs on if its caller hangs up.
        let alone = self.blocking_lock.clone().lock_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            let _alone = alone;
            work()
        });
        done.await.unwrap_or(Err(Refusal::Unavailable))
    }
}

/// For work that grows with a quiz, which can be as large as an upload.
pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, StorageError> + Send + 'static,
) -> Result<T, StorageError> {
    tokio::task::spawn_blocking(work).await.map_err(std::io::Error::from)?
}
