//! Hands the memory of finished games back to the system, which glibc does not do by itself.

use std::sync::Arc;
use std::time::Duration;

use stihia_backend::Backend;

const LOOK_EVERY: Duration = Duration::from_secs(5);

pub async fn keep_returning(backend: Arc<Backend>) {
    let mut before = 0;
    loop {
        tokio::time::sleep(LOOK_EVERY).await;
        let loaded = backend.loaded_games();
        // Only after a real drop, since it holds the allocator's lock while it looks.
        if 2 * loaded < before {
            // SAFETY: it takes no pointer, and may be called at any time from any thread.
            #[allow(unsafe_code)]
            let _released = unsafe { libc::malloc_trim(0) };
            before = 0;
        }
        before = before.max(loaded);
    }
}
