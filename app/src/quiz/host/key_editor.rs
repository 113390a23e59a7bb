//! The form that gives a closed question another key.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use stihia_shared::quiz::content::Kind;
use stihia_shared::quiz::text::corrections as t;
use stihia_shared::quiz::wire::QuestionReport;
use stihia_shared::toggle;

use crate::browser::Erase;
use crate::components::{Icon, Submission};
use crate::quiz::client::GameClient;
use crate::quiz::parts::OptionMark;
use crate::{api, lang};

pub fn key_editor(
    client: GameClient,
    question: QuestionReport,
    submission: Submission,
    done: impl Fn() + Copy + 'static,
) -> AnyView {
    let (lang, index) = (lang(), question.index);
    // A number is shown with its tolerance, which stays as it is.
    let bare = |answer: &String| match question.kind {
        Kind::Number => answer.split(" ± ").next().unwrap_or_default().into(),
        _ => answer.clone(),
    };
    let was =
        (question.correct.clone(), Vec::from_iter(question.answers.iter().map(bare)).join("\n"));
    let (correct, lines) = (RwSignal::new(was.0.clone()), RwSignal::new(was.1.clone()));
    let is_same = Memo::new(move |_| (correct.get(), lines.get()) == was);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let answers = lines.with_untracked(|it| {
            it.lines().filter(|line| !line.trim().is_empty()).map(String::from).collect()
        });
        let rekeyed = api::rekey(client.id(), index, Some(correct.get_untracked()), Some(answers));
        submission.run(async move { rekeyed.await.map(|_| done()) });
    };
    let fields = match question.kind {
        Kind::Order => {
            let places = (1..=question.options.len()).map(|it| t::place_number(lang, it));
            assignments(places.collect(), question.options, correct)
        }
        Kind::Match => assignments(question.options, question.matches, correct),
        kind if kind.is_typed() => view! {
            <label for="key">{t::key(lang)}{(kind != Kind::Closest).then(|| format!(". {}", t::one_to_a_line(lang)))}</label>
            <textarea id="key" rows="2" prop:value=lines on:input=move |event| lines.set(event_target_value(&event)) />
        }
        .erase(),
        _ => marks(question, correct),
    };
    view! {
        <form class="form key-editor" on:submit=submit>
            {fields}
            {submission.error_if_any()}
            <button class="button primary" disabled=move || is_same.get() || submission.busy.get()>{t::rescore(lang)}</button>
            <small hidden=is_same>{t::this_game_only(lang)}</small>
        </form>
    }
    .erase()
}

fn marks(question: QuestionReport, correct: RwSignal<Vec<usize>>) -> AnyView {
    let hint = if question.kind == Kind::Multiple {
        t::all_options(lang())
    } else {
        t::any_option(lang())
    };
    let option = move |(option, (text, votes)): (usize, (String, usize))| {
        let flip = move |_| {
            correct.update(|correct| {
                toggle(correct, option);
                correct.sort_unstable();
            });
        };
        view! {
            <button type="button" class="bar" class:correct=move || correct.read().contains(&option) data-option=option aria-pressed=move || correct.read().contains(&option).to_string() on:click=flip>
                <OptionMark option />
                <span class="option-text">{text}</span>
                <span class="key" hidden=move || !correct.read().contains(&option)><Icon name="check" /></span>
                <b class="votes">{votes}</b>
            </button>
        }
    };
    view! { <small>{hint}</small>{question.options.into_iter().zip(question.votes).enumerate().map(option).collect_view()} }.erase()
}

/// Each label gets one of the `choices`. Giving it one that is taken swaps the two.
fn assignments(
    labels: Vec<String>,
    choices: Vec<String>,
    correct: RwSignal<Vec<usize>>,
) -> AnyView {
    let row = |(place, label): (usize, String)| {
        let choose = move |event| {
            let chosen = event_target_value(&event).parse::<usize>().ok();
            correct.update(|correct| {
                correct
                    .iter()
                    .position(|&it| Some(it) == chosen)
                    .into_iter()
                    .for_each(|other| correct.swap(place, other))
            });
        };
        let choice = |(value, text): (usize, &String)| view! { <option value=value prop:selected=move || correct.read().get(place) == Some(&value)>{text.clone()}</option> };
        view! { <label class="assignment"><span>{label}</span><select on:change=choose>{choices.iter().enumerate().map(choice).collect_view()}</select></label> }
    };
    labels.into_iter().enumerate().map(row).collect_view().erase()
}
