//! The picture of a question, or the cover.

use leptos::prelude::*;
use stihia_shared::quiz::content::Picture;
use stihia_shared::quiz::text::{files, workshop as t};
use web_sys::File;

use super::fields::{Field, Shape};
use super::state::Editor;
use crate::browser::Erase;
use crate::components::{Icon, Submission};
use crate::lang;
use crate::quiz::parts::picture;
use crate::workshop::frame::error_line;
use crate::workshop::pickers::{PICTURE_FORMATS, file_input, on_drop};

/// `question` is `None` for the cover.
pub fn picture_field(editor: Editor, question: Option<usize>) -> AnyView {
    let (lang, submission) = (lang(), Submission::here());
    let current = Memo::new(move |_| match question {
        Some(_) => editor.question.read().picture.clone(),
        None => editor.quiz.read().cover.clone(),
    });
    let set = move |picture| editor.change(|quiz| quiz.set_picture(question, picture));
    let upload = move |file: File| {
        let uploaded = editor.autosave.upload(file, question);
        submission.run(async move { uploaded.await.map(|it| set(Some(it))) })
    };
    // A file that is dropped on an open sheet is that sheet's.
    let hovering = on_drop(move |file| {
        _ = matches!(document().query_selector("dialog"), Ok(None)).then(|| upload(file))
    });
    Effect::new(move || {
        editor.upload_failed.set(submission.error.read().is_some());
        editor.uploading.set(submission.busy.get());
    });
    on_cleanup(move || _ = editor.uploading.try_set(false));

    let id = Memo::new(move |_| current.get().map(|picture| picture.id));
    let content = move || {
        let Some(id) = id.get() else {
            let label = move || {
                if submission.busy.get() { t::uploading(lang) } else { t::add_picture(lang) }
            };
            return view! { <label class="button add-picture" class:hovering=hovering>{file_input(PICTURE_FORMATS, upload)}<Icon name="image" />{label}</label> }.erase();
        };
        let alt = Field {
            name: "alt".into(),
            label: files::alt(lang).into(),
            shape: Shape::Line,
            value: Signal::derive(move || {
                current.get().map(|picture| picture.alt).unwrap_or_default()
            }),
            fault: Signal::derive(move || {
                if question.is_some() {
                    editor.fault("picture.alt")
                } else {
                    editor.title_fault("cover.alt")
                }
            }),
            write: Callback::new(move |alt| {
                set(current.get_untracked().map(|it| Picture { alt, ..it }))
            }),
        };
        view! {
            <div class="picture-field">
                {picture(Some(Picture { id, alt: String::new() }))}
                {alt.labelled(if question.is_some() { t::alt_hint(lang) } else { "" })}
                <button class="icon-button" aria-label=t::remove_picture(lang) on:click=move |_| set(None)><Icon name="cross" /></button>
            </div>
        }
        .erase()
    };
    view! { {content}{error_line(submission)} }.erase()
}
