//! What the sections of the rules page are made of.

use leptos::prelude::*;
use stihia_shared::quiz::text::guide as t;

use super::Icon;
use crate::lang;

pub fn note(text: String) -> AnyView {
    view! { <p class="muted">{text}</p> }.into_any()
}

pub fn pair(left: AnyView, right: AnyView) -> AnyView {
    view! { <div class="columns">{left}{right}</div> }.into_any()
}

pub fn grid(cards: Vec<AnyView>) -> AnyView {
    let count = cards.len();
    view! { <ul class="rule-grid" data-count=count>{cards}</ul> }.into_any()
}

pub fn card(icon: &'static str, name: &'static str, rule: String) -> AnyView {
    view! { <li class="rule-card"><Icon name=icon /><p><b>{name}</b>" "{rule}</p></li> }.into_any()
}

pub fn table<const N: usize>(
    caption: String,
    head: [&'static str; N],
    rows: Vec<[String; N]>,
) -> AnyView {
    let row = |cells: [String; N]| {
        let mut cells = cells.into_iter();
        let first = cells.next();
        view! { <tr><th scope="row">{first}</th>{cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    view! {
        <div class="card">
            <table>
                <caption>{caption}</caption>
                <thead><tr>{head.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

/// What each of a chat game's commands does, and the command.
pub fn commands(caption: &str, rows: &[[&str; 2]]) -> AnyView {
    let head = [t::command(lang()), t::send(lang())];
    table(caption.into(), head, rows.iter().map(|row| row.map(String::from)).collect())
}
