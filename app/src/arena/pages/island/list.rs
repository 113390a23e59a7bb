//! Who is in the place, and the options of that list.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use stihia_shared::arena::ListOptions;
use stihia_shared::arena::text::island as t;
use stihia_shared::arena::wire::{Approach, ListRow};

use super::approach::person_sheet;
use crate::arena::api;
use crate::arena::pages::fight_path;
use crate::arena::pages::link::Link;
use crate::arena::pages::parts::{faction_orb, person_name};
use crate::browser::Erase;
use crate::components::{Icon, sheet, switch};
use crate::lang;

pub fn list(link: Link) -> AnyView {
    let (lang, people) = (lang(), link.watch(|island| island.people.clone()));
    let (chosen, tuning) = (RwSignal::new(None), RwSignal::new(false));
    let more = move || {
        let (listed, total) = people.with(|page| (page.items.len(), page.total));
        (listed < total).then(|| {
            view! { <button class="button" on:click=move |_| link.listed.set(Some(total))>{t::show_more(lang, total - listed)}</button> }
        })
    };
    // A row is built anew only when something that it shows has changed.
    let key = |it: &ListRow| {
        (
            it.person.id,
            it.person.name.clone(),
            it.person.faction,
            it.person.level,
            it.person.team.clone(),
            it.dead,
            it.fight,
            it.swords,
            it.approach,
        )
    };
    view! {
        <section class="card who-is-here">
            <header>
                <h2>{t::who_is_here(lang)}</h2>
                <button class="icon-button" aria-label=t::list_options(lang) on:click=move |_| tuning.set(true)><Icon name="sliders" /></button>
            </header>
            <p class="muted" hidden=move || people.read().total != 0>{t::nobody(lang)}</p>
            <ul class="entries"><For each=move || people.get().items key=key children=move |it| row(it, chosen) /></ul>
            {more}
        </section>
        {move || chosen.get().map(|row| untrack(|| person_sheet(link, row, move || chosen.set(None))))}
        {move || tuning.get().then(|| sheet(t::list_options(lang), move || tuning.set(false), options(link)))}
    }
    .erase()
}

fn row(row: ListRow, chosen: RwSignal<Option<ListRow>>) -> AnyView {
    let (lang, stored) = (lang(), StoredValue::new(row.clone()));
    let choose = move |event: MouseEvent| {
        event.prevent_default();
        chosen.set(Some(stored.get_value()));
    };
    let call = row.approach.map(|approach| match approach {
        Approach::Attack => t::attack(lang),
        Approach::Portal => t::portal(lang),
        Approach::Intervene => t::intervene(lang),
    });
    let state =
        if row.dead { Some(t::is_dead(lang)) } else { row.fight.map(|_| t::is_fighting(lang)) };
    let note = match call {
        Some(call) => Some(view! { <span class="call">{call}</span> }.erase()),
        None => state.map(|state| view! { <small>{state}</small> }.erase()),
    };
    let swords = row.fight.filter(|_| row.swords).map(|fight| {
        view! { <a class="icon-button" href=fight_path(fight) aria-label=t::fight_of(lang, &row.person.name)><Icon name="swords" /></a> }
    });
    view! {
        <li class:greyed=state.is_some()>
            <button class="entry" aria-haspopup="dialog" on:click=choose on:contextmenu=choose>
                {faction_orb(row.person.faction)}
                {person_name(&row.person)}
                {note}
            </button>
            {swords}
        </li>
    }
    .erase()
}

fn options(link: Link) -> AnyView {
    let lang = lang();
    // Quick taps build on each other, and not on a state that is still on its way.
    let wanted = RwSignal::new(link.peek(|island| island.me.list));
    let option = |name: &str, hint: &str, field: fn(&mut ListOptions) -> &mut bool| {
        let flip = move || {
            if !link.busy.get_untracked() {
                wanted.update(|options| *field(options) ^= true);
                link.act(api::arena_list(wanted.get_untracked()));
            }
        };
        switch([name.into(), hint.into()], move || *field(&mut wanted.get()), flip)
    };
    view! {
        <div class="switches">
            {option(t::pvp_first(lang), t::pvp_first_hint(lang), |it| &mut it.pvp_first)}
            {option(t::hide_allies(lang), t::hide_allies_hint(lang), |it| &mut it.hide_allies)}
            {option(t::mark_fighting(lang), t::mark_fighting_hint(lang), |it| &mut it.mark_fighting)}
        </div>
    }
    .erase()
}
