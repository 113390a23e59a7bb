//! The daily question in the app: its section of a club's page, and its hosts' page.

pub mod api;
#[cfg(feature = "hydrate")]
mod section;
#[cfg(feature = "hydrate")]
mod set_up;

#[cfg(feature = "hydrate")]
pub use section::club_section;
#[cfg(feature = "hydrate")]
pub use set_up::page;
