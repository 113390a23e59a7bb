//! One player's game, question by question.

use leptos::prelude::*;
use stihia_shared::quiz::text::{corrections, screens as t};
use stihia_shared::quiz::wire::{MyScore, Outcome, QuestionScore};
use stihia_shared::text::numbers::{seconds, signed};

use super::OutcomeMark;
use crate::browser::Erase;
use crate::components::EffectList;
use crate::lang;

/// `answer_label` stands before what the player answered, and `under` gives what stands below that.
#[component]
pub fn ScoreList(
    score: MyScore,
    answer_label: &'static str,
    #[prop(optional)] under: Option<Callback<QuestionScore, AnyView>>,
) -> impl IntoView {
    let lang = lang();
    let question = move |question: QuestionScore| {
        let under = under.map(|it| it.run(question.clone()));
        let line =
            |label: &'static str, text: String| view! { <p><small>{label}</small>{text}</p> };
        let mine = question.at_ms.map(|at_ms| {
            let chosen = question.kind.list(&question.chosen_options);
            line(answer_label, format!("{chosen} · {}", seconds(lang, at_ms)))
        });
        let key = (question.outcome != Outcome::Right)
            .then(|| line(t::correct_answer(lang), question.kind.list(&question.correct_options)));
        let why = (!question.explanation.is_empty())
            .then(|| line(t::explanation(lang), question.explanation));
        let skill =
            question.skill.map(|skill| line(t::skill_played(lang), skill.name(lang).into()));
        view! {
            <details>
                <summary>
                    <OutcomeMark outcome=question.outcome />
                    <span>{format!("{}. {}", question.number, question.text)}</span>
                    <b>{signed(lang, question.breakdown.points)}</b>
                </summary>
                <div class="stack-tight">
                    {mine}{key}{under}{why}{skill}
                    <EffectList breakdown=Signal::stored(question.breakdown) />
                </div>
            </details>
        }
    };
    let adjustment = (score.adjustment != 0).then(|| view! { <p class="adjustment"><span>{corrections::adjustment(lang)}</span><b>{signed(lang, score.adjustment)}</b></p> });
    view! { <div class="history">{score.questions.into_iter().map(question).collect_view()}{adjustment}</div> }
        .erase()
}
