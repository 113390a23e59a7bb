//! The foot of the fight's screen: the target, items, the log and surrender.

use leptos::prelude::*;
use stihia_shared::arena::events::text::pages as events;
use stihia_shared::arena::text::{character, fight as t};
use stihia_shared::arena::{FightKind, Item, Ware};
use stihia_shared::text::site;

use super::{Bout, board, log, sides_in_order};
use crate::arena::api;
use crate::arena::pages::parts::orb;
use crate::browser::Erase;
use crate::components::{Icon, Symbol, sheet, switch};
use crate::lang;

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Fighters,
    Items,
    Log,
    Surrender,
}

pub fn tools(bout: Bout) -> AnyView {
    let (lang, open) = (lang(), RwSignal::new(None));
    let (fighting, crowd) =
        (bout.watch(move |view| bout.is_fighting(view)), bout.watch(board::is_crowd));
    // A sheet must not hide the next question.
    let asked = bout.watch(|view| view.question.as_ref().map(|_| view.round));
    Effect::watch(move || (asked.get(), fighting.get()), move |_, _, _| open.set(None), false);
    let title = move |tool| match tool {
        Tool::Fighters if fighting.get() => t::target(lang),
        Tool::Fighters => t::sides(lang),
        Tool::Items => character::items(lang),
        Tool::Log => t::log(lang),
        Tool::Surrender => t::surrender(lang),
    };
    let button = move |(tool, icon): (Tool, &'static str)| {
        let offered = move || if tool == Tool::Fighters { crowd.get() } else { fighting.get() };
        view! {
            <button hidden=move || !offered() aria-haspopup="dialog" on:click=move |_| open.set(Some(tool))><Icon name=icon />{move || title(tool)}</button>
        }
    };
    let close = move || open.set(None);
    let body = move |tool| match tool {
        Tool::Fighters => fighters(bout, close),
        Tool::Items => items(bout, close),
        Tool::Log => log::log(bout),
        Tool::Surrender => surrender(bout, close),
    };
    let all = [
        (Tool::Fighters, "target"),
        (Tool::Items, "potion"),
        (Tool::Log, "stories"),
        (Tool::Surrender, "flag"),
    ];
    view! {
        <footer class="fight-tools" hidden=move || !fighting.get() && !crowd.get()>{all.map(button)}</footer>
        {move || open.get().map(|tool| untrack(|| sheet(title(tool), close, body(tool))))}
    }
    .erase()
}

fn fighters(bout: Bout, close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let (lang, view) = (lang(), bout.view.read_untracked());
    let unaimed = bout.watch(|view| view.me.as_ref().is_some_and(|me| me.aim.is_none()));
    let by_default = bout.is_fighting(&view).then(|| {
        let wording = [t::weakest(lang).into(), t::weakest_hint(lang).into()];
        switch(
            wording,
            move || unaimed.get(),
            move || bout.link.act(api::arena_aim(bout.id(), None)),
        )
    });
    let [own, enemy] = sides_in_order(&view);
    let order = if by_default.is_some() { [enemy, own] } else { [own, enemy] };
    view! { {by_default}{order.map(|side| board::roster(bout, side, close))} }.erase()
}

fn items(bout: Bout, close: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let lang = lang();
    let usable =
        bout.watch(|view| view.me.as_ref().map(|me| me.usable.clone()).unwrap_or_default());
    let row = move |Item { id, kind, .. }| {
        let apply = move |_| {
            bout.link.act(api::arena_use(bout.id(), id));
            close();
        };
        let effect = Ware::Item(kind).effect(lang, &bout.link.rules.read_value());
        view! { <li><button class="entry" disabled=bout.link.busy on:click=apply>{orb(kind.symbol())}<span class="stack-tight"><b>{kind.name(lang)}</b><small>{effect}</small></span></button></li> }
    };
    view! {
        <p class="muted" hidden=move || !usable.read().is_empty()>{t::nothing_usable(lang)}</p>
        <ul class="entries">{move || usable.get().into_iter().map(row).collect_view()}</ul>
    }
    .erase()
}

fn surrender(bout: Bout, close: impl Fn() + Copy + 'static) -> AnyView {
    let (lang, give_up) = (lang(), move |_| {
        bout.link.act(api::arena_surrender(bout.id()));
        close();
    });
    let hint = bout.view.with_untracked(|view| match view.kind {
        _ if view.event.is_some() => events::surrender_hint(lang),
        FightKind::Sparring => t::sparring_surrender_hint(lang),
        _ => t::surrender_hint(lang),
    });
    view! {
        <p class="muted">{hint}</p>
        <button class="button danger" disabled=bout.link.busy on:click=give_up>{t::surrender(lang)}</button>
        <button class="button" on:click=move |_| close()>{site::cancel(lang)}</button>
    }
    .erase()
}
