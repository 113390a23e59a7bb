//! One component for each route. A player's way in is in the main module, and the rest load lazily.

mod home;
mod join;
mod lazy;
mod not_found;
mod private;
mod rules;
mod staff;

pub use home::HomePage;
pub use join::Join;
use lazy::lazy_page;
pub use not_found::NotFound;
pub use private::{ArenaPage, GamePage, ScreenPage, WorkshopPage};
pub use rules::RulesPage;
pub use staff::StaffPage;
