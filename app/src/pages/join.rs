//! `/j/CODE`: give a name and take a seat. Most newcomers never load this, since `public/join.js`
//! has let them in before the app starts.

use leptos::prelude::*;
use stihia_shared::account::clean_name;
use stihia_shared::quiz::code::{CODE_DIGITS, clean_code, grouped_code, team_in};
use stihia_shared::quiz::wire::{GameSummary, Role};
use stihia_shared::refusal::ErrorCode;
use stihia_shared::solo::wire::solo_path;
use stihia_shared::text::numbers::DIGITS;
use stihia_shared::text::site as t;

use web_sys::js_sys::decode_uri_component;

use crate::browser::{Erase, Tasks, address};
use crate::components::{Loading, NameForm, Submission, dead_end, site_page, telegram_only};
use crate::paths::game_path;
use crate::site::take_setting;
use crate::solo::api::race_for_code;
use crate::{api, lang, session};

pub fn join() -> AnyView {
    let (lang, path) = (lang(), untrack(address::path));
    let typed = decode_uri_component(address::subpage(&path).trim_end_matches('/'));
    match clean_code(&typed.map(String::from).unwrap_or_default()) {
        Ok(code) => site_page("narrow", view! { <Entrance code /> }.erase()).erase(),
        Err(_) => dead_end(
            t::not_found_title(lang),
            t::code_incomplete(lang, DIGITS.count(lang, CODE_DIGITS)),
            view! { <a class="button primary" href="/">{t::another_code(lang)}</a> }.erase(),
        ),
    }
}

/// What the browser's account has to do with this game.
#[derive(Clone)]
enum Acquaintance {
    Unknown,
    /// Telegram has said who this is, so there is nothing to ask.
    Vouched,
    Newcomer,
    Member(GameSummary),
    /// There is no such game, for this reason.
    Lost(String),
}

#[component]
fn Entrance(code: String) -> impl IntoView {
    let (lang, tasks) = (lang(), Tasks::here());
    let sent = StoredValue::new(take_setting("sent-name"));
    let team = team_in(&untrack(address::query));
    let title = t::join_title(lang, grouped_code(&code));
    let (code, acquaintance) = (StoredValue::new(code), RwSignal::new(Acquaintance::Unknown));
    Effect::new(move || {
        if session::is_telegram() {
            return acquaintance.set(Acquaintance::Vouched);
        }
        tasks.spawn(async move {
            // If the list cannot be had, joining under the same account still finds the seat.
            let mine = if session::current().is_some() { api::my_games().await.ok() } else { None };
            let mut games = mine.into_iter().flat_map(|mine| mine.games);
            let seat = games.find(|game| game.code == *code.read_value());
            acquaintance.set(match seat {
                // Only the reply was lost.
                Some(game) if sent.read_value().as_deref().is_some_and(is_current_name) => {
                    return tasks.navigate(&game_path(&game.game), true);
                }
                // A member who scans a table's code has only come to sit down.
                Some(game) if game.role != Role::Host && team.is_some() => {
                    let _told_in_the_game = api::join(code.get_value(), team).await;
                    return tasks.navigate(&game_path(&game.game), true);
                }
                Some(game) => Acquaintance::Member(game),
                None if !session::is_possible() => Acquaintance::Newcomer,
                None => match api::check_code(code.get_value()).await {
                    Err(failure) if failure.0.code == ErrorCode::NotFound => {
                        Acquaintance::Lost(failure.text())
                    }
                    _ => Acquaintance::Newcomer,
                },
            });
        });
    });
    let content = move || match acquaintance.get() {
        Acquaintance::Unknown => view! { <Loading /> }.erase(),
        Acquaintance::Lost(why) => view! { <p class="error" role="alert">{why}</p> }.erase(),
        Acquaintance::Vouched => view! { <AutoJoin code=code.get_value() /> }.erase(),
        Acquaintance::Newcomer => telegram_only(Some(&code.read_value())).unwrap_or_else(|| {
            view! {
                <p class="muted">{t::join_hint(lang)}</p>
                <JoinForm code=code.get_value() as_another=false sent=sent.get_value() />
            }
            .erase()
        }),
        Acquaintance::Member(game) => view! {
            <p class="muted">{t::already_here(lang, current_name(), game.role.name(lang))}</p>
            <a class="button primary" href=game_path(&game.game)>{t::return_to_game(lang)}</a>
            <p class="divider">{t::another_player(lang)}</p>
            <JoinForm code=code.get_value() as_another=true sent=sent.get_value() />
        }
        .erase(),
    };
    view! {
        <section class="card entrance"><h1>{title}</h1>{content}</section>
        <a class="button quiet" href="/">{t::another_code(lang)}</a>
    }
}

/// Signs in under a name, and goes into the game.
fn use_join(code: String, as_another: bool) -> (Submission, impl Fn(String) + Clone) {
    let submission = Submission::here();
    let join = move |name| {
        let code = code.clone();
        submission.go(true, async move {
            if as_another {
                session::sign_in_anew(name, None).await?;
            } else {
                session::sign_in(name).await?;
            }
            match api::join(code.clone(), team_in(&untrack(address::query))).await {
                Ok(state) => Ok(game_path(&state.game)),
                // Whoever has missed the game may still race against it.
                Err(failure) if failure.0.code == ErrorCode::NotFound => {
                    let race = race_for_code(code).await.ok().and_then(|race| race.key);
                    race.as_deref().map(solo_path).ok_or(failure)
                }
                Err(failure) => Err(failure),
            }
        });
    };
    (submission, join)
}

/// `sent` is a name that was sent before the app started, and did not get its owner in.
#[component]
fn JoinForm(code: String, as_another: bool, sent: Option<String>) -> impl IntoView {
    let (submission, on_name) = use_join(code, as_another);
    let is_sent = sent.is_some() && !as_another;
    let name =
        sent.unwrap_or_else(|| if as_another { String::new() } else { session::typed_name() });
    view! { <NameForm name is_sent action=t::join_action(lang()) primary=!as_another submission on_name /> }
}

#[component]
fn AutoJoin(code: String) -> impl IntoView {
    let (submission, join) = use_join(code, false);
    join(String::new());
    view! {
        <div hidden=move || !submission.busy.get()><Loading /></div>
        <div class="stack" hidden=submission.busy>
            <p class="error" role="alert">{submission.error}</p>
            <button class="button primary" on:click=move |_| join(String::new())>{t::retry(lang())}</button>
        </div>
    }
}

fn is_current_name(name: &str) -> bool {
    clean_name(name).is_ok_and(|name| name == current_name())
}

fn current_name() -> String {
    session::current().map(|account| account.user.name).unwrap_or_default()
}
