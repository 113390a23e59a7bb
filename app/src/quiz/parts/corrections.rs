//! What the room is told of the host's corrections.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::text::corrections as t;
use stihia_shared::quiz::wire::{Correction, Corrections, Phase, QuestionStatus};

use crate::api::following;
use crate::browser::storage::Store;
use crate::browser::{Erase, Tasks};
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::{api, lang};

/// How long the host's and the room's notice stays.
const SHOWN_MS: u32 = 9_000;
/// A player's goes at the game's next step, if it has been there this long.
const READ_MS: u32 = 4_000;
const SHOWN_AT_ONCE: usize = 3;

fn watch_corrections(client: GameClient) -> ReadSignal<Option<Corrections>> {
    let count = client.watch(|state| state.correction_count);
    client.follow(
        move || count.with(|_| ()),
        |game| following::once(Box::pin(api::corrections(game))),
    )
}

fn line(correction: &Correction, is_player: bool) -> AnyView {
    let concerns_them = correction.question.is_some() || correction.own_points != 0;
    let own = (is_player && concerns_them).then(|| view! { <b class="points" class:gain={correction.own_points > 0} class:loss={correction.own_points < 0}>{correction.tell_own(lang())}</b> });
    view! { <li><span>{correction.tell(lang())}</span>" "{own}</li> }.erase()
}

pub fn correction_list(client: GameClient) -> AnyView {
    let (fetched, is_player) = (watch_corrections(client), client.peek(|state| state.me.is_some()));
    let card = move |Corrections { corrections }| {
        let lines = corrections.iter().map(|it| line(it, is_player)).collect_view();
        view! { <section class="card corrections"><h2>{t::corrections(lang())}</h2><ul>{lines}</ul></section> }
    };
    (move || fetched.get().filter(|it| !it.corrections.is_empty()).map(card)).erase()
}

/// Those that this tab has not shown yet. It waits for a player who is answering.
pub fn correction_notice(client: GameClient) -> AnyView {
    let key = StoredValue::new(format!("stihia.corrections.{}", client.id()));
    let seen = RwSignal::new(Store::Tab.read(&key.read_value()).unwrap_or(0));
    let is_due = client.watch(move |state| {
        let is_open = state
            .question
            .as_ref()
            .is_some_and(|it| it.status == QuestionStatus::Open && !it.kind.is_card());
        let is_answering = is_open && state.me.as_ref().is_some_and(|me| !me.answered);
        state.correction_count > seen.get() && state.phase != Phase::End && !is_answering
    });
    let dismiss = move |count: usize| {
        Store::Tab.write(&key.read_value(), &count);
        seen.set(count);
    };
    let (read, step) = (StoredValue::new(0), client.watch_step());
    Effect::watch(
        move || step.get(),
        move |_, _, _| dismiss(read.get_value().max(seen.get_untracked())),
        false,
    );
    let watched = move || {
        let (fetched, is_player) = (watch_corrections(client), client.peek(|it| it.me.is_some()));
        move || {
            let Corrections { corrections } = fetched.get()?;
            let (count, unseen) = (corrections.len(), corrections.get(seen.get()..)?);
            Tasks::here().spawn(async move {
                TimeoutFuture::new(if is_player { READ_MS } else { SHOWN_MS }).await;
                if is_player { read.set_value(count) } else { dismiss(count) }
            });
            Some(notice(unseen, is_player, move || dismiss(count)))
        }
    };
    (move || is_due.get().then(|| untrack(watched))).erase()
}

fn notice(unseen: &[Correction], is_player: bool, dismiss: impl Fn() + 'static) -> AnyView {
    // Of many, a player is shown those that changed their total, and anyone else the latest.
    let mut shown = Vec::from_iter(unseen.iter().enumerate());
    shown.sort_by_key(|(_, it)| it.own_points != 0 || it.own_outcome.is_some());
    shown.drain(..shown.len().saturating_sub(if is_player { SHOWN_AT_ONCE } else { 1 }));
    shown.sort_by_key(|&(place, _)| place);
    let lines = shown.into_iter().map(|(_, it)| line(it, is_player)).collect_view();
    view! {
        <aside class="correction-notice corrections" class:floating=!is_player role="status" aria-label=t::corrected(lang())>
            <Icon name="scales" />
            <ul>{lines}</ul>
            <button class="icon-button" aria-label=t::understood(lang()) on:click=move |_| dismiss()><Icon name="cross" /></button>
        </aside>
    }
    .erase()
}
