//! A club's page.

use leptos::prelude::*;
use stihia_shared::club::text::pages as t;
use stihia_shared::club::wire::{Club, Invitation};
use stihia_shared::quiz::text::screens;
use stihia_shared::text::numbers::MEMBERS;

use super::history::{champions, past_nights};
use super::nights::nights;
use super::table::table;
use crate::browser::{Erase, telegram};
use crate::club::api;
use crate::club::parts::{Shown, logo};
use crate::components::{Confirmation, Icon, SitePage, Submission, sheet};
use crate::quiz::parts::CopyLink;
use crate::workshop::frame::{error_line, fetched};
use crate::{daily, lang, solo};

/// With `is_booking`, it opens on the choice of the next night's quiz.
pub fn page(club: Club, is_booking: bool) -> AnyView {
    let (lang, id, is_host, has_chat) = (lang(), club.club.clone(), club.is_host, club.has_chat);
    let hosts = Vec::from_iter(club.hosts.iter().map(|it| it.name.as_str())).join(", ");
    let about = [
        Some(MEMBERS.count(lang, club.member_count)),
        (!hosts.is_empty()).then(|| {
            if club.hosts.len() == 1 { t::host(lang, hosts) } else { t::hosts(lang, hosts) }
        }),
    ];
    let (name, picture, is_inviting) = (club.name.clone(), club.logo.clone(), RwSignal::new(false));
    let (shown, season) = (Shown::new(club), RwSignal::new(None));
    let tools = is_host.then(|| {
        view! {
            <div class="toolbar">
                <button class="button" aria-haspopup="dialog" on:click=move |_| is_inviting.set(true)><Icon name="send" />{t::invite(lang)}</button>
                <a class="button" href=format!("/my/club-settings/{id}")><Icon name="sliders" />{t::short_settings(lang)}</a>
            </div>
        }
    });
    let invite = move || sheet(t::invite(lang), move || is_inviting.set(false), invitation(shown));
    view! {
        <SitePage class="workshop club">
            <header class="page-title club-head">
                {logo(picture)}
                <div class="stack-tight"><h1><bdi>{name}</bdi></h1><small>{Vec::from_iter(about.into_iter().flatten()).join(" · ")}</small></div>
                {tools}
            </header>
            <div class="club-columns">
                <div class="stack">
                    {nights(shown, is_booking)}
                    {solo::club_section(shown.id(), is_host, shown.changed)}
                    {has_chat.then(|| daily::club_section(shown.id(), is_host))}
                    {past_nights(shown)}
                </div>
                <div class="stack">{table(shown, season)}{champions(shown, season)}</div>
            </div>
            {leaving(shown)}
            {move || is_inviting.get().then(|| untrack(invite))}
        </SitePage>
    }
    .erase()
}

fn invitation(shown: Shown) -> AnyView {
    let (lang, submission, confirmation) = (lang(), Submission::here(), Confirmation::here());
    let link = fetched(submission, move || api::invite_to_club(shown.id(), None));
    let renew = move || {
        submission.run(async move {
            api::invite_to_club(shown.id(), Some(true)).await.map(|it| link.set(Some(it)))
        })
    };
    let ways = move |Invitation { url, .. }| {
        let (sent, name) = (url.clone(), shown.club.read_untracked().name.clone());
        view! {
            <CopyLink url name=t::invite(lang) />
            <button class="button" hidden=!telegram::can_share() on:click=move |_| telegram::share(&sent, &name)><Icon name="send" />{screens::share(lang)}</button>
        }
    };
    view! {
        <p class="muted">{t::invite_hint(lang)}</p>
        {move || link.get().map(ways)}
        {error_line(submission)}
        <button class="button quiet" on:click=move |_| confirmation.ask(t::new_link_question(lang).into(), t::new_link(lang), renew)>{t::new_link(lang)}</button>
        {confirmation.view()}
    }
    .erase()
}

fn leaving(shown: Shown) -> AnyView {
    let (lang, submission, confirmation) = (lang(), Submission::here(), Confirmation::here());
    let leave = move || {
        submission.go(true, async move { api::leave_club(shown.id()).await.map(|_| "/".into()) })
    };
    view! {
        <button class="button quiet leave" on:click=move |_| confirmation.ask(t::leave_question(lang).into(), t::leave(lang), leave)>{t::leave(lang)}</button>
        {error_line(submission)}
        {confirmation.view()}
    }
    .erase()
}
