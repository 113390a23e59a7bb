//! A quiz in two forms: the draft that its author writes, and the checked quiz that a game plays.

mod checks;
mod clip;
mod draft;
mod editing;
mod kind;
mod kinds;
mod length;
mod limits;
mod picture;
mod point;
mod programme;
mod question;
mod quiz;
mod template;

pub use clip::{Clip, ClipKind};
pub use draft::{QuestionDraft, QuizDraft};
pub use editing::Slot;
pub use kind::Kind;
pub use kinds::{Body, Example, Judge, Slider};
pub use limits::*;
pub use picture::Picture;
pub use point::{Point, Share, Target};
pub use programme::Programme;
pub use question::Question;
pub use quiz::Quiz;
