//! Chooses the part of a recording that plays, by ear and on its waveform.

use gloo_timers::future::TimeoutFuture;
use leptos::ev::MouseEvent;
use leptos::html::Video;
use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::clip_address::clip_path;
use stihia_shared::quiz::content::{CLIP_MS, Clip, ClipKind, Slot};
use stihia_shared::quiz::text::night_editor as t;
use stihia_shared::quiz::wire::Media;
use stihia_shared::text::numbers::seconds;

use super::state::Editor;
use crate::browser::{Erase, Tasks};
use crate::components::Icon;
use crate::lang;
use crate::quiz::client::start_playing;

const STEP_MS: Millis = 100;
/// Moving the end plays this much before it.
const TAIL_MS: Millis = 1_500;
const FOLLOW_MS: u32 = 30;

#[derive(Clone, Copy)]
struct Player {
    element: NodeRef<Video>,
    at: RwSignal<Millis>,
    /// While it plays, where it stops.
    until: RwSignal<Option<Millis>>,
}

impl Player {
    fn start() -> Self {
        let player =
            Self { element: NodeRef::new(), at: RwSignal::new(0), until: RwSignal::new(None) };
        // The element's own events come only four times a second.
        Tasks::here().spawn(async move {
            loop {
                TimeoutFuture::new(FOLLOW_MS).await;
                let Some((element, until)) =
                    player.element.get_untracked().zip(player.until.get_untracked())
                else {
                    continue;
                };
                player.at.set((element.current_time() * 1_000.0) as Millis);
                if player.at.get_untracked() >= until || element.paused() {
                    player.stop();
                }
            }
        });
        player
    }

    fn play(self, from: Millis, until: Millis) {
        let Some(element) = self.element.get_untracked() else { return };
        element.set_current_time(from as f64 / 1_000.0);
        start_playing(&element, drop);
        self.at.set(from);
        self.until.set(Some(until));
    }

    fn stop(self) {
        self.element.get_untracked().inspect(|element| drop(element.pause()));
        self.until.set(None);
    }
}

fn clock(at: Millis) -> String {
    format!("{}:{:02}{}{}", at / 60_000, at / 1_000 % 60, lang().pick(',', '.'), at / 100 % 10)
}

pub fn trimmer(
    editor: Editor,
    slot: Slot,
    Media { id, kind, duration_ms, peaks }: Media,
) -> AnyView {
    let (lang, player, shortest) = (lang(), Player::start(), *CLIP_MS.start());
    let span = Memo::new(move |_| {
        editor.quiz.read().clip(slot).map_or((0, 0), |it| (it.from_ms, it.to_ms))
    });
    let (url, id) = (clip_path(&id), StoredValue::new(id));
    // An edge that is pushed past the other takes it along, and the part keeps its length.
    let set_edge = move |is_start: bool, at: Millis| {
        let (from, to) = span.get_untracked();
        let (from, to) = match is_start {
            true if at + shortest <= to => (at, to),
            true => (at.min(duration_ms - shortest), (at + to - from).min(duration_ms)),
            false if at - shortest >= from => (from, at.min(duration_ms)),
            false => ((at - (to - from)).max(0), at.max(shortest)),
        };
        editor.change(|quiz| quiz.set_clip(slot, Some(Clip::new(id.get_value(), from, to))));
    };
    let edge = move |(is_start, label): (bool, &'static str)| {
        let at = move || if is_start { span.get().0 } else { span.get().1 };
        let audition = move |_| {
            let (from, to) = span.get_untracked();
            player.play(if is_start { from } else { from.max(to - TAIL_MS) }, to);
        };
        let drag = move |event: web_sys::Event| {
            // A touch gives no focus, without which each pixel of a drag would be a step to undo.
            let _is_focused = event_target::<web_sys::HtmlElement>(&event).focus();
            set_edge(is_start, event_target_value(&event).parse().unwrap_or(0));
        };
        let most = (duration_ms + STEP_MS - 1) / STEP_MS * STEP_MS;
        view! { <input type="range" id=format!("{slot:?}-{is_start}") aria-label=label aria-valuetext=move || clock(at()) min="0" max=most step=STEP_MS prop:value=move || at().to_string() on:input=drag on:change=audition /> }
    };
    let listen_from = move |event: MouseEvent| {
        let area = event_target::<web_sys::Element>(&event).get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - area.left()) / area.width();
        player.play((share * duration_ms as f64) as Millis, duration_ms);
    };
    let is_playing = Memo::new(move |_| player.until.get().is_some());
    let toggle = move |_| {
        if is_playing.get() { player.stop() } else { player.play(span.get().0, span.get().1) }
    };
    let here = move |(is_start, label): (bool, &'static str)| {
        let press = move |_| set_edge(is_start, player.at.get_untracked() / STEP_MS * STEP_MS);
        view! { <button class="button" on:click=press>{label}</button> }
    };
    let across = move |at: Millis| (at * 10_000 / duration_ms).to_string();
    let bars = String::from_iter(
        peaks.iter().enumerate().map(|(x, &peak)| format!("M{x} -{0}V{0}", peak.max(1))),
    );
    view! {
        <video node_ref=player.element src=url preload="metadata" playsinline hidden=kind == ClipKind::Audio />
        <div class="waveform" style=("--from", move || across(span.get().0)) style=("--to", move || across(span.get().1)) style=("--at", move || across(player.at.get()))>
            <div class="track" on:click=listen_from>
                <svg viewBox=format!("0 -100 {} 200", peaks.len().max(1)) preserveAspectRatio="none" aria-hidden="true"><path d=bars /></svg>
            </div>
            {[(true, t::clip_start(lang)), (false, t::clip_end(lang))].map(edge)}
        </div>
        <p class="span"><b>{move || format!("{} – {}", clock(span.get().0), clock(span.get().1))}</b>" "<small>{move || seconds(lang, span.get().1 - span.get().0)}</small></p>
        <div class="row" data-repeats>
            <button class="button primary" aria-label=move || if is_playing.get() { t::stop(lang) } else { t::play_part(lang) } on:click=toggle>
                {move || view! { <Icon name=if is_playing.get() { "pause" } else { "play" } /> }}
            </button>
            {[(true, t::start_here(lang)), (false, t::end_here(lang))].map(here)}
        </div>
        <small>{t::trim_hint(lang)}</small>
        <p class="caution" hidden=move || kind == ClipKind::Audio || editor.quiz.read().picture(slot).is_none()>{t::picture_and_clip(lang)}</p>
    }
    .erase()
}
