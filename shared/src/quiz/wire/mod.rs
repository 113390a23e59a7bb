//! What the API and the socket carry. Each audience has its own types, so a view has no field
//! in which a secret could slip out.

mod briefing;
mod library;
mod lists;
mod news;
mod personal;
mod report;
mod settings;
mod state;

pub use briefing::*;
pub use library::*;
pub use lists::*;
pub use news::*;
pub use personal::*;
pub use report::*;
pub use settings::*;
pub use state::*;
