//! Small things that every page of the Arena shows.

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::account::SiteRole;
use stihia_shared::arena::text::{faction_name, fight, island as t, percent};
use stihia_shared::arena::wire::Person;
use stihia_shared::arena::{Aura, Faction, ItemKind, Outcome, Place, Ware};
use stihia_shared::calendar::DAY_MS;
use stihia_shared::text::numbers::{DAYS, span};
use stihia_shared::text::site;

use super::channel::Channel;
use crate::browser::{Erase, Tasks};
use crate::components::{Icon, Symbol, team_tag};
use crate::lang;

impl Symbol for Place {
    fn symbol(self) -> &'static str {
        match self {
            Self::Shore => "shore",
            Self::Forest => "forest",
            Self::Ruins => "ruins",
            Self::Marsh => "marsh",
            Self::Crater => "crater",
            Self::Temple => "temple",
            Self::FirePrison | Self::WaterPrison | Self::EarthPrison | Self::AirPrison => "prison",
            Self::Private(_) => "unlock",
        }
    }
}

impl Symbol for ItemKind {
    fn symbol(self) -> &'static str {
        match self {
            Self::Dagger => "dagger",
            Self::Sword => "sword",
            Self::Jerkin => "jerkin",
            Self::Mail => "mail",
            Self::Potion => "potion",
            Self::WolfScroll => "wolf",
            Self::GolemScroll => "golem",
        }
    }
}

impl Symbol for Ware {
    fn symbol(self) -> &'static str {
        match self {
            Self::StatusChanges => "lock",
            Self::Portal => "portal",
            Self::Item(kind) => kind.symbol(),
        }
    }
}

pub fn orb(icon: &'static str) -> AnyView {
    view! { <span class="orb"><Icon name=icon /></span> }.erase()
}

pub fn faction_orb(faction: Faction) -> AnyView {
    let symbol = faction.symbol();
    view! { <span class="orb" data-kit=symbol role="img" aria-label=faction_name(lang(), faction)><Icon name=symbol /></span> }
        .erase()
}

pub fn name_of(person: &Person) -> String {
    if person.id.is_bot() { fight::bot_name(lang()) } else { &person.name }.into()
}

pub fn person_name(person: &Person) -> AnyView {
    let lang = lang();
    let note = match person.id.is_bot() {
        true => view! { <small class="bot">{site::bot(lang)}</small> }.erase(),
        false => view! { <small>{t::level(lang, person.level)}</small> }.erase(),
    };
    view! { <span class="person">{person.team.as_ref().map(team_tag)}<bdi>{name_of(person)}</bdi>{note}</span> }.erase()
}

/// A bar that is `share` percent full. What it loses lingers for a moment.
pub fn meter(share: impl Fn() -> i64 + Copy + Send + Sync + 'static) -> AnyView {
    view! { <span class="meter" style=("--share", move || format!("{}%", share()))><i /><i /></span> }.erase()
}

/// The time until `at`, in words. It changes once a second at most.
pub fn countdown(
    channel: Channel,
    at: impl Fn() -> Millis + Send + Sync + 'static,
) -> Memo<String> {
    let lang = lang();
    let left_s = Memo::new(move |_| ((at() - channel.now.get()).max(1) + 999) / 1_000);
    Memo::new(move |_| match left_s.get() * 1_000 {
        left if left > 2 * DAY_MS => DAYS.count(lang, (left + DAY_MS - 1) / DAY_MS),
        left => span(lang, left),
    })
}

/// With the day, unless it is today's.
pub fn moment(at: Millis, now: Millis) -> String {
    use web_sys::js_sys::{Date, JSON};

    let date = |at: Millis| Date::new(&(at as f64).into());
    let shape = match date(at).to_date_string() == date(now).to_date_string() {
        true => r#"{"timeStyle": "short"}"#,
        false => r#"{"day": "numeric", "month": "short"}"#,
    };
    date(at).to_locale_string(lang().tag(), &JSON::parse(shape).unwrap_or_default()).into()
}

/// False until the server has said otherwise.
pub fn is_admin() -> RwSignal<bool> {
    let is_admin = RwSignal::new(false);
    Tasks::here().spawn(async move {
        is_admin
            .set(crate::api::profile().await.is_ok_and(|it| it.site_role == Some(SiteRole::Admin)));
    });
    is_admin
}

pub fn aura_pill(aura: Aura) -> AnyView {
    let lang = lang();
    view! {
        <span class="aura" class:weakens=aura.tenths.is_negative() title=aura.id.rule(lang)>
            <Icon name=aura.id.symbol() />
            <span>{aura.id.name(lang)}</span>
            <b>{percent(lang, aura.tenths)}</b>
        </span>
    }
    .erase()
}

pub fn outcome_symbol(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "check",
        Outcome::Lost => "cross",
        Outcome::Draw => "minus",
    }
}
