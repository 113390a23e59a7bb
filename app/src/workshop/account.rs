//! The account's card in the profile: its name, its devices and its deletion.

use leptos::prelude::*;
use stihia_shared::account::Link;
use stihia_shared::quiz::text::{hosting, screens, workshop as t};
use stihia_shared::refusal::ErrorCode;
use stihia_shared::text::site;

use super::drafts;
use super::frame::error_line;
use crate::api::Failure;
use crate::browser::Erase;
use crate::components::{Confirmation, Icon, NameForm, Submission, sheet};
use crate::quiz::parts::{CopyLink, qr_code};
use crate::{api, lang, session};

pub fn account() -> AnyView {
    let (lang, naming, linking) = (lang(), Submission::here(), Submission::here());
    let (named, link, deleting) = (RwSignal::new(false), RwSignal::new(None), RwSignal::new(false));
    let is_guest = session::current().is_some_and(|it| it.user.id.is_guest());
    let rename = move |name| {
        naming.run(async move { session::sign_in(name).await.map(|()| named.set(true)) })
    };
    let name = is_guest.then(|| {
        view! {
            <NameForm name=session::typed_name() action=hosting::save(lang) primary=false submission=naming on_name=rename />
            <p class="muted" role="status">{move || if named.get() { t::name_saved(lang) } else { t::guest_hint(lang) }}</p>
        }
    });
    let carry =
        move |_| linking.run(async move { api::link_account().await.map(|it| link.set(Some(it))) });
    let show_link = move |made: Link| {
        let body = view! {
            <p class="muted">{t::carry_hint(lang)}</p>
            <div class="qr">{qr_code(made.clone(), screens::qr_code(lang))}</div>
            <CopyLink url=made.url name=t::carry_link(lang) />
        };
        sheet(t::carry(lang), move || link.set(None), body)
    };
    view! {
        <section class="card">
            <h2>{t::account(lang)}</h2>
            {name}
            <button class="button" disabled=linking.busy on:click=carry><Icon name="qr" />{t::carry(lang)}</button>
            {error_line(linking)}
            {signing_out()}
            <button class="button quiet" on:click=move |_| deleting.set(true)><Icon name="trash" />{t::delete_account(lang)}</button>
            <small>{session::current().map(|it| t::account_id(lang, it.user.id))}</small>
            {move || link.get().map(show_link)}
            {move || deleting.get().then(|| deletion(deleting))}
        </section>
    }
    .erase()
}

fn deletion(open: RwSignal<bool>) -> AnyView {
    let (lang, submission) = (lang(), Submission::here());
    let delete = move |_| {
        submission.go(true, async {
            let own = api::list_quizzes(None).await.map(|library| library.quizzes);
            let next = leave(api::delete_account().await)?;
            drafts::forget(|quiz| {
                own.as_ref().map_or(true, |own| own.iter().any(|it| it.id == quiz))
            });
            Ok(next)
        });
    };
    let body = view! {
        <p>{t::delete_account_warning(lang)}</p>
        <p class="muted">{t::deletion_leaves(lang)}</p>
        {error_line(submission)}
        <button class="button danger" disabled=submission.busy on:click=delete>{t::delete_for_good(lang)}</button>
        <button class="button quiet" on:click=move |_| open.set(false)>{site::cancel(lang)}</button>
    };
    sheet(t::delete_account(lang), move || open.set(false), body)
}

fn signing_out() -> AnyView {
    let (lang, submission, confirmation, done) =
        (lang(), Submission::here(), Confirmation::here(), RwSignal::new(false));
    let elsewhere = move || {
        submission.run(async move { api::sign_out(Some(true)).await.map(|_| done.set(true)) })
    };
    let here = move || submission.go(true, async { leave(api::sign_out(None).await) });
    view! {
        <button class="button" on:click=move |_| confirmation.ask(t::sign_out_others_warning(lang).into(), t::sign_out_others(lang), elsewhere)>
            <Icon name="lock" />{t::sign_out_others(lang)}
        </button>
        <button class="button" hidden=session::is_telegram() on:click=move |_| confirmation.ask(t::sign_out_warning(lang).into(), t::sign_out(lang), here)>
            <Icon name="exit" />{t::sign_out(lang)}
        </button>
        <p class="muted" role="status" hidden=move || !done.get()>{t::signed_out_others(lang)}</p>
        {error_line(submission)}
        {confirmation.view()}
    }
    .erase()
}

/// A token that the server does not know means that an earlier try worked, and its reply was lost.
fn leave<T>(outcome: Result<T, Failure>) -> Result<String, Failure> {
    match outcome {
        Err(failure) if failure.0.code != ErrorCode::Unauthenticated => Err(failure),
        _ => {
            session::sign_out();
            Ok("/".into())
        }
    }
}
