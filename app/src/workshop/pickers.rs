//! The two ways in which a file arrives.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, File, HtmlInputElement};

use crate::browser::{Erase, on_window};

/// Naming them makes an iPhone convert its HEIC.
pub const PICTURE_FORMATS: &str = "image/jpeg,image/png,image/webp,image/gif";

pub const CLIP_FORMATS: &str = "audio/*,video/*,.mp3,.m4a,.ogg,.wav,.mp4,.mov,.webm";

pub fn is_recording(file: &File) -> bool {
    ["audio/", "video/"].iter().any(|kind| file.type_().starts_with(kind))
}

/// Invisible, so it goes inside a label.
pub fn file_input(accept: &'static str, take: impl Fn(File) + Send + 'static) -> AnyView {
    input(accept, false, Box::new(take))
}

/// The same for any number of files, each taken in turn.
pub fn files_input(accept: &'static str, take: impl Fn(File) + Send + 'static) -> AnyView {
    input(accept, true, Box::new(take))
}

fn input(accept: &'static str, multiple: bool, take: Box<dyn Fn(File) + Send>) -> AnyView {
    let chosen = move |event: web_sys::Event| {
        let input: HtmlInputElement = event_target(&event);
        (0..).map_while(|place| input.files()?.get(place)).for_each(&take);
        // Or the same file, once mended, could not be chosen again.
        input.set_value("");
    };
    view! { <input class="spoken" type="file" accept=accept multiple=multiple on:change=chosen /> }
        .erase()
}

/// Takes a file that is dropped anywhere on the page, and tells while one is held over it.
pub fn on_drop(take: impl Fn(File) + 'static) -> ReadSignal<bool> {
    let (hovering, set_hovering) = signal(false);
    let files = |event: &web_sys::Event| {
        let carried = event.dyn_ref::<DragEvent>()?.data_transfer()?;
        carried.types().includes(&"Files".into(), 0).then(|| carried.files())?
    };
    on_window("dragover", move |event| {
        if files(&event).is_some() {
            event.prevent_default();
            set_hovering.set(true);
        }
    });
    on_window("dragleave", move |_| set_hovering.set(false));
    on_window("drop", move |event| {
        set_hovering.set(false);
        if let Some(file) = files(&event).and_then(|files| files.get(0)) {
            event.prevent_default();
            take(file);
        }
    });
    hovering
}

/// Decoded as UTF-8, without a byte order mark.
pub async fn read_text(file: &File) -> Option<String> {
    JsFuture::from(file.text()).await.ok()?.as_string()
}
