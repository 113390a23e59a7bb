//! How a round and the whole fight went, and what is left for one who is not playing.

use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::arena::events::text::pages as events;
use stihia_shared::arena::text::{character, fight as t, gold, island};
use stihia_shared::arena::wire::{FightView, MyPart};
use stihia_shared::arena::{Fate, FightKind, Outcome, Side};
use stihia_shared::text::numbers::signed;

use super::Bout;
use crate::arena::api;
use crate::arena::pages::ISLAND_PATH;
use crate::arena::pages::events::event_path;
use crate::arena::pages::island::intervention;
use crate::arena::pages::notices::death_notice;
use crate::arena::pages::parts::{name_of, orb, outcome_symbol};
use crate::browser::{Erase, telegram};
use crate::components::{Icon, sheet};
use crate::lang;
use crate::quiz::parts::{Confetti, Explanation, Recap};

/// Nothing for one who did not answer.
pub fn round_result(bout: Bout) -> Option<AnyView> {
    let (lang, view) = (lang(), bout.view.get_untracked());
    let (right, tally) = (view.me.as_ref()?.right?, bout.own(&view)?.last?);
    let (asked, key) = (view.question?, view.key?);
    telegram::vibrate(if right { "success" } else { "error" });
    let (symbol, title) = if right { ("check", t::hit(lang)) } else { ("cross", t::miss(lang)) };
    let taken =
        if tally.taken > 0 { t::taken(lang, tally.taken) } else { t::untouched(lang).into() };
    let verdict = view! {
        <section class="card verdict" data-outcome=symbol role="status">
            <header>
                <span class="outcome-mark"><Icon name=symbol /></span>
                <div class="stack-tight"><h2>{title}</h2><small>{taken}</small></div>
                {(tally.dealt > 0).then(|| view! { <b class="points gain dealt"><Icon name="sword" />{tally.dealt}</b> })}
            </header>
            <p class="muted">{asked.text}</p>
            <Recap is_key=true options=asked.options picks=key.correct text=key.answers.first().cloned() />
        </section>
        <Explanation text=key.explanation />
    };
    Some(verdict.erase())
}

pub fn ending(bout: Bout) -> AnyView {
    let (lang, view) = (lang(), bout.view.get_untracked());
    let outcome = view.me.as_ref().map(|me| me.side.outcome(view.winner));
    let gave_up =
        bout.own(&view).is_some_and(|own| matches!(own.fate, Fate::Surrendered | Fate::TimedOut));
    let title = match (outcome, view.winner) {
        (Some(Outcome::Won), _) if gave_up => t::won_without_you(lang).into(),
        (Some(outcome), _) => outcome.name(lang).into(),
        (None, Some(side)) => t::won_by(lang, champion_of(&view, side)),
        (None, None) => Outcome::Draw.name(lang).into(),
    };
    let icon = match outcome.or(view.winner.map(|_| Outcome::Won)) {
        Some(Outcome::Won) if gave_up => "flag",
        Some(Outcome::Won) => "trophy",
        Some(Outcome::Lost) => "flag",
        Some(Outcome::Draw) | None => "scales",
    };
    let fate = bout.own(&view).and_then(|own| own.fate.told(lang));
    let again = (view.kind == FightKind::Sparring && view.me.is_some())
        .then(|| view! { <button class="button" on:click=move |_| bout.link.act(api::arena_spar())><Icon name="again" />{t::again(lang)}</button> });
    let id = view.fight;
    let is_latest = bout.link.watch_me(move |me| me.past.first().is_some_and(|it| it.fight == id));
    let lives = bout.link.watch_me(|me| (me.event, me.respawns_left));
    let standing = view.event.filter(|_| view.me.is_some()).map(|event| {
        let words = move || match lives.get() {
            (own, _) if own != Some(event) => Some(events::over_for_you(lang).into()),
            (_, left) => left.map(|left| events::respawns_left(lang, left)),
        };
        view! { <p>{words}</p> }
    });
    let board = view.event.map(|event| view! { <a class="button" href=event_path(event)><Icon name="trophy" />{events::scoreboard(lang)}</a> });
    view! {
        <section class="card ending" data-outcome=outcome.map(outcome_symbol)>
            {orb(icon)}
            <h1>{title}</h1>
            {fate.map(|fate| view! { <p class="muted">{fate}</p> })}
            {view.me.as_ref().filter(|_| view.kind.pays()).map(|me| rewards(me, outcome, bout.link.peek(|it| it.me.earns)))}
            {view.me.as_ref().map(changes)}
            {move || is_latest.get().then(|| death_notice(bout.link))}
            {standing}
            <div class="row"><a class="button primary" href=ISLAND_PATH>{t::to_island(lang)}</a>{again}{board}</div>
        </section>
        {(outcome == Some(Outcome::Won) && !gave_up).then(|| view! { <Confetti /> })}
    }
    .erase()
}

