//! What a screen reader hears as the game moves on.

use leptos::prelude::*;
use stihia_shared::quiz::content::{ClipKind, Kind};
use stihia_shared::quiz::text::{programme, screens as t, show};
use stihia_shared::quiz::wire::{MyRank, Phase, QuestionStatus, QuestionView, Reveal, State};
use stihia_shared::text::Lang;
use stihia_shared::text::numbers::{POINTS, ordinal};

use crate::lang;
use crate::quiz::client::GameClient;
use crate::quiz::pads::Offer;

pub fn announcer(client: GameClient) -> Memo<String> {
    let lang = lang();
    client.watch(move |state| announcement(lang, state, client.rank.read().as_ref()))
}

fn announcement(lang: Lang, state: &State, rank: Option<&MyRank>) -> String {
    let standing = |rank: &MyRank| {
        show::said_standing(
            lang,
            t::place(lang, ordinal(lang, rank.rank)),
            POINTS.count(lang, rank.total_points),
        )
    };
    let is_told = |_: &&MyRank| !state.keeps_suspense();
    let sentences = match (state.phase, &state.question) {
        (Phase::Waiting, _) => vec![],
        (Phase::Checking, _) => vec![Some(format!("{}.", t::check_in_title(lang)))],
        (Phase::End, _) if state.aborted => vec![Some(format!("{}.", t::aborted(lang)))],
        (Phase::End, _) => {
            vec![Some(format!("{}.", t::results(lang))), rank.filter(is_told).map(standing)]
        }
        (_, None) => {
            let avatar =
                state.avatar.as_ref().map(|it| format!("{}: {}.", t::avatar_is(lang), it.label()));
            vec![Some(format!("{}.", t::starting(lang))), avatar]
        }
        (_, Some(question)) => {
            let rank = rank.filter(|rank| rank.index == Some(question.index));
            let verdict = rank.and_then(|rank| {
                let outcome = rank.outcome?.name(lang).trim_end_matches('!');
                Some(format!("{outcome}: {}.", POINTS.count(lang, rank.breakdown.points)))
            });
            let counted = rank.filter(|rank| question.number <= Some(rank.closed_count));
            match &question.reveal {
                Some(reveal) if !question.kind.is_scored() => {
                    vec![Some(opinions(lang, question, reveal))]
                }
                // A player hears the close once, when their own part of it is known.
                Some(reveal) if counted.is_some() || state.me.is_none() => {
                    vec![
                        Some(show::said_key(lang, key_in_words(question, reveal))),
                        verdict,
                        counted.filter(is_told).map(standing),
                        Some(reveal.explanation.clone()).filter(|it| !it.is_empty()),
                    ]
                }
                None if verdict.is_none() && state.me.as_ref().is_some_and(|me| me.answered) => {
                    vec![Some(format!("{}.", t::sealed(lang)))]
                }
                _ => vec![verdict.or_else(|| Some(read_out(lang, question, state.scored_count)))],
            }
        }
    };
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// An option that is only a picture goes by its description.
fn labelled(question: &QuestionView) -> Offer {
    let mut offer = Offer::from(question.clone());
    for (text, picture) in
        offer.options.iter_mut().zip(&offer.pictures).filter(|it| it.0.is_empty())
    {
        picture.iter().for_each(|picture| text.clone_from(&picture.alt));
    }
    offer
}

fn key_in_words(question: &QuestionView, reveal: &Reveal) -> String {
    let offer = labelled(question);
    let picked = match question.kind {
        Kind::Match => offer.pairs(&reveal.correct),
        _ => reveal.correct.iter().filter_map(|&it| offer.options.get(it).cloned()).collect(),
    };
    let other = reveal.answers.first().cloned().or(reveal.target.map(|it| it.centre().label()));
    Vec::from_iter(picked.into_iter().chain(other)).join(", ")
}

fn opinions(lang: Lang, question: &QuestionView, reveal: &Reveal) -> String {
    let votes = labelled(question).options.into_iter().zip(reveal.votes.iter().copied());
    let words = reveal.words.iter().map(|it| (it.text.clone(), it.count));
    let said = programme::said_closed(lang).into();
    votes.chain(words).fold(said, |said, (text, count)| format!("{said} {text}: {count}."))
}

fn read_out(lang: Lang, question: &QuestionView, total: usize) -> String {
    let heading = question.heading(lang, total);
    if question.status == QuestionStatus::Wager {
        return format!(
            "{heading}. {}. {}: {}.",
            programme::stakes(lang),
            programme::topic(lang),
            question.topic
        );
    }
    let mut said = format!("{heading}. {}", question.text);
    let task = match question.status {
        QuestionStatus::Reading => programme::reading_hint(lang),
        _ if !question.step.is_empty() => programme::move_slider(lang),
        _ => question.kind.task(lang).unwrap_or_default(),
    };
    let alt = question.picture.as_ref().map_or("", |picture| &picture.alt);
    let clip = question.clip.as_ref().map_or("", |clip| match clip.kind {
        ClipKind::Audio => programme::said_audio(lang),
        ClipKind::Video => programme::said_video(lang),
    });
    for sentence in [alt, clip, task].into_iter().filter(|it| !it.is_empty()) {
        said += &format!(" {sentence}.");
    }
    for (number, option) in (1..).zip(labelled(question).options) {
        said += &format!(" {number}: {option}.");
    }
    for bonus in &question.bonuses {
        said += &format!(" {}.", show::said_bonus(lang, bonus.name(lang)));
    }
    said
}
