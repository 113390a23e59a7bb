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

/// A notice goes by itself, unless it has changed the reader's own score.
const SHOWN_MS: u32 = 9_000;
const SHOWN_AT_ONCE: usize = 3;

fn watch_corrections(client: GameClient) -> ReadSignal<Option<Corrections>> {
    let count = client.watch(|state| state.correction_count);
    client.follow(
        move || count.with(|_| ()),
        |game| following::once(Box::pin(api::corrections(game))),
    )
}

fn line(correction: &Correction, is_player: bool) -> AnyView {
    let own = is_player.then(|| view! { <b class="points" class:gain={correction.own_points > 0} class:loss={correction.own_points < 0}>{correction.tell_own(lang())}</b> });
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
    let watched = move || {
        let (fetched, is_player) = (watch_corrections(client), client.peek(|it| it.me.is_some()));
        move || {
            let Corrections { corrections } = fetched.get()?;
            let (count, unseen) = (corrections.len(), corrections.get(seen.get_untracked()..)?);
            Some(notice(unseen, is_player, move || dismiss(count)))
        }
    };
    (move || is_due.get().then(|| untrack(watched))).erase()
}

fn notice(unseen: &[Correction], is_player: bool, dismiss: impl Fn() + Copy + 'static) -> AnyView {
    if !unseen.iter().any(|it| it.own_points != 0 || it.own_outcome.is_some()) {
        Tasks::here().spawn(async move {
            TimeoutFuture::new(SHOWN_MS).await;
            dismiss();
        });
    }
    // Of many, the reader's own come first.
    let mut shown = Vec::from_iter(unseen.iter().rev());
    shown.sort_by_key(|it| it.own_outcome.is_none());
    let lines = shown.into_iter().take(SHOWN_AT_ONCE).map(|it| line(it, is_player)).collect_view();
    view! {
        <aside class="correction-notice corrections" role="status" aria-label=t::corrected(lang())>
            <Icon name="scales" />
            <ul>{lines}</ul>
            <button class="icon-button" aria-label=t::understood(lang()) on:click=move |_| dismiss()><Icon name="cross" /></button>
        </aside>
    }
    .erase()
}
