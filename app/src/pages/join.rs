//! `/j/CODE`: give a name and take a seat.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use stihia_shared::quiz::code::{CODE_DIGITS, clean_code, grouped_code};
use stihia_shared::quiz::wire::GameSummary;
use stihia_shared::refusal::ErrorCode;
use stihia_shared::text::numbers::DIGITS;
use stihia_shared::text::site as t;

use crate::browser::{Erase, Tasks};
use crate::components::{Loading, NameForm, Notice, SitePage, Submission, telegram_only};
use crate::paths::game_path;
use crate::{api, lang, session};

#[component]
pub fn Join() -> impl IntoView {
    let (lang, params) = (lang(), use_params_map());
    let code = Memo::new(move |_| clean_code(&params.read().get("code").unwrap_or_default()).ok());
    let content = move || match code.get() {
        Some(code) => view! { <Entrance code /> }.into_any(),
        None => {
            let text = t::code_incomplete(lang, DIGITS.count(lang, CODE_DIGITS));
            view! {
                <Notice title=t::not_found_title(lang) text>
                    <a class="button primary" href="/">{t::another_code(lang)}</a>
                </Notice>
            }
            .into_any()
        }
    };
    view! { <SitePage class="narrow">{content}</SitePage> }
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
        Acquaintance::Unknown => view! { <Loading /> }.into_any(),
        Acquaintance::Lost(why) => view! { <p class="error" role="alert">{why}</p> }.erase(),
        Acquaintance::Vouched => view! { <AutoJoin code=code.get_value() /> }.erase(),
        Acquaintance::Newcomer => telegram_only(Some(&code.read_value())).unwrap_or_else(|| {
            view! {
                <p class="muted">{t::join_hint(lang)}</p>
                <JoinForm code=code.get_value() as_another=false />
            }
            .erase()
        }),
        Acquaintance::Member(game) => view! {
            <p class="muted">{t::already_here(lang, current_name(), game.role.name(lang))}</p>
            <a class="button primary" href=game_path(&game.game)>{t::return_to_game(lang)}</a>
            <p class="divider">{t::another_player(lang)}</p>
            <JoinForm code=code.get_value() as_another=true />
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
            Ok(game_path(&api::join(code).await?.game))
        });
    };
    (submission, join)
}

#[component]
fn JoinForm(code: String, as_another: bool) -> impl IntoView {
    let (submission, on_name) = use_join(code, as_another);
    let name = if as_another { String::new() } else { session::typed_name() };
    view! { <NameForm name action=t::join_action(lang()) primary=!as_another submission on_name /> }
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

fn current_name() -> String {
    session::current().map(|account| account.user.name).unwrap_or_default()
}
