//! The club whose night a game is.

use leptos::prelude::*;
use stihia_shared::quiz::wire::Emblem;

use crate::api::{self, following};
use crate::quiz::client::GameClient;

pub fn watch_emblem(client: GameClient) -> ReadSignal<Option<Emblem>> {
    if !client.peek(|state| state.has_club) {
        return signal(None).0;
    }
    client.follow(|| (), |game| following::once(Box::pin(api::emblem(game))))
}
