//! What players typed. Only the host sees it, since a player can type anything.

use leptos::prelude::*;
use stihia_shared::quiz::text::{corrections, hosting as t, programme};
use stihia_shared::quiz::wire::{Outcome, TypedAnswer};

use crate::browser::Erase;
use crate::quiz::client::GameClient;
use crate::quiz::parts::OutcomeMark;
use crate::{api, lang};

/// What the host can do with a text. Each callback gets the text, and whether to do or to undo.
#[derive(Clone, Copy)]
pub enum Judge {
    Accepts(Callback<(String, bool)>),
    Hides(Callback<(String, bool)>),
}

impl Judge {
    pub fn accepts(client: GameClient, index: usize) -> Self {
        Self::Accepts(Callback::new(move |(text, accepted): (String, bool)| {
            client.act(move |game| api::accept(game, index, text.clone(), Some(accepted)));
        }))
    }
}

#[component]
pub fn TypedAnswers(
    typed: Signal<Vec<TypedAnswer>>,
    has_verdicts: Signal<bool>,
    judge: Signal<Option<Judge>>,
) -> impl IntoView {
    let lang = lang();
    // Rows keep the order in which they appeared, so that none moves from under the host's finger,
    // but near misses and appeals stand above the rest. A row is known by its first answer, since
    // its commonest spelling can change.
    let order = Memo::new(move |shown: Option<&Vec<(usize, bool)>>| {
        let now = typed.get();
        let mut shown = shown.cloned().filter(|_| !now.is_empty()).unwrap_or_default();
        for it in now {
            let is_disputed = it.near || it.appeals > 0;
            match shown.iter_mut().find(|row| row.0 == it.first) {
                Some(row) => row.1 |= is_disputed,
                None => shown.push((it.first, is_disputed)),
            }
        }
        shown.sort_by_key(|&(_, is_disputed)| !is_disputed);
        shown
    });
    let texts = move || order.get().into_iter().map(|(first, _)| first);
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
        let note = move || {
            let it = answer.get().filter(|it| !it.correct && judge.read().is_some())?;
            match it.appeals {
                0 => it.near.then(|| t::near_miss(lang).into()),
                appeals => Some(corrections::appeals_here(lang, appeals)),
            }
        };
        let turn_down = move || {
            let (Judge::Accepts(act), it) =
                (judge.get()?, answer.get().filter(|it| it.appeals > 0)?)
            else {
                return None;
            };
            Some(
                view! { <button class="button quiet" on:click=move |_| act.run((it.text.clone(), false))>{corrections::turn_down(lang)}</button> },
            )
        };
        view! { <li class:struck=move || verdict.get().2 class:disputed=move || note().is_some()>{mark}<span class="who stacked"><bdi>{text}</bdi><small>{note}</small></span>{turn_down}{button}<b class="votes">{move || answer.get().map(|it| it.count)}</b></li> }
    };
    view! { <ul class="table typed-answers" tabindex="0" aria-label=t::typed_title(lang)><For each=texts key=Clone::clone children=row /></ul> }.erase()
}
