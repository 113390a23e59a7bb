//! The speed points against time, drawn from the scoring's own formula.

use leptos::prelude::*;
use stihia_shared::Millis;
use stihia_shared::quiz::calculator::TIME_MS;
use stihia_shared::quiz::content::DEFAULT_POINTS;
use stihia_shared::quiz::rules::Rules;
use stihia_shared::quiz::text::guide as t;
use stihia_shared::text::numbers::{POINTS, number, seconds};

use crate::lang;

/// The plot inside a picture of 360 by 220.
const LEFT: i64 = 24;
const WIDTH: i64 = 312;
const BOTTOM: i64 = 190;
const HEIGHT: i64 = 160;

#[component]
pub fn SpeedCurve(rules: &'static Rules) -> impl IntoView {
    let lang = lang();
    let points = |at_ms| rules.speed(DEFAULT_POINTS, at_ms, TIME_MS);
    let spot = |at_ms: Millis| {
        (LEFT + WIDTH * at_ms / TIME_MS, BOTTOM - HEIGHT * points(at_ms) / DEFAULT_POINTS)
    };
    let marks = [rules.full_speed_ms, rules.full_speed_ms.midpoint(TIME_MS), TIME_MS];
    let corners = [0].into_iter().chain(marks).map(spot).map(|(x, y)| format!("{x} {y}"));
    let line = format!("M{}", corners.collect::<Vec<_>>().join("L"));
    let area = format!("{line}V{BOTTOM}H{LEFT}Z");
    let mark = |at_ms| {
        let (x, y) = spot(at_ms);
        view! {
            <path class="guide" d=format!("M{x} {y}V{BOTTOM}") />
            <circle cx=x cy=y r="5" />
            <text class="value" x=x y=y - 13>{number(lang, points(at_ms))}</text>
            <text x=x y=BOTTOM + 20>{seconds(lang, at_ms)}</text>
        }
    };
    let caption = t::curve(lang, POINTS.count(lang, DEFAULT_POINTS), seconds(lang, TIME_MS));
    let spoken =
        marks.map(|at_ms| format!("{}: {}", seconds(lang, at_ms), points(at_ms))).join("; ");
    view! {
        <figure class="card curve">
            <figcaption>{caption}</figcaption>
            <svg viewBox="0 0 360 220" role="img" aria-label=spoken>
                <path class="area" d=area />
                <path class="line" d=line />
                {marks.map(mark)}
            </svg>
        </figure>
    }
}
