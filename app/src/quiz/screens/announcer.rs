//! What a screen reader hears as the game moves on.

use leptos::prelude::*;
use stihia_shared::quiz::text::{screens as t, show};
use stihia_shared::quiz::wire::{MyRank, Phase, QuestionView, State};
use stihia_shared::text::Lang;
use stihia_shared::text::numbers::{POINTS, ordinal};

use crate::lang;
use crate::quiz::client::GameClient;

/// One region that lives through the whole game: a reader announces only changes to it.
#[component]
pub fn Announcer(client: GameClient) -> impl IntoView {
    let lang = lang();
    let said = client.watch(move |state| announcement(lang, state, client.rank.read().as_ref()));
    view! { <p class="spoken" aria-live="polite" aria-atomic="true">{said}</p> }
}

fn announcement(lang: Lang, state: &State, rank: Option<&MyRank>) -> String {
    let standing = |rank: &MyRank| {
        show::said_standing(
            lang,
            t::place(lang, ordinal(lang, rank.rank)),
            POINTS.count(lang, rank.total_points),
        )
    };
    let sentences = match (state.phase, &state.question) {
        (Phase::Waiting, _) => vec![],
        (Phase::Checking, _) => vec![Some(format!("{}.", t::check_in_title(lang)))],
        (Phase::End, _) if state.aborted => vec![Some(format!("{}.", t::aborted(lang)))],
        (Phase::End, _) => vec![Some(format!("{}.", t::results(lang))), rank.map(standing)],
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
            let counted = rank.filter(|rank| question.index < rank.closed_count);
            match &question.reveal {
                // A player hears the close once, when their own part of it is known.
                Some(reveal) if counted.is_some() || state.me.is_none() => {
                    let key =
                        reveal.correct.iter().filter_map(|&it| question.options.get(it).cloned());
                    let key = key.chain(reveal.answers.first().cloned());
                    vec![
                        Some(show::said_key(lang, Vec::from_iter(key).join(", "))),
                        verdict,
                        counted.map(standing),
                        Some(reveal.explanation.clone()).filter(|it| !it.is_empty()),
                    ]
                }
                None if verdict.is_none()
                    && state.settings.sealed
                    && state.me.as_ref().is_some_and(|me| me.answered) =>
                {
                    vec![Some(format!("{}.", t::sealed(lang)))]
                }
                _ => vec![verdict.or_else(|| Some(read_out(lang, question, state.question_count)))],
            }
        }
    };
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

fn read_out(lang: Lang, question: &QuestionView, total: usize) -> String {
    let mut said =
        format!("{}. {}", t::question_number(lang, question.index + 1, total), question.text);
    let task = question.kind.task(lang).unwrap_or_default();
    let alt = question.picture.as_ref().map_or("", |picture| &picture.alt);
    for sentence in [alt, task].into_iter().filter(|it| !it.is_empty()) {
        said += &format!(" {sentence}.");
    }
    for (number, option) in (1..).zip(&question.options) {
        said += &format!(" {number}: {option}.");
    }
    for bonus in &question.bonuses {
        said += &format!(" {}.", show::said_bonus(lang, bonus.name(lang)));
    }
    said
}
