//! Who is signed in. A device has one account, and a tab can hold another, so that a host and
//! several players can share a browser.

use std::cell::RefCell;

use stihia_shared::account::SignedIn;
use stihia_shared::refusal::ErrorCode;

use super::storage::Store;
use crate::api::{self, Failure};

const KEY: &str = "stihia.account";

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

/// Uses the current account under this name. Without one, or with one that the server no longer
/// knows, it makes a guest.
pub async fn sign_in(name: String) -> Result<(), Failure> {
    let Some(old) = current() else { return sign_in_anew(name, None).await };
    match api::rename(name.clone()).await {
        Ok(user) => keep(SignedIn { user, ..old.clone() }, Some(&old)),
        Err(Failure(error)) if error.code == ErrorCode::Unauthenticated => {
            sign_in_anew(name, Some(&old)).await?;
        }
        Err(failure) => return Err(failure),
    }
    Ok(())
}

/// Makes a guest for this tab. It becomes the device's account only if the device has none, or
/// has the one that it replaces.
pub async fn sign_in_anew(name: String, replaces: Option<&SignedIn>) -> Result<(), Failure> {
    keep(api::sign_in_guest(name).await?, replaces);
    Ok(())
}

fn keep(account: SignedIn, replaces: Option<&SignedIn>) {
    let on_device: Option<SignedIn> = Store::Device.read(KEY);
    if on_device.is_none_or(|device| replaces.is_some_and(|old| old.token == device.token)) {
        Store::Device.write(KEY, &account);
    }
    Store::Tab.write(KEY, &account);
    CURRENT.set(Some(account));
}
