//! Options, each beside its match.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::files;

use super::list::list;
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;
use crate::workshop::editor::fields::Shape;
use crate::workshop::editor::state::Editor;

pub fn form(editor: Editor, kind: Kind) -> AnyView {
    list(editor, kind, Some(its_match), None)
}

fn its_match(editor: Editor, index: usize) -> (AnyView, AnyView) {
    let field = editor.field(
        format!("matches[{index}]"),
        files::pair(lang(), index + 1),
        Shape::Line,
        move |it| it.matches.get(index).cloned().unwrap_or_default(),
        move |it, text| _ = it.matches.get_mut(index).map(|slot| *slot = text),
    );
    (
        ().erase(),
        view! { <span class="leads-to"><Icon name="arrow" /></span>{field.bare()} }.erase(),
    )
}
