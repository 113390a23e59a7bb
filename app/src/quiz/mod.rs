//! A game in the browser, in folders by who looks: `player`, `host` and `projector`. `screens` has the
//! frame and the phases that a player and a host share, and `programme` what a night has besides questions.

pub mod client;
pub mod host;
mod lazy;
pub mod pads;
pub mod parts;
mod player;
pub mod programme;
mod projector;
mod screens;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
pub use projector::projector;
use stihia_shared::quiz::text::{hosting, screens as t};
use stihia_shared::refusal::{Absence, ApiError, ErrorCode};
use stihia_shared::text::site;

use self::client::{Fetched, GameClient};
use self::screens::Stage;
use crate::api::{self, Failure, RETRY_MS};
use crate::browser::storage::Store;
use crate::browser::{Erase, Tasks, address};
use crate::components::{Loading, Submission, dead_end};
use crate::{lang, session};

const KNOCK_MS: u32 = 4_000;
const CODE_KEY: &str = "stihia.last-game";

#[derive(Clone)]
enum Entry {
    Loading,
    Offline,
    Inside(Box<Fetched>),
    /// With no error, nobody is signed in.
    Refused(Option<ApiError>),
}

pub fn game(game: String) -> AnyView {
    view! { <Entrance game stage=|client| view! { <Stage client /> }.erase() refused=explain_refusal /> }.erase()
}

/// Shows `stage` once the game has loaded, and `refused` with the game's code, if that is known,
/// when the visitor is not or no longer let in.
#[component]
fn Entrance(
    game: String,
    stage: fn(GameClient) -> AnyView,
    refused: fn(Option<ApiError>, Option<String>) -> AnyView,
) -> impl IntoView {
    let (lang, entry) = (lang(), RwSignal::new(Entry::Loading));
    let (tasks, game) = (Tasks::here(), StoredValue::new(game));
    let knock = move || async move {
        let fetched = match session::restore().await {
            Ok(Some(_)) => match Fetched::on_joining(&game.get_value()) {
                Some(fetched) => Ok(fetched),
                None => Fetched::state(game.get_value()).await,
            },
            Ok(None) => return Entry::Refused(None),
            Err(failure) => Err(failure),
        };
        match fetched {
            Ok(fetched) => {
                remember_code(&game.read_value(), &fetched.state.code);
                Entry::Inside(Box::new(fetched))
            }
            Err(failure) if failure.is_passing() => Entry::Offline,
            Err(Failure(error)) => Entry::Refused(Some(error)),
        }
    };
    // The host may yet let in someone who is out, and no socket would tell them.
    let keep_knocking = move |mut shown: Entry| async move {
        loop {
            let pause_ms = match &shown {
                Entry::Loading => 0,
                Entry::Offline => RETRY_MS,
                Entry::Refused(Some(ApiError { absence: Some(Absence::GameOver), .. })) => return,
                Entry::Refused(Some(ApiError { absence: Some(_), .. })) => KNOCK_MS,
                Entry::Refused(_) | Entry::Inside(_) => return,
            };
            TimeoutFuture::new(pause_ms).await;
            match (&shown, knock().await) {
                (Entry::Refused(_), Entry::Offline) => {}
                (Entry::Refused(before), Entry::Refused(now)) if *before == now => {}
                (_, next) => {
                    entry.set(next.clone());
                    shown = next;
                }
            }
        }
    };
    tasks.spawn(keep_knocking(Entry::Loading));
    let refuse = move |Failure(error)| {
        entry.set(Entry::Refused(Some(error)));
        tasks.spawn(keep_knocking(entry.get_untracked()));
    };

    move || match entry.get() {
        Entry::Loading => view! { <main><Loading /></main> }.erase(),
        Entry::Offline => view! {
            <main><Loading /><p class="banner" role="status">{t::reconnecting(lang)}</p></main>
        }
        .erase(),
        Entry::Inside(first) => stage(GameClient::open(*first, Callback::new(refuse))),
        Entry::Refused(error) => refused(error, known_code(&game.read_value())),
    }
}

/// Someone who is put out can no longer ask for the code, yet needs it to come back. The tab and
/// the device each keep that of their last game.
fn remember_code(game: &str, code: &str) {
    for store in [Store::Tab, Store::Device] {
        store.write(CODE_KEY, &format!("{game}{code}"));
    }
}

fn known_code(game: &str) -> Option<String> {
    let read = |store: Store| Some(store.read::<String>(CODE_KEY)?.strip_prefix(game)?.into());
    read(Store::Tab).or_else(|| read(Store::Device))
}

fn explain_refusal(error: Option<ApiError>, code: Option<String>) -> AnyView {
    let lang = lang();
    let telling =
        |error: &ApiError| error.code != ErrorCode::Unauthenticated || session::is_telegram();
    let Some(error) = error.filter(telling) else {
        return shut_out(t::cannot_enter(lang), t::not_signed_in(lang).into(), None);
    };
    let (title, label) = match error.absence {
        Some(Absence::MissedCheckIn) => return missed_check_in(error.text(), code),
        Some(Absence::GameOver) => (t::ended_without_you(lang), t::join_next(lang)),
        _ => (t::cannot_enter(lang), t::join_again(lang)),
    };
    shut_out(title, error.text(), code.map(|code| (label, format!("/j/{code}"))))
}

fn missed_check_in(text: String, code: Option<String>) -> AnyView {
    let (lang, submission) = (lang(), Submission::here());
    let play = move |_| {
        let entered = api::enter_late(address::subpage(&untrack(address::path)).into(), None);
        submission.run(async move { entered.await.map(|_| drop(window().location().reload())) });
    };
    let ways_on = view! {
        <p class="error" role="alert">{submission.error}</p>
        <button class="button primary" on:click=play>{hosting::play(lang)}</button>
        {code.map(|code| view! { <a class="button" href=format!("/j/{code}")>{t::watch(lang)}</a> })}
        <a class="button" href="/">{site::home(lang)}</a>
    };
    dead_end(t::started_without_you(lang), text, ways_on.erase())
}

fn shut_out(
    title: &'static str,
    text: String,
    way_back: Option<(&'static str, String)>,
) -> AnyView {
    let ways_on = view! {
        {way_back.map(|(label, href)| view! { <a class="button primary" href=href>{label}</a> })}
        <a class="button" href="/">{site::home(lang())}</a>
    };
    dead_end(title, text, ways_on.erase())
}
