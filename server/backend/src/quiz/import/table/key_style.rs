//! Whether the numbers in a column of keys count from 1, count from 0, or are the answers themselves.
//! One row seldom tells, and the whole column mostly does.

use stihia_shared::quiz::text::import as t;
use stihia_shared::quiz::wire::KeyStyle;

use super::grid::{EXPORTED_SHEET, Sheet};
use super::plan::Plan;
use super::rows::Held;
use crate::quiz::import::key::Slots;
use crate::quiz::import::labels::Labelling;

/// Headers that promise positions. The last two are Kahoot's and Blooket's.
const COUNTING: [&str; 8] = ["номер", "№", "#", "number", "index", "idx", "индекс", "answer(s)"];
const FROM_ZERO: [&str; 3] = ["index", "idx", "индекс"];

/// How many rows can be read in one way and not in another.
#[derive(Default)]
struct Evidence {
    rows: usize,
    only_text: usize,
    only_position: usize,
    /// Their two readings pick different options.
    in_doubt: usize,
    only_from_zero: usize,
    only_from_one: usize,
}

impl Evidence {
    fn weigh(&mut self, row: &Held) {
        let slots = |from_zero| {
            let mut labelling: Labelling = row.labelling;
            labelling.from_zero |= from_zero;
            Slots { texts: &row.options, labelling }
        };
        let is_numeric = row.key.contains(|c: char| c.is_ascii_digit());
        let [from_one, from_zero] = [false, true].map(|it| slots(it).by_position(&row.key));
        let (named, counts) =
            (slots(false).by_text(&row.key), from_one.is_some() || from_zero.is_some());
        self.rows += usize::from(is_numeric && counts);
        self.only_text += usize::from(named.is_some() && !counts);
        self.only_position += usize::from(named.is_none() && counts && is_numeric);
        self.in_doubt += usize::from(is_numeric && counts && named.is_some() && named != from_one);
        // A letter reads the same from either start.
        self.only_from_zero += usize::from(from_one.is_none() && from_zero.is_some());
        self.only_from_one += usize::from(from_one.is_some() && from_zero.is_none());
    }
}

/// Whether the other rows show that a key such as «A» is a letter, though an option reads so too.
pub fn is_lettered(rows: &[Held]) -> bool {
    let leaning =
        |row: &Held| Slots { texts: &row.options, labelling: row.labelling }.leaning(&row.key);
    let in_words = rows.iter().filter(|it| !it.key.contains(|c: char| c.is_ascii_digit()));
    in_words.filter(|it| it.options.len() > 1).map(leaning).sum::<isize>() < 0
}

/// Also writes its choice into the plan, and says what it has assumed.
pub fn settle(rows: &[Held], sheet: &Sheet, plan: &mut Plan) -> KeyStyle {
    if let Some(chosen) = plan.key {
        return chosen;
    }
    let mut seen = Evidence::default();
    rows.iter()
        .filter(|it| it.options.len() > 1 && !it.key.is_empty())
        .for_each(|it| seen.weigh(it));
    let says = |words: &[&str]| words.iter().any(|it| plan.columns.key_header.contains(it));
    // Programs count from 0, and so does JSON unless a key shows otherwise.
    let leans_to_zero = (sheet.is_list || says(&FROM_ZERO)) && seen.only_from_one == 0;
    let (style, guess): (_, Option<fn(_) -> &'static str>) = match seen {
        _ if sheet.name == EXPORTED_SHEET || plan.columns.labelling.from_zero => {
            (KeyStyle::FromOne, None)
        }
        Evidence { rows: 0, .. } => return KeyStyle::FromOne,
        Evidence { only_text, only_position, in_doubt, .. }
            if only_text > only_position
                || (only_position == 0 && (in_doubt > 0 || leans_to_zero) && !says(&COUNTING)) =>
        {
            (KeyStyle::Text, (in_doubt > 0).then_some(t::keys_are_texts))
        }
        Evidence { only_from_zero: zeros @ 1.., only_from_one, .. } if zeros >= only_from_one => {
            (KeyStyle::FromZero, Some(t::keys_from_zero))
        }
        _ if leans_to_zero => (KeyStyle::FromZero, Some(t::keys_from_zero)),
        _ => {
            let is_unsure = plan.header.is_none() && seen.only_from_one == 0;
            (KeyStyle::FromOne, is_unsure.then_some(t::keys_from_one))
        }
    };
    plan.guesses.extend(guess.map(|words| words(plan.lang).into()));
    *plan.key.insert(style)
}
