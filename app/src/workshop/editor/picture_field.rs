//! The picture of an item, of its answer or of an option, or the cover.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Picture, QuizDraft, Slot};
use stihia_shared::quiz::text::{files, night_editor, workshop as t};
use web_sys::File;

use super::autosave::Arrival;
use super::fields::{Field, Shape};
use super::state::Editor;
use crate::browser::Erase;
use crate::components::{Icon, Submission};
use crate::quiz::parts::picture;
use crate::workshop::frame::error_line;
use crate::workshop::pickers::{PICTURE_FORMATS, file_input, is_recording, on_drop};
use crate::{api, lang};

/// A file that is dropped on an open sheet is that sheet's.
pub fn is_dropped_on_form() -> bool {
    matches!(document().query_selector("dialog"), Ok(None))
}

pub fn picture_field(editor: Editor, slot: Slot) -> AnyView {
    let (lang, submission) = (lang(), Submission::here());
    let current = Memo::new(move |_| editor.quiz.read().picture(slot).cloned());
    let set = move |picture| editor.change(|quiz| quiz.set_picture(slot, picture));
    let upload = move |file: File| {
        let upload = async move {
            let picture = api::files::picture(file).await?;
            Ok(Box::new(move |quiz: &mut QuizDraft| quiz.set_picture(slot, Some(picture)))
                as Arrival)
        };
        editor.upload(submission, Box::pin(upload));
    };
    let takes_drops = matches!(slot, Slot::Cover | Slot::Question(_));
    let hovering = takes_drops.then(|| {
        on_drop(move |file| {
            _ = (is_dropped_on_form() && !is_recording(&file)).then(|| upload(file))
        })
    });
    let (name, id, add) = match slot {
        Slot::Cover => ("cover", "alt".into(), t::add_picture(lang).into()),
        Slot::Question(_) => ("picture", "alt".into(), t::add_picture(lang).into()),
        Slot::Reveal(_) => {
            ("reveal_picture", "reveal-alt".into(), files::reveal_picture(lang).into())
        }
        Slot::Option(_, option) => (
            "option_pictures",
            format!("alt-{option}"),
            night_editor::option_picture(lang, option + 1),
        ),
    };

    let picture_id = Memo::new(move |_| current.get().map(|picture| picture.id));
    let content = move || {
        let Some(picture_id) = picture_id.get() else {
            let add: String = add.clone();
            let label =
                move || if submission.busy.get() { t::uploading(lang).into() } else { add.clone() };
            return view! {
                <label class="button add-picture" inert=editor.uploading class:hovering=move || hovering.is_some_and(|it| it.get())>
                    {file_input(PICTURE_FORMATS, upload)}<Icon name="image" />{label}
                </label>
            }
            .erase();
        };
        let alt = Field {
            name: String::clone(&id),
            label: files::alt(lang).into(),
            shape: Shape::Line,
            value: Signal::derive(move || {
                current.get().map(|picture| picture.alt).unwrap_or_default()
            }),
            fault: Signal::derive(move || {
                let field = format!("{name}.alt");
                if slot == Slot::Cover { editor.title_fault(&field) } else { editor.fault(&field) }
            }),
            write: Callback::new(move |alt| {
                set(current.get_untracked().map(|it| Picture { alt, ..it }))
            }),
        };
        let keeps_secret = !matches!(slot, Slot::Cover | Slot::Reveal(_));
        view! {
            <div class="picture-field">
                {picture(Some(Picture { id: picture_id, alt: String::new() }))}
                {alt.labelled(if keeps_secret { t::alt_hint(lang) } else { "" })}
                <button class="icon-button" aria-label=t::remove_picture(lang) on:click=move |_| set(None)><Icon name="cross" /></button>
            </div>
        }
        .erase()
    };
    view! { {content}{error_line(submission)} }.erase()
}
