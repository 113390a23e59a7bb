//! The host's switches for a game.

use leptos::prelude::*;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::{Phase, Setting};

use super::team_choice::team_switches;
use crate::components::{Icon, sheet, switch};
use crate::quiz::client::GameClient;
use crate::{api, lang, site_setting};

/// Tells how many are on, since the switches are out of sight.
pub fn settings_button(client: GameClient) -> impl IntoView {
    let (lang, open) = (lang(), RwSignal::new(false));
    let count = client.watch(|state| {
        let is_chosen = |setting: &&Setting| {
            **setting != Setting::Teams && (**setting != Setting::Sealed || !state.is_plain())
        };
        Setting::ALL
            .iter()
            .filter(is_chosen)
            .filter(|it| it.is_on(state.expected_settings()))
            .count()
    });
    let label = move || match count.get() {
        0 => t::settings(lang).into(),
        count => format!("{}: {count}", t::settings(lang)),
    };
    view! {
        <button class="button settings-button" aria-label=label on:click=move |_| open.set(true)>
            <Icon name="sliders" />
            <span>{t::settings(lang)}</span>" "
            <b class="pill" hidden=move || count.get() == 0>{count}</b>
        </button>
        {move || open.get().then(|| sheet(t::settings(lang), move || open.set(false), settings(client)))}
    }
}

pub fn settings(client: GameClient) -> impl IntoView {
    let (lang, in_lobby) = (lang(), client.peek(|state| state.phase == Phase::Waiting));
    let offered = |setting: &Setting| match setting {
        // It stands in the lobby itself, beside the format.
        Setting::Teams => false,
        Setting::TelegramOnly => in_lobby && site_setting("telegram").is_some(),
        Setting::Sealed => in_lobby && !client.peek(|state| state.is_plain()),
        _ => in_lobby || setting.changes_in_play(),
    };
    let line = move |setting: Setting| {
        let on = client.watch(move |state| setting.is_on(state.expected_settings()));
        let flip = move || {
            let on = !on.get_untracked();
            client.act(move |game| api::set(game, setting, on));
        };
        switch([setting.name(lang), setting.hint(lang)].map(String::from), move || on.get(), flip)
    };
    view! { <div class="switches">{Setting::ALL.into_iter().filter(offered).map(line).collect_view()}{(in_lobby && !client.peek(|state| state.cohost)).then(|| team_switches(client))}</div> }
}
