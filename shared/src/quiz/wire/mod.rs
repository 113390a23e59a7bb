//! What the API and the socket carry. Each audience has its own types, so a view has no field
//! in which a secret could slip out.

mod lists;
mod news;
mod personal;
mod state;

pub use lists::*;
pub use news::*;
pub use personal::*;
pub use state::*;
