//! Confetti over the podium.

use leptos::prelude::*;

use crate::browser::Erase;

const PIECES: usize = 80;

#[component]
pub fn Confetti() -> impl IntoView {
    // Strides with no factor in common with 100 scatter the pieces evenly, with no need of chance.
    let piece = |n: usize| {
        let share = move |stride: usize| (n * stride % 100).to_string();
        view! { <i style=("--across", share(61)) style=("--lag", share(37)) style=("--sway", share(83)) /> }
    };
    view! { <div class="confetti" aria-hidden="true">{(0..PIECES).map(piece).collect_view()}</div> }
        .erase()
}
