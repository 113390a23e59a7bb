//! The latest fights, and the latest lines of the ledger.

use leptos::prelude::*;
use stihia_shared::arena::text::{character as t, fight, gold, versus};
use stihia_shared::arena::wire::{LedgerRow, OWN_NEWS_ONLY};
use stihia_shared::arena::{FightKind, PastFight};

use crate::api::following;
use crate::arena::api;
use crate::arena::pages::fight_path;
use crate::arena::pages::link::Link;
use crate::arena::pages::parts::{moment, orb, outcome_symbol};
use crate::browser::Erase;
use crate::lang;

const LEDGER_LINES: usize = 8;
const MORE_LINES: usize = 24;
const POLL_MS: u32 = 60_000;

pub fn past_fights(link: Link) -> AnyView {
    let (lang, past) = (lang(), link.watch_me(|me| me.past.clone()));
    let row = move |PastFight { fight, kind, sector, ended_at, outcome, sizes: [own, other] }| {
        let what = match kind {
            FightKind::Sparring => fight::sparring(lang).into(),
            _ => versus(lang, own, other),
        };
        view! {
            <li data-outcome=outcome_symbol(outcome)>
                <a class="entry" href=fight_path(fight)>
                    {orb(outcome_symbol(outcome))}
                    <span class="stack-tight"><b>{outcome.name(lang)}</b><small>{format!("{what} · {}", sector.name(lang))}</small></span>
                    <small>{moment(ended_at, link.now.get_untracked())}</small>
                </a>
            </li>
        }
    };
    view! {
        <section class="card">
            <h2>{t::past(lang)}</h2>
            <p class="muted" hidden=move || !past.read().is_empty()>{t::no_past(lang)}</p>
            <ul class="entries">{move || past.get().into_iter().map(row).collect_view()}</ul>
        </section>
    }
    .erase()
}

pub fn ledger(link: Link) -> AnyView {
    let (lang, lines, total) = (lang(), RwSignal::new(Vec::new()), RwSignal::new(0));
    let wanted = RwSignal::new(LEDGER_LINES);
    let fetch = move || async move {
        following::only(OWN_NEWS_ONLY);
        let page = api::arena_ledger(None, Some(wanted.get_untracked())).await?;
        total.set(page.total);
        lines.set(page.items);
        Ok(())
    };
    link.follow(move || (link.character_news.track(), wanted.track()).0, || POLL_MS, fetch);
    let is_whole = move || lines.read().len() >= total.get();
    let row = move |line: LedgerRow| {
        let (gain, amount) = (line.gold > 0, gold(lang, line.gold));
        view! {
            <li>
                <span>{line.wording(lang)}</span>
                <small>{moment(line.at, link.now.get_untracked())}</small>
                <b class="points" class:gain=gain>{(line.gold != 0).then(|| if gain { format!("+{amount}") } else { amount })}</b>
            </li>
        }
    };
    view! {
        <section class="card" hidden=move || lines.read().is_empty()>
            <h2>{t::ledger(lang)}</h2>
            <ul class="ledger">{move || lines.get().into_iter().map(row).collect_view()}</ul>
            <button class="button quiet" hidden=is_whole on:click=move |_| *wanted.write() += MORE_LINES>{t::more_lines(lang)}</button>
        </section>
    }
    .erase()
}
