//! Items, which the author lists in their right order.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::workshop as t;

use super::list::list;
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;
use crate::workshop::editor::state::Editor;

pub fn form(editor: Editor, kind: Kind) -> AnyView {
    list(editor, kind, Some(place), None)
}

fn place(editor: Editor, index: usize) -> (AnyView, AnyView) {
    let raise = move |_| editor.edit(|it| it.move_option(index, index - 1));
    let button = view! { <button class="icon-button raise" aria-label=t::raise_option(lang(), index + 1) disabled=index == 0 on:click=raise><Icon name="arrow" /></button> };
    (view! { <b class="turn">{index + 1}</b> }.erase(), button.erase())
}
