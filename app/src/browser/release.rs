//! A tab that was opened before a release reloads once, when it is safe to.

use std::cell::Cell;

use leptos::prelude::window;

use super::storage::Store;
use crate::site_setting;

/// Names the build of the site on every reply of the API.
pub const BUILD_HEADER: &str = "x-stihia-build";
const KEY: &str = "stihia.reloaded-for";

thread_local! {
    static HOLDS: Cell<usize> = const { Cell::new(0) };
    static IS_PUT_OFF: Cell<bool> = const { Cell::new(false) };
}

/// While one exists the page does not reload, since that would drop a move on its way.
pub struct Hold(());

impl Hold {
    pub fn new() -> Self {
        HOLDS.set(HOLDS.get() + 1);
        Self(())
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        HOLDS.set(HOLDS.get() - 1);
    }
}

/// A reload waits for the next reply, which a page that never fetches has to ask for.
#[cfg(feature = "hydrate")]
pub fn is_put_off() -> bool {
    IS_PUT_OFF.get()
}

/// If the reload brings the old page again, from some cache, the tab carries on with it.
pub fn notice(served: &str) {
    let reloaded = || Store::Tab.read::<String>(KEY).as_deref() == Some(served);
    let is_due = site_setting("build").as_deref() != Some(served) && !reloaded();
    IS_PUT_OFF.set(is_due && HOLDS.get() > 0);
    if !is_due || IS_PUT_OFF.get() {
        return;
    }
    Store::Tab.write(KEY, &served);
    // Without storage there would be no telling that it had been tried.
    if reloaded() {
        let _stays_as_it_is = window().location().reload();
    }
}
