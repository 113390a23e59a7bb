//! The sheets that add to a quiz: an item of some kind, or questions from a file.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, QUESTION_COUNT, QuizDraft};
use stihia_shared::quiz::text::{night_editor, workshop as t};

use super::forms::form_of;
use super::state::Editor;
use crate::browser::Erase;
use crate::components::{Icon, sheet};
use crate::lang;
use crate::workshop::import::importer;

#[derive(Clone, Copy)]
pub enum Adding {
    ByKind,
    FromFile,
}

pub fn adding_sheet(editor: Editor, adding: RwSignal<Option<Adding>>) -> AnyView {
    let (lang, close) = (lang(), move || adding.set(None));
    let open = move |shown| match shown {
        Adding::ByKind => sheet(t::add_question(lang), close, kinds(editor, adding)),
        Adding::FromFile => {
            sheet(t::from_file(lang), close, importer(move |quiz| appending(editor, quiz, adding)))
        }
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
        <div class="menu kinds">
            {group(night_editor::scored_kinds(lang), Kind::is_scored)}
            {group(night_editor::opinion_kinds(lang), |kind| !kind.is_scored() && !kind.is_card())}
            {group(night_editor::card_kinds(lang), Kind::is_card)}
        </div>
        <button class="button" on:click=move |_| adding.set(Some(Adding::FromFile))><Icon name="upload" />{t::from_file(lang)}</button>
    }
    .erase()
}

fn appending(editor: Editor, quiz: QuizDraft, adding: RwSignal<Option<Adding>>) -> AnyView {
    let lang = lang();
    if !untrack(|| editor.has_room_for(quiz.questions.len())) {
        return view! { <p class="error" role="alert">{t::too_many(lang, QUESTION_COUNT.end())}</p> }.erase();
    }
    let append = move |_| {
        let place = editor.quiz.read_untracked().place_for(
            quiz.questions.first().map(|it| it.kind).unwrap_or_default(),
            editor.selected.get_untracked(),
        );
        editor.insert(place, quiz.questions.clone());
        adding.set(None);
    };
    view! { <button class="button primary" on:click=append>{t::add_to_quiz(lang)}</button> }.erase()
}
