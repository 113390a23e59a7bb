//! One update from Telegram: what it says, and the means to answer it.

mod context;
mod incoming;
mod input;
mod wire;

pub use context::{Handled, HandlerResult, UpdateContext};
pub use incoming::{Incoming, Pressed, Said, Sighting, UpdateKind, Vote, WANTED};
pub use input::{Attachment, Input};
