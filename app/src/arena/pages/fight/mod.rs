//! A fight's screen, for its fighters and for onlookers.

mod board;
mod cards;
mod log;
mod play;
mod result;
mod status;
mod tools;

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::arena::text::fight as t;
use stihia_shared::arena::wire::{FightStage, FightView, FighterView};
use stihia_shared::arena::{Fate, FightKind, Side};
use stihia_shared::text::site;

use super::ISLAND_PATH;
use super::link::Link;
use crate::arena::api;
use crate::browser::Erase;
use crate::components::{Icon, Loading, Notice};
use crate::lang;
use crate::quiz::parts::more_below;

/// An onlooker is sent no news, and a member's socket may die unnoticed.
const ONLOOKER_POLL_MS: u32 = 1_000;
const MEMBER_POLL_MS: u32 = 3_000;
const POLL_MS_PER_FIGHTER: u32 = 25;
/// A fight that is over, or is not there, changes no more.
const FINAL_POLL_MS: u32 = 3_600_000;
/// News of a deadline that is this late was lost.
const OVERDUE_MS: Millis = 700;

/// A fight as it was last fetched.
#[derive(Clone, Copy)]
struct Bout {
    link: Link,
    view: Memo<FightView>,
    viewer: UserId,
}

impl Bout {
    fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&FightView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.view.with(&read))
    }

    fn id(self) -> String {
        self.view.read_untracked().fight.to_string()
    }

    fn own(self, view: &FightView) -> Option<&FighterView> {
        view.fighter(self.viewer)
    }

    /// The viewer can still make moves in it.
    fn is_fighting(self, view: &FightView) -> bool {
        view.stage != FightStage::Over
            && self.own(view).is_some_and(|own| own.fate == Fate::Standing)
    }
}

/// From left to right: the viewer's own first.
fn sides_in_order(view: &FightView) -> [Side; 2] {
    let first = view.me.as_ref().map_or(Side::Attackers, |me| me.side);
    [first, first.other()]
}

pub fn page(link: Link, id: String) -> AnyView {
    let (fetched, refusal) = (RwSignal::new(None::<FightView>), RwSignal::new(None));
    let late_by_s = Memo::new(move |_| {
        let due = fetched.with(|it| it.as_ref().and_then(|it| it.closes_at.or(it.deadline)))?;
        Some(link.now.get() - due - OVERDUE_MS).filter(|&late| late > 0).map(|late| late / 1_000)
    });
    let silence_ms = move || {
        fetched.read_untracked().as_ref().map_or(FINAL_POLL_MS, |view| {
            let size = view.sides.iter().map(|side| side.members.len() as u32).sum::<u32>();
            match (view.stage, &view.me) {
                (FightStage::Over, _) => FINAL_POLL_MS,
                (_, None) => ONLOOKER_POLL_MS + size * POLL_MS_PER_FIGHTER,
                (_, Some(_)) => MEMBER_POLL_MS + size * POLL_MS_PER_FIGHTER,
            }
        })
    };
    link.follow(
        move || (link.fight_news.track(), late_by_s.with(|_| ())).0,
        silence_ms,
        move || {
            let call = api::arena_fight(id.clone());
            async move {
                let view = call
                    .await
                    .inspect_err(|it| refusal.set((!it.is_passing()).then(|| it.text())))?;
                fetched.set(Some(view));
                Ok(())
            }
        },
    );
    let state = Memo::new(move |_| (fetched.read().is_some(), refusal.get()));
    let shown = move || {
        match (state.get(), fetched.get_untracked()) {
        (_, Some(first)) => untrack(|| {
            let view = Memo::new(move |_| fetched.get().unwrap_or_else(|| first.clone()));
            screen(Bout { link, view, viewer: link.peek(|island| island.me.person.id) })
        }),
        ((_, Some(text)), None) => view! {
            <main class="narrow">
                <Notice title=site::cannot_open(lang()) text><a class="button primary" href=ISLAND_PATH>{t::to_island(lang())}</a></Notice>
            </main>
        }
        .erase(),
        _ => view! { <main><Loading /></main> }.erase(),
    }
    };
    shown.erase()
}

fn screen(bout: Bout) -> AnyView {
    // Intervening from this very screen may put the viewer on the other side of it.
    let order = bout.watch(sides_in_order);
    let answering = bout.watch(move |view| {
        view.stage == FightStage::Asking
            && view.question.is_some()
            && bout.own(view).is_some_and(|own| !own.answered)
    });
    let roster = move |at: usize| {
        move || {
            let side = order.get()[at];
            untrack(|| board::wing(bout, side))
        }
    };
    view! {
        {heading(bout)}
        <div class="battlefield">
            {roster(0)}
            <main class="play fight" class:answering=answering>
                {move || { let order = order.get(); untrack(|| board::board(bout, order)) }}
                {status::status(bout)}
                {play::play(bout)}
                {move || answering.get().then(more_below)}
            </main>
            {roster(1)}
        </div>
        {tools::tools(bout)}
    }
    .erase()
}

fn heading(bout: Bout) -> AnyView {
    let (lang, facts) = (
        lang(),
        bout.watch(|view| {
            (
                view.kind,
                view.sector_name.clone().unwrap_or_else(|| view.sector.name(crate::lang()).into()),
                view.epic,
                view.open,
            )
        }),
    );
    let shown = move || {
        let (kind, sector, epic, open) = facts.get();
        let title = if kind == FightKind::Sparring { t::sparring(lang).into() } else { sector };
        let (icon, status) =
            if open { ("unlock", t::open(lang)) } else { ("lock", t::closed(lang)) };
        view! {
            <b class="title">{title}</b>
            {epic.map(|row| view! { <b class="pill gold">{row.scale.name(lang)}</b> })}
            {(kind != FightKind::Sparring).then(|| view! { <small class="openness"><Icon name=icon /><span>{status}</span></small> })}
        }
    };
    view! {
        <header class="arena-bar fight-bar">
            <a class="icon-button" href=ISLAND_PATH aria-label=t::to_island(lang)><Icon name="map" /></a>
            {shown}
        </header>
    }
    .erase()
}
