//! The host's way to the projector's page.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use stihia_shared::quiz::text::show as t;
use stihia_shared::quiz::wire::Invitation;

use crate::browser::telegram;
use crate::components::Icon;
use crate::quiz::client::GameClient;
use crate::quiz::parts::CopyLink;
use crate::{api, lang};

pub fn projector_link(client: GameClient) -> impl IntoView {
    let (lang, invitation) = (lang(), client.follow(|| (), api::invite));
    let links = move |invitation: Invitation| {
        let site = invitation.web_url.split("/j/").next()?;
        let url = format!("{site}{}?lang={}", invitation.screen_path?, lang.tag());
        let outside = url.clone();
        let open = move |event: MouseEvent| {
            if telegram::is_active() {
                event.prevent_default();
                telegram::open_outside(&outside);
            }
        };
        Some(view! {
            <CopyLink url=url.clone() name=t::projector_link(lang) />
            <a class="button primary" href=url target="_blank" rel="noopener" on:click=open>
                <Icon name="screen" />
                {t::open_projector(lang)}
            </a>
        })
    };
    view! { <p class="muted">{t::projector_hint(lang)}</p>{move || invitation.get().and_then(links)} }
}
