//! The host's choice of teams.

use leptos::prelude::*;
use stihia_shared::quiz::teams::TeamSource;
use stihia_shared::quiz::text::teams as t;

use crate::browser::{Erase, Tasks};
use crate::components::{Submission, switch};
use crate::quiz::client::GameClient;
use crate::{api, lang};

/// A switch for each source of teams that the host has.
pub fn team_switches(client: GameClient) -> AnyView {
    let (lang, sources, chosen) = (lang(), RwSignal::new(Vec::new()), RwSignal::new(None));
    let (game, has_teams) = client.peek(|state| (state.game.clone(), state.has_teams));
    let (tasks, submission) = (Tasks::here(), Submission::here());
    let game = StoredValue::new(game);
    tasks.spawn(async move {
        if has_teams {
            chosen.set(api::teams(game.get_value()).await.ok().map(|table| table.event));
        }
        sources.set(api::team_sources().await.unwrap_or_default().sources);
    });
    let line = move |TeamSource { event, name }| {
        let flip = move || {
            let wanted = Some(event).filter(|&it| chosen.get_untracked() != Some(it));
            let set = api::set_event(game.get_value(), wanted.map(String::from));
            submission.run(async move { set.await.map(|_| chosen.set(wanted)) });
        };
        switch(
            [t::bring(lang, name), t::bring_hint(lang).into()],
            move || chosen.get() == Some(event),
            flip,
        )
    };
    view! {
        {move || sources.get().into_iter().map(line).collect_view()}
        {submission.error_if_any()}
    }
    .erase()
}
