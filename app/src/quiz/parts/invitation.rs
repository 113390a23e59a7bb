//! The code, the link and the QR code.

use leptos::html::Input;
use leptos::prelude::*;
use stihia_shared::quiz::code::grouped_code;
use stihia_shared::quiz::text::screens as t;
use stihia_shared::quiz::wire::Invitation;
use stihia_shared::text::site;
use wasm_bindgen::JsCast;

use crate::components::Icon;
use crate::quiz::link::Room;
use crate::{api, lang};

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: usize = 3;

#[component]
pub fn InvitationCard(room: Room) -> impl IntoView {
    let (lang, invitation) = (lang(), room.follow(|| (), api::invite));
    let site = move || {
        let url = invitation.get()?.url;
        Some(t::scan_or_type(lang, url.split('/').nth(2)?))
    };
    view! {
        <section class="card invitation">
            <div class="invitation-code">
                <h2 class="eyebrow">{site::code_label(lang)}</h2>
                <p class="code">{room.peek(|state| grouped_code(&state.code))}</p>
                <p class="muted">{site}</p>
            </div>
            <div class="qr">{move || invitation.get().map(qr)}</div>
            {move || invitation.get().map(|it| view! { <Link url=it.url /> })}
        </section>
    }
    .into_any()
}

fn qr(invitation: Invitation) -> impl IntoView {
    let side = invitation.qr_size + 2 * QUIET_ZONE;
    view! {
        <svg viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}") role="img" aria-label=t::qr_label(lang())>
            <path d=invitation.qr_path />
        </svg>
    }
}

#[component]
fn Link(url: String) -> impl IntoView {
    let (lang, input, copied) = (lang(), NodeRef::<Input>::new(), RwSignal::new(false));
    // The newer clipboard API exists only over HTTPS, and a game at home runs over HTTP.
    let copy = move |_| {
        input.get_untracked().inspect(|input| input.select());
        let document = document().unchecked_into::<web_sys::HtmlDocument>();
        copied.set(document.exec_command("copy") == Ok(true));
    };
    let label = move || if copied.get() { t::copied(lang) } else { t::copy(lang) };
    view! {
        <div class="row link">
            <input node_ref=input readonly value=url aria-label=t::link_label(lang) />
            <button class="button" aria-label=label on:click=copy>
                {move || view! { <Icon name=if copied.get() { "check" } else { "copy" } /> }}
                <span>{label}</span>
            </button>
        </div>
    }
}
