//! Keeps the speaker where the game's clock says that the clip is. It outlives the screens, so a
//! clip plays on from the reading into the answers.

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::wire::ClipView;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Url;
use web_sys::js_sys::Error;

use super::preload::Preloaded;
use crate::quiz::client::{GameClient, Sound, speaker, start_playing};

/// A start that is late by less than this skips nothing.
const SLACK_MS: Millis = 400;
const RELOAD_AFTER_MS: Millis = 1_500;

/// The clip that the speaker has.
struct Loaded {
    url: String,
    /// The address of its preloaded copy, or else `url`.
    source: String,
    loaded_at: Millis,
    /// The start that it has been sent to. Playing it again gives it another.
    started_for: Option<Millis>,
}

impl Drop for Loaded {
    fn drop(&mut self) {
        let speaker = speaker();
        let _has_one = speaker.remove_attribute("src");
        speaker.load();
        let _may_not_be_a_copy = Url::revoke_object_url(&self.source);
    }
}

pub fn playback(client: GameClient) -> impl IntoView {
    let listens = Memo::new(move |_| client.sound.get() != Sound::Off);
    move || listens.get().then(|| untrack(|| keep_playing(client)))
}

fn keep_playing(client: GameClient) {
    let (preloaded, loaded) = (Preloaded::start(client), StoredValue::new(None::<Loaded>));
    let current = client.watch(|state| state.question.as_ref()?.current_clip().cloned());
    let is_paused = client.watch(|state| state.paused_ms.is_some());
    Effect::new(move || {
        let (clip, now, mut loaded) = (current.get(), client.now.get(), loaded.write_value());
        let has_failed =
            |it: &Loaded| speaker().error().is_some() && now > it.loaded_at + RELOAD_AFTER_MS;
        if loaded.take_if(|it| has_failed(it)).is_some() {
            client.sound.set(Sound::Failed);
        } else if client.sound.get_untracked() == Sound::Failed && speaker().ready_state() > 0 {
            client.sound.set(Sound::On);
        }
        loaded.take_if(|it| clip.as_ref().is_none_or(|clip| clip.url != it.url));
        let Some(clip) = clip else { return };
        let loaded = loaded.get_or_insert_with(|| {
            let source = preloaded.open(&clip).unwrap_or_else(|| clip.url.clone());
            speaker().set_src(&source);
            speaker().load();
            Loaded { url: clip.url.clone(), source, loaded_at: now, started_for: None }
        });
        steer(client, loaded, &clip, Some(now).filter(|_| !is_paused.get()));
    });
}

/// `now` is `None` in a pause.
fn steer(client: GameClient, loaded: &mut Loaded, clip: &ClipView, now: Option<Millis>) {
    let speaker = speaker();
    let Some(due_ms) = now.map(|now| now - clip.starts_at).filter(|&it| it >= 0) else {
        return drop(speaker.pause());
    };
    let is_new = loaded.started_for.replace(clip.starts_at) != Some(clip.starts_at);
    let due_ms = due_ms.min(clip.duration_ms);
    let is_off = ((speaker.current_time() * 1_000.0) as Millis - due_ms).abs() > SLACK_MS;
    if is_new && is_off {
        speaker.set_current_time(if due_ms < SLACK_MS { 0.0 } else { due_ms as f64 / 1_000.0 });
    }
    if due_ms < clip.duration_ms && speaker.paused() && (is_new || !speaker.ended()) {
        start_playing(&speaker, move |error| on_refused(client, &error));
    }
}

/// With no sound it is allowed to run, so one tap then finds it in its place.
fn on_refused(client: GameClient, error: &JsValue) {
    if error.unchecked_ref::<Error>().name() == "NotAllowedError" {
        speaker().set_muted(true);
        client.sound.try_set(Sound::Blocked);
    }
}
