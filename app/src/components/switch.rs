//! A setting that is on or off, with its name and a hint.

use leptos::prelude::*;

use crate::browser::Erase;

pub fn switch(
    [name, hint]: [String; 2],
    on: impl Fn() -> bool + Send + 'static,
    flip: impl Fn() + 'static,
) -> AnyView {
    view! {
        <button class="switch" role="switch" aria-checked=move || on().to_string() on:click=move |_| flip()>
            <span><b>{name}</b><small>{hint}</small></span>
        </button>
    }
    .erase()
}
