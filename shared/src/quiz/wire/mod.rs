//! What the API and the socket carry. Each audience has its own types, so a view has no field
//! in which a secret could slip out.

mod bank;
mod briefing;
mod characters;
mod clips;
mod corrections;
mod import;
mod library;
mod lists;
mod news;
mod person;
mod personal;
mod question;
mod report;
mod settings;
mod show;
mod state;
mod teams;

pub use bank::*;
pub use briefing::*;
pub use characters::*;
pub use clips::*;
pub use corrections::*;
pub use import::*;
pub use library::*;
pub use lists::*;
pub use news::*;
pub use person::*;
pub use personal::*;
pub use question::*;
pub use report::*;
pub use settings::*;
pub use show::*;
pub use state::*;
pub use teams::*;
