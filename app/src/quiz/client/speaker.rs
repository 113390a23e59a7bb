//! The one element that plays a game's clips. An iPhone lets an element sound only once a tap has
//! started it, so all clips go through the one that the sound check started.

use leptos::prelude::*;
use leptos::task::spawn_local;
use stihia_shared::quiz::clip_address::clip_path;
use stihia_shared::quiz::wire::SOUND_CHECK_ID;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlMediaElement;

use super::GameClient;
use crate::browser::storage::Store;

const LISTENS_KEY: &str = "stihia.listens";

/// Whether this screen plays the clips.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Off,
    On,
    /// The browser wants a tap first.
    Blocked,
    /// The clip has not loaded, and is being tried again.
    Failed,
}

impl Sound {
    /// A demo has no big screen to play them.
    pub(super) fn recall(is_demo: bool) -> Self {
        if is_demo || Store::Tab.read(LISTENS_KEY) == Some(true) { Self::On } else { Self::Off }
    }
}

thread_local! {
    static SPEAKER: HtmlMediaElement = {
        let element = document().create_element("video").expect("every browser has video");
        // Or an iPhone would open each video over the whole screen.
        let _is_a_valid_name = element.set_attribute("playsinline", "");
        element.unchecked_into()
    };
}

pub fn speaker() -> HtmlMediaElement {
    SPEAKER.with(Clone::clone)
}

/// `on_refused` gets the browser's error.
pub fn start_playing(
    element: &HtmlMediaElement,
    on_refused: impl FnOnce(wasm_bindgen::JsValue) + 'static,
) {
    let Ok(started) = element.play() else { return };
    spawn_local(async {
        JsFuture::from(started).await.err().into_iter().next().map_or((), on_refused)
    });
}

impl GameClient {
    /// Call it within a tap, which is what a browser asks for.
    pub fn listen(self, on: bool) {
        Store::Tab.write(LISTENS_KEY, &on);
        self.sound.set(if on { Sound::On } else { Sound::Off });
        let speaker = speaker();
        speaker.set_muted(!on);
        if on {
            if self
                .peek(|state| state.question.as_ref().is_none_or(|it| it.current_clip().is_none()))
            {
                speaker.set_src(&clip_path(SOUND_CHECK_ID));
            }
            start_playing(&speaker, drop);
        }
    }
}
