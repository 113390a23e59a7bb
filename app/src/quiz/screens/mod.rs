//! The frame of a game, and the screen that each phase and role puts in it.

mod check_in;
mod console;
mod finish;
mod history;
mod lobby;
mod play;
mod start;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::Kit;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{Phase, Role};
use stihia_shared::text::numbers::number;

use self::check_in::CheckIn;
use self::console::Console;
use self::finish::Finish;
use self::lobby::Lobby;
use self::play::Play;
use self::start::StartCard;
use super::link::Room;
use super::parts::{KitOrb, Menu, PersonName};
use crate::browser::Tasks;
use crate::components::{Icon, Symbol};
use crate::lang;

const TOAST_MS: u32 = 4_000;

#[component]
pub fn Stage(room: Room) -> impl IntoView {
    let lang = lang();
    let kit = room.watch(|state| state.me.as_ref().map_or(Kit::Plain, |me| me.person.kit()));
    let scene =
        room.watch(|state| (state.phase, state.role, state.question.as_ref().map(|it| it.index)));
    Effect::watch(
        move || scene.get().0,
        move |phase, before, _| {
            if (before, phase) == (Some(&Phase::Checking), &Phase::Waiting) {
                room.toast.set(Some(t::nobody_confirmed(lang).into()));
            }
        },
        false,
    );
    let screen = move || {
        let (phase, role, _) = scene.get();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        let question = room.peek(|state| state.question.clone()).map(|it| room.watch_question(it));
        match (phase, question) {
            (Phase::Waiting, _) => view! { <Lobby room /> }.into_any(),
            (Phase::Checking, _) => view! { <CheckIn room /> }.into_any(),
            (Phase::End, _) => view! { <Finish room /> }.into_any(),
            (_, None) => view! { <StartCard room /> }.into_any(),
            (_, Some(question)) if role == Role::Player => {
                view! { <Play room question /> }.into_any()
            }
            (_, Some(question)) => view! { <Console room question /> }.into_any(),
        }
    };
    view! {
        <div class="game" data-kit=move || kit.get().symbol()>
            <TopBar room />
            {screen}
            {move || room.offline.get().then(|| view! { <p class="banner" role="status">{t::reconnecting(lang)}</p> })}
            <Toast room />
        </div>
    }
}

#[component]
fn TopBar(room: Room) -> impl IntoView {
    let lang = lang();
    let who = room.watch(|state| (state.role, state.me.as_ref().map(|me| me.person.clone())));
    let identity = move || {
        match who.get() {
        (_, Some(person)) => view! { <KitOrb kit=person.kit() /><PersonName person /> }.into_any(),
        (role, None) => view! {
            <span class="orb"><Icon name=if role == Role::Host { "host" } else { "eye" } /></span>
            <span class="person"><bdi>{room.peek(|state| state.title.clone())}</bdi><small>{role.name(lang)}</small></span>
        }
        .into_any(),
    }
    };
    let scored =
        room.watch(|state| state.me.is_some() && matches!(state.phase, Phase::Game | Phase::End));
    let total = move || number(lang, room.rank.read().as_ref().map_or(0, |rank| rank.total_points));
    view! {
        <header class="top-bar">
            {identity}
            <span class="spacer" />
            {move || scored.get().then(|| view! { <b class="pill my-total"><Icon name="star" />{total}</b> })}
            <Menu room />
        </header>
    }
    .into_any()
}

#[component]
fn Toast(room: Room) -> impl IntoView {
    move || {
        room.toast.get().map(|text| {
            Tasks::here().spawn(async move {
                TimeoutFuture::new(TOAST_MS).await;
                room.toast.set(None);
            });
            view! { <p class="banner toast" role="alert">{text}</p> }
        })
    }
}
