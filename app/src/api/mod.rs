//! The HTTP API, as Leptos server functions. A side game declares its own in its folder.

mod account;
mod client;
mod failure;
#[cfg(feature = "hydrate")]
pub mod files;
#[cfg(feature = "hydrate")]
pub mod following;
#[cfg(feature = "hydrate")]
pub mod line;
mod protocol;
mod quiz;
mod repeat;
#[cfg(feature = "hydrate")]
pub mod uploads;

pub use account::*;
pub use client::{RESEND_MS, RETRY_MS};
pub use failure::Failure;
pub use protocol::Api;
pub(crate) use protocol::endpoints;
pub use quiz::*;
