//! Bringing questions in: a file, a drop or a pasted text, and then a look at what was read.

pub mod choice;
mod columns;
mod findings;
mod new_quiz;

use leptos::prelude::*;
use stihia_shared::quiz::content::QUESTION_COUNT;
use stihia_shared::quiz::text::{files, workshop as t};
use stihia_shared::quiz::wire::{Imported, Layout};
use stihia_shared::text::site;
use web_sys::File;
use web_sys::js_sys::Array;

use self::choice::Choice;
use super::LIBRARY_PATH;
use super::frame::{back_link, error_line, load};
use super::pickers::{file_input, on_drop};
use crate::api::uploads::{self, Progress};
use crate::browser::{Erase, telegram};
use crate::components::{Icon, SitePage, Submission};
use crate::lang;
use crate::quiz::parts::Waiting;

pub fn page() -> AnyView {
    load(
        || async { Ok(()) },
        |()| {
            let lang = lang();
            view! {
            <SitePage class="workshop import">
                <header class="page-title">{back_link(LIBRARY_PATH, site::my_quizzes(lang))}<h1>{site::import_action(lang)}</h1></header>
                {importer(*QUESTION_COUNT.end(), new_quiz::as_new_quiz)}
            </SitePage>
        }
        .erase()
        },
    )
}

/// `actions` offers what can be done with the chosen items, of which there is `room` for so many.
pub fn importer(room: usize, actions: impl Fn(Choice) -> AnyView + Send + 'static) -> AnyView {
    let (lang, submission, imported) =
        (lang(), Submission::here(), RwSignal::new(None::<Imported>));
    let (sent, progress) =
        (StoredValue::new_local(None::<File>), RwSignal::new(Progress::Sending(0)));
    // What the host has pointed out, and the title that they have typed, outlast a new reading.
    let (layouts, title) = (RwSignal::new(Vec::<Layout>::new()), RwSignal::new(String::new()));
    let send = move || {
        let Some(file) = sent.get_value() else { return };
        progress.set(Progress::Sending(0));
        submission.run(async move {
            let read =
                uploads::import(file, &layouts.get_untracked(), |it| progress.set(it)).await?;
            if layouts.read_untracked().is_empty() {
                title.set(read.quiz.title.clone());
            }
            imported.set(Some(read));
            Ok(())
        });
    };
    let read = move |file: File| {
        if !submission.busy.get_untracked() {
            imported.set(None);
            layouts.set(Vec::new());
            sent.set_value(Some(file));
            send();
        }
    };
    let (hovering, pasted) = (on_drop(read), RwSignal::new(String::new()));
    let read_pasted = move || {
        let text = Array::of1(&pasted.get_untracked().into());
        File::new_with_str_sequence(&text, "").into_iter().for_each(read);
    };
    let on_input = move |event: web_sys::Event| {
        let text = event_target_value(&event);
        // Typing never brings this much at once.
        let is_pasted = pasted.read_untracked().trim().is_empty() && text.trim().contains('\n');
        pasted.set(text);
        if is_pasted {
            read_pasted();
        }
    };
    let template = move |_| {
        telegram::download(
            &format!("/files/template/{}", lang.tag()),
            &format!("{}.xlsx", files::template_name(lang)),
        )
    };
    let correct = Callback::new(move |(table, layout): (usize, Layout)| {
        layouts.update(|all| {
            all.resize(all.len().max(table + 1), Layout::default());
            all[table] = layout;
        });
        send();
    });
    let result = move |read: Imported| {
        let tables = columns::tables(&read, layouts.get_untracked(), submission, correct);
        let (guesses, notes, has_items) = (
            findings::guesses(&read.notes),
            findings::notes(&read.notes),
            read.items().next().is_some(),
        );
        let choice = Choice::new(read, title, room);
        view! {
            <button class="button quiet" disabled=submission.busy on:click=move |_| imported.set(None)><Icon name="again" />{t::another_file(lang)}</button>
            {guesses}
            {findings::too_long(choice)}
            <div class="stack import-actions" hidden=!has_items inert=submission.busy>{has_items.then(|| actions(choice))}</div>
            {tables}
            {notes}
            {has_items.then(|| findings::items(choice))}
        }
    };
    let waiting = move || match progress.get() {
        Progress::Sending(percent @ 1..100) => t::sending_file(lang, percent),
        Progress::Converting(Some(percent)) => t::storing_media(lang, percent),
        _ => String::new(),
    };
    view! {
        <div class="stack sources" hidden=move || imported.read().is_some()>
            <label class="drop-zone" class:hovering=hovering>
                {file_input("", read)}
                <span class="orb"><Icon name="upload" /></span>
                <span><b>{t::choose_file(lang)}</b><span class="with-mouse">" "{t::or_drop(lang)}</span></span>
                <small>{t::forms(lang)}</small>
            </label>
            {move || submission.busy.get().then(|| view! { <Waiting text=t::reading(lang) /><small class="centred">{waiting}</small> })}
            {error_line(submission)}
            <label class="field">
                <span>{t::paste(lang)}</span>
                <textarea class="cells" rows="4" wrap="off" placeholder=t::paste_example(lang) on:input=on_input />
            </label>
            <div class="toolbar">
                <button class="button primary" hidden=move || pasted.read().trim().is_empty() on:click=move |_| read_pasted()>{t::read_pasted(lang)}</button>
                <button class="button" on:click=template><Icon name="download" />{t::template(lang)}</button>
            </div>
        </div>
        {move || imported.get().map(|it| untrack(|| result(it)))}
    }
    .erase()
}
