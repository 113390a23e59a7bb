//! The account that this tab uses. A device has one, and a tab can hold another, so that a host and
//! several players can share a browser.

use std::cell::RefCell;

use stihia_shared::account::SignedIn;

use super::storage::Store;

pub const KEY: &str = "stihia.account";

thread_local! {
    static CURRENT: RefCell<Option<SignedIn>> = const { RefCell::new(None) };
}

pub fn current() -> Option<SignedIn> {
    CURRENT.with_borrow_mut(|current| {
        if current.is_none() {
            *current = Store::Tab.read(KEY).or_else(|| Store::Device.read(KEY));
        }
        current.clone()
    })
}

/// Makes this page the projector for as long as the calling component lives.
#[cfg(feature = "hydrate")]
pub fn act_as_screen(key: &str) {
    use stihia_shared::account::{Account, UserId};

    let token = format!("{}{key}", stihia_shared::quiz::wire::SCREEN_TOKEN_PREFIX);
    let usable = token.bytes().all(|byte| byte.is_ascii_graphic());
    let user = Account { id: UserId::SCREEN, name: String::new(), telegram_id: None };
    // A header cannot hold other text, and an empty token is refused like any wrong one.
    CURRENT.set(Some(SignedIn { token: if usable { token } else { String::new() }, user }));
    leptos::prelude::on_cleanup(|| CURRENT.set(None));
}

#[cfg(feature = "hydrate")]
pub fn sign_out() {
    let token = CURRENT.take().map(|account| account.token);
    for store in [Store::Tab, Store::Device] {
        if store.read::<SignedIn>(KEY).map(|account| account.token) == token {
            store.clear(KEY);
        }
    }
}

pub fn keep(account: SignedIn, replaces: Option<&SignedIn>) {
    let on_device: Option<SignedIn> = Store::Device.read(KEY);
    if on_device.is_none_or(|device| replaces.is_some_and(|old| old.token == device.token)) {
        Store::Device.write(KEY, &account);
    }
    Store::Tab.write(KEY, &account);
    CURRENT.set(Some(account));
}
