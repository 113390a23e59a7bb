//! What a clip looks like while `playback` plays it.

use leptos::html::Div;
use leptos::prelude::*;
use stihia_shared::quiz::content::ClipKind;
use stihia_shared::quiz::text::programme as t;
use stihia_shared::quiz::wire::ClipView;

use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;
use crate::quiz::client::{GameClient, Sound, speaker};

const BARS: usize = 9;

pub fn clip(client: GameClient) -> AnyView {
    let clip = client.watch(|state| state.question.as_ref()?.current_clip().cloned());
    let listens = Memo::new(move |_| client.sound.get() != Sound::Off);
    let panel = move |clip: ClipView| match clip.kind {
        ClipKind::Video if listens.get() => video(client),
        _ => meter(client, clip),
    };
    (move || clip.get().map(panel)).erase()
}

fn video(client: GameClient) -> AnyView {
    let screen = NodeRef::<Div>::new();
    screen.on_load(|screen| drop(screen.prepend_with_node_1(&speaker())));
    view! { <div class="picture video" node_ref=screen role="group" aria-label=t::said_video(lang())>{remedy(client)}</div> }.erase()
}

fn meter(client: GameClient, ClipView { starts_at, duration_ms, .. }: ClipView) -> AnyView {
    let (lang, is_paused) = (lang(), client.watch(|state| state.paused_ms.is_some()));
    let played = Memo::new(move |last: Option<&i64>| match last {
        Some(&last) if is_paused.get() => last,
        _ => (client.now.get() - starts_at).clamp(0, duration_ms),
    });
    let is_over = Memo::new(move |_| played.get() == duration_ms);
    let words = move || match client.sound.get() {
        _ if is_over.get() => t::clip_over(lang),
        Sound::Off => t::on_big_screen(lang),
        _ => t::listen(lang),
    };
    view! {
        <div class="clip-meter" class:still=move || is_over.get() || is_paused.get()>
            <span class="equaliser" aria-hidden="true">{(0..BARS).map(|_| view! { <i /> }).collect_view()}</span>
            <div class="answered"><span>{words}</span><progress aria-hidden="true" max=duration_ms value=played /></div>
            {remedy(client)}
        </div>
    }
    .erase()
}

/// What stands between this screen and the sound.
fn remedy(client: GameClient) -> impl IntoView {
    let lang = lang();
    let button = move |label: &'static str| {
        view! { <button class="button" on:click=move |_| client.listen(true)><Icon name="sound" /><span>{label}</span></button> }.erase()
    };
    move || match client.sound.get() {
        Sound::On => ().erase(),
        Sound::Off => button(t::play_here(lang)),
        Sound::Blocked => button(t::unblock(lang)),
        Sound::Failed => {
            view! { <p class="caution" role="status">{t::clip_failed(lang)}</p> }.erase()
        }
    }
}
