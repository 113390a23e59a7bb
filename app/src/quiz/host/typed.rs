//! What players typed. Only the host sees it, since a player can type anything.

use leptos::prelude::*;
use stihia_shared::quiz::text::hosting as t;
use stihia_shared::quiz::wire::{Outcome, TypedAnswer};

use crate::browser::Erase;
use crate::lang;
use crate::quiz::parts::OutcomeMark;

/// With `judge`, a miss can be accepted and an acceptance taken back.
#[component]
pub fn TypedAnswers(
    typed: Signal<Vec<TypedAnswer>>,
    judge: Signal<Option<Callback<(String, bool)>>>,
) -> impl IntoView {
    let lang = lang();
    // Rows keep the order in which they appeared, so that none moves from under the host's finger.
    // A row is known by its first answer, since its commonest spelling can change.
    let texts = Memo::new(move |shown: Option<&Vec<usize>>| {
        let now = Vec::from_iter(typed.get().into_iter().map(|it| it.first));
        let shown = shown.cloned().filter(|_| !now.is_empty()).unwrap_or_default();
        let new = Vec::from_iter(now.into_iter().filter(|first| !shown.contains(first)));
        [shown, new].concat()
    });
    let row = move |first: usize| {
        // One that has dropped out of the list keeps its place.
        let answer = Memo::new(move |last: Option<&Option<TypedAnswer>>| {
            typed.get().into_iter().find(|it| it.first == first).or(last.cloned().flatten())
        });
        let text = move || answer.get().map(|it| it.text);
        let verdict = Memo::new(move |_| {
            answer.get().map(|it| (it.correct, it.accepted)).unwrap_or_default()
        });
        let mark = move || view! { <OutcomeMark outcome=if verdict.get().0 { Outcome::Right } else { Outcome::Wrong } /> };
        let button = move || {
            let (correct, accepted) = verdict.get();
            let judge = judge.get().filter(|_| accepted || !correct)?;
            let press = move |_| {
                answer.get_untracked().into_iter().for_each(|it| judge.run((it.text, !accepted)))
            };
            Some(
                view! { <button class="button" on:click=press>{if accepted { t::unaccept(lang) } else { t::accept(lang) }}</button> },
            )
        };
        view! { <li>{mark}<bdi class="who">{text}</bdi>{button}<b class="votes">{move || answer.get().map(|it| it.count)}</b></li> }
    };
    view! { <ul class="table typed-answers"><For each=move || texts.get() key=Clone::clone children=row /></ul> }.erase()
}
