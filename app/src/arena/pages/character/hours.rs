//! Where an admin sets the island's hours.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use stihia_shared::arena::text::character as t;

use crate::arena::api;
use crate::arena::pages::link::Link;
use crate::arena::pages::parts::is_admin;
use crate::browser::Erase;
use crate::components::{Icon, Submission, sheet};
use crate::lang;

pub fn hours(link: Link) -> AnyView {
    let (lang, is_admin, open) = (lang(), is_admin(), RwSignal::new(false));
    let ask = move || sheet(t::hours_title(lang), move || open.set(false), form(link, open));
    view! {
        <button class="menu-item" hidden=move || !is_admin.get() on:click=move |_| open.set(true)><Icon name="timer" />{t::hours_title(lang)}</button>
        {move || open.get().then(ask)}
    }
    .erase()
}

fn form(link: Link, open: RwSignal<bool>) -> AnyView {
    let (lang, submission) = (lang(), Submission::here());
    let [hours, zone] =
        link.peek(|it| [it.hours.clone().unwrap_or_default(), it.zone.clone()]).map(RwSignal::new);
    let save = move |event: SubmitEvent| {
        event.prevent_default();
        submission.run(async move {
            api::arena_hours(hours.get_untracked(), zone.get_untracked()).await?;
            link.refresh();
            open.set(false);
            Ok(())
        });
    };
    let field = |id: &'static str,
                 label: &'static str,
                 example: &'static str,
                 text: RwSignal<String>| {
        view! {
            <label for=id>{label}</label>
            <input id=id placeholder=example autocomplete="off" value=text.get_untracked() on:input=move |event| text.set(event_target_value(&event)) />
            {submission.field_error(id)}
        }
    };
    view! {
        <form class="form" on:submit=save>
            {field("hours", t::hours(lang), "18:00-23:00", hours)}
            <small>{t::hours_hint(lang)}</small>
            {field("zone", t::zone(lang), lang.pick("Москва", "Europe/London"), zone)}
            <p class="error" role="alert">{submission.error}</p>
            <button class="button primary" disabled=submission.busy>{t::save(lang)}</button>
        </form>
    }
    .erase()
}
