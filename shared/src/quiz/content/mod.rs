//! A quiz in two forms: the draft that its author writes, and the checked quiz that a game plays.

mod checks;
mod draft;
mod editing;
mod kind;
mod kinds;
mod limits;
mod picture;
mod question;
mod quiz;

pub use draft::{QuestionDraft, QuizDraft};
pub use kind::Kind;
pub use kinds::{Body, Example, Judge};
pub use limits::*;
pub use picture::Picture;
pub use question::Question;
pub use quiz::Quiz;
