//! What the app keeps in the browser and runs in it. None of it works while rendering on the server.

mod events;
pub mod release;
pub mod session;
pub mod storage;
mod tasks;
pub mod telegram;
mod unhydrated;

#[cfg(feature = "hydrate")]
pub use events::on_key;
pub use events::on_window;
pub use tasks::Tasks;
pub use unhydrated::Erase;

/// A `data-` attribute that the server put on the document.
pub fn site_setting(name: &str) -> Option<String> {
    leptos::prelude::document().document_element()?.get_attribute(&format!("data-{name}"))
}
