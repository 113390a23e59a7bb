//! `/`: join by code, return to a game, or host one.

use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use stihia_shared::quiz::bundled::{BUNDLED_QUESTIONS, Bundled};
use stihia_shared::quiz::code::grouped_code;
use stihia_shared::quiz::wire::{GameSummary, Phase};
use stihia_shared::quiz::{Element, Kit};
use stihia_shared::text::numbers::QUESTIONS;
use stihia_shared::text::site as t;

use super::game_path;
use crate::browser::{Tasks, session};
use crate::components::{
    CodeForm, Icon, NameForm, Sheet, SitePage, Submission, Symbol, use_hydrated,
};
use crate::{api, lang};

#[component]
pub fn Home() -> impl IntoView {
    let lang = lang();
    let orb = |element| {
        let symbol = Kit::of(Some(element), false).symbol();
        view! { <span class="orb" data-kit=symbol><Icon name=symbol /></span> }
    };
    view! {
        <SitePage class="home">
            <section class="hero">
                <div class="hero-orbs">{Element::ALL.map(orb)}</div>
                <h1>{t::headline(lang)}</h1>
                <CodeForm />
            </section>
            <MyGames />
            <Hosting />
        </SitePage>
    }
}

#[component]
fn MyGames() -> impl IntoView {
    let (lang, tasks, games) = (lang(), Tasks::here(), RwSignal::new(Vec::new()));
    Effect::new(move || {
        if session::current().is_some() {
            // The list is a convenience: without it the code still leads back.
            tasks.spawn(async move {
                games.set(api::my_games().await.map(|mine| mine.games).unwrap_or_default());
            });
        }
    });
    let link = move |game: GameSummary| {
        let running = game.phase != Phase::End;
        view! {
            <a class="card my-game" class:running=running href=game_path(&game.game)>
                <span class="stack-tight">
                    <b>{game.title}</b>
                    <small>{format!("{} · {}", grouped_code(&game.code), game.role.name(lang))}</small>
                </span>
                <span class="call">
                    {if running { t::return_to_game(lang) } else { t::see_results(lang) }}
                    <Icon name="arrow" />
                </span>
            </a>
        }
    };
    move || {
        let games = games.get();
        (!games.is_empty()).then(|| {
            view! {
                <section class="my-games" aria-label=t::your_games(lang)>
                    {games.into_iter().map(link).collect_view()}
                </section>
            }
            .into_any()
        })
    }
}

#[component]
fn Hosting() -> impl IntoView {
    let (lang, hydrated, chosen) = (lang(), use_hydrated(), RwSignal::new(None));
    let card = move |quiz: Bundled| {
        view! {
            <button
                class="card quiz-card"
                data-quiz=quiz.slug()
                disabled=move || !hydrated.get()
                on:click=move |_| chosen.set(Some(quiz))
            >
                <span class="cover"><Icon name=quiz.slug() /></span>
                <span class="stack-tight">
                    <b>{quiz.title(lang)}</b>
                    <span class="muted">{quiz.blurb(lang)}</span>
                    <span class="call">
                        <small>{QUESTIONS.count(lang, BUNDLED_QUESTIONS)}</small>
                        {t::host_action(lang)}
                        <Icon name="arrow" />
                    </span>
                </span>
            </button>
        }
    };
    let sheet = move |quiz: Bundled| {
        view! {
            <Sheet title=quiz.title(lang) on_close=move || chosen.set(None)>
                <HostForm quiz />
            </Sheet>
        }
    };
    view! {
        <section class="hosting">
            <h2>{t::host_title(lang)}</h2>
            <p class="muted">{t::host_hint(lang)}</p>
            <div class="quiz-cards">{Bundled::ALL.map(card)}</div>
            {move || chosen.get().map(sheet)}
        </section>
    }
    .into_any()
}

#[component]
fn HostForm(quiz: Bundled) -> impl IntoView {
    let (lang, submission, navigate) = (lang(), Submission::here(), use_navigate());
    let create = move |name| {
        let navigate = navigate.clone();
        submission.run(async move {
            session::sign_in(name).await?;
            let created = api::create_game(quiz.quiz_id(lang), None).await?;
            navigate(&game_path(&created.game), Default::default());
            Ok(())
        });
    };
    let name = session::current().map(|account| account.user.name).unwrap_or_default();
    view! {
        <p class="muted">{t::host_name_title(lang)}</p>
        <NameForm name action=t::create_game(lang) primary=true submission on_name=create />
    }
}
