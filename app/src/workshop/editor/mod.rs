//! The editor of one quiz.

mod adding;
mod autosave;
mod bank;
mod clip_field;
mod conflict;
mod extras;
mod fields;
mod forms;
mod heard;
mod history;
mod outline;
mod picture_field;
mod preview;
mod question_form;
mod state;
mod tools;
mod trimmer;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::content::MAX_TITLE_CHARS;
use stihia_shared::quiz::text::workshop as t;
use stihia_shared::quiz::wire::StoredQuiz;
use stihia_shared::text::site;
use wasm_bindgen::JsCast;

use self::autosave::{Autosave, Status};
use self::state::Editor;
use super::frame::{back_link, error_line, load};
use super::hosting::Hosting;
use super::undo::undo_bar;
use super::{LIBRARY_PATH, drafts};
use crate::browser::storage::Store;
use crate::browser::{Erase, on_window, telegram};
use crate::components::{Icon, Submission};
use crate::{api, lang};

const LOOK_AGAIN_MS: u32 = 100;

pub fn page(id: String) -> AnyView {
    let fetch = move || {
        let id = id.clone();
        async move {
            while autosave::is_uploading(&id) {
                TimeoutFuture::new(LOOK_AGAIN_MS).await;
            }
            drafts::send_left_behind(Some(&id)).await;
            api::get_quiz(id).await
        }
    };
    load(fetch, show)
}

fn show(stored: StoredQuiz) -> AnyView {
    let (lang, id, submission) = (lang(), stored.id.clone(), Submission::here());
    let (autosave, place_key) = (Autosave::start(stored), format!("stihia.question.{id}"));
    let first = Store::Tab.read(&place_key).unwrap_or(Some(0));
    let (editor, hosting, preparing) =
        (Editor::new(id.clone(), autosave, first), Hosting::new(submission), Submission::here());
    Effect::new(move || Store::Tab.write(&place_key, &editor.selected.get()));
    // An undo must not quietly bring back what another tab has replaced.
    Effect::new(move || {
        autosave.replaced.track();
        editor.history.set(Default::default());
    });
    heard::follow(editor);
    on_window("keydown", move |event| undo_by_key(editor, &event));
    let step = move |(back, label): (bool, &'static str)| {
        let stuck = move || editor.uploading.get() || !editor.history.read().can_go(back);
        view! { <button class="icon-button" class:backward=back aria-label=label title=label disabled=stuck on:click=move |_| editor.go(back)><Icon name="again" /></button> }
    };
    let host = move |_| {
        let id = id.clone();
        preparing.run(async move {
            match until_ready(editor).await {
                Ok(()) => hosting.start(id),
                Err(why) => submission.error.set(Some(why.into())),
            }
            Ok(())
        });
    };
    Effect::new(move || editor.quiz.with(|_| submission.error.set(None)));
    Effect::new(move || {
        let told = submission.error.read_untracked().as_deref() == Some(t::host_once_saved(lang));
        if autosave.status.get() == Status::Saved && told {
            submission.error.set(None);
        }
    });
    let title_fault = move || editor.title_fault("title").filter(|_| editor.insisting.get());
    let progress = move || match autosave.status.get() {
        Status::Saved if editor.uploading.get() => Status::Saving,
        status => status,
    };
    Effect::new(move || telegram::guard_against_closing(progress() != Status::Saved));
    let status = move || {
        let (icon, text) = match progress() {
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
                <div class="tools" data-repeats>{[(true, t::undo_step(lang)), (false, t::redo_step(lang))].map(step)}</div>
                <button class="button primary" disabled=move || submission.busy.get() || preparing.busy.get() on:click=host>
                    {site::host_action(lang)}
                    <Icon name="arrow" />
                </button>
                {error_line(submission)}
            </header>
            <main>
                {outline::outline(editor)}
                {question_form::form(editor)}
                {preview::preview(editor)}
            </main>
            <div class="sprite" inner_html=include_str!("icons.svg") />
            {conflict::refusal(editor, autosave)}
            {hosting.view()}
            {undo_bar(editor.undo, move |()| editor.go(true))}
        </div>
    }
    .erase()
}

/// The game must get the last letter typed, and the file that is on its way. If that cannot be
/// now, this says why rather than starting a game later, unasked.
async fn until_ready(editor: Editor) -> Result<(), &'static str> {
    let (lang, autosave, was_uploading) =
        (lang(), editor.autosave, editor.uploading.get_untracked());
    loop {
        if !editor.uploading.get_untracked() {
            match autosave.status.get_untracked() {
                _ if was_uploading && editor.upload_failed.get_untracked() => {
                    return Err(t::host_without_picture(lang));
                }
                _ if !editor.show_first_fault() => return Err(t::fix_first(lang)),
                Status::Offline | Status::Refused(_) => return Err(t::host_once_saved(lang)),
                _ if autosave.is_sent() => return Ok(()),
                _ => {}
            }
        }
        TimeoutFuture::new(LOOK_AGAIN_MS).await;
    }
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
