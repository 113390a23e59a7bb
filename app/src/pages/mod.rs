//! One component for each route. A player's way in is in the main module, and the rest load lazily.

mod home;
mod join;
mod not_found;
mod private;
mod rules;
mod staff;

pub use home::HomePage;
pub use join::Join;
pub use not_found::NotFound;
pub use private::{ArenaPage, GamePage, ScreenPage, WorkshopPage};
pub use rules::RulesPage;
pub use staff::StaffPage;

/// Declares a route whose code and texts are fetched when it is first opened.
macro_rules! lazy_page {
    ($page:ident, $component:ident) => {
        pub struct $page;

        #[leptos_router::lazy_route]
        impl leptos_router::LazyRoute for $page {
            fn data() -> Self {
                Self
            }

            fn view(_page: Self) -> AnyView {
                untrack($component).into_any()
            }
        }
    };
}
use lazy_page;
