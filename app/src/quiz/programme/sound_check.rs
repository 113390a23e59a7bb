//! A browser plays no sound before a tap, so a game with clips asks for one in its lobby.

use leptos::prelude::*;
use stihia_shared::quiz::text::programme as t;

use crate::browser::Erase;
use crate::components::{Icon, switch};
use crate::lang;
use crate::quiz::client::{GameClient, Sound};

pub fn sound_check(client: GameClient) -> AnyView {
    let (lang, listens) = (lang(), move || client.sound.get() != Sound::Off);
    let plays = client.peek(|state| state.me.is_some());
    let label = if plays { t::listen_here(lang) } else { t::listen_on_device(lang) };
    let words = [label, t::listen_hint(lang)].map(String::from);
    view! {
            <section class="card sound-check">
                {switch(words, listens, move || client.listen(!listens()))}
                <button class="button" hidden=move || !listens() on:click=move |_| client.listen(true)><Icon name="sound" />{t::check_sound(lang)}</button>
                <small hidden=move || !listens()>{t::check_sound_hint(lang)}</small>
            </section>
        }
        .erase()
}
