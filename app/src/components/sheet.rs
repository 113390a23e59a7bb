//! A modal panel: a sheet from the bottom on a phone, a centred card on a wide screen.

use leptos::ev::MouseEvent;
use leptos::html::Dialog;
use leptos::prelude::*;
use stihia_shared::text::site as t;

use super::Icon;
use crate::browser::Erase;
use crate::lang;

/// Open for as long as it is rendered.
pub fn sheet(title: &'static str, on_close: impl Fn() + 'static, body: impl Erase) -> AnyView {
    dialog(title, Box::new(on_close), body.erase())
}

/// Not generic, so that it is compiled once.
fn dialog(title: &'static str, on_close: Box<dyn Fn()>, body: AnyView) -> AnyView {
    let dialog = NodeRef::<Dialog>::new();
    dialog.on_load(|dialog| drop(dialog.show_modal()));
    // Closing the element, and not just removing it, hands the focus back to its opener.
    let close = move || dialog.get_untracked().inspect(|dialog| dialog.close());
    // A stray tap outside must not throw away a form that has been begun.
    let is_begun = StoredValue::new(false);
    let note = move |event: &web_sys::Event| {
        let is_in_form =
            matches!(event_target::<web_sys::Element>(event).closest("form"), Ok(Some(_)));
        is_begun.try_update_value(|is_begun| *is_begun |= is_in_form);
    };
    let on_click = move |event: MouseEvent| {
        note(&event);
        if event.target() == event.current_target() && !is_begun.get_value() {
            close();
        }
    };
    view! {
        <dialog
            class="sheet"
            node_ref=dialog
            aria-label=title
            on:close=move |_| on_close()
            on:input=move |event| note(&event)
            on:click=on_click
        >
            <div class="sheet-body">
                <header>
                    <h2>{title}</h2>
                    <button class="icon-button" aria-label=t::close(lang()) on:click=move |_| drop(close())>
                        <Icon name="cross" />
                    </button>
                </header>
                {body}
            </div>
        </dialog>
    }
    .erase()
}
