//! Accepted answers, and whether a typo is forgiven.

use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::workshop as t;

use super::list::list;
use crate::components::switch;
use crate::lang;
use crate::workshop::editor::state::Editor;

pub fn form(editor: Editor, kind: Kind) -> AnyView {
    list(editor, kind, None, Some(exactness(editor)))
}

fn exactness(editor: Editor) -> AnyView {
    let words = [t::exact(lang()), t::exact_hint(lang())].map(String::from);
    switch(
        words,
        move || editor.question.read().exact,
        move || editor.edit(|it| it.exact = !it.exact),
    )
}
