//! A rule, as it applies to this reader on this question.

use leptos::prelude::*;
use stihia_shared::quiz::{Bonus, Kit};

use crate::browser::Erase;
use crate::components::RuleSheet;
use crate::quiz::client::GameClient;

pub fn rule_sheet(client: GameClient) -> impl IntoView {
    let own = client.watch(|state| state.me.as_ref().map_or(Kit::Plain, |me| me.person.kit()));
    let boosted = client.watch(|state| {
        state.question.as_ref().is_some_and(|it| it.bonuses.contains(&Bonus::AllElementsBoost))
    });
    let rules = client.watch_rules();
    move || view! { <RuleSheet rules=rules.get() own=own.into() boosted=boosted.into() /> }.erase()
}
