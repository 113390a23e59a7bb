//! Hands freed memory back to the system, which glibc does not do by itself.

use std::sync::Arc;
use std::time::Duration;

use stihia_backend::Backend;

const LOOK_EVERY: Duration = Duration::from_secs(5);

/// A larger block gets pages of its own. By default glibc raises this to 32 MiB, and then each
/// thread that has ever read a large upload keeps that much.
const OWN_PAGES_FROM: i32 = 256 << 10;

pub async fn keep_returning(backend: Arc<Backend>) {
    // SAFETY: it takes no pointer, and changes the setting under the allocator's own lock.
    #[allow(unsafe_code)]
    let _set = unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, OWN_PAGES_FROM) };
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
