//! `/staff`: everyone's own id, and for an admin the managers.

use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;
use stihia_shared::account::{Account, Profile, SiteRole, UserId};
use stihia_shared::text::staff as t;

use crate::components::{Icon, Loading, SitePage, Submission, use_hydrated};
use crate::{api, lang, session};

pub fn staff() -> AnyView {
    let (lang, hydrated, loading, profile) =
        (lang(), use_hydrated(), Submission::here(), RwSignal::new(None));
    Effect::new(move || {
        loading.run(async move {
            if session::restore().await?.is_some() {
                profile.set(Some(api::profile().await?));
            }
            Ok(())
        });
    });
    let content = move || match (profile.get(), loading.error.get()) {
        (Some(profile), _) => view! { <Own profile /> }.into_any(),
        (_, Some(error)) => view! { <p class="card error" role="alert">{error}</p> }.into_any(),
        _ if loading.busy.get() || !hydrated.get() => view! { <Loading /> }.into_any(),
        _ => view! { <p class="card">{t::signed_out(lang)}</p> }.into_any(),
    };
    view! {
        <SitePage class="narrow staff">
            <h1>{t::title(lang)}</h1>
            <p class="muted">{t::about(lang)}</p>
            {content}
        </SitePage>
    }
    .into_any()
}

#[component]
fn Own(profile: Profile) -> impl IntoView {
    let lang = lang();
    let standing = match profile.site_role {
        Some(SiteRole::Admin) => t::admin(lang),
        Some(SiteRole::Manager) => t::manager(lang),
        None => t::ask_admin(lang),
    };
    view! {
        <section class="card">
            <h2 class="eyebrow">{t::your_id(lang)}</h2>
            <p class="own-id">{profile.user.telegram_id.unwrap_or(profile.user.id.0)}</p>
            <p class="muted">{standing}</p>
        </section>
        {(profile.site_role == Some(SiteRole::Admin)).then(|| view! { <Managers /> })}
    }
}

#[component]
fn Managers() -> impl IntoView {
    let (lang, submission, input) = (lang(), Submission::here(), NodeRef::<Input>::new());
    let managers = RwSignal::new(None);
    submission.run(async move { api::managers().await.map(|it| managers.set(Some(it.managers))) });
    let appoint = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(input) = input.get_untracked() else { return };
        let Ok(id) = input.value().split_whitespace().collect::<String>().parse() else {
            return submission.error.set(Some(t::id_is_digits(lang).into()));
        };
        submission.run(async move {
            managers.set(Some(api::appoint(UserId(id)).await?.managers));
            input.set_value("");
            Ok(())
        });
    };
    let row = move |Account { id, name, telegram_id }| {
        let dismiss = move |_| {
            submission.run(async move {
                api::dismiss(id).await.map(|it| managers.set(Some(it.managers)))
            });
        };
        view! {
            <li>
                <span class="orb"><Icon name="eye" /></span>
                <span class="who stacked"><span class="person"><bdi>{name}</bdi></span><small>{telegram_id.map_or_else(|| id.to_string(), |it| format!("Telegram ID {it}"))}</small></span>
                <button class="button" on:click=dismiss>{t::dismiss(lang)}</button>
            </li>
        }
    };
    let list = move |managers: Vec<Account>| match managers.is_empty() {
        true => view! { <p class="muted">{t::nobody(lang)}</p> }.into_any(),
        false => {
            view! { <ul class="table people">{managers.into_iter().map(row).collect_view()}</ul> }
                .into_any()
        }
    };
    view! {
        <section class="card">
            <h2>{t::managers(lang)}</h2>
            {move || managers.get().map(list)}
            <form class="form" on:submit=appoint>
                <label for="manager">{t::id_label(lang)}</label>
                <div class="row">
                    <input id="manager" node_ref=input inputmode="numeric" autocomplete="off" />
                    <button class="button primary" disabled=submission.busy>{t::appoint(lang)}</button>
                </div>
                <p class="error" role="alert">{submission.error}</p>
            </form>
        </section>
    }
    .into_any()
}
