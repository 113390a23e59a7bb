//! One entry of a library: its names and its screenshots.

use futures::StreamExt;
use futures::channel::mpsc;
use leptos::prelude::*;
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::text::library as t;
use stihia_shared::pixel::wire::{Content, Entry, MIN_ENTRY_SHOTS, shot_path};
use stihia_shared::pixel::{MAX_SHOTS, MAX_TITLE_CHARS};
use web_sys::File;

use super::PuzzleList;
use crate::browser::{Erase, Tasks};
use crate::components::{Icon, Submission};
use crate::lang;
use crate::pixel::api;
use crate::workshop::frame::error_line;
use crate::workshop::pickers::{PICTURE_FORMATS, files_input};

pub fn entry_form(puzzles: PuzzleList, entry: Option<Entry>) -> AnyView {
    let (lang, saving, id) = (lang(), Submission::here(), entry.as_ref().map(|it| it.id.clone()));
    let Content { titles, shots } = entry.and_then(|entry| entry.content).unwrap_or_default();
    let (first, rest) = (
        titles.first().cloned().unwrap_or_default(),
        titles.get(1..).unwrap_or_default().join("\n"),
    );
    let (title, others) = (RwSignal::new(first.clone()), RwSignal::new(rest.clone()));
    let (shots, uploading) = (RwSignal::new(shots), RwSignal::new(0));
    let upload = uploader(puzzles.chat, shots, uploading, saving.error);

    let save = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if shots.read_untracked().len() < MIN_ENTRY_SHOTS {
            return saving.error.set(Some(t::needs_shots(lang, MIN_ENTRY_SHOTS)));
        }
        let titles = vec![title.get_untracked(), others.get_untracked()];
        let saved = api::save_entry(puzzles.chat, id.clone(), titles, shots.get_untracked());
        saving.run(async move { saved.await.map(|_| puzzles.changed()) });
    };
    let tiles =
        move || (0..).zip(shots.get()).map(|(place, id)| tile(shots, place, &id)).collect_view();
    let add_label = move || match uploading.get() {
        0 => t::add_shots(lang).into(),
        count => t::uploading(lang, count),
    };
    view! {
        <form class="stack" on:submit=save>
            <label class="field">
                <span>{t::main_title(lang)}</span>
                <input required value=first maxlength=MAX_TITLE_CHARS on:input=move |event| title.set(event_target_value(&event)) />
            </label>
            <label class="field">
                <span>{t::other_titles(lang)}</span>
                <span class="grows" data-text=others><textarea rows="2" on:input=move |event| others.set(event_target_value(&event))>{rest}</textarea></span>
            </label>
            {saving.field_error("titles")}
            <div class="field">
                <span>{t::screenshots(lang)}</span>
                <small>{t::screenshots_hint(lang)}</small>
                <ol class="shots">{tiles}</ol>
                <label class="button">{files_input(PICTURE_FORMATS, upload)}<Icon name="image" />{add_label}</label>
                {saving.field_error("shots")}
            </div>
            {error_line(saving)}
            <button class="button primary" disabled=move || saving.busy.get() || uploading.get() != 0>{t::save(lang)}</button>
        </form>
    }
    .erase()
}

/// Files go one at a time, which keeps their order. One that fails is named, and the rest go on.
fn uploader(
    chat: ChatId,
    shots: RwSignal<Vec<String>>,
    uploading: RwSignal<usize>,
    error: RwSignal<Option<String>>,
) -> impl Fn(File) + Send + 'static {
    let (queue, files) = mpsc::unbounded::<File>();
    Tasks::here().spawn(files.for_each(move |file| async move {
        let name = file.name();
        match api::upload_shot(chat, file).await {
            Ok(stored) => shots.write().push(stored.id),
            Err(failure) => error.set(Some(format!("{name}: {}", failure.text()))),
        }
        *uploading.write() -= 1;
    }));
    let queue = StoredValue::new_local(queue);
    move |file| {
        let fits = shots.read_untracked().len() + uploading.get_untracked() < MAX_SHOTS;
        error.set((!fits).then(|| t::too_many_shots(lang(), MAX_SHOTS)));
        if fits && queue.read_value().unbounded_send(file).is_ok() {
            *uploading.write() += 1;
        }
    }
}

fn tile(shots: RwSignal<Vec<String>>, place: usize, id: &str) -> AnyView {
    let (lang, number) = (lang(), place + 1);
    view! {
        <li class="still">
            <img src=shot_path(id) alt=t::shot(lang, number) />
            <button type="button" class="icon-button first" hidden=place == 0 aria-label=t::make_first(lang, number) on:click=move |_| shots.write()[..=place].rotate_right(1)>
                <Icon name="star" />
            </button>
            <button type="button" class="icon-button" aria-label=t::remove(lang, number) on:click=move |_| drop(shots.write().remove(place))>
                <Icon name="cross" />
            </button>
        </li>
    }
    .erase()
}
