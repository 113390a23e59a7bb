//! The open question, against the server's clock.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::content::ClipKind;
use stihia_shared::quiz::wire::ClipView;
use stihia_shared::text::numbers::POINTS;

use super::client::{Asked, SoloClient};
use crate::api::RESEND_MS;
use crate::browser::{Erase, Tasks, hold_taps, ticking};
use crate::lang;
use crate::quiz::pads::{PadClock, timed_pad, with_pad};
use crate::quiz::parts::{more_below, question_frame, question_picture, timer_ring};
use crate::workshop::frame::error_line;

pub fn question(client: SoloClient, Asked { question, deadline, clock }: Asked) -> AnyView {
    // Its options come up where the button that asked for it was.
    hold_taps();
    let (lang, index, tasks) = (lang(), question.index, Tasks::here());
    let (now, ends_at) = (ticking(StoredValue::new(clock)), client.deadline);
    ends_at.set(Some(deadline));
    let left = Memo::new(move |_| ends_at.get().map(|at| (at - now.get()).max(0)));
    tasks.spawn(async move {
        // The server may have given time back after an outage, and then the question goes on.
        while left.get_untracked() > Some(0) || client.catch_up(index).await != Ok(true) {
            TimeoutFuture::new(RESEND_MS).await;
        }
    });
    let title = question.heading(lang, client.about.read_untracked().question_count);
    let media =
        (question_picture(question.current_picture().cloned()), question.clip.clone().map(clip))
            .erase();
    let ring = timer_ring(left, Signal::stored(question.time_s * 1_000));
    let card = question_frame(
        (title, POINTS.count(lang, question.points).erase()),
        ring,
        question.text.clone(),
        media,
    );
    let clock = PadClock { now, deadline: Memo::new(move |_| ends_at.get()), paused: false.into() };
    let answer = Callback::new(move |(given, sent)| client.answer(tasks, index, given, sent));
    let pad =
        with_pad(question.into(), Box::new(move |pad, offer| timed_pad(pad, offer, clock, answer)));
    view! { <div class="game solo"><main class="play answering">{card}{error_line(client.submission)}{pad}{more_below()}</main></div> }.erase()
}

/// Nobody else has to hear it at the same moment, so the browser's own controls will do.
fn clip(ClipView { url, kind, .. }: ClipView) -> AnyView {
    match kind {
        ClipKind::Video => {
            view! { <video class="picture" src=url controls autoplay playsinline /> }.erase()
        }
        ClipKind::Audio => view! { <audio src=url controls autoplay /> }.erase(),
    }
}
