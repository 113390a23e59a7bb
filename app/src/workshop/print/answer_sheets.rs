//! What a team fills in. A sheet gives away neither the questions nor how many options are right.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, Question};
use stihia_shared::quiz::text::printing as t;
use stihia_shared::quiz::text::screens::option_letter;

use super::Item;
use crate::browser::Erase;
use crate::lang;

/// More would not fit on a page.
const LINES_ON_A_SHEET: usize = 20;

/// A round's copies come together, since they are handed out together.
pub fn sheets(title: &str, items: &[Item], copies: usize) -> AnyView {
    let mut sheets = Vec::new();
    for round in items.chunk_by(|_, (_, next)| next.kind() != Kind::Round) {
        let name =
            round.first().filter(|(_, it)| it.kind() == Kind::Round).map_or("", |(_, it)| &it.text);
        let scored = Vec::from_iter(round.iter().filter_map(|(number, it)| Some(((*number)?, it))));
        for lines in scored.chunks(LINES_ON_A_SHEET) {
            sheets.extend((0..copies).map(|_| sheet(title, name, lines)));
        }
    }
    view! { <div class="answer-sheets">{sheets}</div> }.erase()
}

fn sheet(title: &str, round: &str, lines: &[(usize, &Question)]) -> AnyView {
    let lang = lang();
    view! {
        <section>
            <small>{title.to_owned()}</small>
            <b>{round.to_owned()}</b>
            <p>{t::team(lang)}<i class="blank" /></p>
            {lines.iter().map(|&(number, question)| line(number, question)).collect_view()}
            <p class="total">{t::total(lang)}<i class="mark-box" /></p>
        </section>
    }
    .erase()
}

fn line(number: usize, question: &Question) -> AnyView {
    let (lang, kind) = (lang(), question.kind());
    let place = |option| match kind {
        Kind::Order => view! { <i class="place" /> }.erase(),
        Kind::Match => view! { <i class="place">{option_letter(lang, option)}</i> }.erase(),
        _ => view! { <i class="letter">{option_letter(lang, option)}</i> }.erase(),
    };
    let places = Vec::from_iter((0..question.body.options().len()).map(place));
    // A team marks its place on the picture itself.
    let picture = question
        .picture
        .as_ref()
        .filter(|_| kind == Kind::Pin)
        .map(|it| view! { <img src=it.path() alt=it.alt.clone() /> });
    let is_written = places.is_empty() && picture.is_none();
    view! {
        <p>
            <b>{number}</b>
            <span class:blank=is_written>{places}{picture}</span>
            {question.wager.then(|| view! { <small>{t::stake(lang)}</small><i class="place" /> })}
            <i class="mark-box" />
        </p>
    }
    .erase()
}
