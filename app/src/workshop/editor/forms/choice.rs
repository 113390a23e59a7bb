//! Options, of which the author marks the correct ones.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::workshop as t;

use super::list::list;
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;
use crate::quiz::parts::OptionMark;
use crate::workshop::editor::state::Editor;

pub fn one(editor: Editor, kind: Kind) -> AnyView {
    list(editor, kind, Some(|editor, index| marks(editor, index, false)), None)
}

pub fn several(editor: Editor, kind: Kind) -> AnyView {
    list(editor, kind, Some(|editor, index| marks(editor, index, true)), None)
}

pub fn unmarked(editor: Editor, kind: Kind) -> AnyView {
    list(
        editor,
        kind,
        Some(|_, option| (view! { <OptionMark option /> }.erase(), ().erase())),
        None,
    )
}

fn marks(editor: Editor, index: usize, several: bool) -> (AnyView, AnyView) {
    let marked = move || editor.question.read().correct.contains(&index).to_string();
    let mark = view! {
        <button class="icon-button mark" class:several=several aria-label=t::mark_correct(lang(), index + 1) aria-pressed=marked on:click=move |_| editor.edit(|it| it.mark(index, several))>
            <Icon name="check" />
        </button>
    };
    (view! { <OptionMark option=index /> }.erase(), mark.erase())
}
