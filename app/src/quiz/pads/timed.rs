//! A pad against the clock of a game.

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::text::screens as t;
use wasm_bindgen::JsCast;

use super::controls::{Controls, Pad};
use super::offer::Offer;
use crate::browser::{Erase, on_key};
use crate::lang;
use crate::quiz::client::Given;
use crate::quiz::parts::Waiting;

/// Time for an answer to reach the server before the deadline.
const LAST_CALL_MS: Millis = 1_000;

#[derive(Clone, Copy)]
pub struct PadClock {
    pub now: RwSignal<Millis>,
    pub deadline: Memo<Option<Millis>>,
    pub paused: Signal<bool>,
}

/// `answer` also gets the flag that locks the pad, to clear if the answer is refused.
pub fn timed_pad(
    pad: Pad,
    offer: Offer,
    PadClock { now, deadline, paused }: PadClock,
    answer: Callback<(Given, RwSignal<bool>)>,
) -> AnyView {
    let (lang, given, sent) = (lang(), RwSignal::new(Given::default()), RwSignal::new(false));
    let stopped = Memo::new(move |_| deadline.get().is_none_or(|it| it <= now.get()));
    let locked = Signal::derive(move || sent.get() || stopped.get());
    let send = Callback::new(move |()| {
        sent.set(true);
        answer.run((given.get_untracked(), sent));
    });
    let controls = Controls::new(pad, &offer, given, locked, send);
    on_key(move |key| controls.take_key(key));

    // A wrong answer scores no worse than none, so one that was never sent is worth sending.
    let last_call = Memo::new(move |_| deadline.get().filter(|it| it - now.get() < LAST_CALL_MS));
    let sent_unasked_for = StoredValue::new(None);
    Effect::new(move || {
        let due = last_call.get().filter(|it| sent_unasked_for.get_value() != Some(*it));
        if due.is_some() && controls.composes() && controls.is_complete() && !locked.get_untracked()
        {
            sent_unasked_for.set_value(due);
            send.run(());
        }
    });
    Effect::new(focus_field);

    let status = Memo::new(move |_| match (sent.get(), paused.get(), stopped.get()) {
        (true, ..) => Some(t::sending(lang)),
        (_, false, true) => Some(t::time_is_up(lang)),
        _ => None,
    });
    controls.view(offer, move || status.get().map(|text| view! { <Waiting text /> }.erase()))
}

/// Only where a keyboard would not rise over the question.
fn focus_field() {
    let has_mouse =
        window().match_media("(hover: hover)").ok().flatten().is_some_and(|it| it.matches());
    if let (true, Ok(Some(field))) =
        (has_mouse, document().query_selector(".typed input, .pad .slider input, .pad .pin-board"))
    {
        let _stays_unfocused = field.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}
