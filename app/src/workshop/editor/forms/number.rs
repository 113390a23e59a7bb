//! Accepted numbers, and their tolerance.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Body, Kind, Question};
use stihia_shared::quiz::figure::Decimal;
use stihia_shared::quiz::text::workshop as t;

use super::list::list;
use crate::browser::Erase;
use crate::lang;
use crate::workshop::editor::fields::Shape;
use crate::workshop::editor::state::Editor;

pub fn form(editor: Editor, kind: Kind) -> AnyView {
    list(editor, kind, None, Some(tolerance(editor)))
}

/// Says what will count, so that 1,500 is never one thing to the author and another to the game.
fn tolerance(editor: Editor) -> AnyView {
    let lang = lang();
    let field = editor.field(
        "tolerance",
        t::tolerance(lang),
        Shape::Line,
        |it| it.tolerance.clone(),
        |it, text| it.tolerance = text,
    );
    let shown =
        move |figure: Decimal| figure.normalize().to_string().replace('.', lang.pick(",", "."));
    let range = move |(low, high)| match low == high {
        true => t::counts_only(lang, shown(low)),
        false => t::counts_from(lang, shown(low), shown(high)),
    };
    let ranges = move || match Question::from(editor.question.get()).body {
        Body::Number(number) => Vec::from_iter(number.ranges().map(range)).join(". "),
        _ => String::new(),
    };
    view! { {field.labelled("0")}<p class="muted">{ranges}</p> }.erase()
}
