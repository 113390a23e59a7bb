//! The first 30 seconds, in which the fight can be closed or opened.

use leptos::prelude::*;
use stihia_shared::arena::Side;
use stihia_shared::arena::text::fight as t;

use super::Bout;
use crate::arena::api;
use crate::arena::pages::parts::countdown;
use crate::browser::Erase;
use crate::components::Icon;
use crate::lang;

pub fn status(bout: Bout) -> AnyView {
    let (lang, link) = (lang(), bout.link);
    let (until, open) = (bout.watch(|view| view.status_until), bout.watch(|view| view.open));
    let pending = Memo::new(move |_| until.get().is_some_and(|until| link.now.get() < until));
    let (left, changes) = (
        countdown(link.channel, move || until.get().unwrap_or(0)),
        link.watch_me(|me| me.status_changes),
    );
    // Only the victim can open a fight.
    let can_flip = bout
        .watch(|view| view.me.as_ref().is_some_and(|me| view.open || me.side == Side::Defenders));
    let text = move || {
        if open.get() {
            t::opens_in(lang, left.get())
        } else {
            t::stays_closed_in(lang, left.get())
        }
    };
    let label = move || {
        if open.get() { t::close_fight(lang) } else { t::open_fight(lang) }
    };
    view! {
        <div class="fight-status" hidden=move || !pending.get()>
            <span>{text}</span>
            <button
                class="button"
                hidden=move || !can_flip.get()
                on:click=move |_| link.act(api::arena_status(bout.id(), !open.get_untracked()))
            >
                {move || view! { <Icon name=if open.get() { "lock" } else { "unlock" } /> }}
                <span>{label}<small>{move || t::changes_left(lang, changes.get())}</small></span>
            </button>
        </div>
    }
    .erase()
}
