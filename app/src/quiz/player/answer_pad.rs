//! A player's pad for the open question.

use leptos::prelude::*;
use stihia_shared::quiz::wire::QuestionView;

use crate::quiz::client::{GameClient, Given};
use crate::quiz::pads::{PadClock, timed_pad, with_pad};

#[component]
pub fn AnswerPad(client: GameClient, question: QuestionView) -> impl IntoView {
    let index = question.index;
    let clock = PadClock {
        now: client.now,
        deadline: client.watch(|state| state.deadline),
        paused: client.watch(|state| state.paused_ms.is_some()).into(),
    };
    let answer = move |(given, sent): (Given, RwSignal<bool>)| {
        client.answer(index, given, move || _ = sent.try_set(false));
    };
    let answer = Callback::new(answer);
    with_pad(question.into(), Box::new(move |pad, offer| timed_pad(pad, offer, clock, answer)))
}
