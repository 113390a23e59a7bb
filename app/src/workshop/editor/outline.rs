//! The list of items, in rounds that fold: to choose one, to drag it elsewhere, or to add more.

use leptos::html::Li;
use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, Programme, QuestionDraft};
use stihia_shared::quiz::text::{bank, files, night_editor, workshop as t};
use stihia_shared::text::numbers::QUESTIONS;
use stihia_shared::toggle;
use web_sys::DragEvent;

use super::adding::{Adding, adding_sheet};
use super::forms::form_of;
use super::heard;
use super::state::Editor;
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

#[derive(Clone, Copy)]
struct List {
    editor: Editor,
    dragged: RwSignal<Option<usize>>,
    /// By title, which goes along when a round is moved.
    folded: RwSignal<Vec<String>>,
    /// For each item, the index of its round's title.
    titles: Memo<Vec<Option<usize>>>,
}

fn length_of(items: &[QuestionDraft]) -> String {
    let (lang, scored) = (lang(), items.iter().filter(|it| it.kind.is_scored()).count());
    let minutes = (items.iter().map(QuestionDraft::length_ms).sum::<i64>() + 59_999) / 60_000;
    night_editor::length(lang, QUESTIONS.count(lang, scored), minutes)
}

pub fn outline(editor: Editor) -> AnyView {
    let (lang, adding, count) = (lang(), RwSignal::new(None), Memo::new(move |_| editor.count()));
    let titles = Memo::new(move |_| {
        let title = |last: &mut Option<usize>, (index, kind): (usize, Kind)| {
            *last = (kind == Kind::Round).then_some(index).or(*last);
            Some(*last)
        };
        editor.kinds.read().kinds().enumerate().scan(None, title).collect()
    });
    let list = List { editor, dragged: RwSignal::new(None), folded: RwSignal::default(), titles };
    view! {
        <nav class="outline" aria-label=t::questions(lang) inert=editor.uploading>
            <ol>
                <li>
                    <button aria-label=files::cover(lang) aria-current=move || editor.selected.get().is_none().to_string() on:click=move |_| editor.select(None)>
                        <Icon name="image" />
                        <span>{files::cover(lang)}</span>
                    </button>
                </li>
                <For each=move || 0..count.get() key=|index| *index children=move |index| item(list, index) />
            </ol>
            <button class="button primary" aria-label=t::add_question(lang) disabled=move || !editor.has_room_for(1) on:click=move |_| adding.set(Some(Adding::ByKind))>
                <Icon name="plus" />
                <span>{t::add_question(lang)}</span>
            </button>
            <small class="length"><Icon name="timer" />{move || length_of(&editor.quiz.read().questions)}</small>
        </nav>
        {adding_sheet(editor, adding)}
    }
    .erase()
}

fn item(List { editor, dragged, folded, titles }: List, index: usize) -> AnyView {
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
    let number = Memo::new(move |_| editor.kinds.read().number_of(index));
    let is_round = Memo::new(move |_| question.read().kind == Kind::Round);
    let is_folded = Memo::new(move |_| {
        let title = titles.read().get(index).copied().flatten();
        title.is_some_and(|at| {
            editor.quiz.read().questions.get(at).is_some_and(|it| folded.read().contains(&it.text))
        })
    });
    let length =
        move || editor.quiz.with(|quiz| quiz.questions.get(quiz.block_of(index)).map(length_of));
    let is_heard =
        Memo::new(move |_| !heard::of_item(editor, index, &question.read().text).is_empty());
    let label = move || {
        let fault = if faulty() { format!(" ({})", t::has_faults(lang)) } else { String::new() };
        let name = number
            .get()
            .map_or_else(|| question.read().kind.name(lang).into(), |it| it.to_string());
        let length =
            is_round.get().then(length).flatten().map(|it| format!(" {it}")).unwrap_or_default();
        let heard =
            if is_heard.get() { format!(" ({})", bank::heard_mark(lang)) } else { String::new() };
        format!("{name}. {}{length}{fault}{heard}", question.read().text)
    };
    let fold = move || {
        view! {
            <button class="fold-round" aria-label=move || night_editor::fold_round(lang, &question.read().text) aria-expanded=move || (!is_folded.get()).to_string() on:click=move |_| folded.update(|it| toggle(it, question.get_untracked().text))>
                <Icon name="arrow" />
            </button>
        }
    };
    view! {
        <li
            node_ref=element
            draggable="true"
            class:round=is_round
            class:in-round=move || !is_round.get() && titles.read().get(index).is_some_and(Option::is_some)
            hidden=move || is_folded.get() && !is_round.get() && !current.get()
            class:lands-above={move || hovered.get() && dragged.get() > Some(index)}
            class:lands-below=move || hovered.get() && dragged.get() < Some(index)
            on:dragstart=lift
            on:dragend=move |_| dragged.set(None)
            on:dragover=over
            on:dragleave=move |_| hovered.set(false)
            on:drop=land
        >
            <button class:was-heard=is_heard class:faulty=faulty aria-label=label aria-current=move || current.get().to_string() on:click=move |_| editor.select(Some(index))>
                {move || number.get().map(|number| view! { <b>{number}</b>" " })}
                <span>{move || question.read().text.clone()}{move || is_round.get().then(|| view! { " "<small>{length}</small> })}</span>
                {move || view! { <Icon name=form_of(question.read().kind).icon /> }}
            </button>
            {move || is_round.get().then(fold)}
        </li>
    }
    .erase()
}
