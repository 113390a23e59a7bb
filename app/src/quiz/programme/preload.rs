//! Fetches the coming clips ahead, so that a slow line costs nothing once one has to play. They are
//! sealed, and a clip's own address is what opens its copy.

use std::collections::BTreeMap;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::clip_address::{CLIPS_PATH, clip_path, seal, sealed_id};
use stihia_shared::quiz::wire::ClipView;
use web_sys::js_sys::{Array, Uint8Array};
use web_sys::{Blob, BlobPropertyBag, Url};

use crate::api::{self, RETRY_MS, following};
use crate::browser::Tasks;
use crate::quiz::client::GameClient;

/// With this much waiting to be played, the next clip waits too.
const MOST_BYTES: usize = 48 << 20;

/// By the address of the sealed copy.
#[derive(Clone, Copy)]
pub struct Preloaded(StoredValue<BTreeMap<String, Vec<u8>>>);

impl Preloaded {
    pub fn start(client: GameClient) -> Self {
        let (held, moment) =
            (StoredValue::new(BTreeMap::<String, Vec<u8>>::new()), client.watch(|it| it.moment()));
        let coming = client.follow(
            move || moment.with(|_| ()),
            |game| following::once(Box::pin(api::coming_clips(game))),
        );
        let wanted = move || {
            let (coming, mut held) = (coming.get_untracked()?.sealed, held.write_value());
            held.retain(|address, _| coming.contains(address));
            let has_room = held.values().map(Vec::len).sum::<usize>() < MOST_BYTES;
            // One that is playing already comes by its own address.
            let playing =
                client.peek(|state| sealed_path(state.question.as_ref()?.current_clip()?));
            coming
                .into_iter()
                .find(|it| has_room && !held.contains_key(it) && Some(it) != playing.as_ref())
        };
        Tasks::here().spawn(async move {
            loop {
                if let Some(address) = wanted()
                    && let Some(bytes) = api::files::fetch_bytes(&address).await
                {
                    held.write_value().insert(address, bytes);
                } else {
                    TimeoutFuture::new(RETRY_MS).await;
                }
            }
        });
        Self(held)
    }

    /// The address of an opened copy, which the caller revokes.
    pub fn open(self, clip: &ClipView) -> Option<String> {
        let mut bytes = self.0.read_value().get(&sealed_path(clip)?)?.clone();
        seal(clip.url.strip_prefix(CLIPS_PATH)?, 0, &mut bytes);
        let options = BlobPropertyBag::new();
        options.set_type("video/mp4");
        let parts = Array::of1(&Uint8Array::from(&bytes[..]));
        Url::create_object_url_with_blob(
            &Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()?,
        )
        .ok()
    }
}

fn sealed_path(clip: &ClipView) -> Option<String> {
    Some(clip_path(&sealed_id(clip.url.strip_prefix(CLIPS_PATH)?)))
}
