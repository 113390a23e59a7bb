//! The list of questions: to choose one, to drag it elsewhere, or to add more.

use leptos::html::Li;
use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, QUESTION_COUNT, QuizDraft};
use stihia_shared::quiz::text::{files, workshop as t};
use web_sys::DragEvent;

use super::forms::form_of;
use super::state::Editor;
use crate::browser::Erase;
use crate::components::{Icon, sheet};
use crate::lang;
use crate::workshop::import::importer;

#[derive(Clone, Copy)]
enum Adding {
    ByKind,
    FromFile,
}

pub fn outline(editor: Editor) -> AnyView {
    let (lang, adding, dragged) = (lang(), RwSignal::new(None), RwSignal::new(None));
    let count = Memo::new(move |_| editor.count());
    let close = move || adding.set(None);
    let add = move |shown| match shown {
        Adding::ByKind => sheet(t::add_question(lang), close, kinds(editor, adding)),
        Adding::FromFile => {
            sheet(t::from_file(lang), close, importer(move |quiz| appending(editor, quiz, adding)))
        }
    };
    view! {
        <nav class="outline" aria-label=t::questions(lang) inert=editor.uploading>
            <ol>
                <li>
                    <button aria-label=files::cover(lang) aria-current=move || editor.selected.get().is_none().to_string() on:click=move |_| editor.select(None)>
                        <Icon name="image" />
                        <span>{files::cover(lang)}</span>
                    </button>
                </li>
                <For each=move || 0..count.get() key=|index| *index children=move |index| item(editor, index, dragged) />
            </ol>
            <button class="button primary" aria-label=t::add_question(lang) disabled=move || !editor.has_room_for(1) on:click=move |_| adding.set(Some(Adding::ByKind))>
                <Icon name="plus" />
                <span>{t::add_question(lang)}</span>
            </button>
        </nav>
        {move || adding.get().map(add)}
    }
    .erase()
}

fn item(editor: Editor, index: usize, dragged: RwSignal<Option<usize>>) -> AnyView {
    let (lang, element, hovered) = (lang(), NodeRef::<Li>::new(), RwSignal::new(false));
    // Checked only when it has changed, or each letter typed would check the whole quiz.
    let question =
        Memo::new(move |_| editor.quiz.read().questions.get(index).cloned().unwrap_or_default());
    let (current, sound) = (
        Memo::new(move |_| editor.selected.get() == Some(index)),
        Memo::new(move |_| question.read().check().is_ok()),
    );
    let faulty = move || !sound.get() && (editor.insisting.get() || !current.get());
    Effect::new(move || {
        if let Some((item, list)) = element
            .get()
            .filter(|_| current.get())
            .and_then(|it| Some((it.clone(), it.parent_element()?)))
        {
            let (left, top) = (
                item.offset_left() - list.client_width() / 2,
                item.offset_top() - list.client_height() / 2,
            );
            let in_sight = (list.scroll_top()
                ..list.scroll_top() + list.client_height() - item.client_height())
                .contains(&item.offset_top());
            list.set_scroll_left(left);
            list.set_scroll_top(if in_sight { list.scroll_top() } else { top });
        }
    });
    let lift = move |event: DragEvent| {
        // Firefox drags nothing that carries no data.
        let _dragged_anyway =
            event.data_transfer().map(|it| it.set_data("application/x-question", ""));
        dragged.set(Some(index));
    };
    let over = move |event: DragEvent| {
        if dragged.get_untracked().is_some() {
            event.prevent_default();
            hovered.set(true);
        }
    };
    let land = move |event: DragEvent| {
        event.prevent_default();
        hovered.set(false);
        dragged.get_untracked().into_iter().for_each(|from| editor.move_question(from, index));
    };
    let label = move || {
        let fault = if faulty() { format!(" ({})", t::has_faults(lang)) } else { String::new() };
        format!("{}. {}{fault}", index + 1, question.read().text)
    };
    view! {
        <li
            node_ref=element
            draggable="true"
            class:lands-above={move || hovered.get() && dragged.get() > Some(index)}
            class:lands-below=move || hovered.get() && dragged.get() < Some(index)
            on:dragstart=lift
            on:dragend=move |_| dragged.set(None)
            on:dragover=over
            on:dragleave=move |_| hovered.set(false)
            on:drop=land
        >
            <button class:faulty=faulty aria-label=label aria-current=move || current.get().to_string() on:click=move |_| editor.select(Some(index))>
                <b>{index + 1}</b>" "
                <span>{move || question.read().text.clone()}</span>
                {move || view! { <Icon name=form_of(question.read().kind).icon /> }}
            </button>
        </li>
    }
    .erase()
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
    view! {
        <div class="menu">
            {Kind::ALL.map(item)}
            <button class="menu-item" on:click=move |_| adding.set(Some(Adding::FromFile))><Icon name="upload" />{t::from_file(lang)}</button>
        </div>
    }
    .erase()
}

fn appending(editor: Editor, quiz: QuizDraft, adding: RwSignal<Option<Adding>>) -> AnyView {
    let lang = lang();
    if !untrack(|| editor.has_room_for(quiz.questions.len())) {
        return view! { <p class="error" role="alert">{t::too_many(lang, QUESTION_COUNT.end())}</p> }.erase();
    }
    let append = move |_| {
        editor.insert(untrack(|| editor.count()), quiz.questions.clone());
        adding.set(None);
    };
    view! { <button class="button primary" on:click=append>{t::add_to_quiz(lang)}</button> }.erase()
}
