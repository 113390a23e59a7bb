//! A typed answer as one number.

use stihia_shared::quiz::figure::{Decimal, read_as_thousands, read_figure};

use super::word::is_among;
use super::words::words;

const MINUS: &str = "минус minus";

/// With one of these an answer names no single number.
const HEDGES: &str = "не или больше меньше более менее not or over under more less";

/// What an answer to a Number question can stand for. Empty unless it names just one number.
pub fn readings(typed: &str) -> Vec<Decimal> {
    let typed = &typed.replace(['²', '³'], "");
    let is_in_figure = |it: char| it.is_ascii_digit() || "-−–+.,".contains(it);
    let figure = typed.trim_start_matches(|it| !is_in_figure(it));
    let figure = figure.trim_end_matches(|it: char| !it.is_ascii_digit());
    let around =
        words(&if figure.is_empty() { typed.into() } else { typed.replacen(figure, " ", 1) });
    let has = |list| around.iter().any(|word| is_among(list, &word.text));
    let named =
        around.iter().filter(|word| word.is_number()).filter_map(|it| read_figure(&it.text));
    let figures = [read_figure(figure), read_as_thousands(figure)].into_iter().flatten();
    let readings = match (figure.is_empty(), &Vec::from_iter(named)[..]) {
        _ if has(HEDGES) => Vec::new(),
        (true, &[number]) => vec![number],
        (false, []) => figures.collect(),
        // «300 тысяч» also answers a question that asks how many thousands.
        (false, &[scale]) if scale >= Decimal::ONE_THOUSAND => {
            figures.flat_map(|it| [Some(it), it.checked_mul(scale)]).flatten().collect()
        }
        _ => Vec::new(),
    };
    readings.into_iter().map(|it| if has(MINUS) { -it } else { it }).collect()
}
