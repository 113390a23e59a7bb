//! Shrinks what is shown until it fits the big screen, which nobody scrolls.

use gloo_timers::future::TimeoutFuture;
use leptos::html::Main;
use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::browser::{Tasks, on_window};

/// Smaller than the last cannot be read across a room.
const ZOOMS: [&str; 8] = ["1", "0.92", "0.84", "0.76", "0.68", "0.6", "0.52", "0.45"];
/// The parts that are given a height, whatever is in them.
const BOXES: [&str; 11] = [
    ".title-card",
    ".cloud",
    ".spread",
    ".big-question .aside",
    ".question",
    ".big-question:not(.closed) h1",
    ".choices",
    ".bars",
    ".leaders .table",
    ".explanation",
    ".finale .aside",
];
/// Letters stand a little out of their lines.
const SLACK_PX: i32 = 8;

/// Parts that load by themselves, such as the titles, are in after one of these pauses.
const SETTLING_MS: [u32; 2] = [400, 1_100];

/// A screen that is fitted anew whenever what `watch` reads has changed.
pub fn fitted(watch: impl Fn() + 'static) -> NodeRef<Main> {
    let screen = NodeRef::<Main>::new();
    let refit = move || {
        request_animation_frame(move || screen.try_get_untracked().flatten().iter().for_each(fit));
    };
    Effect::new(move || {
        watch();
        refit();
        Tasks::here().spawn(async move {
            for pause in SETTLING_MS {
                TimeoutFuture::new(pause).await;
                refit();
            }
        });
    });
    on_window("resize", move |_| refit());
    screen
}

fn fit(screen: &HtmlElement) {
    let boxes = BOXES.iter().filter_map(|selector| screen.query_selector(selector).ok()?);
    let boxes = Vec::from_iter(boxes.chain([screen.clone().into()]));
    let set = |name, value| drop(HtmlElement::style(screen).set_property(name, value));
    // A row on its way to its place sticks out at any zoom.
    set("--moving", "0");
    for zoom in ZOOMS {
        set("--fit", zoom);
        if boxes.iter().all(|part| part.scroll_height() <= part.client_height() + SLACK_PX) {
            break;
        }
    }
    set("--moving", "1");
}
