//! The code, the link and the QR code.

use leptos::prelude::*;
use stihia_shared::account::Link;
use stihia_shared::quiz::code::grouped_code;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::text::site;

use super::CopyLink;
use crate::browser::{Erase, telegram};
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::{api, lang};

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: usize = 3;

#[component]
pub fn InvitationCard(client: GameClient) -> impl IntoView {
    let (lang, invitation) = (lang(), client.follow(|| (), api::invite));
    let site = move || {
        let url = invitation.get()?.web_url;
        Some(t::scan_or_type(lang, url.split('/').nth(2)?))
    };
    view! {
        <section class="card invitation">
            <div class="invitation-code">
                <h2 class="eyebrow">{site::code_label(lang)}</h2>
                <p class="code">{client.peek(|state| grouped_code(&state.code))}</p>
                <p class="muted">{site}</p>
            </div>
            <div class="qr">{move || invitation.get().map(|it| qr_code(it.link, t::qr_label(lang)))}</div>
            {move || invitation.get().map(|it| sharing(client, it.link.url))}
        </section>
    }
    .erase()
}

pub fn qr_code(link: Link, label: &'static str) -> impl IntoView {
    let side = link.qr_size + 2 * QUIET_ZONE;
    view! {
        <svg viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}") role="img" aria-label=label>
            <path d=link.qr_path />
        </svg>
    }
}

fn sharing(client: GameClient, url: String) -> impl IntoView {
    let (lang, shared) = (lang(), url.clone());
    let share = move |_| {
        telegram::share(
            &shared,
            &client.peek(|state| t::share_text(lang, &state.title, &state.code)),
        )
    };
    view! {
        <div class="stack-tight sharing">
            <CopyLink url name=t::link_label(lang) />
            {telegram::can_share().then(|| view! { <button class="button" on:click=share><Icon name="send" />{t::share(lang)}</button> })}
        </div>
    }
}
