//! A player's own game, question by question.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{Outcome, QuestionScore};
use stihia_shared::text::numbers::{seconds, signed};

use crate::browser::Erase;
use crate::components::EffectList;
use crate::quiz::link::Room;
use crate::quiz::parts::OutcomeMark;
use crate::{api, lang};

#[component]
pub fn History(room: Room) -> impl IntoView {
    let (lang, score) = (lang(), room.follow(|| (), api::my_score));
    let question = move |question: QuestionScore| {
        let line =
            |label: &'static str, text: String| view! { <p><small>{label}</small>{text}</p> };
        let mine = question.at_ms.map(|at_ms| {
            let chosen = question.chosen_options.join(", ");
            line(t::your_answer(lang), format!("{chosen} · {}", seconds(lang, at_ms)))
        });
        let key = (question.outcome != Outcome::Right)
            .then(|| line(t::correct_answer(lang), question.correct_options.join(", ")));
        let skill =
            question.skill.map(|skill| line(t::skill_played(lang), skill.name(lang).into()));
        view! {
            <details>
                <summary>
                    <OutcomeMark outcome=question.outcome />
                    <span>{format!("{}. {}", question.index + 1, question.text)}</span>
                    <b>{signed(lang, question.breakdown.points)}</b>
                </summary>
                <div class="stack-tight">
                    {mine}{key}{skill}
                    <EffectList breakdown=Signal::stored(question.breakdown) />
                </div>
            </details>
        }
    };
    view! {
        <section class="card history">
            <h2>{t::by_question(lang)}</h2>
            <div>{move || score.get().map(|score| score.questions.into_iter().map(question).collect_view())}</div>
        </section>
    }
    .erase()
}
