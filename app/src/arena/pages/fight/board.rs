//! Both sides at a glance: one fighter of each in full, and for a crowd, a cell for everyone.

use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::arena::text::{fight as t, island};
use stihia_shared::arena::wire::{FightView, FighterView};
use stihia_shared::arena::{Faction, Fate, Side};
use stihia_shared::text::numbers::number;

use super::Bout;
use super::cards::{fighter_card, health_share};
use crate::arena::api;
use crate::arena::pages::parts::aura_pill;
use crate::browser::Erase;
use crate::components::Symbol;
use crate::lang;

/// The fewest cells in a row, so that a small side has small cells too.
const MIN_COLUMNS: usize = 7;

fn fighters(view: &FightView, side: Side) -> &[FighterView] {
    &view.sides[side as usize].fighters
}

pub fn is_crowd(view: &FightView) -> bool {
    view.sides.iter().any(|side| side.fighters.len() > 1)
}

fn side_name(view: &FightView, side: Side) -> &'static str {
    let lang = lang();
    match (&view.me, side) {
        (Some(me), _) if me.side == side => island::your_side(lang),
        (Some(_), _) => island::enemies(lang),
        (None, Side::Attackers) => t::attackers(lang),
        (None, Side::Defenders) => t::defenders(lang),
    }
}

impl Bout {
    /// The viewer, their target, or whoever is nearest to falling or has just fallen.
    fn featured(self, view: &FightView, side: Side) -> Option<UserId> {
        let wanted = view
            .me
            .as_ref()
            .and_then(|me| if me.side == side { Some(self.viewer) } else { me.aim });
        let is_in_play =
            |it: &FighterView| (it.fate == Fate::Standing && !it.waiting) || it.last.is_some();
        let weakest = fighters(view, side).iter().min_by_key(|it| (!is_in_play(it), it.health));
        wanted.or(weakest.map(|it| it.person.id))
    }

    fn card(self, id: UserId) -> Option<AnyView> {
        let first = self.view.read_untracked().fighter(id)?.clone();
        let fighter = self.watch(move |view| view.fighter(id).unwrap_or(&first).clone());
        let marked = self.watch(move |view| view.me.as_ref().is_some_and(|me| me.aim == Some(id)));
        Some(fighter_card(fighter, marked.into()))
    }
}

pub fn board(bout: Bout, order: [Side; 2]) -> AnyView {
    let camp = move |side: Side| {
        let (featured, crowd) =
            (bout.watch(move |view| bout.featured(view, side)), bout.watch(is_crowd));
        let aura = bout.watch(move |view| view.sides[side as usize].aura);
        view! {
            <div class="camp">
                {move || crowd.get().then(|| untrack(|| army(bout, side)))}
                {move || featured.get().and_then(|id| untrack(|| bout.card(id)))}
                {move || aura.get().map(aura_pill)}
            </div>
        }
    };
    view! { <section class="board">{order.map(camp)}</section> }.erase()
}

/// A fighter in a crowd. Health is in percent.
#[derive(Clone, Copy, PartialEq)]
struct Cell {
    faction: Faction,
    left: i64,
    just_lost: i64,
    stands: bool,
    own: bool,
}

impl Cell {
    fn of(fighter: &FighterView, viewer: UserId) -> Self {
        Self {
            faction: fighter.person.faction,
            left: health_share(fighter),
            just_lost: fighter.last.map_or(0, |last| 100 * last.taken / fighter.stats.health),
            stands: fighter.fate == Fate::Standing,
            own: fighter.person.id == viewer,
        }
    }

    fn view(self) -> impl IntoView {
        let Self { faction, left, just_lost, stands, own } = self;
        let (share, before) = (format!("{left}%"), format!("{}%", left + just_lost));
        view! { <i data-kit=faction.symbol() class:out=!stands class:struck=just_lost.is_positive() class:own=own style=("--share", share) style=("--before", before) /> }
    }
}

fn army(bout: Bout, side: Side) -> AnyView {
    let lang = lang();
    let cells = bout.watch(move |view| {
        Vec::from_iter(fighters(view, side).iter().map(|it| Cell::of(it, bout.viewer)))
    });
    // Alike for both sides, so that the larger looks larger.
    let columns = bout.watch(|view| {
        let largest = view.sides.iter().map(|side| side.fighters.len()).max().unwrap_or(0);
        (largest * 5 / 2).isqrt().max(MIN_COLUMNS).to_string()
    });
    let totals = bout.watch(move |view| {
        let all = fighters(view, side);
        let standing = || all.iter().filter(|it| it.fate == Fate::Standing);
        let health = 100 * standing().map(|it| it.health).sum::<i64>()
            / all.iter().map(|it| it.stats.health).sum::<i64>();
        let taken = all.iter().filter_map(|it| it.last).map(|last| last.taken).sum::<i64>();
        (side_name(view, side), standing().count(), all.len(), health, taken)
    });
    let label = move || {
        totals.with(|&(name, standing, all, health, _)| t::army(lang, name, standing, all, health))
    };
    let caption = move || {
        let (_, standing, all, health, taken) = totals.get();
        let wound = (taken > 0)
            .then(|| view! { <b class="wound">{format!("−{}", number(lang, taken))}</b> });
        view! { <b>{t::standing(lang, standing, all)}</b>{wound}<small>{format!("{health}%")}</small> }
    };
    view! {
        <div class="army" role="img" aria-label=label>
            <p>{caption}</p>
            <div class="cells" style=("--columns", move || columns.get())>{move || cells.get().into_iter().map(Cell::view).collect_view()}</div>
        </div>
    }
    .erase()
}

/// Everyone of a side, the nearest to falling first. A tap on an enemy aims at them.
pub fn roster(bout: Bout, side: Side, on_aim: impl Fn() + Copy + Send + Sync + 'static) -> AnyView {
    let ids = bout.watch(move |view| {
        let mut all = Vec::from_iter(fighters(view, side));
        all.sort_by_key(|it| (it.fate != Fate::Standing, it.health));
        Vec::from_iter(all.into_iter().map(|it| it.person.id))
    });
    let aims = bout.watch(move |view| {
        bout.is_fighting(view) && view.me.as_ref().is_some_and(|me| me.side != side)
    });
    let row = move |id: UserId| {
        let out =
            bout.watch(move |view| view.fighter(id).is_none_or(|it| it.fate != Fate::Standing));
        let aim = move |_| {
            bout.link.act(api::arena_aim(bout.id(), Some(id)));
            on_aim();
        };
        view! { <li><button disabled=move || out.get() || !aims.get() || bout.link.busy.get() on:click=aim>{bout.card(id)}</button></li> }
    };
    view! {
        <h2 class="eyebrow">{side_name(&bout.view.read_untracked(), side)}</h2>
        <ul class="roster-list"><For each=move || ids.get() key=|id| *id children=row /></ul>
    }
    .erase()
}

/// The roster beside the fight, on a screen that has room for it.
pub fn wing(bout: Bout, side: Side) -> AnyView {
    let wide =
        window().match_media("(min-width: 1100px)").ok().flatten().is_some_and(|it| it.matches());
    let crowd = bout.watch(is_crowd);
    let shown = move || {
        (wide && crowd.get()).then(|| view! { <div class="wing" tabindex="0">{untrack(|| roster(bout, side, || ()))}</div> })
    };
    shown.erase()
}
