//! How a question went for the player.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::Points;
use stihia_shared::quiz::wire::{Breakdown, Outcome};
use stihia_shared::text::numbers::signed;

use crate::browser::{Erase, Tasks};
use crate::components::{EffectList, Icon};
use crate::lang;

const COUNT_UP_FRAMES: Points = 20;
const FRAME_MS: u32 = 30;

fn outcome_symbol(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Right => "check",
        Outcome::Wrong => "cross",
        Outcome::Abstained | Outcome::Void => "minus",
    }
}

#[component]
pub fn OutcomeMark(outcome: Outcome) -> impl IntoView {
    let symbol = outcome_symbol(outcome);
    view! {
        <span class="outcome-mark" data-outcome=symbol role="img" aria-label=outcome.name(lang())>
            <Icon name=symbol />
        </span>
    }
    .erase()
}

#[component]
pub fn Verdict(outcome: Outcome, breakdown: Memo<Breakdown>, note: AnyView) -> impl IntoView {
    let (lang, points) = (lang(), count_up(0, move || breakdown.read().points));
    view! {
        <section class="card verdict" data-outcome=outcome_symbol(outcome)>
            <header>
                <OutcomeMark outcome />
                <h2>{outcome.name(lang)}</h2>
                <b class="points" class:gain={move || points.get() > 0} class:loss={move || points.get() < 0}>{move || signed(lang, points.get())}</b>
            </header>
            {note}
            <EffectList breakdown=breakdown.into() />
        </section>
    }
    .erase()
}

pub fn prefers_stillness() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    query.is_some_and(|query| query.matches())
}

/// A figure that runs up to each new value.
pub fn count_up(first: Points, target: impl Fn() -> Points + 'static) -> ReadSignal<Points> {
    let (shown, set_shown) = signal(first);
    let still = prefers_stillness();
    Effect::new(move || {
        let (from, to) = (shown.get_untracked(), target());
        if still {
            return set_shown.set(to);
        }
        // The effect's next run cancels this one.
        Tasks::here().spawn(async move {
            for frame in 1..=COUNT_UP_FRAMES {
                set_shown.set(from + (to - from) * frame / COUNT_UP_FRAMES);
                TimeoutFuture::new(FRAME_MS).await;
            }
        });
    });
    shown
}
