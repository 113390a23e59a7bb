//! What stands in for a name field where guests are turned off.

use leptos::prelude::*;
use stihia_shared::text::site as t;

use crate::browser::Erase;
use crate::{lang, session, site_setting};

/// The way to the Mini App, for a visitor who cannot sign in here. `code` opens a game in it.
pub fn telegram_only(code: Option<&str>) -> Option<AnyView> {
    if session::is_possible() {
        return None;
    }
    let (lang, start) = (lang(), code.map(|code| format!("?startapp={code}")).unwrap_or_default());
    let link = site_setting("mini-app").map(
        |app| view! { <a class="button primary" href=app + &start>{t::open_in_telegram(lang)}</a> },
    );
    Some(view! { <p class="muted">{t::telegram_only(lang)}</p>{link} }.erase())
}
