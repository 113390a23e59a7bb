//! Heavy work on files, apart from the games.

use stihia_shared::refusal::Refusal;

use crate::Backend;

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
}
