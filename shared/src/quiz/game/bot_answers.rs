//! What a bot answers to each kind of question.

use super::Action;
use crate::chance::pick;
use crate::quiz::content::{Body, Point, Question};
use crate::quiz::figure::{Decimal, read_figure};
use crate::quiz::text::programme::bot_words;
use crate::text::Lang;

/// A guess at a number is off by up to this many percent.
const GUESS_SPREAD: u64 = 20;

/// Unless the bot `knows`, `roll` picks its mistake.
pub(super) fn bot_answer(question: &Question, index: usize, knows: bool, roll: u64) -> Action {
    let body = &question.body;
    let write = |text: String, fits| Action::Write { index, text, fits: Some(fits) };
    let word = || pick(&bot_words(Lang::of_text(&question.text)), roll).unwrap_or_default();
    let key = body.typed_key().into_iter().next().unwrap_or_default();
    let guess = |key: Decimal| {
        let percent = 100 - GUESS_SPREAD + roll % (2 * GUESS_SPREAD);
        (key * Decimal::from(percent) / Decimal::ONE_HUNDRED).round().to_string()
    };
    let mut options = body.key().to_vec();
    match body {
        Body::Text(_) if knows => return write(key, true),
        Body::Text(_) | Body::Cloud(_) => return write(word().into(), false),
        Body::Closest(_) => return write(guess(read_figure(&key).unwrap_or_default()), false),
        Body::Number(number) => {
            let (low, high) = number.ranges().next().unwrap_or_default();
            return write(
                if knows { low } else { high + Decimal::from(1 + roll % 9) }.to_string(),
                knows,
            );
        }
        Body::Pin(_) => {
            let target = body.target().unwrap_or_default();
            let (radius, across) = (f64::from(target.radius), (roll % 100) as f64 / 100.0);
            let x = if knows { f64::from(target.x) + radius * (across - 0.5) } else { across };
            return Action::Pin {
                index,
                point: Point { x: x.clamp(0.0, 1.0).into(), y: target.y },
            };
        }
        Body::Order(_) | Body::Match(_) if !knows => options.swap(0, 1),
        _ if knows && !options.is_empty() => {}
        _ => {
            let wrong =
                Vec::from_iter((0..body.options().len()).filter(|it| !options.contains(it)));
            options = pick(&wrong, roll).map_or(options, |option| vec![option]);
        }
    }
    Action::Answer { index, options }
}
