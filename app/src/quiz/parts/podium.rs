//! The podium, which rises from third place to first.

use leptos::prelude::*;
use stihia_shared::quiz::wire::TableRow;
use stihia_shared::text::numbers::POINTS;

use super::{Confetti, KitOrb, PersonName};
use crate::browser::Erase;
use crate::lang;

const STEPS: usize = 3;

#[component]
pub fn Podium(standings: Vec<TableRow>) -> impl IntoView {
    let lang = lang();
    let step = move |row: TableRow| {
        view! {
            <li data-place=row.rank>
                <div class="winner">
                    <KitOrb kit=row.person.kit() />
                    <PersonName person=row.person />
                    <small>{POINTS.count(lang, row.total_points)}</small>
                </div>
                <div class="plinth"><b>{row.rank}</b></div>
            </li>
        }
    };
    view! { <ol class="podium">{standings.into_iter().take(STEPS).map(step).collect_view()}</ol><Confetti /> }
        .erase()
}
