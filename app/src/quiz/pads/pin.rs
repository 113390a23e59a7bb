//! A picture to put a pin on, by a tap or by the arrow keys.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::Div;
use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, Picture, Point, Share, Target};
use stihia_shared::quiz::text::{programme as t, screens};
use web_sys::HtmlImageElement;

use super::controls::{Controls, Pad};
use super::offer::{Key, Offer};
use crate::browser::{Erase, telegram};
use crate::lang;
use crate::quiz::client::Given;

/// One press of an arrow key, in widths.
const KEY_STEP: f64 = 0.02;

pub const PAD: Pad = Pad {
    input,
    prompt: Some(|lang| Kind::Pin.task(lang).unwrap_or_default()),
    is_complete: |given, _| given.point.is_some(),
    spread,
};

pub struct Board {
    pub picture: Option<Picture>,
    pub own: Signal<Option<Point>>,
    pub target: Signal<Option<Target>>,
    /// Other players'.
    pub pins: Signal<Vec<Point>>,
    /// Takes a new place for the pin, and tells how to move it by keys.
    pub mover: Option<(Callback<Point>, &'static str)>,
}

fn input(controls: Controls, offer: Offer) -> AnyView {
    let put = Callback::new(move |point| {
        if !controls.locked.get_untracked() {
            telegram::vibrate("light");
            controls.given.write().point = Some(point);
        }
    });
    board(Board {
        picture: offer.board,
        own: Signal::derive(move || controls.given.read().point),
        target: Signal::stored(None),
        pins: Signal::stored(Vec::new()),
        mover: Some((put, t::pin_keys(lang()))),
    })
}

fn spread(offer: Offer, key: Signal<Option<Key>>, given: Given) -> AnyView {
    board(Board {
        picture: offer.board,
        own: Signal::stored(given.point),
        target: Signal::derive(move || key.read().as_ref()?.target),
        pins: Signal::derive(move || key.get().unwrap_or_default().pins),
        mover: None,
    })
}

pub fn board(Board { picture, own, target, pins, mover }: Board) -> AnyView {
    let Some(picture) = picture else { return ().erase() };
    // The picture's height in widths.
    let (lang, frame, height) = (lang(), NodeRef::<Div>::new(), RwSignal::new(0.625));
    let measure = move |event: web_sys::Event| {
        let image: HtmlImageElement = event_target(&event);
        height.set(f64::from(image.natural_height()) / f64::from(image.natural_width()));
    };
    let put = move |x: f64, y: f64| {
        let point =
            Point { x: x.clamp(0.0, 1.0).into(), y: y.min(height.get_untracked()).max(0.0).into() };
        mover.into_iter().for_each(|(put, _)| put.run(point));
    };
    let tap = move |event: MouseEvent| {
        if let Some(area) = frame.get_untracked().map(|it| it.get_bounding_client_rect()) {
            let share = |at: i32, edge: f64| (f64::from(at) - edge) / area.width();
            put(share(event.client_x(), area.left()), share(event.client_y(), area.top()));
        }
    };
    let press = move |event: KeyboardEvent| {
        let (across, down) = match event.key().as_str() {
            "ArrowLeft" => (-KEY_STEP, 0.0),
            "ArrowRight" => (KEY_STEP, 0.0),
            "ArrowUp" => (0.0, -KEY_STEP),
            "ArrowDown" => (0.0, KEY_STEP),
            _ => return,
        };
        event.prevent_default();
        let middle = (0.5, height.get_untracked() / 2.0);
        let (x, y) = own.get_untracked().map_or(middle, |it| (it.x.into(), it.y.into()));
        put(x + across, y + down);
    };
    // A margin's percentage is of the width, in both directions.
    let mark = |class: &'static str, Point { x, y }| view! { <i class=class style:left=x.css() style:margin-top=y.css() /> };
    let told = move |Point { x, y }| {
        t::pin_at(lang, x.percent(), (100.0 * f64::from(y) / height.get()) as i32)
    };
    let circle = move |it: Target| {
        let label = format!("{}. {}", screens::correct_answer(lang), told(it.centre()));
        let size = Share::from(2.0 * f64::from(it.radius)).css();
        view! { <i class="circle" role="img" aria-label=label style:left=it.x.css() style:margin-top=it.y.css() style:width=size /> }
    };
    view! {
        <div
            class="pin-board"
            node_ref=frame
            style=("--height", move || ((height.get() * 1_000.0) as i32).to_string())
            role=mover.map(|_| "application")
            tabindex=mover.map(|_| "0")
            aria-label=mover.map(|(_, keys)| keys)
            on:click=tap
            on:keydown=press
        >
            <img src=picture.path() alt=picture.alt draggable="false" on:load=measure />
            {move || target.get().map(circle)}
            {move || pins.get().into_iter().map(|it| mark("dot", it)).collect_view()}
            {move || own.get().map(|it| mark("pin", it))}
            <p class="spoken" aria-live="polite">{move || own.get().map(told)}</p>
        </div>
    }
    .erase()
}
