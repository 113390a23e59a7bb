//! Why a quiz cannot be saved, and the ways out, none of which loses anything.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::comparison::{Difference, Value, differences, split_at_change};
use stihia_shared::quiz::text::workshop as t;
use stihia_shared::quiz::wire::StoredQuiz;
use stihia_shared::refusal::{ApiError, ErrorCode};
use stihia_shared::text::site;

use super::autosave::{Autosave, Status};
use super::state::Editor;
use crate::api::RETRY_MS;
use crate::browser::{Erase, Tasks};
use crate::components::Submission;
use crate::quiz::parts::picture;
use crate::workshop::editor_path;
use crate::workshop::frame::error_line;
use crate::{lang, session};

const SHOWN_DIFFERENCES: usize = 30;

pub fn refusal(editor: Editor, autosave: Autosave) -> AnyView {
    let error = Memo::new(move |_| match autosave.status.get() {
        Status::Refused(error) => Some(error),
        _ => None,
    });
    (move || error.get().map(|error| untrack(|| card(editor, autosave, error)))).erase()
}

fn card(editor: Editor, autosave: Autosave, error: ApiError) -> AnyView {
    let (lang, submission, theirs) =
        (lang(), Submission::here(), RwSignal::new(None::<StoredQuiz>));
    let (conflict, gone) = (error.code == ErrorCode::Conflict, error.code == ErrorCode::NotFound);
    Tasks::here().spawn(async move {
        while conflict && theirs.read_untracked().is_none() {
            match autosave.theirs().await {
                Ok(stored) => theirs.set(Some(stored)),
                Err(_) => TimeoutFuture::new(RETRY_MS).await,
            }
        }
    });
    let as_copy = move |_| {
        submission.go(false, async move { Ok(editor_path(&autosave.save_as_copy().await?)) })
    };
    // The version that gives way becomes the step before, so the choice can be undone.
    let settle = move |keep_mine: bool| {
        move |_| {
            let Some(theirs) = theirs.get_untracked() else { return };
            let other = if keep_mine { theirs.quiz.clone() } else { editor.quiz.get_untracked() };
            editor.history.write().record(|| (other, editor.selected.get_untracked()), None);
            editor.with_undo(t::version_replaced(lang), || autosave.settle(theirs, keep_mine));
        }
    };
    let signed_out = session::current()
        .filter(|_| error.code == ErrorCode::Unauthenticated && !session::is_telegram());
    let (title, hint) = match &signed_out {
        Some(account) => {
            (format!("{}.", t::not_saved(lang)), t::signed_out_here(lang, &account.user.name))
        }
        None => (error.text(), if conflict { t::conflict_hint(lang) } else { "" }.into()),
    };
    let may_retry = !conflict && signed_out.is_none();
    let unseen = move || theirs.read().is_none();
    let compared = move || {
        theirs
            .read()
            .as_ref()
            .map(|it| comparison(differences(&editor.quiz.read(), &it.quiz, lang)))
    };
    view! {
        <div class="card refusal" class:conflict=conflict role="alert">
            <p><b>{title}</b>" "{hint}</p>
            {compared}
            <div class="toolbar">
                <button class="button primary" hidden=!(conflict || gone) on:click=as_copy>
                    {if conflict { t::keep_both(lang) } else { t::save_as_copy(lang) }}
                </button>
                <button class="button" hidden=!may_retry on:click=move |_| autosave.retry()>{site::retry(lang)}</button>
                <button class="button" hidden=!conflict disabled=unseen on:click=settle(true)>{t::keep_mine(lang)}</button>
                <button class="button" hidden=!conflict disabled=unseen on:click=settle(false)>{t::keep_theirs(lang)}</button>
            </div>
            {error_line(submission)}
        </div>
    }
    .erase()
}

fn comparison(found: Vec<Difference>) -> AnyView {
    let (lang, rest) = (lang(), found.len().saturating_sub(SHOWN_DIFFERENCES));
    let cell = move |value: &Value, other: &Value| {
        let [before, changed, after] = split_at_change(&value.text, &other.text).map(String::from);
        let nothing =
            (*value == Value::default()).then(|| view! { <i>{t::nothing_here(lang)}</i> });
        view! { <dd>{picture(value.picture.clone())}{before}<mark>{changed}</mark>{after}{nothing}</dd> }.erase()
    };
    let row = |Difference { place, mine, theirs }| view! { <dt>{place}</dt>{cell(&mine, &theirs)}{cell(&theirs, &mine)} };
    view! {
        <div class="versions" tabindex="0">
            <header><b>{t::this_version(lang)}</b><b>{t::other_version(lang)}</b></header>
            <dl>{found.into_iter().take(SHOWN_DIFFERENCES).map(row).collect_view()}</dl>
            {(rest > 0).then(|| view! { <small>{t::more_differences(lang, rest)}</small> })}
        </div>
    }
    .erase()
}
