//! The options or the accepted answers of the selected question.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, Slot};
use stihia_shared::quiz::text::{files, night_editor, workshop as t};

use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;
use crate::workshop::editor::fields::Shape;
use crate::workshop::editor::picture_field::picture_field;
use crate::workshop::editor::state::{Editor, focus_soon};

/// What stands before the field of one row, and after it.
pub type Around = fn(Editor, usize) -> (AnyView, AnyView);

pub fn list(editor: Editor, kind: Kind, around: Option<Around>, below: Option<AnyView>) -> AnyView {
    let (lang, count) = (lang(), Memo::new(move |_| editor.question.read().listed().len()));
    let list = if kind.is_typed() { "answers" } else { "options" };
    let (fewest, most) = kind.listed().into_inner();
    let (item, can_be_pictures) =
        (editor.selected.get_untracked().unwrap_or(0), !kind.is_typed() && kind != Kind::TrueFalse);
    let wants_pictures = RwSignal::new(false);
    let is_pictured = Memo::new(move |_| {
        wants_pictures.get() || !editor.question.read().option_pictures.is_empty()
    });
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
                {move || is_pictured.get().then(|| view! { <div class="option-media">{picture_field(editor, Slot::Option(item, index))}</div> })}
            </li>
        }
    };
    let add = move |_| {
        editor.edit(|it| it.add_listed());
        focus_soon(".answers li:last-child textarea");
    };
    view! {
        <div class="answers" inert=editor.uploading>
            <p class="muted">{kind.instruction(lang)}</p>
            <ul><For each=move || 0..count.get() key=|index| *index children=row /></ul>
            <p class="error fault">{move || editor.fault(list).or_else(|| editor.fault("correct"))}</p>
            <div class="list-actions">
            <button class="button quiet" hidden={move || count.get() >= most} on:click=add>
                <Icon name="plus" />
                {if kind.is_typed() { t::add_answer(lang) } else { t::add_option(lang) }}
            </button>
            <button class="button quiet" hidden=move || !can_be_pictures || is_pictured.get() on:click=move |_| wants_pictures.set(true)>
                <Icon name="image" />
                {night_editor::with_pictures(lang)}
            </button>
            </div>
            {below}
        </div>
    }
    .erase()
}
