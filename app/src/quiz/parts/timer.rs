//! The ring that drains toward the deadline.

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::text::screens as t;

use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;
use crate::quiz::client::GameClient;

/// The last seconds, which the ring marks.
const URGENT_S: Millis = 5;
/// From here on the figure is minutes and seconds, which still fits the ring.
const MINUTES_FROM_S: Millis = 100;

#[component]
pub fn Timer(client: GameClient, #[prop(into)] total_ms: Signal<Millis>) -> impl IntoView {
    timer_ring(client.watch_time_left(), total_ms)
}

pub fn timer_ring(left: Memo<Option<Millis>>, total_ms: Signal<Millis>) -> AnyView {
    let left_ms = move || left.get().unwrap_or(0).min(total_ms.get());
    let seconds = Memo::new(move |_| (left_ms() + 999) / 1_000);
    let figure = move || match seconds.get() {
        seconds @ ..MINUTES_FROM_S => seconds.to_string(),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    };
    view! {
        <div
            class="timer"
            class:urgent=move || seconds.get() <= URGENT_S && URGENT_S * 1_000 < total_ms.get()
            class:long=move || MINUTES_FROM_S <= seconds.get()
            role="timer"
            aria-label=t::time_left(lang())
        >
            <svg viewBox="0 0 48 48" aria-hidden="true">
                <circle cx="24" cy="24" r="21" />
                <circle
                    class="left"
                    cx="24"
                    cy="24"
                    r="21"
                    pathLength="1000"
                    style:stroke-dashoffset=move || (1_000 - left_ms() * 1_000 / total_ms.get()).to_string()
                />
            </svg>
            <span>{figure}</span>
        </div>
    }
    .erase()
}

#[component]
pub fn PauseBanner(client: GameClient) -> impl IntoView {
    let paused = client.watch(|state| state.paused_ms.is_some());
    move || {
        paused.get().then(|| view! { <p class="banner pause" role="status"><Icon name="pause" />{t::paused(lang())}</p> })
    }
}
