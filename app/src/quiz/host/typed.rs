//! What players typed. Only the host sees it, since a player can type anything.

use leptos::prelude::*;
use stihia_shared::quiz::text::{hosting as t, programme};
use stihia_shared::quiz::wire::{Outcome, TypedAnswer};

use crate::browser::Erase;
use crate::lang;
use crate::quiz::parts::OutcomeMark;

/// What the host can do with a text. Each callback gets the text, and whether to do or to undo.
#[derive(Clone, Copy)]
pub enum Judge {
    Accepts(Callback<(String, bool)>),
    Hides(Callback<(String, bool)>),
}

#[component]
pub fn TypedAnswers(
    typed: Signal<Vec<TypedAnswer>>,
    has_verdicts: Signal<bool>,
    judge: Signal<Option<Judge>>,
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
            answer.get().map(|it| (it.correct, it.accepted, it.hidden)).unwrap_or_default()
        });
        let outcome = move || if verdict.get().0 { Outcome::Right } else { Outcome::Wrong };
        let mark = move || has_verdicts.get().then(|| view! { <OutcomeMark outcome=outcome() /> });
        let button = move || {
            let (correct, accepted, hidden) = verdict.get();
            let (act, is_done, [label, undo]) = match judge.get()? {
                Judge::Accepts(_) if correct && !accepted => return None,
                Judge::Accepts(act) => (act, accepted, [t::accept(lang), t::unaccept(lang)]),
                Judge::Hides(act) => {
                    (act, hidden, [programme::hide_word(lang), programme::unhide_word(lang)])
                }
            };
            let press = move |_| {
                answer.get_untracked().into_iter().for_each(|it| act.run((it.text, !is_done)))
            };
            Some(
                view! { <button class="button" on:click=press>{if is_done { undo } else { label }}</button> },
            )
        };
        view! { <li class:struck=move || verdict.get().2>{mark}<bdi class="who">{text}</bdi>{button}<b class="votes">{move || answer.get().map(|it| it.count)}</b></li> }
    };
    view! { <ul class="table typed-answers" tabindex="0" aria-label=t::typed_title(lang)><For each=move || texts.get() key=Clone::clone children=row /></ul> }.erase()
}
