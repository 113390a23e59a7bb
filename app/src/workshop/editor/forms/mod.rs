//! The part of the editor that is particular to each kind of question.

mod choice;
mod list;
mod number;
mod order;
mod text;

use leptos::prelude::AnyView;
use stihia_shared::quiz::content::Kind;

use super::state::Editor;

pub struct Form {
    /// Stands for the kind in the list of questions.
    pub icon: &'static str,
    pub view: fn(Editor, Kind) -> AnyView,
}

pub fn form_of(kind: Kind) -> Form {
    match kind {
        Kind::Choice => Form { icon: "target", view: choice::one },
        Kind::Multiple => Form { icon: "elements", view: choice::several },
        Kind::TrueFalse => Form { icon: "check", view: choice::one },
        Kind::Text => Form { icon: "pencil", view: text::form },
        Kind::Number => Form { icon: "hash", view: number::form },
        Kind::Order => Form { icon: "reverse", view: order::form },
    }
}
