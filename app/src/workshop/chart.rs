//! The leaders' totals, question by question.

use leptos::prelude::*;
use stihia_shared::quiz::Points;
use stihia_shared::quiz::text::workshop as t;
use stihia_shared::quiz::wire::Progress;
use stihia_shared::text::numbers::number;

use crate::browser::Erase;
use crate::lang;
use crate::quiz::parts::PersonName;

/// The plot is stretched to its box, and its labels are text beside it, which keeps its size.
const SIDE: i64 = 1_000;
const MOST_ROWS: Points = 5;
const MOST_COLUMNS: usize = 10;

/// The smallest of 1, 2, 5, 10, 20… that covers the span in few enough rows.
fn round_step(span: Points) -> Points {
    let steps = (0..18).flat_map(|power| [1, 2, 5].map(|it| it * Points::pow(10, power)));
    steps.into_iter().find(|step| step * MOST_ROWS >= span).unwrap_or(span)
}

pub fn chart(leaders: Vec<Progress>) -> AnyView {
    let (lang, count) = (lang(), leaders.first().map_or(1, |it| it.totals.len()).max(1));
    let totals = || leaders.iter().flat_map(|it| it.totals.iter().copied());
    let (lowest, highest) = (totals().fold(0, Points::min), totals().fold(1, Points::max));
    let step = round_step(highest - lowest);
    let (bottom, top) = (lowest.div_euclid(step), (highest + step - 1).div_euclid(step));
    let x = |question: usize| question as i64 * SIDE / count as i64;
    let y = |points: Points| (top * step - points) * SIDE / ((top - bottom) * step);
    let percent = |at: i64| format!("{}%", at * 100 / SIDE);

    let levels = || (bottom..=top).map(|level| level * step);
    let grid: String = levels().map(|points| format!("M0 {}H{SIDE}", y(points))).collect();
    let level = |points| view! { <small class="level" style:top=percent(y(points))>{number(lang, points)}</small> };
    let tick = |question| view! { <small class="question-tick" style:left=percent(x(question))>{question}</small> };
    let every = count.div_ceil(MOST_COLUMNS);
    let line = |(place, leader): (usize, &Progress)| {
        let points = (1..)
            .zip(&leader.totals)
            .map(|(question, &total)| format!("L{} {}", x(question), y(total)));
        view! { <path data-line=place d=format!("M0 {}{}", y(0), String::from_iter(points)) /> }
    };
    let entry = |(place, leader): (usize, &Progress)| {
        view! {
            <li>
                <svg viewBox="0 0 28 8" aria-hidden="true"><path data-line=place d="M1 4H27" /></svg>
                <PersonName person=leader.person.clone() />
                <small>{leader.totals.last().map(|&total| number(lang, total))}</small>
            </li>
        }
    };
    view! {
        <section class="card chart">
            <h2>{t::over_time(lang)}</h2>
            <div class="plot" role="img" aria-label=t::over_time(lang)>
                <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none">
                    <path class="grid" d=grid />
                    {leaders.iter().enumerate().rev().map(line).collect_view()}
                </svg>
                {levels().map(level).collect_view()}
                {(every..=count).step_by(every).map(tick).collect_view()}
            </div>
            <small class="centred">{t::after_question(lang)}</small>
            <ul class="chart-legend">{leaders.iter().enumerate().map(entry).collect_view()}</ul>
        </section>
    }
    .erase()
}
