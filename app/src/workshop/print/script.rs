//! What the host reads out, with the answers.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, Picture, Question};
use stihia_shared::quiz::text::printing as t;
use stihia_shared::quiz::text::screens::option_letter;
use stihia_shared::text::numbers::{POINTS, seconds};

use super::Item;
use crate::browser::Erase;
use crate::lang;

pub fn script(title: &str, items: &[Item]) -> AnyView {
    view! { <article class="script"><h2>{title.to_owned()}</h2>{items.iter().map(item).collect_view()}</article> }.erase()
}

fn image(picture: &Option<Picture>) -> AnyView {
    picture.as_ref().map(|it| view! { <img src=it.path() alt=it.alt.clone() /> }).erase()
}

/// Nothing if there is no text.
fn paragraph(class: &'static str, label: &'static str, text: String) -> AnyView {
    (!text.is_empty()).then(|| view! { <p class=class><b>{label}</b>" "{text}</p> }).erase()
}

/// With the letters that the teams write.
fn key(question: &Question) -> String {
    let (letter, picks) = (|option| option_letter(lang(), option), question.body.key());
    let texts = if question.kind() == Kind::Pin {
        vec![t::on_picture(lang()).into()]
    } else {
        question.key_texts()
    };
    let lettered = match question.kind() {
        Kind::Match => Vec::from_iter(
            picks
                .iter()
                .enumerate()
                .map(|(option, place)| format!("{}{}", letter(option), place + 1)),
        ),
        _ => picks.iter().map(|&option| letter(option).into()).collect(),
    };
    match lettered.is_empty() {
        true => texts.join("; "),
        false => format!("{} — {}", lettered.join(", "), texts.join("; ")),
    }
}

fn item((number, question): &Item) -> AnyView {
    let (lang, kind) = (lang(), question.kind());
    let time = kind.is_timed().then(|| match kind {
        Kind::Break => t::minutes(lang, (question.time_s + 59) / 60),
        _ => seconds(lang, question.time_ms()),
    });
    let points =
        (kind.is_scored() && !question.wager).then(|| POINTS.count(lang, question.points as usize));
    let about = Vec::from_iter([Some(kind.name(lang).into()), time, points].into_iter().flatten())
        .join(" · ");
    let option = |(at, text): (usize, &String)| {
        let picture = question.body.option_pictures().get(at).map(image);
        view! { <li><b>{option_letter(lang, at)}")"</b>" "{text.clone()}{picture}</li> }
    };
    let pair =
        |(text, place): (&String, usize)| view! { <li><b>{place}")"</b>" "{text.clone()}</li> };
    let cue = |text: Option<String>| paragraph("cue", "", text.unwrap_or_default());
    let spot = question
        .body
        .target()
        .map(|it| view! { <i class="spot" style:left=it.x.css() style:top=it.y.css() /> });
    let text = match kind {
        Kind::Round => view! { <h3>{question.text.clone()}</h3> }.erase(),
        _ => view! { <p class="asked"><b>{number.map(|it| format!("{it}. "))}</b>{question.text.clone()}</p><small>{about}</small> }.erase(),
    };
    view! {
        <section class:of-round=kind == Kind::Round>
            {cue(question.wager.then(|| t::stakes_on(lang, &question.topic)))}
            {text}
            {cue(question.clip.as_ref().map(|it| t::play_clip(lang, seconds(lang, it.duration_ms()))))}
            <span class="pictured">{image(&question.picture)}{spot}</span>
            <ul>{question.body.options().iter().enumerate().map(option).collect_view()}</ul>
            <ul>{question.body.matches().iter().zip(1..).map(pair).collect_view()}</ul>
            {paragraph("key", t::answer(lang), if kind.is_scored() { key(question) } else { String::new() })}
            {paragraph("", "", question.explanation.clone())}
            {image(&question.reveal_picture)}
            {cue(question.reveal_clip.as_ref().map(|it| t::play_reveal_clip(lang, seconds(lang, it.duration_ms()))))}
            {paragraph("aside", t::notes(lang), question.notes.clone())}
        </section>
    }
    .erase()
}
