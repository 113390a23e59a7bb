//! Who won the lucky draw.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::Lucky;
use stihia_shared::text::numbers::signed;

use super::PersonName;
use super::person::is_me;
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

#[component]
pub fn LuckyCard(lucky: Lucky) -> impl IntoView {
    let lang = lang();
    let (title, line) = if is_me(lucky.winner.id) {
        (t::lucky_you(lang), t::lucky_you_hint(lang).erase())
    } else {
        (t::lucky_other(lang), view! { <PersonName person=lucky.winner /> }.erase())
    };
    view! {
        <section class="card lucky">
            <span class="orb"><Icon name="lucky" /></span>
            <div><h2>{title}</h2><p>{line}</p></div>
            <b>{signed(lang, lucky.points)}</b>
        </section>
    }
    .erase()
}
