//! The editor of one quiz.

mod answers;
mod autosave;
mod fields;
mod form;
mod history;
mod outline;
mod picture_field;
mod preview;
mod state;

pub use autosave::has_unsent_changes;
use leptos::prelude::*;
use stihia_shared::quiz::content::MAX_TITLE_CHARS;
use stihia_shared::quiz::text::workshop as t;
use stihia_shared::quiz::wire::StoredQuiz;
use stihia_shared::refusal::ErrorCode;
use stihia_shared::text::site;
use wasm_bindgen::JsCast;

use self::autosave::{Autosave, Status};
use self::state::Editor;
use super::frame::{back_link, error_line, load};
use super::hosting::Hosting;
use super::undo::undo_bar;
use super::{LIBRARY_PATH, editor_path};
use crate::browser::storage::Store;
use crate::browser::{Erase, on_window};
use crate::components::{Icon, Submission};
use crate::{api, lang};

pub fn page(id: String) -> AnyView {
    load(move || api::get_quiz(id.clone()), show)
}

fn show(stored: StoredQuiz) -> AnyView {
    let (lang, id, submission) = (lang(), stored.id.clone(), Submission::here());
    let (autosave, place_key) = (Autosave::start(stored), format!("stihia.question.{id}"));
    let first = Store::Tab.read(&place_key).unwrap_or(Some(0));
    let (editor, hosting, wants_to_host) =
        (Editor::new(autosave.quiz, first), Hosting::new(submission), RwSignal::new(false));
    Effect::new(move || Store::Tab.write(&place_key, &editor.selected.get()));
    // An undo must not quietly bring back what another tab has replaced.
    Effect::new(move || {
        autosave.replaced.track();
        editor.history.set(Default::default());
    });
    on_window("keydown", move |event| undo_by_key(editor, &event));
    let step = move |(back, label): (bool, &'static str)| {
        let stuck = move || editor.uploading.get() || !editor.history.read().can_go(back);
        view! { <button class="icon-button" class:backward=back aria-label=label title=label disabled=stuck on:click=move |_| editor.go(back)><Icon name="again" /></button> }
    };
    let host = move |_| {
        let ready = editor.show_first_fault();
        wants_to_host.set(ready);
        submission.error.set((!ready).then(|| t::fix_first(lang).into()));
    };
    // The game must get the last letter typed.
    Effect::new(move || {
        if wants_to_host.get() && autosave.status.get() == Status::Saved {
            wants_to_host.set(false);
            hosting.start(id.clone());
        }
    });
    Effect::new(move || {
        editor.quiz.track();
        submission.error.set(None);
    });
    let title_fault = move || editor.title_fault("title").filter(|_| editor.insisting.get());
    let status = move || {
        let (icon, text) = match autosave.status.get() {
            Status::Saved => ("check", t::saved(lang)),
            Status::Saving => ("again", t::saving(lang)),
            Status::Offline => ("fog", t::saving_offline(lang)),
            Status::Refused(_) => ("cross", t::not_saved(lang)),
        };
        view! { <small class="save-status" data-status=icon><Icon name=icon />{text}</small> }
    };
    view! {
        <div class="site workshop editor">
            <h1 class="spoken">{t::editor(lang)}</h1>
            <header class="editor-bar">
                {back_link(LIBRARY_PATH, site::my_quizzes(lang))}
                <input
                    class="quiz-title"
                    aria-label=t::title(lang)
                    placeholder=t::title(lang)
                    maxlength=MAX_TITLE_CHARS
                    aria-invalid=move || title_fault().is_some().to_string()
                    prop:value=move || editor.quiz.read().title.clone()
                    on:input=move |event| editor.change(|quiz| quiz.title = event_target_value(&event))
                />
                <div role="status">{status}</div>
                <div class="tools">{[(true, t::undo_step(lang)), (false, t::redo_step(lang))].map(step)}</div>
                <button class="button primary" disabled=move || submission.busy.get() || wants_to_host.get() on:click=host>
                    {site::host_action(lang)}
                    <Icon name="arrow" />
                </button>
                {error_line(submission)}
                {refusal(autosave)}
            </header>
            <main>
                {outline::outline(editor)}
                {form::form(editor)}
                {preview::preview(editor)}
            </main>
            {hosting.view()}
            {undo_bar(editor.undo, move |()| editor.go(true))}
        </div>
    }
    .erase()
}

/// In a field, Ctrl+Z is the field's own. The key is known by its place, whatever the layout.
fn undo_by_key(editor: Editor, event: &web_sys::Event) {
    let Some(event) = event.dyn_ref::<web_sys::KeyboardEvent>() else { return };
    let taken =
        matches!(document().query_selector("dialog, input:focus, textarea:focus"), Ok(Some(_)));
    if event.code() == "KeyZ"
        && (event.ctrl_key() || event.meta_key())
        && !taken
        && !editor.uploading.get_untracked()
    {
        event.prevent_default();
        editor.go(!event.shift_key());
    }
}

/// Why the quiz cannot be saved, and the ways out, none of which loses anything unasked.
fn refusal(autosave: Autosave) -> AnyView {
    let (lang, submission) = (lang(), Submission::here());
    let as_copy = move |_| {
        submission.go(false, async move { Ok(editor_path(&autosave.save_as_copy().await?)) })
    };
    let settle = move |keep_mine| move |_| submission.run(autosave.settle(keep_mine));
    let card = move || {
        let Status::Refused(error) = autosave.status.get() else { return None };
        let (conflict, gone) =
            (error.code == ErrorCode::Conflict, error.code == ErrorCode::NotFound);
        Some(view! {
            <div class="card refusal" role="alert">
                <p><b>{error.message}</b>" "{conflict.then(|| t::conflict_hint(lang))}</p>
                <div class="toolbar">
                    <button class="button primary" hidden=!(conflict || gone) on:click=as_copy>
                        {if conflict { t::keep_both(lang) } else { t::save_as_copy(lang) }}
                    </button>
                    <button class="button" hidden=conflict on:click=move |_| autosave.retry()>{site::retry(lang)}</button>
                    <button class="button" hidden=!conflict on:click=settle(true)>{t::keep_mine(lang)}</button>
                    <button class="button" hidden=!conflict on:click=settle(false)>{t::keep_theirs(lang)}</button>
                </div>
                {error_line(submission)}
            </div>
        })
    };
    card.erase()
}
