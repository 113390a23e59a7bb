//! A part of the site with a style sheet of its own, so that a quiz's players do not download it.

use leptos::prelude::*;

use crate::browser::Erase;
use crate::site_setting;

pub fn sheet_path(sheet: &str) -> String {
    format!("/assets/{}/{sheet}.css", site_setting("build").unwrap_or_default())
}

/// The page waits for the sheet.
pub fn styled(sheet: &str, page: AnyView) -> AnyView {
    let waiting = RwSignal::new(true);
    view! {
        <link rel="stylesheet" href=sheet_path(sheet) on:load=move |_| waiting.set(false) on:error=move |_| waiting.set(false) />
        <div hidden=waiting>{page}</div>
    }
    .erase()
}
