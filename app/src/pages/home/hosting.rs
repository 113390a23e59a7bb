//! The bundled quizzes, each one step from its lobby, and the ways to a host's own.

use leptos::prelude::*;
use stihia_shared::club::text::pages as club;
use stihia_shared::quiz::bundled::Bundled;
use stihia_shared::solo::text as solo;
use stihia_shared::text::numbers::QUESTIONS;
use stihia_shared::text::site as t;

use super::demo::Rehearsal;
use crate::browser::Erase;
use crate::components::{HostForm, Icon, sheet, telegram_only, use_hydrated};
use crate::lang;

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
                        <small>{QUESTIONS.count(lang, quiz.question_count())}</small>
                        {t::host_action(lang)}
                        <Icon name="arrow" />
                    </span>
                </span>
            </button>
        }
    };
    let ask = move |quiz: Bundled| {
        let body = telegram_only(None).unwrap_or_else(|| {
            let rehearsal = (quiz == Bundled::Night).then(|| view! { <Rehearsal quiz_id=quiz.quiz_id(lang) /> });
            view! { <HostForm quiz_id=quiz.quiz_id(lang) about=quiz.blurb(lang).into() />{rehearsal} }.erase()
        });
        sheet(quiz.title(lang), move || chosen.set(None), body)
    };
    let own =
        |(href, icon, name, hint): (&'static str, &'static str, &'static str, &'static str)| {
            view! {
                <a class="card shortcut own-quiz" href=href>
                    <span class="orb"><Icon name=icon /></span>
                    <span class="stack-tight"><b>{name}</b><small>{hint}</small></span>
                </a>
            }
        };
    let ways = [
        ("/my/import", "upload", t::import_action(lang), t::import_hint(lang)),
        ("/my/quizzes", "pencil", t::my_quizzes(lang), t::my_quizzes_hint(lang)),
        ("/my/clubs", "people", club::clubs(lang), club::clubs_hint(lang)),
        ("/my/later", "timer", solo::title(lang), solo::teaser(lang)),
        ("/my/profile", "plain", t::profile(lang), t::profile_hint(lang)),
    ];
    view! {
        <section class="hosting">
            <h2>{t::host_title(lang)}</h2>
            <p class="muted">{t::host_hint(lang)}</p>
            <div class="quiz-cards">{Bundled::ALL.map(card)}{ways.map(own)}</div>
            {move || chosen.get().map(ask)}
        </section>
    }
    .into_any()
}
