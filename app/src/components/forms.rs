//! The two things that a visitor types: a code and a name.

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use stihia_shared::account::clean_name;
use stihia_shared::quiz::code::{CODE_DIGITS, find_code, team_in};
use stihia_shared::text::numbers::DIGITS;
use stihia_shared::text::site as t;
use wasm_bindgen::JsCast;

use super::{Icon, Submission, use_hydrated};
use crate::browser::{Erase, address, on_window, telegram};
use crate::lang;

/// Read from the element, since people start typing before the app has loaded.
fn typed(input: NodeRef<Input>) -> String {
    input.get_untracked().map(|input| input.value()).unwrap_or_default()
}

#[component]
pub fn CodeForm() -> impl IntoView {
    let (lang, hydrated) = (lang(), use_hydrated());
    let (input, error) = (NodeRef::new(), RwSignal::new(None));
    let enter = move |text: &str, otherwise: String| match find_code(text) {
        Some(code) => {
            let team = team_in(text).map(|team| format!("?team={team}"));
            address::navigate(&format!("/j/{code}{}", team.unwrap_or_default()), false);
        }
        None => error.set(Some(otherwise)),
    };
    on_window(telegram::SCANNED_EVENT, move |event| {
        let text = event.unchecked_into::<web_sys::CustomEvent>().detail().as_string();
        enter(&text.unwrap_or_default(), t::not_an_invitation(lang).into());
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        enter(&typed(input), t::code_incomplete(lang, DIGITS.count(lang, CODE_DIGITS)));
    };
    let scanner = move || {
        view! {
            <button type="button" class="button" on:click=move |_| telegram::scan(t::scan_hint(lang))>
                <Icon name="qr" />
                {t::scan(lang)}
            </button>
        }
    };
    view! {
        <form class="form code-form" on:submit=submit>
            <label for="code">{t::code_label(lang)}</label>
            <div class="row">
                <input
                    id="code"
                    node_ref=input
                    inputmode="numeric"
                    autocomplete="off"
                    placeholder="000 000"
                    on:input=move |_| error.set(None)
                />
                <button class="button primary" disabled=move || !hydrated.get()>{t::enter(lang)}</button>
            </div>
            <p class="error" role="alert">{error}</p>
            {move || (hydrated.get() && telegram::can_scan()).then(scanner)}
        </form>
    }
    .into_any()
}

#[component]
pub fn NameForm(
    name: String,
    /// It is as if the button had been pressed already.
    #[prop(optional)]
    is_sent: bool,
    action: &'static str,
    primary: bool,
    submission: Submission,
    on_name: impl Fn(String) + 'static,
) -> impl IntoView {
    let (lang, input) = (lang(), NodeRef::<Input>::new());
    let send = move |name: &str| match clean_name(name) {
        Ok(name) => on_name(name),
        Err(fault) => {
            submission.clear();
            submission.error.set(Some(t::name_problem(lang, fault.problem.message(lang))));
        }
    };
    if is_sent {
        untrack(|| send(&name));
    }
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        send(&typed(input));
    };
    if primary && name.is_empty() {
        input.on_load(|input| drop(input.focus()));
    }
    view! {
        <form class="form" on:submit=submit>
            <label for="name">{t::name_label(lang)}</label>
            <input id="name" node_ref=input value=name autocomplete="nickname" enterkeyhint="go" />
            {submission.field_error("name")}
            <p class="error" role="alert">{submission.error}</p>
            <button class="button" class:primary=primary disabled=submission.busy>{action}</button>
        </form>
    }
    .erase()
}
