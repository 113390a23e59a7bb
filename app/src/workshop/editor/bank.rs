//! "From my quizzes": a search of all the host's other questions, to add some to this quiz.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::content::{QUESTION_COUNT, QuestionDraft};
use stihia_shared::quiz::text::{bank as t, workshop};
use stihia_shared::quiz::wire::{BankQuestion, LastPlayed};
use stihia_shared::text::numbers::{QUESTIONS, number};
use stihia_shared::toggle;

use super::heard::warnings;
use super::state::Editor;
use crate::browser::{Erase, Tasks};
use crate::components::Submission;
use crate::workshop::SEARCH_PAUSE_MS;
use crate::workshop::frame::{date, title_or_stand_in};
use crate::workshop::question_line::question_line;
use crate::{api, lang};

pub fn bank_search(editor: Editor, close: impl Fn() + 'static) -> AnyView {
    let (lang, submission, search) = (lang(), Submission::here(), RwSignal::new(String::new()));
    let (found, total) = (RwSignal::new(Vec::<BankQuestion>::new()), RwSignal::new(None::<usize>));
    // They stay chosen through other searches.
    let chosen = RwSignal::new(Vec::<QuestionDraft>::new());
    let fetch = move |offset| {
        api::search_bank(Some(search.get_untracked()), Some(editor.id.get_value()), Some(offset))
    };
    // Each run cancels the one before, so an old reply cannot overtake a new one.
    Effect::new(move |ran: Option<()>| {
        search.track();
        Tasks::here().spawn(async move {
            TimeoutFuture::new(ran.map_or(0, |()| SEARCH_PAUSE_MS)).await;
            match fetch(0).await {
                Ok(page) => {
                    submission.clear();
                    found.set(page.items);
                    total.set(Some(page.total));
                }
                Err(failure) => submission.fail(&failure),
            }
        });
    });
    let more = move |_| {
        submission.run(async move {
            let (asked, offset) = (search.get_untracked(), found.read_untracked().len());
            let page = fetch(offset).await?;
            if asked == search.get_untracked() && offset == found.read_untracked().len() {
                found.write().extend(page.items);
                total.set(Some(page.total));
            }
            Ok(())
        });
    };
    let left = move || total.get().unwrap_or(0).saturating_sub(found.read().len());
    let summary = move || match total.get() {
        Some(0) if search.read().trim().is_empty() => t::empty(lang).into(),
        Some(0) => t::nothing_found(lang).into(),
        total => total.map(|it| t::found(lang, QUESTIONS.count(lang, it))).unwrap_or_default(),
    };
    let has_room = move || editor.has_room_for(chosen.read().len());
    let action = move || match chosen.read().len() {
        0 => t::tick_some(lang).into(),
        count => t::add(lang, QUESTIONS.count(lang, count)),
    };
    let add = move |_| {
        editor.append(chosen.get_untracked());
        close();
    };
    view! {
        <form class="stack bank" on:submit=|event| event.prevent_default()>
            <input type="search" aria-label=t::search(lang) placeholder=t::search(lang) on:input=move |event| search.set(event_target_value(&event)) />
            <small role="status">{summary}</small>
            {submission.error_if_any()}
            <ol>{move || found.read().iter().map(|it| line(it, chosen)).collect_view()}</ol>
            <button type="button" class="button quiet" hidden=move || left() == 0 on:click=more>{move || workshop::show_more(lang, number(lang, left() as i64))}</button>
            <footer>
                <p class="error" role="alert" hidden=has_room>{workshop::too_many(lang, QUESTION_COUNT.end())}</p>
                <button type="button" class="button primary" disabled=move || chosen.read().is_empty() || !has_room() on:click=add>{action}</button>
            </footer>
        </form>
    }
    .erase()
}

fn line(found: &BankQuestion, chosen: RwSignal<Vec<QuestionDraft>>) -> AnyView {
    let (lang, question) = (lang(), StoredValue::new(found.question.clone()));
    let played = found.last_played.as_ref().map_or(
        t::never_played(lang).into(),
        |LastPlayed { at, title, club, right, asked }| {
            t::played(lang, date(*at), club.as_ref().unwrap_or(title), right, asked)
        },
    );
    let below = view! { <small>{title_or_stand_in(&found.quiz_title)}" · "{played}</small>{warnings(&found.heard)} };
    let is_ticked = Signal::derive(move || chosen.read().contains(&question.read_value()));
    question_line(
        &found.question,
        is_ticked,
        Box::new(move |_| chosen.update(|all| toggle(all, question.get_value()))),
        below.erase(),
    )
}
