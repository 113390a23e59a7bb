//! A modal panel: a sheet from the bottom on a phone, a centred card on a wide screen.

use leptos::ev::MouseEvent;
use leptos::html::Dialog;
use leptos::prelude::*;
use stihia_shared::text::site as t;

use super::Icon;
use crate::lang;

/// Open for as long as it is rendered.
#[component]
pub fn Sheet(
    #[prop(into)] title: String,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    dialog.on_load(|dialog| drop(dialog.show_modal()));
    // Closing the element, and not just removing it, hands the focus back to its opener.
    let close = move || dialog.get_untracked().inspect(|dialog| dialog.close());
    let on_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    let label = title.clone();
    view! {
        <dialog
            class="sheet"
            node_ref=dialog
            aria-label=label
            on:close=move |_| { on_close.try_run(()); }
            on:click=on_backdrop
        >
            <div class="sheet-body">
                <header>
                    <h2>{title}</h2>
                    <button class="icon-button" aria-label=t::close(lang()) on:click=move |_| drop(close())>
                        <Icon name="cross" />
                    </button>
                </header>
                {children()}
            </div>
        </dialog>
    }
    .into_any()
}
