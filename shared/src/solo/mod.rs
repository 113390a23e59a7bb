//! Play later: a quiz that people play each in their own time, perhaps against a recorded night.

mod attempt;
mod error;
mod game;
mod setup;
pub mod text;
mod views;
pub mod wire;

pub use attempt::Given;
pub use error::SoloError;
pub use game::{Command, Output, Solo};
pub use setup::Setup;
