//! `/my/pixel`: the groups whose library this user keeps, and one group's library.

mod entry_form;

use leptos::prelude::*;
use stihia_shared::chat::ChatId;
use stihia_shared::pixel::text::library as t;
use stihia_shared::pixel::wire::{Entry, Groups, Library, shot_path};
use stihia_shared::text::numbers::tenths;

use self::entry_form::entry_form;
use crate::browser::Erase;
use crate::components::{Icon, SitePage, Submission, sheet};
use crate::lang;
use crate::pixel::api;
use crate::workshop::frame::{back_link, error_line, load};

const GROUPS_PATH: &str = "/my/pixel";

pub fn groups() -> AnyView {
    load(api::pixel_groups, |Groups { groups }| {
        let lang = lang();
        let links = Vec::from_iter(groups.into_iter().map(|group| {
            view! { <a class="menu-item" href=format!("{GROUPS_PATH}/{}", group.chat.0)><Icon name="people" /><bdi>{group.title}</bdi></a> }
        }));
        let hint = links.is_empty().then(|| view! { <p class="muted">{t::no_groups(lang)}</p> });
        view! {
            <SitePage class="narrow workshop">
                <section class="card"><h1>{t::title(lang)}</h1>{hint}<div class="menu">{links}</div></section>
            </SitePage>
        }
        .erase()
    })
}

#[derive(Clone, PartialEq)]
enum Open {
    New,
    Edit(Entry),
    Delete(String),
}

#[derive(Clone, Copy)]
struct PuzzleList {
    chat: ChatId,
    library: RwSignal<Library>,
    open: RwSignal<Option<Open>>,
    refreshing: Submission,
}

impl PuzzleList {
    /// After a change: closes its sheet, and shows the library as it now is.
    fn changed(self) {
        self.open.set(None);
        self.refreshing
            .run(async move { api::pixel_library(self.chat).await.map(|it| self.library.set(it)) });
    }
}

pub fn library(chat: ChatId) -> AnyView {
    load(move || async move { Ok((chat, api::pixel_library(chat).await?)) }, show)
}

fn show((chat, library): (ChatId, Library)) -> AnyView {
    let (lang, title) = (lang(), library.title.clone());
    let puzzles = PuzzleList {
        chat,
        library: RwSignal::new(library),
        open: RwSignal::new(None),
        refreshing: Submission::here(),
    };
    let entries = move || {
        let library = puzzles.library.read();
        if library.entries.is_empty() {
            return view! { <section class="card empty"><span class="orb"><Icon name="pixel" /></span><p class="muted">{t::empty(lang)}</p></section> }.erase();
        }
        let fresh = library.entries.iter().filter(|entry| !entry.used).count();
        let mib = tenths(lang, (10 * library.bytes as u64).div_ceil(1 << 20));
        view! {
            <ul class="puzzles">{library.entries.iter().map(|entry| card(puzzles, entry)).collect_view()}</ul>
            <p class="muted centred">{t::usage(lang, library.entries.len(), fresh, mib, library.max_bytes >> 20)}</p>
        }
        .erase()
    };
    let close = move || puzzles.open.set(None);
    let dialog = move || {
        puzzles.open.get().map(|open| match open {
            Open::New => sheet(t::add(lang), close, entry_form(puzzles, None)),
            Open::Edit(entry) => sheet(t::edit(lang), close, entry_form(puzzles, Some(entry))),
            Open::Delete(id) => sheet(t::delete(lang), close, deletion(puzzles, id)),
        })
    };
    view! {
        <SitePage class="workshop">
            <header class="page-title">
                {back_link(GROUPS_PATH, t::groups(lang))}
                <div class="stack-tight"><h1>{t::title(lang)}</h1><p class="muted"><bdi>{title}</bdi></p></div>
                <div class="toolbar">
                    <button class="button primary" on:click=move |_| puzzles.open.set(Some(Open::New))><Icon name="plus" />{t::add(lang)}</button>
                </div>
            </header>
            <p class="muted">{t::intro(lang)}</p>
            {error_line(puzzles.refreshing)}
            {entries}
            {dialog}
        </SitePage>
    }
    .erase()
}

fn card(puzzles: PuzzleList, entry: &Entry) -> AnyView {
    let (lang, edited, id) = (lang(), entry.clone(), entry.id.clone());
    let own = entry.content.as_ref().and_then(|it| it.titles.first().zip(it.shots.first()));
    let (cover, title, about) = match own {
        Some((title, shot)) => (
            view! { <img src=shot_path(shot) alt="" loading="lazy" /> }.erase(),
            title.clone(),
            t::shots(lang, entry.shot_count),
        ),
        None => (
            view! { <Icon name="lock" /> }.erase(),
            t::sealed(lang).into(),
            t::sealed_hint(lang, &entry.author),
        ),
    };
    let edit = own.map(|_| {
        let open = move |_| puzzles.open.set(Some(Open::Edit(edited.clone())));
        view! { <button class="icon-button" aria-label=format!("{}: {title}", t::change(lang)) on:click=open><Icon name="pencil" /></button> }
    });
    let delete_label = format!("{}: {title}", t::delete(lang));
    view! {
        <li class="card puzzle">
            <div class="still">{cover}{entry.used.then(|| view! { <span class="pill">{t::used(lang)}</span> })}</div>
            <div class="row">
                <div class="stack-tight"><b>{title}</b><small>{about}</small></div>
                {edit}
                <button class="icon-button" aria-label=delete_label on:click=move |_| puzzles.open.set(Some(Open::Delete(id.clone())))>
                    <Icon name="trash" />
                </button>
            </div>
        </li>
    }
    .erase()
}

fn deletion(puzzles: PuzzleList, id: String) -> AnyView {
    let (lang, deleting) = (lang(), Submission::here());
    let delete = move |_| {
        let deleted = api::delete_entry(puzzles.chat, id.clone());
        deleting.run(async move { deleted.await.map(|_| puzzles.changed()) });
    };
    view! {
        <p>{t::delete_warning(lang)}</p>
        {error_line(deleting)}
        <button class="button danger" disabled=deleting.busy on:click=delete>{t::delete(lang)}</button>
    }
    .erase()
}
