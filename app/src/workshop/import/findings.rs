//! What an import read, what it assumed, and what it could not read.

use leptos::prelude::*;
use stihia_shared::quiz::content::QuestionDraft;
use stihia_shared::quiz::text::workshop as t;
use stihia_shared::quiz::wire::ImportNote;
use stihia_shared::text::numbers::{QUESTIONS, number};

use super::choice::Choice;
use crate::browser::Erase;
use crate::lang;
use crate::workshop::question_line::question_line;

/// A file can have 20,000 of either.
const SHOWN_AT_ONCE: usize = 100;
/// What an evening takes.
const RANDOM_QUESTIONS: usize = 30;

/// The first of `count` lines, and a button for more.
fn growing(
    count: Signal<usize>,
    line: impl Fn(usize) -> AnyView + Clone + Send + 'static,
) -> (AnyView, AnyView) {
    let shown = RwSignal::new(SHOWN_AT_ONCE);
    let left = move || count.get().saturating_sub(shown.get());
    let more = view! {
        <button class="button quiet" hidden=move || left() == 0 on:click=move |_| shown.update(|it| *it += 4 * SHOWN_AT_ONCE)>
            {move || t::show_more(lang(), number(lang(), left() as i64))}
        </button>
    };
    (view! { <For each=move || 0..shown.get().min(count.get()) key=|place| *place children=line /> }.erase(), more.erase())
}

fn note_list(class: &'static str, notes: Vec<ImportNote>, title: String) -> AnyView {
    if notes.is_empty() {
        return ().erase();
    }
    let (count, notes) = (notes.len(), StoredValue::new(notes));
    let (lines, more) = growing(count.into(), move |place| {
        let ImportNote { message, excerpt, .. } = notes.read_value()[place].clone();
        view! { <li>{message}<small>{excerpt}</small></li> }.erase()
    });
    view! { <section class=class><h2>{title.clone()}</h2><ul tabindex="0" aria-label=title>{lines}</ul>{more}</section> }.erase()
}

fn those(notes: &[ImportNote], fits: fn(&ImportNote) -> bool) -> Vec<ImportNote> {
    notes.iter().filter(|it| fits(it)).cloned().collect()
}

pub fn guesses(notes: &[ImportNote]) -> AnyView {
    note_list("card notes assumed", those(notes, |it| it.guess), t::assumed(lang()).into())
}

pub fn notes(notes: &[ImportNote]) -> AnyView {
    let (skipped, remarks) =
        (those(notes, |it| it.skipped), those(notes, |it| !it.skipped && !it.guess));
    let (of_skipped, of_remarks) =
        (t::skipped(lang(), skipped.len()), t::remarks(lang(), remarks.len()));
    (
        note_list("card notes skipped", skipped, of_skipped),
        note_list("card notes", remarks, of_remarks),
    )
        .erase()
}

/// Rounds and slides take room too, but a host counts questions.
fn chosen(choice: Choice) -> String {
    let (read, taken) = (choice.read.read_value(), choice.taken.read());
    let questions = Vec::from_iter(
        read.items().zip(taken.iter()).filter(|(it, _)| it.kind.is_scored()).map(|(_, &it)| it),
    );
    t::chosen_of(
        lang(),
        questions.iter().filter(|&&it| it).count(),
        number(lang(), questions.len() as i64),
    )
}

fn scroll_to(selector: &str) {
    document().query_selector(selector).into_iter().flatten().for_each(|it| it.scroll_into_view());
}

/// It stands above the buttons, which would otherwise take a part of the file without a word.
pub fn too_long(choice: Choice) -> AnyView {
    let (lang, all) = (lang(), choice.read.read_value().items().count());
    let show = |_| scroll_to(".found");
    let card = || {
        view! {
            <section class="card notes">
                <h2>{move || chosen(choice)}</h2>
                <p>{t::too_long_file(lang, choice.room)}</p>
                <div class="toolbar"><button class="button" on:click=show>{t::choose_questions(lang)}</button></div>
            </section>
        }
    };
    (all > choice.room).then(card).erase()
}

fn searched(text: &str) -> String {
    text.to_lowercase().replace('ё', "е")
}

fn has_words(item: &QuestionDraft, words: &[&str]) -> bool {
    let text = || searched(&format!("{} {}", item.text, item.listed().join(" ")));
    words.is_empty()
        || Some(text()).is_some_and(|text| words.iter().all(|word| text.contains(word)))
}

pub fn items(choice: Choice) -> AnyView {
    let (lang, search) = (lang(), RwSignal::new(String::new()));
    let [all, scored] = [|_: &&QuestionDraft| true, |it: &&QuestionDraft| it.kind.is_scored()]
        .map(|fits| choice.read.read_value().items().filter(fits).count());
    let found = Memo::new(move |_| {
        let search = searched(&search.read());
        let words = Vec::from_iter(search.split_whitespace());
        Vec::from_iter(
            choice
                .read
                .read_value()
                .items()
                .enumerate()
                .filter(|(_, it)| has_words(it, &words))
                .map(|(index, _)| index),
        )
    });
    let line = move |index: usize| {
        let item = choice.read.read_value().items().nth(index).cloned().unwrap_or_default();
        let is_ticked = Signal::derive(move || choice.taken.read()[index]);
        let explanation = view! { <small class="comment">{item.explanation.clone()}</small> };
        question_line(
            &item,
            is_ticked,
            Box::new(move |on| choice.set(index, on)),
            explanation.erase(),
        )
    };
    let (lines, more) = growing(Signal::derive(move || found.read().len()), move |place| {
        (move || found.read().get(place).map(|&index| line(index))).erase()
    });
    let first = move || match found.read().len() {
        count if count > choice.room => t::take_first(lang, choice.room),
        _ if search.read().trim().is_empty() => t::take_all(lang).into(),
        _ => t::take_found(lang).into(),
    };
    let random = RANDOM_QUESTIONS.min(choice.room);
    let fault = move || match choice.count() {
        0 => t::choose_some(lang).into(),
        count if count > choice.room => t::choose_fewer(lang, count - choice.room),
        _ => String::new(),
    };
    let to_actions = |_| scroll_to(".import-actions");
    let tools = (all > RANDOM_QUESTIONS.min(choice.room)).then(|| {
        view! {
            <input type="search" aria-label=t::find_in_file(lang) placeholder=t::find_in_file(lang) on:input=move |event| search.set(event_target_value(&event)) />
            <div class="toolbar">
                <button class="button" on:click=move |_| choice.take(found.get_untracked().into_iter().take(choice.room))>{first}</button>
                <button class="button" hidden={move || found.read().len() <= random} on:click=move |_| choice.take_at_random(&found.get_untracked(), random)>{t::take_random(lang, random)}</button>
                <button class="button quiet" on:click=move |_| choice.take([])>{t::take_none(lang)}</button>
            </div>
        }
    });
    view! {
        <section class="card found">
            <h2>{t::found(lang, QUESTIONS.count(lang, scored))}</h2>
            {tools}
            <p class="chosen" role="status" hidden=move || choice.count() == all>
                <b>{move || chosen(choice)}</b>" "<span class="error">{fault}</span>
                <button class="button quiet" hidden=move || !choice.fits() on:click=to_actions>{t::choice_made(lang)}</button>
            </p>
            <ol>{lines}</ol>
            {more}
        </section>
    }
    .erase()
}
