//! A field to type in.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;

use super::controls::Controls;
use crate::browser::Erase;
use crate::lang;

/// `keyboard` is the field's `inputmode`.
pub fn field(
    controls: Controls,
    max_chars: usize,
    hint: &'static str,
    keyboard: &'static str,
    beside: Option<AnyView>,
) -> AnyView {
    view! {
        <div class="row typed">
            <input
                aria-label=t::your_answer(lang())
                placeholder=hint
                inputmode=keyboard
                enterkeyhint="send"
                autocomplete="off"
                spellcheck="false"
                maxlength=max_chars
                readonly=controls.locked
                prop:value=move || controls.given.get().text.unwrap_or_default()
                on:input=move |event| controls.given.write().text = Some(event_target_value(&event))
            />
            {beside}
        </div>
    }
    .erase()
}
