//! One component for each route.

mod game;
mod home;
mod join;
mod not_found;
mod rules;

pub use game::GamePage;
pub use home::Home;
pub use join::Join;
pub use not_found::NotFound;
pub use rules::Rules;

fn game_path(game: &str) -> String {
    format!("/g/{game}")
}
