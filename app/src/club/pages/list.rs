//! The ways into a club: the list of one's own, founding one, and an invitation.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use stihia_shared::club::text::pages as t;
use stihia_shared::club::wire::{Club, Clubs, Doorway, club_path};
use stihia_shared::refusal::ApiError;
use stihia_shared::text::site;
use web_sys::js_sys::{Array, Intl, Object, Reflect};

use crate::api::Failure;
use crate::browser::{Erase, address};
use crate::club::api;
use crate::club::parts::{logo, my_place};
use crate::components::{Icon, Loading, NameForm, SitePage, Submission};
use crate::workshop::frame::{back_link, error_line, field, load};
use crate::{lang, session};

pub fn page() -> AnyView {
    load(
        || api::my_clubs(None),
        |Clubs { clubs }| {
            let lang = lang();
            let row = |club: Club| {
                view! {
                    <a class="card club-head" href=club_path(&club.club)>
                        {logo(club.logo.clone())}
                        <span class="stack-tight"><h2><bdi>{club.name.clone()}</bdi></h2><small>{my_place(&club)}</small></span>
                        <span class="call"><Icon name="arrow" /></span>
                    </a>
                }
            };
            view! {
            <SitePage class="workshop slim">
                <header class="page-title">{back_link("/", site::home(lang))}<div class="stack-tight"><h1>{t::clubs(lang)}</h1></div></header>
                {clubs.into_iter().map(row).collect_view()}
                <section class="card"><h2>{t::found(lang)}</h2><p class="muted">{t::about_clubs(lang)}</p>{founding()}</section>
            </SitePage>
        }
        .erase()
        },
    )
}

fn device_zone() -> Option<String> {
    let options = Intl::DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    Reflect::get(&options, &"timeZone".into()).ok()?.as_string()
}

fn founding() -> AnyView {
    let (lang, submission, needs_name) =
        (lang(), Submission::here(), session::typed_name().is_empty() && !session::is_telegram());
    let (name, own_name, zone) = (
        RwSignal::new(String::new()),
        RwSignal::new(String::new()),
        RwSignal::new(device_zone().unwrap_or_default()),
    );
    let found = move |event: SubmitEvent| {
        event.prevent_default();
        submission.go(false, async move {
            if needs_name && let Err(failure) = session::sign_in(own_name.get_untracked()).await {
                return Err(Failure(ApiError { field: Some("own_name".into()), ..failure.0 }));
            }
            let zone = Some(zone.get_untracked()).filter(|it| !it.is_empty());
            Ok(club_path(&api::create_club(name.get_untracked(), zone).await?.club))
        });
    };
    let own = needs_name.then(|| field(site::name_label(lang), "own_name", own_name, submission));
    view! {
        <form class="form" on:submit=found>
            {field(t::club_name(lang), "name", name, submission)}
            {field(t::time_zone(lang), "time_zone", zone, submission)}
            {own}
            {error_line(submission)}
            <button class="button primary" disabled=submission.busy>{t::found(lang)}</button>
        </form>
    }
    .erase()
}

/// It waits for a press, so that opening a link puts nobody's name in a club.
pub fn doorway(key: String) -> AnyView {
    let fetch = move || {
        let key = key.clone();
        async move { Ok((api::peek_club(key.clone()).await?, key)) }
    };
    load(fetch, |(Doorway { name, logo: picture, club }, key): (Doorway, String)| {
        if let Some(club) = club {
            address::navigate(&club_path(&club), true);
            return view! { <SitePage class="narrow"><Loading /></SitePage> }.erase();
        }
        let (lang, submission) = (lang(), Submission::here());
        let join = move |name: String| {
            let key = key.clone();
            submission.go(true, async move {
                session::sign_in(name).await?;
                Ok(club_path(&api::join_club(key).await?.club))
            });
        };
        let form = match session::is_telegram() {
            true => view! { {error_line(submission)}<button class="button primary" on:click=move |_| join(String::new())>{t::join(lang)}</button> }.erase(),
            false => view! { <NameForm name=session::typed_name() action=t::join(lang) primary=true submission on_name=join /> }.erase(),
        };
        view! {
            <SitePage class="narrow workshop">
                <section class="card notice doorway">{logo(picture)}<p class="eyebrow">{t::invited(lang)}</p><h1><bdi>{name}</bdi></h1>{form}</section>
            </SitePage>
        }
        .erase()
    })
}
