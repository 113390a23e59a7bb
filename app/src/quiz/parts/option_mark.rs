//! An option's letter in its shape, so that colour is never the only way to tell it.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;

use crate::browser::Erase;
use crate::lang;

#[component]
pub fn OptionMark(option: usize) -> impl IntoView {
    view! {
        <span class="option-mark" data-option=option>
            <svg aria-hidden="true"><use_ href=format!("#shape-{option}") /></svg>
            <b>{t::option_letter(lang(), option)}</b>
        </span>
    }
    .erase()
}
