//! The confirmation of an attack or an intervention, with what it would mean.

use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::arena::text::{character, island as t, percent, versus};
use stihia_shared::arena::wire::{Approach, FightView, ListRow, Person, SideView};
use stihia_shared::arena::{ArenaError, Aura, Fate, FightId, Stats};

use crate::arena::api;
use crate::arena::pages::fight_path;
use crate::arena::pages::link::Link;
use crate::arena::pages::parts::{aura_pill, faction_orb, name_of, person_name};
use crate::browser::Erase;
use crate::components::{Icon, Loading, Symbol, sheet};
use crate::lang;

const NAMED_ALLIES: usize = 3;
const POLL_MS: u32 = 3_000;

/// It follows the person, who may leave or be attacked while it is open.
pub fn person_sheet(link: Link, first: ListRow, close: impl Fn() + 'static) -> AnyView {
    let lang = lang();
    let title = match first.approach {
        Some(Approach::Attack | Approach::Portal) => t::attack_title(lang),
        Some(Approach::Intervene) => t::intervention_title(lang),
        None => t::character(lang),
    };
    let row = link.watch(move |island| {
        let listed = island.people.items.iter().find(|it| it.person.id == first.person.id).cloned();
        listed.unwrap_or(ListRow {
            approach: None,
            ban: Some(ArenaError::TargetOffline),
            ..first.clone()
        })
    });
    let body = move || {
        let row = row.get();
        untrack(|| {
            match (row.approach, row.fight) {
            (Some(Approach::Intervene), Some(fight)) => intervention(link, fight, row.person.id),
            (Some(approach), _) => attack(link, row, approach == Approach::Portal),
            (None, fight) => view! {
                {portrait(&row.person, row.stats, None)}
                <p class="caution">{row.ban.map(|error| error.explain(lang))}</p>
                {fight.map(|it| view! { <a class="button" href=fight_path(it)><Icon name="swords" />{t::watch(lang)}</a> })}
            }
            .erase(),
        }
        })
    };
    sheet(title, close, body)
}

fn portrait(person: &Person, stats: Stats, aura: Option<Aura>) -> AnyView {
    let (lang, Stats { health, power }) = (lang(), stats.under(aura));
    view! {
        <div class="portrait" data-kit=person.faction.symbol()>
            {faction_orb(person.faction)}
            {person_name(person)}
            <p class="figures">
                <span title=character::health(lang)><Icon name="heart" /><span class="spoken">{character::health(lang)}</span>{health}</span>
                <span title=character::power(lang)><Icon name="sword" /><span class="spoken">{character::power(lang)}</span>{power}</span>
            </p>
            {aura.map(aura_pill)}
        </div>
    }
    .erase()
}

fn attack(link: Link, victim: ListRow, portal: bool) -> AnyView {
    let (lang, (me, stats)) = (lang(), link.peek(|it| (it.me.person.clone(), it.me.stats)));
    let aura = Aura::cornered(me.level, victim.person.level);
    let warning = aura.map(|aura| {
        let cost = t::bloodlust_warning(lang, link.rules.read_value().bloodlust_cost);
        let cost = link.peek(|it| it.me.event.is_none()).then_some(cost);
        view! { <p class="caution">{t::cornered_warning(lang, percent(lang, aura.tenths))}" "{cost}</p> }
    });
    let strike = move |portal| move |_| link.act(api::arena_attack(victim.person.id, Some(portal)));
    // It closes the fight for good, which is of use against a neighbour too.
    let spare_portal = !portal && link.peek(|it| it.me.portals > 0 && it.me.event.is_none());
    view! {
        <div class="face-off">{portrait(&me, stats, None)}<Icon name="swords" />{portrait(&victim.person, victim.stats, aura)}</div>
        {warning}
        {portal.then(|| view! { <p class="muted">{t::portal_hint(lang)}</p> })}
        {refusal(link)}
        <button class="button danger" disabled=link.busy on:click=strike(portal)>{if portal { t::by_portal(lang) } else { t::attack(lang) }}</button>
        {spare_portal.then(|| view! {
            <button class="button" disabled=link.busy on:click=strike(true)><Icon name="portal" />{t::by_portal(lang)}</button>
            <small>{t::portal_hint(lang)}</small>
        })}
    }
    .erase()
}

/// A toast would be behind the sheet.
fn refusal(link: Link) -> AnyView {
    view! { <p class="error" hidden=move || link.toast.read().is_none()>{link.toast}</p> }.erase()
}

pub fn intervention(link: Link, fight: FightId, against: UserId) -> AnyView {
    let (lang, fetched) = (lang(), RwSignal::new(None));
    let fetch = move || async move {
        api::arena_fight(fight.to_string()).await.map(|it| fetched.set(Some(it)))
    };
    link.follow(|| (), || POLL_MS, fetch);
    let enemy =
        Memo::new(move |_| Some(name_of(&fetched.read().as_ref()?.fighter(against)?.person)));
    let confirm = move |name| {
        view! {
            <button class="button danger" disabled=link.busy on:click=move |_| link.act(api::arena_intervene(fight.to_string(), against))>
                {t::intervene_against(lang, name)}
            </button>
        }
    };
    let shown = move || {
        fetched.get().map_or_else(|| view! { <Loading /> }.erase(), |it| sides(&it, against))
    };
    view! { {shown}{refusal(link)}{move || enemy.get().map(confirm)} }.erase()
}

fn sides(fight: &FightView, against: UserId) -> AnyView {
    let (lang, enemy_at) = (lang(), usize::from(fight.sides[1].members.contains(&against)));
    let (allies, enemies) = (&fight.sides[1 - enemy_at], &fight.sides[enemy_at]);
    let size =
        |side: &SideView| side.fighters.iter().filter(|it| it.fate != Fate::Surrendered).count();
    let [own, other] = [size(allies) + 1, size(enemies)];
    let column = |title: &'static str, side: &SideView, aura: Option<Aura>| {
        let standing = side.fighters.iter().filter(|it| it.fate == Fate::Standing);
        let unnamed = standing.clone().count().saturating_sub(NAMED_ALLIES);
        let named = standing
            .take(NAMED_ALLIES)
            .map(|it| view! { <li>{faction_orb(it.person.faction)}{person_name(&it.person)}</li> });
        view! {
            <div class="party">
                <h3 class="eyebrow">{title}</h3>
                <ul>{named.collect_view()}{(unnamed > 0).then(|| view! { <li class="muted">{format!("+{unnamed}")}</li> })}</ul>
                {aura.map(aura_pill)}
            </div>
        }
    };
    view! {
        <div class="face-off">
            {column(t::your_side(lang), allies, Aura::by_sizes(own, other))}
            <Icon name="swords" />
            {column(t::enemies(lang), enemies, Aura::by_sizes(other, own))}
        </div>
        <p class="muted">{t::intervene_hint(lang, versus(lang, own, other))}</p>
    }
    .erase()
}
