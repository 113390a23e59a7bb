//! Says so while the server cannot be reached.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;

use crate::lang;
use crate::quiz::link::Room;

#[component]
pub fn OfflineBanner(room: Room) -> impl IntoView {
    move || {
        room.offline
            .get()
            .then(|| view! { <p class="banner" role="status">{t::reconnecting(lang())}</p> })
    }
}
