//! What a host can do about one person: their name, their points, their table and their seat.

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use stihia_shared::account::{MAX_NAME_CHARS, UserId};
use stihia_shared::quiz::teams::TeamId;
use stihia_shared::quiz::text::{corrections, hosting as t, screens, teams};
use stihia_shared::quiz::wire::{Person, RosterGroup, TeamRow};
use stihia_shared::quiz::{MAX_ADJUSTMENT, MAX_REASON_CHARS, Points};

use crate::api::following;
use crate::browser::Erase;
use crate::components::{Confirmation, Icon, Submission};
use crate::quiz::client::GameClient;
use crate::{api, lang};

pub fn person_tools(
    client: GameClient,
    person: Person,
    close: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let (lang, user, confirmation) = (lang(), person.id, Confirmation::here());
    let name = StoredValue::new(person.name.clone());
    let found = client.follow(
        || (),
        move |game| {
            following::once(Box::pin(api::roster(
                game,
                Some(RosterGroup::Players),
                None,
                None,
                Some(name.get_value()),
            )))
        },
    );
    let entry = Memo::new(move |_| found.get()?.items.into_iter().find(|it| it.person.id == user));
    let given_name =
        move || entry.get()?.given_name.map(|name| allow_name(client, user, name, close));
    let (has_begun, has_teams) =
        client.peek(|state| (!state.phase.is_gathering(), state.settings.teams));
    let warning = t::kick_warning(lang, person.label());
    let kick = move |_| {
        confirmation.ask(warning.clone(), screens::kick(lang), move || {
            client.act(move |game| api::kick(game, user));
            close();
        });
    };
    view! {
        {name_form(client, user, person.name, false, close)}
        {given_name}
        {has_teams.then(|| table_choice(client, user, Signal::derive(move || entry.get()?.team), close))}
        {move || (has_begun && entry.read().is_some()).then(|| adjustment(client, user, close))}
        <button class="button" on:click=kick><Icon name="exit" />{screens::kick(lang)}</button>
        {confirmation.view()}
    }
    .erase()
}

pub fn allow_name(
    client: GameClient,
    user: UserId,
    name: String,
    done: impl Fn() + 'static,
) -> AnyView {
    let (lang, shown) = (lang(), t::given_name(lang(), &name));
    let allow = move |_| {
        let name = name.clone();
        client.act(move |game| api::rename_member(game, user, name.clone()));
        done();
    };
    view! { <div class="row given-name"><small>{shown}</small><button class="button" on:click=allow>{t::allow_name(lang)}</button></div> }.erase()
}

pub fn name_form(
    client: GameClient,
    user: UserId,
    name: String,
    takes_focus: bool,
    done: impl Fn() + 'static,
) -> AnyView {
    let (lang, input) = (lang(), NodeRef::<Input>::new());
    if takes_focus {
        input.on_load(|input| drop(input.focus().map(|()| input.select())));
    }
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(name) =
            input.get_untracked().map(|it| it.value()).filter(|it| !it.trim().is_empty())
        {
            client.act(move |game| api::rename_member(game, user, name.clone()));
        }
        done();
    };
    view! {
        <form class="row who" on:submit=submit>
            <input node_ref=input value=name maxlength=MAX_NAME_CHARS aria-label=t::new_name(lang) />
            <button class="button" class:primary=takes_focus>{if takes_focus { t::save(lang) } else { t::rename_action(lang) }}</button>
        </form>
    }
    .erase()
}

fn table_choice(
    client: GameClient,
    user: UserId,
    own: Signal<Option<TeamId>>,
    done: impl Fn() + Copy + Send + 'static,
) -> AnyView {
    let list = client.follow(|| (), |game| following::once(Box::pin(api::team_list(game))));
    let table = move |TeamRow { team, name, .. }| {
        let press = move |_| {
            client.act(move |game| api::move_to_team(game, user, team));
            done();
        };
        view! { <button class="button" aria-pressed=move || (own.get() == Some(team)).to_string() on:click=press><bdi>{name}</bdi></button> }
    };
    let tables = move || {
        let list = list.get().filter(|it| !it.of_event && !it.teams.is_empty())?;
        Some(
            view! { <details class="tool"><summary><Icon name="people" />{teams::move_to(lang())}</summary><div class="table-choice">{list.teams.into_iter().map(table).collect_view()}</div></details> },
        )
    };
    tables.erase()
}

fn adjustment(client: GameClient, user: UserId, done: impl Fn() + Copy + 'static) -> AnyView {
    let (lang, submission, sign) = (lang(), Submission::here(), RwSignal::new(1));
    let (points, reason) = (NodeRef::<Input>::new(), NodeRef::<Input>::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let points = points.get_untracked().map_or(0, |it| it.value_as_number() as Points);
        let adjusted = api::adjust(
            client.id(),
            user,
            sign.get_untracked() * points,
            reason.get_untracked().map(|it| it.value()).unwrap_or_default(),
        );
        submission.run(async move { adjusted.await.map(|_| done()) });
    };
    let tab = move |(value, label): (Points, &'static str)| {
        view! { <button type="button" aria-pressed=move || (sign.get() == value).to_string() on:click=move |_| sign.set(value)>{label}</button> }
    };
    view! {
        <details class="tool">
            <summary><Icon name="star" />{corrections::adjust(lang)}</summary>
            <form class="form" on:submit=submit>
                <div class="tabs">{[(1, corrections::add(lang)), (-1, corrections::take(lang))].map(tab)}</div>
                <label for="points">{corrections::points(lang)}</label>
                <input id="points" node_ref=points type="number" inputmode="numeric" min="1" max=MAX_ADJUSTMENT required />
                <label for="reason">{corrections::reason(lang)}</label>
                <input id="reason" node_ref=reason maxlength=MAX_REASON_CHARS required />
                <p class="error" role="alert">{submission.error}</p>
                <button class="button primary" disabled=submission.busy>{t::save(lang)}</button>
            </form>
        </details>
    }
    .erase()
}
