//! The part of the editor that is particular to each kind of item.

mod choice;
mod list;
mod number;
mod order;
mod pairs;
mod pin;
mod text;

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;

use super::state::Editor;
use crate::browser::Erase;
use crate::lang;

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
        Kind::Closest => {
            Form { icon: "closest", view: |editor, kind| list::list(editor, kind, None, None) }
        }
        Kind::Match => Form { icon: "pairs", view: pairs::form },
        Kind::Pin => Form { icon: "pin", view: pin::form },
        Kind::Poll => Form { icon: "chart", view: choice::unmarked },
        Kind::Cloud => Form { icon: "cloud", view: only_instruction },
        Kind::Round => Form { icon: "flag", view: only_instruction },
        Kind::Slide => Form { icon: "screen", view: only_instruction },
        Kind::Break => Form { icon: "pause", view: only_instruction },
    }
}

fn only_instruction(_: Editor, kind: Kind) -> AnyView {
    view! { <p class="muted">{kind.instruction(lang())}</p> }.erase()
}
