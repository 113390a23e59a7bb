//! Moves, copies and deletes the open item. A round's title moves and is copied with its items.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, Programme};
use stihia_shared::quiz::text::{night_editor, workshop as t};

use super::state::Editor;
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

pub fn tools(editor: Editor, index: usize, is_round: bool) -> AnyView {
    let (lang, block) = (lang(), Memo::new(move |_| editor.quiz.read().block_of(index)));
    let labels = match is_round {
        true => [
            night_editor::round_earlier,
            night_editor::round_later,
            night_editor::duplicate_round,
            night_editor::delete_round,
            night_editor::round_deleted,
        ],
        false => {
            [t::earlier, t::later, t::duplicate_question, t::delete_question, t::question_deleted]
        }
    };
    let [earlier, later, copy, remove, removed] = labels.map(|label| label(lang));
    let tool = move |(icon, class): (&'static str, &'static str),
                     label: &'static str,
                     usable: Signal<bool>,
                     press: Box<dyn Fn()>| {
        view! {
            <button class=class aria-label=label title=label disabled=move || editor.uploading.get() || !usable.get() on:click=move |_| press()>
                <Icon name=icon />
            </button>
        }
    };
    let has_earlier =
        move || editor.kinds.read().kinds().take(index).any(|it| !is_round || it == Kind::Round);
    let duplicate = move || {
        let (block, quiz) = (block.get_untracked(), editor.quiz.get_untracked());
        editor.insert(block.end, quiz.questions[block].into());
    };
    let delete = move || {
        editor.with_undo(removed, || editor.change(|quiz| drop(quiz.questions.remove(index))))
    };
    view! {
        <div class="tools">
            {tool(("to-end", "icon-button earlier"), earlier, Signal::derive(has_earlier), Box::new(move || editor.move_question(index, index - 1)))}
            {tool(("to-end", "icon-button later"), later, Signal::derive(move || block.get().end < editor.count()), Box::new(move || editor.move_question(index, block.get_untracked().end)))}
            {tool(("copy", "icon-button"), copy, Signal::derive(move || editor.has_room_for(block.get().len())), Box::new(duplicate))}
            {tool(("trash", "icon-button"), remove, true.into(), Box::new(delete))}
        </div>
    }
    .erase()
}
