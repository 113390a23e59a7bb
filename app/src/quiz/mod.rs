//! A game in the browser.

mod link;
mod parts;
mod screens;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::refusal::{Absence, ErrorCode};
use stihia_shared::text::site;

use self::link::{Fetched, RETRY_MS, Room};
use self::screens::Stage;
use crate::api::Failure;
use crate::browser::storage::Store;
use crate::browser::{Tasks, session};
use crate::components::{Loading, Notice, SitePage};
use crate::lang;

#[derive(Clone)]
enum Entry {
    Loading,
    Offline,
    SignedOut,
    Inside(Box<Fetched>),
    Refused(Failure),
}

#[component]
pub fn Game(game: String) -> impl IntoView {
    let (lang, entry) = (lang(), RwSignal::new(Entry::Loading));
    // Someone who is put out can no longer ask for the code, yet needs it to come back.
    let code_key = StoredValue::new(format!("stihia.code.{game}"));
    Tasks::here().spawn(async move {
        if session::current().is_none() {
            return entry.set(Entry::SignedOut);
        }
        loop {
            match Fetched::state(game.clone()).await {
                Ok(fetched) => {
                    Store::Tab.write(&code_key.read_value(), &fetched.state.code);
                    return entry.set(Entry::Inside(Box::new(fetched)));
                }
                Err(failure) if failure.is_passing() => entry.set(Entry::Offline),
                Err(failure) => return entry.set(Entry::Refused(failure)),
            }
            TimeoutFuture::new(RETRY_MS).await;
        }
    });

    move || match entry.get() {
        Entry::Loading => view! { <main><Loading /></main> }.into_any(),
        Entry::Offline => view! {
            <main><Loading /><p class="banner" role="status">{t::reconnecting(lang)}</p></main>
        }
        .into_any(),
        Entry::Inside(first) => {
            let room = Room::open(*first, Callback::new(move |it| entry.set(Entry::Refused(it))));
            view! { <Stage room /> }.into_any()
        }
        Entry::Refused(Failure(error)) if error.code != ErrorCode::Unauthenticated => {
            let code: Option<String> = Store::Tab.read(&code_key.read_value());
            let label = match error.absence {
                Some(Absence::MissedCheckIn) => t::watch(lang),
                _ => t::join_again(lang),
            };
            shut_out(error.message, code.map(|code| (label, format!("/j/{code}"))))
        }
        Entry::SignedOut | Entry::Refused(_) => shut_out(t::not_signed_in(lang).into(), None),
    }
}

fn shut_out(text: String, way_back: Option<(&'static str, String)>) -> AnyView {
    let lang = lang();
    view! {
        <SitePage class="narrow">
            <Notice title=t::cannot_enter(lang) text>
                {way_back.map(|(label, href)| view! { <a class="button primary" href=href>{label}</a> })}
                <a class="button" href="/">{site::home(lang)}</a>
            </Notice>
        </SitePage>
    }
    .into_any()
}
