//! Accepted numbers, their tolerance, and the slider to choose one on.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Body, Kind, Question, QuestionDraft};
use stihia_shared::quiz::figure::Decimal;
use stihia_shared::quiz::text::{files, night_editor, workshop as t};

use super::list::list;
use crate::browser::Erase;
use crate::components::switch;
use crate::lang;
use crate::workshop::editor::fields::Shape;
use crate::workshop::editor::state::Editor;

pub fn form(editor: Editor, kind: Kind) -> AnyView {
    list(editor, kind, None, Some((tolerance(editor), slider(editor)).erase()))
}

fn slider(editor: Editor) -> AnyView {
    type Place = fn(&mut QuestionDraft) -> &mut String;
    let (lang, is_editing) = (lang(), RwSignal::new(false));
    // It stays on while its fields are being retyped.
    let is_on = Memo::new(move |_| {
        is_editing.get()
            || editor
                .question
                .with(|it| [&it.min, &it.max, &it.step].iter().any(|it| !it.is_empty()))
    });
    let flip = move || {
        let turns_on = !is_on.get_untracked();
        is_editing.set(turns_on);
        let scale = if turns_on { ["0", "100", "1"] } else { [""; 3] };
        editor.edit(|it| [it.min, it.max, it.step] = scale.map(String::from));
    };
    let field = move |(name, label, place): (&'static str, &'static str, Place)| {
        let write = move |it: &mut QuestionDraft, text| {
            is_editing.set(true);
            *place(it) = text;
        };
        editor
            .field(name, label, Shape::Line, move |it| place(&mut it.clone()).clone(), write)
            .labelled("")
    };
    let fields: [(_, _, Place); 3] = [
        ("min", files::min(lang), |it| &mut it.min),
        ("max", files::max(lang), |it| &mut it.max),
        ("step", files::step(lang), |it| &mut it.step),
    ];
    let words =
        [night_editor::as_slider(lang), night_editor::as_slider_hint(lang)].map(String::from);
    let fields =
        move || is_on.get().then(|| view! { <div class="pair three">{fields.map(field)}</div> });
    (switch(words, move || is_on.get(), flip), fields).erase()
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
