//! Any address that leads nowhere.

use leptos::prelude::*;
use stihia_shared::text::site as t;

use crate::components::{Notice, SitePage};
use crate::lang;

pub fn not_found() -> AnyView {
    #[cfg(feature = "ssr")]
    if let Some(response) = use_context::<leptos_axum::ResponseOptions>() {
        response.set_status(http::StatusCode::NOT_FOUND);
    }
    let lang = lang();
    view! {
        <SitePage class="narrow">
            <Notice title=t::not_found_title(lang) text=t::not_found_hint(lang).into()>
                <a class="button primary" href="/">{t::home(lang)}</a>
            </Notice>
        </SitePage>
    }
    .into_any()
}
