//! A player's stake. Each choice is sent as it is made, since the host may go on at any moment.

use leptos::prelude::*;
use stihia_shared::quiz::text::programme as t;
use stihia_shared::quiz::{Points, highest_stake};
use stihia_shared::text::numbers::number;

use crate::browser::Erase;
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::{api, lang};

pub fn stake_pad(client: GameClient, index: usize, worth: Points) -> AnyView {
    let (lang, staked) = (lang(), client.watch(|state| state.me.as_ref()?.stake));
    let most =
        Memo::new(move |_| highest_stake(client.rank.get().map_or(0, |it| it.total_points), worth));
    // What the controls show, which is ahead of what the server has.
    let chosen = RwSignal::new(staked.get_untracked());
    Effect::new(move || {
        if chosen.get_untracked().is_none() {
            chosen.set(staked.get());
        }
    });
    // A correction can take away points that were staked.
    Effect::watch(
        move || most.get(),
        move |&most, _, _| chosen.update(|it| *it = it.map(|it| it.min(most))),
        false,
    );
    let stake = move |points: Points| {
        let points = points.clamp(0, most.get_untracked());
        chosen.set(Some(points));
        client.act(move |game| api::wager(game, index, points));
    };
    let typed = |event: &web_sys::Event| {
        let digits =
            String::from_iter(event_target_value(event).chars().filter(char::is_ascii_digit));
        digits.parse::<Points>().ok()
    };
    let shortcut = move |(label, halves): (&'static str, Points)| {
        let points = move || most.get() * halves / 2;
        let is_chosen = move || (chosen.get() == Some(points())).to_string();
        view! { <button aria-pressed=is_chosen on:click=move |_| stake(points())>{label}</button> }
    };
    let status = move || match staked.get() {
        Some(points) => {
            view! { <Icon name="check" />{t::staked(lang, number(lang, points))} }.erase()
        }
        None => t::not_staked(lang).erase(),
    };
    let label = move || t::stake_label(lang, number(lang, most.get()));
    view! {
        <section class="card stake" data-kit="avatar">
            <label for="stake">{label}</label>
            <input id="stake" inputmode="numeric" autocomplete="off" maxlength="13" placeholder="0" prop:value=move || chosen.get().map(|it| it.to_string()).unwrap_or_default() on:input=move |event| typed(&event).into_iter().for_each(stake) />
            <input type="range" aria-label=label min="0" max=most prop:value=move || most.with(|_| chosen.get().unwrap_or(0).to_string()) on:input=move |event| chosen.set(typed(&event)) on:change=move |event| typed(&event).into_iter().for_each(stake) />
            <div class="tabs">{[(t::stake_nothing(lang), 0), (t::stake_half(lang), 1), (t::stake_all(lang), 2)].map(shortcut)}</div>
            <p role="status" class:is-in=move || staked.get().is_some()>{status}</p>
        </section>
    }
    .erase()
}
