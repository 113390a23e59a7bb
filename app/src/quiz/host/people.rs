//! The host's list of everyone: to rename or remove someone, let them back, or let them play.

use leptos::prelude::*;
use stihia_shared::account::MAX_NAME_CHARS;
use stihia_shared::quiz::text::{hosting, screens as t};
use stihia_shared::quiz::wire::{Phase, RosterEntry, RosterGroup, State};

use super::person::{allow_name, name_form};
use crate::browser::Erase;
use crate::components::{Confirmation, Icon, sheet};
use crate::quiz::client::GameClient;
use crate::quiz::parts::{KitOrb, Pager, PersonName};
use crate::{api, lang};

const PAGE_SIZE: usize = 20;

pub fn people(client: GameClient) -> impl IntoView {
    people_from(client, RosterGroup::Players)
}

/// Tells the host that there is someone to let in.
#[component]
pub fn Latecomers(client: GameClient, waiting: Signal<usize>) -> impl IntoView {
    let (lang, open) = (lang(), RwSignal::new(false));
    let count =
        client.watch(move |state| if has_questions_left(state) { waiting.get() } else { 0 });
    view! {
        <div class="chips latecomers" hidden=move || count.get() == 0>
            <button class="button quiet" on:click=move |_| open.set(true)><Icon name="people" />{move || hosting::latecomers(lang, count.get())}</button>
            <button class="button" on:click=move |_| client.act(api::admit_all)>{hosting::admit_all(lang)}</button>
        </div>
        {move || open.get().then(|| sheet(t::people(lang), move || open.set(false), people_from(client, RosterGroup::Observers)))}
    }
    .erase()
}

fn has_questions_left(state: &State) -> bool {
    state
        .question
        .as_ref()
        .map_or(state.phase == Phase::Start, |it| it.index + 1 < state.question_count)
}

fn people_from(client: GameClient, first: RosterGroup) -> AnyView {
    let (lang, group, confirmation) = (lang(), RwSignal::new(first), Confirmation::here());
    let (search, questions_left) = (RwSignal::new(String::new()), client.watch(has_questions_left));
    let too_late = client.watch(move |state| {
        state.phase == Phase::Game
            && !has_questions_left(state)
            && group.get() != RosterGroup::Players
    });
    let tab = move |(shown, label): (RosterGroup, &'static str)| {
        let pressed = move || (group.get() == shown).to_string();
        view! { <button aria-pressed=pressed on:click=move |_| group.set(shown)>{label}</button> }
    };
    let tabs = [
        (RosterGroup::Players, t::players(lang)),
        (RosterGroup::Observers, t::observers(lang)),
        (RosterGroup::Kicked, t::kicked(lang)),
    ];
    let lists = move || {
        let missed = (group.get() == RosterGroup::Observers).then_some(RosterGroup::Missed);
        missed
            .into_iter()
            .chain([group.get()])
            .map(|group| view! { <Group client group search confirmation /> }.erase())
            .collect_view()
    };
    view! {
        <div class="tabs">{tabs.map(tab)}</div>
        <input type="search" maxlength=MAX_NAME_CHARS aria-label=hosting::search(lang) placeholder=hosting::search(lang) on:input=move |event| search.set(event_target_value(&event)) />
        {lists}
        <button class="button" hidden=move || group.get() != RosterGroup::Observers || !questions_left.get() on:click=move |_| client.act(api::admit_all)>{hosting::admit_all(lang)}</button>
        <small hidden=move || !too_late.get()>{hosting::too_late(lang)}</small>
        {confirmation.view()}
    }
    .erase()
}

#[component]
fn Group(
    client: GameClient,
    group: RosterGroup,
    search: RwSignal<String>,
    confirmation: Confirmation,
) -> impl IntoView {
    let (lang, pager) = (lang(), Pager::new(PAGE_SIZE));
    let watch = move || {
        client.track();
        pager.offset.track();
        search.track();
    };
    Effect::watch(move || search.track(), move |(), _, _| pager.offset.set(0), false);
    let page = client.follow(watch, move |game| {
        let (offset, limit) = pager.window();
        api::roster(game, Some(group), offset, limit, Some(search.get_untracked()))
    });
    let total = move || page.read().as_ref().map(|page| page.total);
    let entries = move || page.get().unwrap_or_default().items;
    let missed = group == RosterGroup::Missed;
    view! {
        {move || (missed && total() > Some(0)).then(|| view! { <h3 class="eyebrow">{hosting::missed(lang)}</h3> })}
        <ul class="table people" class:missed=missed hidden=move || total() == Some(0)>
            <For each=entries key=|it| (it.person.id, it.person.label(), it.confirmed) children=move |entry| row(client, group, confirmation, entry) />
        </ul>
        {move || (!missed && total() == Some(0)).then(|| view! { <p class="muted">{if group == RosterGroup::Observers && search.read().is_empty() { hosting::no_observers(lang) } else { t::nobody(lang) }}</p> })}
        {pager.controls(move || total().unwrap_or(0))}
    }
}

fn row(
    client: GameClient,
    group: RosterGroup,
    confirmation: Confirmation,
    RosterEntry { person, confirmed, given_name, .. }: RosterEntry,
) -> impl IntoView {
    let (lang, user, renaming) = (lang(), person.id, RwSignal::new(false));
    let (questions_left, begun) =
        (client.watch(has_questions_left), client.peek(|state| !state.phase.is_gathering()));
    let admitted = group == RosterGroup::Observers && confirmed;
    let can_admit = move || questions_left.get() && group != RosterGroup::Players && !admitted;
    let present = matches!(group, RosterGroup::Players | RosterGroup::Observers);
    let label = StoredValue::new(person.label());
    let kick = move || client.act(move |game| api::kick(game, user));
    let press = move |_| match present {
        true => {
            confirmation.ask(hosting::kick_warning(lang, label.get_value()), t::kick(lang), kick)
        }
        false => client.act(move |game| api::readmit(game, user, Some(true))),
    };
    let content = move || {
        if renaming.get() {
            return name_form(client, user, person.name.clone(), true, move || renaming.set(false));
        }
        view! {
            <KitOrb kit=person.kit() />
            <span class="who stacked">
                <PersonName person=person.clone() />
                {admitted.then(|| view! { <small>{hosting::admitted(lang)}</small> })}
            </span>
            <span class="row">
                <button class="icon-button" hidden=!present aria-label=hosting::rename(lang, person.label()) on:click=move |_| renaming.set(true)>
                    <Icon name="pencil" />
                </button>
                <button class="button" hidden=move || !can_admit() on:click=move |_| client.act(move |game| api::admit(game, user))>
                    {hosting::admit(lang)}
                </button>
                <button class="button" hidden=group == RosterGroup::Missed on:click=press>
                    {if present { t::kick(lang) } else if begun { hosting::let_watch(lang) } else { t::readmit(lang) }}
                </button>
            </span>
            {given_name.clone().map(|name| allow_name(client, user, name, || ()))}
        }
        .erase()
    };
    view! { <li>{content}</li> }
}
