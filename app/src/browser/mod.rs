//! What the app keeps in the browser and runs in it. None of it works while rendering on the server.

#[cfg(feature = "hydrate")]
mod bell;
mod events;
mod json;
pub mod release;
pub mod session;
#[cfg(feature = "hydrate")]
pub mod socket;
pub mod storage;
mod taps;
mod tasks;
pub mod telegram;
#[cfg(feature = "hydrate")]
mod ticking;
mod unhydrated;

#[cfg(feature = "hydrate")]
pub use bell::Bell;
pub use events::on_window;
#[cfg(feature = "hydrate")]
pub use events::{on_key, on_resume};
pub use json::read_json;
pub use taps::{PendingLook, hold_taps};
pub use tasks::Tasks;
#[cfg(feature = "hydrate")]
pub use ticking::{local_time, ticking};
pub use unhydrated::Erase;

/// A `data-` attribute that the server put on the document.
pub fn site_setting(name: &str) -> Option<String> {
    leptos::prelude::document().document_element()?.get_attribute(&format!("data-{name}"))
}
