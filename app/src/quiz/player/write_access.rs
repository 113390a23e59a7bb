//! Asks a Telegram player to let the bot write to them, which it needs to announce a prize.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;

use crate::browser::{on_window, telegram};
use crate::components::Icon;
use crate::lang;

const ANSWERED_EVENT: &str = "stihia:write-access";

#[component]
pub fn WriteAccess() -> impl IntoView {
    let (lang, wanted) = (lang(), RwSignal::new(telegram::can_ask_to_write()));
    on_window(ANSWERED_EVENT, move |_| wanted.set(false));
    move || {
        wanted.get().then(|| {
            view! {
                <button class="button" on:click=|_| telegram::ask_to_write()><Icon name="gift" />{t::allow_messages(lang)}</button>
            }
        })
    }
}
