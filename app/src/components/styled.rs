//! A part of the site with a style sheet of its own, so that a quiz's players do not download it.

use leptos::prelude::*;

use crate::browser::Erase;
use crate::site_setting;

/// The page waits for the sheet.
pub fn styled(sheet: &str, page: AnyView) -> AnyView {
    let waiting = RwSignal::new(true);
    let href = format!("/assets/{}/{sheet}.css", site_setting("build").unwrap_or_default());
    view! {
        <link rel="stylesheet" href=href on:load=move |_| waiting.set(false) on:error=move |_| waiting.set(false) />
        <div hidden=waiting>{page}</div>
    }
    .erase()
}
