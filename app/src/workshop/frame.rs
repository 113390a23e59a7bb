//! What the workshop's pages share: their loading, and a few ways of showing things.

use futures::TryFutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::content::Picture;
use stihia_shared::quiz::text::workshop as t;
use stihia_shared::quiz::wire::Download;
use stihia_shared::text::site;
use wasm_bindgen::JsCast;
use web_sys::js_sys::{Date, JSON};

use super::LIBRARY_PATH;
use super::undo::offer_bar;
use crate::api::Failure;
use crate::browser::{Erase, Tasks, on_window, telegram};
use crate::components::{Icon, Loading, Notice, SitePage, Submission, telegram_only};
use crate::quiz::parts::picture;
use crate::{lang, session};

pub fn dead_end(text: String, retry: Option<Trigger>) -> AnyView {
    let lang = lang();
    view! {
        <SitePage class="narrow">
            <Notice title=site::cannot_open(lang) text>
                {telegram_only(None)}
                {lost_account()}
                {retry.map(|it| view! { <button class="button primary" on:click=move |_| it.notify()>{site::retry(lang)}</button> })}
                <a class="button" href="/">{site::home(lang)}</a>
            </Notice>
        </SitePage>
    }
    .erase()
}

/// Signs in, fetches what a page needs, and shows the page or why it cannot be shown.
pub fn load<T: 'static, F: Future<Output = Result<T, Failure>> + 'static>(
    fetch: impl Fn() -> F + 'static,
    show: fn(T) -> AnyView,
) -> AnyView {
    load_boxed(Box::new(move || {
        let fetched = fetch();
        Box::pin(async move { fetched.await.map(|it| Box::new(move || show(it)) as Show) })
    }))
}

type Show = Box<dyn FnOnce() -> AnyView>;

/// Not generic, so that it is compiled once.
fn load_boxed(fetch: Box<dyn Fn() -> LocalBoxFuture<'static, Result<Show, Failure>>>) -> AnyView {
    let (tasks, retry, outcome) = (Tasks::here(), Trigger::new(), RwSignal::new_local(None));
    Effect::new(move || {
        retry.track();
        outcome.set(None);
        let fetched = fetch();
        tasks.spawn(
            async move { outcome.set(Some(session::ensure().and_then(|()| fetched).await)) },
        );
    });
    let page = move || {
        outcome.track();
        let taken = outcome.write_untracked().take();
        match taken {
            Some(Ok(show)) => untrack(show),
            Some(Err(failure)) => dead_end(failure.text(), failure.is_passing().then_some(retry)),
            None => view! { <SitePage class="narrow"><Loading /></SitePage> }.erase(),
        }
    };
    page.erase()
}

/// The same for one part of a page. It is fetched again whenever `fetch` would ask for something else.
pub fn fetched<T: Send + Sync + 'static, F: Future<Output = Result<T, Failure>> + 'static>(
    errors: Submission,
    fetch: impl Fn() -> F + 'static,
) -> RwSignal<Option<T>> {
    let value = RwSignal::new(None);
    Effect::new(move || {
        let fetching = fetch();
        // The effect's next run cancels this one.
        Tasks::here().spawn(async move {
            match fetching.await {
                Ok(fetched) => value.set(Some(fetched)),
                Err(failure) => errors.fail(&failure),
            }
        });
    });
    value
}

/// The tabs between the library and the profile.
pub fn sections(in_library: bool) -> AnyView {
    let lang = lang();
    let tab = |href: &'static str, name: &'static str, current: bool| match current {
        true => view! { <h1>{name}</h1> }.erase(),
        false => view! { <a href=href>{name}</a> }.erase(),
    };
    view! {
        <header class="sections">
            {tab(LIBRARY_PATH, site::my_quizzes(lang), in_library)}
            {tab("/my/profile", site::profile(lang), !in_library)}
        </header>
        {lost_account()}
    }
    .erase()
}

/// Without it, the new guest's empty library would look like a loss.
fn lost_account() -> Option<AnyView> {
    let text = t::signed_out_here(lang(), &session::lost_account()?);
    Some(view! { <p class="card" role="status">{text}</p> }.erase())
}

pub fn back_link(href: impl Into<String>, label: &'static str) -> AnyView {
    let href: String = href.into();
    view! { <a class="icon-button back" href=href aria-label=label><Icon name="arrow" /></a> }
        .erase()
}

pub fn error_line(submission: Submission) -> AnyView {
    view! { <p class="error" role="alert">{submission.error}</p> }.erase()
}

/// A line of text, with its label and the place for the errors of the API's field `name`.
pub fn field(
    label: impl Into<String>,
    name: &'static str,
    value: RwSignal<String>,
    submission: Submission,
) -> AnyView {
    typed_field("text", label.into(), name, value, submission)
}

pub fn typed_field(
    kind: &'static str,
    label: String,
    name: &'static str,
    value: RwSignal<String>,
    submission: Submission,
) -> AnyView {
    let typed = move |event| {
        submission.clear();
        value.set(event_target_value(&event));
    };
    view! {
        <label class="field"><span>{label}</span><input type=kind name=name autocomplete="off" prop:value=value on:input=typed /></label>
        {submission.field_error(name)}
    }
    .erase()
}

pub fn cover(cover: Option<Picture>) -> AnyView {
    let stand_in = || view! { <Icon name="elements" /> }.erase();
    view! { <span class="cover">{picture(cover).unwrap_or_else(stand_in)}</span> }.erase()
}

pub fn title_or_stand_in(title: &str) -> String {
    if title.trim().is_empty() { t::unnamed(lang()) } else { title }.into()
}

pub fn date(at: Millis) -> String {
    in_shape(at, r#"{"dateStyle": "medium"}"#)
}

pub fn date_and_time(at: Millis) -> String {
    in_shape(at, r#"{"day": "numeric", "month": "short", "hour": "2-digit", "minute": "2-digit"}"#)
}

/// In the device's own zone.
fn in_shape(at: Millis, shape: &str) -> String {
    Date::new(&(at as f64).into())
        .to_locale_string(lang().tag(), &JSON::parse(shape).unwrap_or_default())
        .into()
}

/// Some clients answer that a download was cancelled without ever having asked.
pub fn download_by_browser() -> AnyView {
    let offer = RwSignal::new(None);
    on_window(telegram::DOWNLOAD_CANCELLED_EVENT, move |event| {
        let url = event.unchecked_into::<web_sys::CustomEvent>().detail().as_string();
        offer.set(url.map(|url| (t::download_cancelled(lang()), url)));
    });
    offer_bar(offer, t::open_in_browser(lang()), |url: String| telegram::open_outside(&url))
}

pub fn download(
    submission: Submission,
    offer: impl Future<Output = Result<Download, Failure>> + 'static,
) {
    submission
        .run(async move { offer.await.map(|it| telegram::download(&it.path, &it.file_name)) });
}
