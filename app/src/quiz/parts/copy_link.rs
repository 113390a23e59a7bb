//! A link to copy.

use leptos::html::Input;
use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use wasm_bindgen::JsCast;

use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

#[component]
pub fn CopyLink(url: String, name: &'static str) -> impl IntoView {
    let (lang, input, copied) = (lang(), NodeRef::<Input>::new(), RwSignal::new(false));
    // The newer clipboard API exists only over HTTPS, and a game at home runs over HTTP.
    let copy = move |_| {
        input.get_untracked().inspect(|input| input.select());
        let document = document().unchecked_into::<web_sys::HtmlDocument>();
        copied.set(document.exec_command("copy") == Ok(true));
    };
    let label = move || if copied.get() { t::copied(lang) } else { t::copy(lang) };
    view! {
        <div class="row link">
            <input node_ref=input readonly value=url aria-label=name />
            <button class="button" aria-label=label on:click=copy>
                {move || view! { <Icon name=if copied.get() { "check" } else { "copy" } /> }}
                <span>{label}</span>
            </button>
        </div>
    }
    .erase()
}
