//! Says that a question's screen goes on below its edge.

use gloo_timers::future::TimeoutFuture;
use leptos::html::Div;
use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;

use crate::browser::{Erase, Tasks};
use crate::components::Icon;
use crate::lang;

/// A picture, a keyboard and a turn of the phone all change the room, and no one event tells of them.
const MEASURE_EVERY_MS: u32 = 150;
const SLACK_PX: i32 = 24;

/// The last child of the part that scrolls.
pub fn more_below() -> AnyView {
    let (anchor, has_more) = (NodeRef::<Div>::new(), RwSignal::new(false));
    let scroller = move || anchor.get_untracked()?.parent_element();
    Tasks::here().spawn(async move {
        loop {
            let below = scroller()
                .map_or(0, |it| it.scroll_height() - it.scroll_top() - it.client_height());
            if has_more.get_untracked() != (below > SLACK_PX) {
                has_more.set(below > SLACK_PX);
            }
            TimeoutFuture::new(MEASURE_EVERY_MS).await;
        }
    });
    let scroll = move |_| {
        scroller()
            .iter()
            .for_each(|it| it.set_scroll_top(it.scroll_top() + it.client_height() * 3 / 4))
    };
    view! {
        <div class="more-below" node_ref=anchor>
            <button class="pill" tabindex="-1" hidden=move || !has_more.get() on:click=scroll>{t::more_below(lang())}<Icon name="arrow" /></button>
        </div>
    }
    .erase()
}
