//! The server's time, as this device estimates it.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::server_clock::ServerClock;

use super::Tasks;

const TICK_MS: u32 = 100;

/// Steady, whatever the device's clock is set to.
pub fn local_time() -> Millis {
    window().performance().map_or(0, |performance| performance.now() as Millis)
}

/// Ticks for as long as the calling component lives.
pub fn ticking(clock: StoredValue<ServerClock>) -> RwSignal<Millis> {
    let now = RwSignal::new(clock.get_value().at(local_time()));
    Tasks::here().spawn(async move {
        loop {
            TimeoutFuture::new(TICK_MS).await;
            now.set(clock.get_value().at(local_time()));
        }
    });
    now
}
