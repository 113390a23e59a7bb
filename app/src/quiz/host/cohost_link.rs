//! The host's way to invite a co-host, and to end that.

use leptos::prelude::*;
use stihia_shared::quiz::text::hosting as t;
use stihia_shared::quiz::wire::{CohostLink, RosterGroup};

use crate::components::Submission;
use crate::quiz::client::GameClient;
use crate::quiz::parts::{CopyLink, qr_code};
use crate::{api, lang};

pub fn cohost_link(client: GameClient) -> impl IntoView {
    let (lang, submission, revoked) = (lang(), Submission::here(), Trigger::new());
    let link = client.follow(move || revoked.track(), api::cohost_link);
    let cohosts = client.follow(
        move || client.track(),
        |game| api::roster(game, Some(RosterGroup::Cohosts), None, None, None),
    );
    let names = move || {
        let names = Vec::from_iter(cohosts.get()?.items.iter().map(|it| it.person.label()));
        (!names.is_empty()).then(
            || view! { <p class="caution" role="status">{t::cohosts(lang, names.join(", "))}</p> },
        )
    };
    let revoke = move |_| {
        submission
            .run(async move { api::revoke_cohosts(client.id()).await.map(|_| revoked.notify()) })
    };
    let show = move |CohostLink { link, .. }| {
        view! { <div class="qr cohost-qr">{qr_code(link.clone(), t::cohost_link(lang))}</div><CopyLink url=link.url name=t::cohost_link(lang) /> }
    };
    view! {
        <p class="muted">{t::cohost_hint(lang)}</p>
        {move || link.get().map(show)}
        {names}
        {submission.error_if_any()}
        <button class="button quiet" disabled=submission.busy on:click=revoke>{t::revoke(lang)}</button>
    }
}
