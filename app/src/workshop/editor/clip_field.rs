//! The sound or the video of an item, or of its answer.

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::content::{Clip, QuizDraft, Slot};
use stihia_shared::quiz::text::{files, night_editor as t};
use web_sys::File;

use super::autosave::Arrival;
use super::picture_field::is_dropped_on_form;
use super::state::Editor;
use super::trimmer::trimmer;
use crate::api::uploads::{self, Progress};
use crate::browser::{Erase, Tasks};
use crate::components::{Icon, Loading, Submission};
use crate::workshop::frame::error_line;
use crate::workshop::pickers::{CLIP_FORMATS, file_input, is_recording, on_drop};
use crate::{api, lang};

/// Of a longer recording, this much is chosen at first.
const FIRST_SPAN_MS: Millis = 15_000;
/// A recording that is hardly longer is taken whole.
const WHOLE_UP_TO_MS: Millis = 20_000;

pub fn clip_field(editor: Editor, slot: Slot) -> AnyView {
    let (lang, submission, progress) =
        (lang(), Submission::here(), RwSignal::new(Progress::Sending(0)));
    let is_question = matches!(slot, Slot::Question(_));
    let upload = move |file: File| {
        let upload = async move {
            let media = uploads::upload(file, move |it| _ = progress.try_set(it)).await?;
            let to_ms =
                if media.duration_ms <= WHOLE_UP_TO_MS { media.duration_ms } else { FIRST_SPAN_MS };
            Ok(Box::new(move |quiz: &mut QuizDraft| {
                quiz.set_clip(slot, Some(Clip::new(media.id, 0, to_ms)))
            }) as Arrival)
        };
        editor.upload(submission, Box::pin(upload));
    };
    if is_question {
        on_drop(move |file| {
            _ = (is_dropped_on_form() && is_recording(&file)).then(|| upload(file))
        });
    }
    let working = move || {
        let (words, percent) = match progress.get() {
            Progress::Sending(percent) => (t::sending(lang, percent), Some(percent)),
            Progress::Converting(Some(percent)) => (t::converting(lang, percent), Some(percent)),
            Progress::Converting(None) => (t::waiting_to_convert(lang).into(), None),
        };
        view! { <label class="answered clip-progress">{words}<progress max="100" value=percent.unwrap_or(0) /></label> }
    };
    let id = Memo::new(move |_| editor.quiz.read().clip(slot).map(|clip| clip.id.clone()));
    let label = if is_question { t::add_clip(lang) } else { files::reveal_clip(lang) };
    let content = move || {
        match id.get() {
        _ if submission.busy.get() => working.erase(),
        Some(id) => untrack(|| chosen(editor, slot, id)),
        None => view! { <label class="button add-picture" inert=editor.uploading>{file_input(CLIP_FORMATS, upload)}<Icon name="sound" />{label}</label> }.erase(),
    }
    };
    view! { {content}{error_line(submission)} }.erase()
}

fn chosen(editor: Editor, slot: Slot, id: String) -> AnyView {
    let (lang, media) = (lang(), RwSignal::new(None));
    Tasks::here().spawn(async move { media.set(Some(api::media_info(id).await)) });
    let is_question = matches!(slot, Slot::Question(_));
    let content = move || match media.get() {
        None => view! { <Loading /> }.erase(),
        Some(Ok(media)) => untrack(|| trimmer(editor, slot, media)),
        Some(Err(failure)) => view! { <p class="error" role="alert">{failure.text()}</p> }.erase(),
    };
    let is_cut_off = move || {
        let item = editor.question.read();
        is_question
            && !item.kind.is_card()
            && item.clip.as_ref().is_some_and(|it| it.duration_ms() > item.time_s * 1_000)
    };
    view! {
        <div class="clip-field">
            {content}
            <button class="icon-button" aria-label=t::remove_clip(lang) on:click=move |_| editor.change(|quiz| quiz.set_clip(slot, None))><Icon name="cross" /></button>
            <p class="error fault">{move || editor.fault(if is_question { "clip" } else { "reveal_clip" })}</p>
            <p class="caution" hidden=move || !is_cut_off()>{t::longer_than_clock(lang)}</p>
        </div>
    }
    .erase()
}
