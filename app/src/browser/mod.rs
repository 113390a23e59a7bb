//! What the app keeps in the browser and runs in it. On the server, only the address can be read.

pub mod account;
pub mod address;
mod events;
mod json;
#[cfg(feature = "hydrate")]
mod notifier;
pub mod release;
#[cfg(feature = "hydrate")]
pub mod socket;
pub mod storage;
mod taps;
mod tasks;
pub mod telegram;
#[cfg(feature = "hydrate")]
mod ticking;
mod unhydrated;

pub use events::on_window;
#[cfg(feature = "hydrate")]
pub use events::{on_key, on_resume};
pub use json::read_json;
#[cfg(feature = "hydrate")]
pub use notifier::Notifier;
pub use taps::PendingLook;
#[cfg(feature = "hydrate")]
pub use taps::hold_taps;
pub use tasks::Tasks;
#[cfg(feature = "hydrate")]
pub use ticking::{local_time, ticking};
pub use unhydrated::Erase;
