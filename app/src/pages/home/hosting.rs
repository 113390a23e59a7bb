//! The bundled quizzes, each one step from its lobby.

use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use stihia_shared::quiz::bundled::{BUNDLED_QUESTIONS, Bundled};
use stihia_shared::text::numbers::QUESTIONS;
use stihia_shared::text::site as t;

use crate::browser::{Erase, session};
use crate::components::{Icon, NameForm, Submission, sheet, telegram_only, use_hydrated};
use crate::pages::game_path;
use crate::{api, lang};

#[component]
pub fn Hosting() -> impl IntoView {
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
    let ask = move |quiz: Bundled| {
        let body = telegram_only(None).unwrap_or_else(|| view! { <HostForm quiz /> }.erase());
        sheet(quiz.title(lang), move || chosen.set(None), body)
    };
    view! {
        <section class="hosting">
            <h2>{t::host_title(lang)}</h2>
            <p class="muted">{t::host_hint(lang)}</p>
            <div class="quiz-cards">{Bundled::ALL.map(card)}</div>
            {move || chosen.get().map(ask)}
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
    let (name, action) = (session::typed_name(), t::create_game(lang));
    if session::is_telegram() {
        return view! {
            <p class="muted">{quiz.blurb(lang)}</p>
            <p class="error" role="alert">{submission.error}</p>
            <button class="button primary" disabled=submission.busy on:click=move |_| create(String::new())>{action}</button>
        }
        .erase();
    }
    view! {
        <p class="muted">{t::host_name_title(lang)}</p>
        <NameForm name action primary=true submission on_name=create />
    }
    .erase()
}
