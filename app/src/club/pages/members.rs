//! A club's members, for its hosts.

use leptos::prelude::*;
use stihia_shared::account::MAX_NAME_CHARS;
use stihia_shared::club::text::errors::group_admin;
use stihia_shared::club::text::pages as t;
use stihia_shared::club::wire::{Member, Role};

use crate::browser::Erase;
use crate::club::api;
use crate::club::parts::Shown;
use crate::components::{Icon, Submission, sheet};
use crate::lang;
use crate::quiz::parts::Pager;
use crate::workshop::frame::{error_line, fetched};

const PAGE_SIZE: usize = 10;

pub fn members(shown: Shown) -> AnyView {
    let (lang, errors, pager) = (lang(), Submission::here(), Pager::new(PAGE_SIZE));
    let (search, opened) = (RwSignal::new(String::new()), RwSignal::new(None));
    let page = fetched(errors, move || {
        shown.changed.track();
        api::club_members(shown.id(), Some(search.get()), Some(pager.offset.get()), Some(PAGE_SIZE))
    });
    let row = move |member: Member| {
        let role = match member.role {
            _ if member.is_admin => t::role_admin(lang),
            Role::Host => t::role_host(lang),
            Role::Member => "",
            Role::Removed => t::role_removed(lang),
        };
        let name = member.name.clone();
        view! {
            <li>
                <button aria-haspopup="dialog" on:click=move |_| opened.set(Some(member.clone()))>
                    <span class="who"><span class="person"><bdi>{name}</bdi></span></span>
                    <small>{role}</small>
                    <Icon name="pencil" />
                </button>
            </li>
        }
    };
    let find = move |event| {
        pager.offset.set(0);
        search.set(event_target_value(&event));
    };
    view! {
        <section class="card members">
            <h2>{t::members(lang)}</h2>
            <input type="search" aria-label=t::find_member(lang) placeholder=t::find_member(lang) maxlength=MAX_NAME_CHARS on:input=find />
            <ul class="table">{move || page.get().unwrap_or_default().items.into_iter().map(row).collect_view()}</ul>
            {pager.controls(move || page.read().as_ref().map_or(0, |it| it.total))}
            {error_line(errors)}
            {move || opened.get().map(|it| untrack(|| member_sheet(shown, it, opened)))}
        </section>
    }
    .erase()
}

fn member_sheet(shown: Shown, member: Member, opened: RwSignal<Option<Member>>) -> AnyView {
    let (lang, submission, Member { id, name, role: present, is_admin }) =
        (lang(), Submission::here(), member);
    let choice = move |(role, icon, label): (Role, &'static str, &'static str)| {
        let choose = move |_| {
            submission.run(async move {
                shown
                    .after(api::set_club_role(shown.id(), id, role))
                    .await
                    .map(|_| opened.set(None))
            })
        };
        view! { <button class="menu-item" hidden=role == present || is_admin on:click=choose><Icon name=icon />{label}</button> }
    };
    let choices = [
        (Role::Host, "host", t::make_host(lang)),
        (Role::Member, "people", t::make_member(lang)),
        (Role::Removed, "exit", t::remove(lang)),
    ];
    let body = view! {
        <b><bdi>{name}</bdi></b>
        <div class="menu">{choices.map(choice)}</div>
        <small>{if is_admin { group_admin(lang) } else { t::remove_hint(lang) }}</small>
        {error_line(submission)}
    };
    sheet(t::member(lang), move || opened.set(None), body)
}
