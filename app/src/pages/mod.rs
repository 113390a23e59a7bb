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

/// Declares a route whose code and texts are fetched, as `$module`, when it is first opened. Pages
/// share modules, since every two modules that have code in common add a third for it.
macro_rules! lazy_page {
    ($page:ident, $component:ident, $load:ident in $module:ident) => {
        pub struct $page;

        #[leptos::wasm_split::wasm_split($module, wasm_split_path = ::leptos::wasm_split)]
        fn $load() -> fn() -> AnyView {
            || untrack($component).into_any()
        }

        impl leptos_router::LazyRoute for $page {
            fn data() -> Self {
                Self
            }

            async fn view(_page: Self) -> AnyView {
                ($load().await)()
            }

            async fn preload() {
                $load().await;
            }
        }
    };
}
use lazy_page;
