//! The options or the accepted answers of the selected question.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::{files, workshop as t};

use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;
use crate::workshop::editor::fields::Shape;
use crate::workshop::editor::state::{Editor, focus_soon};

/// What stands before the field of one row, and after it.
pub type Around = fn(Editor, usize) -> (AnyView, AnyView);

pub fn list(editor: Editor, kind: Kind, around: Option<Around>, below: Option<AnyView>) -> AnyView {
    let (lang, count) = (lang(), Memo::new(move |_| editor.question.read().listed().len()));
    let list = if kind.is_typed() { "answers" } else { "options" };
    let (fewest, most) = kind.listed().into_inner();
    let row = move |index: usize| {
        let number = index + 1;
        let field = editor.field(
            format!("{list}[{index}]"),
            if kind.is_typed() { files::answer(lang, number) } else { t::option(lang, number) },
            Shape::Line,
            move |it| it.listed().get(index).cloned().unwrap_or_default(),
            move |it, text| _ = it.listed_mut().get_mut(index).map(|slot| *slot = text),
        );
        let (before, after) = around.map(|around| around(editor, index)).unzip();
        view! {
            <li>
                {before}
                {field.bare()}
                {after}
                <button class="icon-button remove" aria-label=t::remove_option(lang, number) hidden={move || count.get() <= fewest} on:click=move |_| editor.edit(|it| it.remove_listed(index))>
                    <Icon name="cross" />
                </button>
            </li>
        }
    };
    let add = move |_| {
        editor.edit(|it| it.listed_mut().push(String::new()));
        focus_soon(".answers li:last-child textarea");
    };
    view! {
        <div class="answers">
            <p class="muted">{kind.instruction(lang)}</p>
            <ul><For each=move || 0..count.get() key=|index| *index children=row /></ul>
            <p class="error fault">{move || editor.fault(list).or_else(|| editor.fault("correct"))}</p>
            <button class="button quiet" hidden={move || count.get() >= most} on:click=add>
                <Icon name="plus" />
                {if kind.is_typed() { t::add_answer(lang) } else { t::add_option(lang) }}
            </button>
            {below}
        </div>
    }
    .erase()
}