/// A side goes by the name of its first fighter.
fn champion_of(view: &FightView, side: Side) -> String {
    let fighters = &view.sides[side as usize].fighters;
    let first = fighters.first().map(|it| name_of(&it.person)).unwrap_or_default();
    if fighters.len() > 1 { format!("{first} +{}", fighters.len() - 1) } else { first }
}

fn rewards(me: &MyPart, outcome: Option<Outcome>, earns: bool) -> AnyView {
    let lang = lang();
    let why_nothing = if earns { t::no_reward(lang) } else { character::guests_earn_nothing(lang) };
    let all = [
        (me.experience, "progressive", t::experience(lang), me.experience.to_string()),
        (me.points, "star", character::points(lang), me.points.to_string()),
        (me.gold, "coin", character::gold(lang), gold(lang, me.gold)),
    ];
    let earned =
        Vec::from_iter(all.into_iter().filter(|it| it.0 > 0).map(|(_, icon, name, amount)| {
            view! { <li class="pill gold"><Icon name=icon />{format!("{name} +{amount}")}</li> }
        }));
    match earned.is_empty() {
        true => view! { <small hidden=outcome != Some(Outcome::Won)>{why_nothing}</small> }.erase(),
        false => view! { <ul class="chips">{earned}</ul> }.erase(),
    }
}

/// What else the fight has done to the character.
fn changes(me: &MyPart) -> AnyView {
    let lang = lang();
    let level = me.new_level.map(|level| view! { <li class="pill gold"><Icon name="star" />{t::new_level(lang, level)}</li> });
    let bloodlust = (me.bloodlust != 0).then(|| {
        view! { <li class="pill blood"><Icon name="claws" />{format!("{} {}", character::bloodlust(lang), signed(lang, me.bloodlust))}</li> }
    });
    let is_empty = level.is_none() && bloodlust.is_none();
    view! { <ul class="chips" hidden=is_empty>{level}{bloodlust}</ul> }.erase()
}

/// Why the viewer has no question, or for an onlooker, the ways in.
pub fn aside(bout: Bout) -> AnyView {
    let (lang, fate) = (lang(), bout.watch(move |view| bout.own(view).map(|own| own.fate)));
    let shown = move || match fate.get() {
        None => untrack(|| ways_in(bout)),
        Some(fate) => {
            let (icon, text) =
                fate.told(lang).map_or(("timer", t::you_wait(lang)), |told| ("skull", told));
            let icon = if fate == Fate::Surrendered { "flag" } else { icon };
            view! { <p class="plight" role="status"><Icon name=icon /><b>{text}</b></p> }.erase()
        }
    };
    shown.erase()
}

fn ways_in(bout: Bout) -> AnyView {
    let (lang, against) = (lang(), RwSignal::new(None::<UserId>));
    let (me, event) = bout.link.peek(|island| (island.me.person.clone(), island.me.event));
    let is_outsider = event != bout.view.read_untracked().event;
    let (until, open) = (bout.watch(|view| view.status_until), bout.watch(|view| view.open));
    let admits = Memo::new(move |_| {
        !is_outsider && open.get() && until.get().is_none_or(|until| until <= bout.link.now.get())
    });
    let enemies = bout.watch(move |view| {
        view.sides.each_ref().map(|side| {
            let mut standing = side.fighters.iter().filter(|it| it.fate == Fate::Standing);
            let is_hostile = match me.team {
                Some(_) => {
                    side.fighters[0].person.team != me.team
                        && view.sides.iter().any(|it| it.fighters[0].person.team == me.team)
                }
                None => standing.clone().all(|it| it.person.faction != me.faction),
            };
            standing.next().filter(|_| is_hostile).map(|it| it.person.id)
        })
    });
    // Each button stands under the side that it would join.
    let button = move |enemy: Option<UserId>| {
        view! { <button class="button" disabled=enemy.is_none() on:click=move |_| against.set(enemy)><Icon name="swords" />{t::join_side(lang)}</button> }
    };
    let (place, sector) = (bout.link.watch_me(|me| me.place), bout.view.read_untracked().sector);
    let buttons = move || {
        let [attacker, defender] = enemies.get();
        let go = move |_| bout.link.act(api::arena_go(sector));
        admits.get().then(|| match place.get() == sector {
            true => view! { <div class="ways-in">{[defender, attacker].map(button)}</div> }.erase(),
            false => view! { <button class="button" on:click=go><Icon name="map" />{t::go_to_join(lang)}</button> }.erase(),
        })
    };
    let confirm = move |enemy| {
        let body = untrack(|| intervention(bout.link, bout.view.read().fight, enemy));
        sheet(island::intervention_title(lang), move || against.set(None), body)
    };
    view! { {buttons}{move || against.get().map(confirm)} }.erase()
}
