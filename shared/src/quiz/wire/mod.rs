//! What the API and the socket carry. Each audience has its own types, so a view has no field
//! in which a secret could slip out.

mod briefing;
mod clips;
mod library;
mod lists;
mod news;
mod person;
mod personal;
mod question;
mod report;
mod settings;
mod state;

pub use briefing::*;
pub use clips::*;
pub use library::*;
pub use lists::*;
pub use news::*;
pub use person::*;
pub use personal::*;
pub use question::*;
pub use report::*;
pub use settings::*;
pub use state::*;
