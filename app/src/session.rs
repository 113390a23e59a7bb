//! Signing in: as a guest, or through Telegram.

use std::sync::LazyLock;

use futures::lock::Mutex;
use stihia_shared::account::{Account, SignedIn, TELEGRAM_ACCOUNT_IDS};
use stihia_shared::refusal::ErrorCode;
use stihia_shared::text::{Lang, site};

use crate::api::{self, Failure};
pub use crate::browser::account::current;
use crate::browser::account::{KEY, keep};
#[cfg(feature = "hydrate")]
pub use crate::browser::account::{act_as_screen, sign_out};
use crate::browser::storage::Store;
use crate::browser::telegram;

const LOST_KEY: &str = "stihia.lost-account";

/// Two parts of a page may each find that nobody is signed in, and must not each make an account.
static SIGNING_IN: LazyLock<Mutex<()>> = LazyLock::new(Mutex::default);

/// Telegram vouches for this visitor, so they have no name to type.
pub fn is_telegram() -> bool {
    telegram::init_data().is_some()
}

/// Where guests are turned off, only Telegram signs people in.
pub fn is_possible() -> bool {
    crate::site_setting("no-guests").is_none() || is_telegram()
}

/// The current account. In Telegram the first call trades the launch for a token.
pub async fn restore() -> Result<Option<SignedIn>, Failure> {
    let _alone = SIGNING_IN.lock().await;
    if let (None, Some(init_data)) = (current(), telegram::init_data()) {
        keep(api::sign_in_telegram(init_data).await?, None);
    }
    // It was stored when an account's id was its Telegram id.
    if let Some(old) =
        current().filter(|it| (1..TELEGRAM_ACCOUNT_IDS.start).contains(&it.user.id.0))
        && let Ok(profile) = api::profile().await
    {
        keep(SignedIn { user: profile.user, ..old.clone() }, Some(&old));
    }
    Ok(current())
}

/// The name to offer in a form: not a stand-in.
pub fn typed_name() -> String {
    let name = current().map(|account| account.user.name);
    name.filter(|name| Lang::ALL.iter().all(|&lang| name != site::guest(lang))).unwrap_or_default()
}

/// Uses the current account under this name. Without one, or with one that the server no longer
/// knows, it makes a guest. A Telegram user keeps the name that Telegram gave.
pub async fn sign_in(name: String) -> Result<(), Failure> {
    if is_telegram() {
        return restore().await.map(drop);
    }
    let _alone = SIGNING_IN.lock().await;
    let Some(old) = current() else { return sign_in_anew(name, None).await };
    match api::rename(name.clone()).await {
        Ok(renamed) => {
            let user = Account { name: renamed.name, ..old.user.clone() };
            keep(SignedIn { user, ..old.clone() }, Some(&old));
        }
        Err(Failure(error)) if error.code == ErrorCode::Unauthenticated => {
            sign_in_anew(name, Some(&old)).await?;
        }
        Err(failure) => return Err(failure),
    }
    Ok(())
}

/// An account that the server knows. A newcomer gets a guest's, under a stand-in name.
pub async fn ensure() -> Result<(), Failure> {
    let stand_in = site::guest(crate::lang()).into();
    restore().await?;
    let _alone = SIGNING_IN.lock().await;
    let Some(old) = current() else {
        let guest = api::sign_in_guest(stand_in).await?;
        // Another tab may have given the device an account meanwhile.
        keep(Store::Device.read(KEY).unwrap_or(guest), None);
        return Ok(());
    };
    match api::profile().await {
        Ok(profile) => keep(SignedIn { user: profile.user, ..old.clone() }, Some(&old)),
        Err(Failure(error)) if error.code == ErrorCode::Unauthenticated => {
            match telegram::init_data() {
                Some(init_data) => keep(api::sign_in_telegram(init_data).await?, Some(&old)),
                None => sign_in_anew(stand_in, Some(&old)).await?,
            }
        }
        Err(failure) => return Err(failure),
    }
    Ok(())
}

/// Makes this the account of the tab and of the device, whatever they had.
#[cfg(feature = "hydrate")]
pub fn adopt(account: SignedIn) {
    Store::Device.write(KEY, &account);
    Store::Tab.clear(LOST_KEY);
    keep(account, None);
}

/// The name of the account that this tab found itself signed out of.
#[cfg(feature = "hydrate")]
pub fn lost_account() -> Option<String> {
    Store::Tab.read(LOST_KEY)
}

/// Makes a guest for this tab. It becomes the device's account only if the device has none, or
/// has the one that it replaces.
pub async fn sign_in_anew(name: String, replaces: Option<&SignedIn>) -> Result<(), Failure> {
    keep(api::sign_in_guest(name).await?, replaces);
    if let Some(old) = replaces {
        Store::Tab.write(LOST_KEY, &old.user.name);
    }
    Ok(())
}
