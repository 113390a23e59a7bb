//! The factions' table, and the feed of the character's own.

use leptos::prelude::*;
use stihia_shared::arena::Announcement;
use stihia_shared::arena::rules::ANNOUNCED_FROM;
use stihia_shared::arena::text::{faction_name, island as t, versus};
use stihia_shared::arena::wire::{Champion, FactionRow, Factions};
use stihia_shared::text::numbers::number;

use super::fight_path;
use super::link::Link;
use super::parts::{countdown, faction_orb, meter, moment, orb, person_name};
use crate::arena::api;
use crate::browser::Erase;
use crate::components::{Loading, Symbol};
use crate::lang;

const POLL_MS: u32 = 30_000;

pub fn page(link: Link) -> AnyView {
    let fetched = RwSignal::new(None);
    let fetch = move || async move { api::arena_factions().await.map(|it| fetched.set(Some(it))) };
    link.follow(|| (), || POLL_MS, fetch);
    let factions = Memo::new(move |_| fetched.get());
    let shown = move || {
        factions
            .get()
            .map_or_else(|| view! { <Loading /> }.erase(), |it| untrack(|| standings(link, it)))
    };
    shown.erase()
}

fn standings(link: Link, Factions { table, feed, week_ends_at }: Factions) -> AnyView {
    let (lang, own) = (lang(), link.peek(|island| island.me.person.faction));
    let most = table.iter().map(|row| row.points).max().unwrap_or(0).max(1);
    let has_chat = table.iter().any(|row| row.faction == own && row.has_chat);
    let champion = move |it: Champion| view! { <li>{person_name(&it.person)}<b>{number(lang, it.points)}</b></li> };
    let row = move |row: FactionRow| {
        view! {
            <li class="card faction" class:own=row.faction == own data-kit=row.faction.symbol()>
                <header>
                    <b class="rank">{row.rank}</b>
                    {faction_orb(row.faction)}
                    <div class="stack-tight">
                        <h2>{faction_name(lang, row.faction)}{(row.faction == own).then(|| view! { <small class="pill">{t::yours(lang)}</small> })}</h2>
                        <small>{t::members(lang, row.members)}</small>
                        <small hidden=row.last_week_points == 0>{t::last_week(lang, number(lang, row.last_week_points))}</small>
                    </div>
                    <b class="score">{number(lang, row.points)}</b>
                </header>
                {meter(move || 100 * row.points / most)}
                <ol class="champions">{row.champions.into_iter().map(champion).collect_view()}</ol>
            </li>
        }
    };
    let news = move |news: Announcement| {
        let (icon, at, href, title, note) = match news {
            Announcement::Epic { at, fight, sector, row } => {
                let note =
                    format!("{} · {}", versus(lang, row.fighters, row.fighters), sector.name(lang));
                ("swords", at, Some(fight_path(fight)), row.scale.name(lang).into(), Some(note))
            }
            Announcement::Week { at, .. } => ("trophy", at, None, news.wording(lang), None),
        };
        view! {
            <li>
                <a class="entry" href=href>
                    {orb(icon)}
                    <span class="stack-tight"><b>{title}</b><small>{note}</small></span>
                    <small>{moment(at, link.now.get_untracked())}</small>
                </a>
            </li>
        }
    };
    let (left, quiet) = (countdown(link.channel, move || week_ends_at), feed.is_empty());
    view! {
        <header class="stack-tight">
            <h1>{t::activity(lang)}</h1>
            <p class="muted">{move || t::activity_hint(lang, left.get())}</p>
        </header>
        <div class="columns">
            <ol class="stack">{table.into_iter().map(row).collect_view()}</ol>
            <section class="card">
                <h2>{t::feed(lang)}</h2>
                {quiet.then(|| view! { <p class="muted">{t::feed_empty(lang, versus(lang, ANNOUNCED_FROM, ANNOUNCED_FROM))}</p> })}
                <ul class="entries">{feed.into_iter().map(news).collect_view()}</ul>
                {has_chat.then(|| view! { <small>{t::feed_in_chat(lang)}</small> })}
            </section>
        </div>
    }
    .erase()
}
