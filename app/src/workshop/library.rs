//! My quizzes.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, Programme, QuestionDraft, QuizDraft};
use stihia_shared::quiz::text::{night_editor, workshop as t};
use stihia_shared::quiz::wire::{KEPT_DELETED, Library, QuizCard};
use stihia_shared::text::numbers::{QUESTIONS, tenths};
use stihia_shared::text::site;

use super::SEARCH_PAUSE_MS;
use super::drafts::{self, has_unsent_changes};
use super::editor_path;
use super::frame::{cover, date, error_line, load, sections, title_or_stand_in};
use super::hosting::Hosting;
use super::quiz_list::QuizList;
use super::quiz_menu::quiz_menu;
use super::undo::undo_bar;
use crate::browser::{Erase, Tasks};
use crate::components::{Icon, SitePage, Submission};
use crate::{api, lang};

pub fn page() -> AnyView {
    let fetch = || async {
        drafts::send_left_behind(None).await;
        api::list_quizzes(None).await
    };
    load(fetch, show)
}

fn show(library: Library) -> AnyView {
    let (lang, submission, barred) = (lang(), Submission::here(), library.barred.clone());
    let (search, menu, just_deleted) =
        (RwSignal::default(), RwSignal::new(None), RwSignal::new(None));
    let list = QuizList { library: RwSignal::new(library), search, submission, menu, just_deleted };
    let hosting = Hosting::new(submission);
    // Each run cancels the one before, so an old reply cannot overtake a new one.
    Effect::new(move |ran: Option<()>| {
        search.track();
        if ran.is_some() {
            Tasks::here().spawn(async move {
                TimeoutFuture::new(SEARCH_PAUSE_MS).await;
                submission.error.set(list.refresh().await.err().map(|failure| failure.text()));
            });
        }
    });
    let blank = move || QuizDraft {
        questions: vec![QuestionDraft::blank(Kind::Choice, lang)],
        ..QuizDraft::default()
    };
    let create = move |quiz: QuizDraft| {
        let count = quiz.scored_count();
        let untouched = list
            .cards(false)
            .into_iter()
            .find(|it| it.title.is_empty() && it.question_count == count);
        submission.go(false, async move {
            // Opening a new quiz and leaving it must not pile up empty ones.
            if let Some(card) = untouched
                && api::get_quiz(card.id.clone()).await?.quiz == quiz
            {
                return Ok(editor_path(&card.id));
            }
            Ok(editor_path(&api::create_quiz(quiz, Some(true)).await?.id))
        });
    };
    let is_empty = move || list.library.read().used.quizzes == 0;
    let cards = move || {
        match list.cards(false) {
        _ if is_empty() => view! {
            <div class="card empty">
                <span class="orb"><Icon name="pencil" /></span>
                <h2>{t::no_quizzes(lang)}</h2>
                <p class="muted">{t::no_quizzes_hint(lang)}</p>
            </div>
        }
        .erase(),
        cards if cards.is_empty() => view! { <p class="muted">{t::nothing_found(lang)}</p> }.erase(),
        cards => view! { <ul class="quiz-list">{cards.into_iter().map(|it| card(list, hosting, it)).collect_view()}</ul> }.erase(),
    }
    };
    let quota = move || {
        let Library { used, limit, .. } = *list.library.read();
        let used_mib = tenths(lang, (used.bytes as u64 * 10).div_ceil(1 << 20));
        t::quota(lang, used.quizzes, limit.quizzes, used_mib, limit.bytes >> 20)
    };
    view! {
        <SitePage class="workshop library">
            {sections(true)}
            {barred.clone().map(|why| view! { <p class="caution">{why}</p> })}
            <div class="toolbar">
                <button class="button primary" hidden=barred.is_some() disabled=submission.busy on:click=move |_| create(blank())><Icon name="plus" />{t::new_quiz(lang)}</button>
                <button class="button" hidden=barred.is_some() disabled=submission.busy on:click=move |_| create(QuizDraft::night_template(lang))><Icon name="night" />{night_editor::from_template(lang)}</button>
                <a class="button" hidden=barred.is_some() href="/my/import"><Icon name="upload" />{site::import_action(lang)}</a>
                <input
                    type="search"
                    hidden=is_empty
                    aria-label=t::search(lang)
                    placeholder=t::search(lang)
                    on:input=move |event| search.set(event_target_value(&event))
                />
            </div>
            {error_line(submission)}
            {cards}
            {deleted(list)}
            <p class="muted centred">{quota}</p>
            {move || menu.get().map(|card| quiz_menu(list, card))}
            {hosting.view()}
            {undo_bar(just_deleted, move |id| list.restore(id))}
        </SitePage>
    }
    .erase()
}

fn card(list: QuizList, hosting: Hosting, card: QuizCard) -> AnyView {
    let (lang, title, path) = (lang(), title_or_stand_in(&card.title), editor_path(&card.id));
    let unsent = has_unsent_changes(&card.id);
    let marks =
        [(!card.ready, t::draft(lang)), (card.shared, t::shared(lang)), (unsent, t::unsent(lang))];
    let marks =
        marks.map(|(holds, mark)| holds.then(|| view! { <span class="pill">{mark}</span> }));
    let id = card.id.clone();
    let action = if card.ready && !unsent {
        let host = move |_| hosting.start(id.clone());
        view! { <button class="button primary" disabled=list.submission.busy on:click=host>{site::host_action(lang)}</button> }.erase()
    } else {
        view! { <a class="button" href=path.clone()>{t::finish_quiz(lang)}</a> }.erase()
    };
    let (about, more) = (
        format!("{} · {}", QUESTIONS.count(lang, card.question_count), date(card.updated_at)),
        t::more(lang, &title),
    );
    view! {
        <li class="card">
            <a class="quiz-card" href=path>
                {cover(card.cover.clone())}
                <span class="stack-tight"><b>{title}</b><small>{about}</small><span class="chips">{marks}</span></span>
            </a>
            <div class="row">
                {action}
                <button class="icon-button" aria-label=more on:click=move |_| list.menu.set(Some(card.clone()))><Icon name="menu" /></button>
            </div>
        </li>
    }
    .erase()
}

fn deleted(list: QuizList) -> AnyView {
    let lang = lang();
    let row = move |card: QuizCard| {
        view! {
            <li>
                <span class="who">{title_or_stand_in(&card.title)}</span>
                <button class="button" on:click=move |_| list.restore(card.id.clone())>{t::restore(lang)}</button>
            </li>
        }
    };
    view! {
        <details class="card fold" hidden=move || list.cards(true).is_empty()>
            <summary>{t::deleted(lang)}</summary>
            <small>{t::bin_hint(lang, KEPT_DELETED)}</small>
            <ul class="table people">{move || list.cards(true).into_iter().map(row).collect_view()}</ul>
        </details>
    }
    .erase()
}
