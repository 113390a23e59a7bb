//! Play later in the app: its calls, its pages, and its section of a club's page.

pub mod api;
#[cfg(feature = "hydrate")]
mod pages;
#[cfg(feature = "hydrate")]
mod row;

#[cfg(feature = "hydrate")]
pub use pages::{Source, club_section, offer_form, page};
#[cfg(feature = "hydrate")]
pub use row::row;
