//! The sheets that add to a quiz: an item of some kind, or questions from a file or from other quizzes.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, QUESTION_COUNT};
use stihia_shared::quiz::text::{bank, night_editor, workshop as t};

use super::bank::bank_search;
use super::forms::form_of;
use super::state::Editor;
use crate::browser::Erase;
use crate::components::{Icon, sheet};
use crate::lang;
use crate::workshop::import::choice::Choice;
use crate::workshop::import::importer;

#[derive(Clone, Copy)]
pub enum Adding {
    ByKind,
    FromFile,
    FromBank,
}

pub fn adding_sheet(editor: Editor, adding: RwSignal<Option<Adding>>) -> AnyView {
    let (lang, close) = (lang(), move || adding.set(None));
    let open = move |shown| match shown {
        Adding::ByKind => sheet(t::add_question(lang), close, kinds(editor, adding)),
        Adding::FromFile => {
            let room = QUESTION_COUNT.end() - untrack(|| editor.count());
            sheet(
                t::from_file(lang),
                close,
                importer(room, move |choice| appending(editor, choice, adding)),
            )
        }
        Adding::FromBank => sheet(bank::title(lang), close, bank_search(editor, close)),
    };
    (move || adding.get().map(open)).erase()
}

fn kinds(editor: Editor, adding: RwSignal<Option<Adding>>) -> AnyView {
    let lang = lang();
    let item = move |kind: Kind| {
        let add = move |_| {
            editor.add(kind);
            adding.set(None);
        };
        view! { <button class="menu-item" on:click=add><Icon name=form_of(kind).icon />{kind.name(lang)}</button> }
    };
    let group = |title: &'static str, holds: fn(Kind) -> bool| {
        let items = Kind::ALL.into_iter().filter(|&kind| holds(kind)).map(item).collect_view();
        view! { <h3 class="eyebrow">{title}</h3>{items} }
    };
    view! {
        <div class="toolbar">
            <button class="button" on:click=move |_| adding.set(Some(Adding::FromBank))><Icon name="copy" />{bank::title(lang)}</button>
            <button class="button" on:click=move |_| adding.set(Some(Adding::FromFile))><Icon name="upload" />{t::from_file(lang)}</button>
        </div>
        <div class="menu kinds">
            {group(night_editor::scored_kinds(lang), Kind::is_scored)}
            {group(night_editor::opinion_kinds(lang), |kind| !kind.is_scored() && !kind.is_card())}
            {group(night_editor::card_kinds(lang), Kind::is_card)}
        </div>
    }
    .erase()
}

fn appending(editor: Editor, choice: Choice, adding: RwSignal<Option<Adding>>) -> AnyView {
    let append = move |_| {
        editor.append(choice.quiz().questions);
        adding.set(None);
    };
    view! { <button class="button primary" disabled=move || !choice.fits() on:click=append>{t::add_to_quiz(lang())}</button> }.erase()
}
