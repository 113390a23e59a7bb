//! What the columns of a table hold, told by their cells.

use std::collections::HashSet;

use stihia_shared::quiz::content::OPTION_COUNT;
use stihia_shared::quiz::wire::Field;

use super::grid::{Sheet, cell, filled_count};
use super::headers::classify;
use crate::quiz::folded;
use crate::quiz::import::key::{Slots, mark_of};
use crate::quiz::import::labels::Labelling;
use crate::quiz::import::lists;
use crate::quiz::import::mentions;

const SAMPLED_ROWS: usize = 300;
/// With this many rows, keys that only ever rise are levels of difficulty.
const ROWS_TO_SEE_A_RISE: usize = 10;
const EXPLANATION_CHARS: usize = 40;

/// The first rows that have several cells.
pub struct Sample<'a> {
    rows: Vec<(usize, &'a [String])>,
    sheet: &'a Sheet,
    /// That of most rows, or of the widest if they differ much.
    pub width: usize,
}

pub fn asks(text: &str) -> bool {
    text.trim_end_matches([' ', '"', '»']).ends_with(['?', ':', '…'])
}

fn is_number(cell: &str) -> bool {
    cell.trim_end_matches(['.', ')']).parse::<u32>().is_ok()
}

/// It names some of `count` options, counted from 0 or from 1.
fn is_label(key: &str, count: usize) -> bool {
    let positions = Labelling::default().positions(key);
    key == "0" || positions.is_some_and(|it| it.iter().all(|&at| at < count))
}

impl<'a> Sample<'a> {
    pub fn of(sheet: &'a Sheet, from: usize) -> Self {
        let rows = sheet.rows.range(from..).filter(|(_, cells)| cells.len() > 1).take(SAMPLED_ROWS);
        let rows = Vec::from_iter(rows.map(|(&number, cells)| (number, &cells[..])));
        let mut widths = Vec::from_iter(rows.iter().map(|(_, cells)| cells.len()));
        widths.sort_unstable();
        let at_percent = |percent: usize| {
            widths.get((widths.len().saturating_sub(1) * percent).div_ceil(100)).copied()
        };
        // Among pairs, a longer row holds the separator by mistake.
        let is_even = at_percent(10) == at_percent(90) || at_percent(50) == Some(2);
        let width = at_percent(if is_even { 50 } else { 100 }).unwrap_or(0);
        Self { rows, sheet, width }
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |(_, cells)| cell(cells, column))
    }

    /// Four in five. Some rows are always broken.
    fn most(&self, fits: impl Fn(usize, &[String]) -> bool) -> bool {
        let fitting = self.rows.iter().filter(|(number, cells)| fits(*number, cells)).count();
        fitting > 0
            && 5 * (fitting + usize::from(fitting > 1 && self.rows.len() < 5))
                >= 4 * self.rows.len()
    }

    pub fn all(&self, column: usize, fits: impl Fn(&str) -> bool) -> bool {
        self.cells(column).all(fits)
    }

    pub fn is_filled(&self, column: usize) -> bool {
        self.cells(column).any(|it| !it.is_empty())
    }

    fn chars(&self, column: usize) -> usize {
        let filled = Vec::from_iter(self.cells(column).filter(|it| !it.is_empty()));
        filled.iter().map(|it| it.chars().count()).sum::<usize>() / filled.len().max(1)
    }

    /// Half of its cells are blank, or the same as the one above.
    pub fn repeats(&self, column: usize) -> bool {
        let pairs = self.cells(column).zip(self.cells(column).skip(1));
        let repeated = pairs.filter(|(above, it)| it.is_empty() || it == above).count();
        repeated > 0 && 2 * repeated >= self.rows.len()
    }

    /// Few values fill it, as tags and levels do.
    fn is_category(&self, column: usize) -> bool {
        let filled = Vec::from_iter(self.cells(column).filter(|it| !it.is_empty()));
        3 * HashSet::<&&str>::from_iter(&filled).len() <= filled.len()
    }

    fn counts_rows(&self, column: usize) -> bool {
        let numbers =
            self.cells(column).map(|it| it.trim_end_matches(['.', ')']).parse::<u32>().ok());
        numbers
            .collect::<Option<Vec<_>>>()
            .is_some_and(|it| it.is_sorted_by(|above, next| above < next))
    }

    pub fn is_list(&self, column: usize) -> bool {
        self.most(|_, cells| lists::split(cell(cells, column)).0.len() > 2)
    }

    /// The right ones among these options are starred or highlighted.
    pub fn has_marks(&self, columns: &[usize]) -> bool {
        match *columns {
            [only] => {
                let starred =
                    |it: &str| lists::split(it).0.iter().any(|it| lists::unmarked(it).is_some());
                let cells = Vec::from_iter(self.rows.iter().map(|(number, _)| (*number, only)));
                self.cells(only).any(starred) || self.sheet.highlighted(&cells).is_some()
            }
            _ => self.most(|number, cells| {
                let mut options =
                    Vec::from_iter(columns.iter().map(|&it| cell(cells, it).to_owned()));
                let places = Vec::from_iter(columns.iter().map(|&it| (number, it)));
                self.sheet.highlighted(&places).or(lists::take_marks(&mut options)).is_some()
            }),
        }
    }

    /// It points at these options, by their labels or by their text.
    pub fn is_key(&self, column: usize, options: &[usize]) -> bool {
        let numbers =
            self.cells(column).map(|it| it.parse::<u8>().ok()).collect::<Option<Vec<_>>>();
        let is_level = numbers.is_some_and(|it| {
            it.len() >= ROWS_TO_SEE_A_RISE && it.is_sorted() && it.first() != it.last()
        });
        let points = |_, cells: &[String]| {
            let key = cell(cells, column);
            let is_copy = |&it: &usize| {
                !key.is_empty() && cell(cells, it).to_lowercase() == key.to_lowercase()
            };
            is_label(key, options.len()) || options.iter().any(is_copy)
        };
        OPTION_COUNT.contains(&options.len()) && !is_level && self.most(points)
    }

    /// No key is one of these options, and half of the keys point at none in any other way.
    pub fn leaves_out_keys(&self, column: usize, options: &[usize]) -> bool {
        let (mut keyed, mut foreign) = (0, 0);
        for (_, cells) in &self.rows {
            let key = folded(cell(cells, column));
            let texts = Vec::from_iter(options.iter().map(|&it| folded(cell(cells, it))));
            if key.is_empty() || texts.iter().all(String::is_empty) {
                continue;
            }
            let slots = Slots { texts: &texts, labelling: Labelling::default() };
            if slots.by_text(&key).is_some() {
                return false;
            }
            keyed += 1;
            // A 9 beside words is a mistyped position, and beside numbers it may be the answer.
            let is_position = is_label(&key, options.len() + 1)
                || (key.parse::<usize>().is_ok()
                    && !texts.iter().any(|it| it.contains(char::is_numeric)));
            foreign += usize::from(!slots.fits(&key) && !is_position);
        }
        foreign > 1 && 2 * foreign >= keyed
    }

    fn question(&self, columns: &[usize]) -> Option<usize> {
        let texts = columns
            .iter()
            .copied()
            .filter(|&it| !self.all(it, |it| it.is_empty() || is_number(it)));
        let texts = Vec::from_iter(texts);
        let asked = |&column: &usize| self.cells(column).filter(|it| asks(it)).count();
        let most_asked = texts
            .iter()
            .copied()
            .rev()
            .max_by_key(asked)
            .filter(|it| 3 * asked(it) >= self.rows.len());
        most_asked.or(match texts[..] {
            // Flashcards put the term first, and its definition makes the question.
            [first, second, ..]
                if self.chars(second) > 2 * self.chars(first) && self.chars(first) < 25 =>
            {
                Some(second)
            }
            _ => texts.first().copied(),
        })
    }

    pub fn fields(&self) -> Option<Vec<Field>> {
        let mut fields = vec![Field::Unused; self.width];
        let is_open = |&column: &usize| {
            self.is_filled(column) && !self.sheet.reserved_columns.contains(&column)
        };
        let open = Vec::from_iter((0..self.width).filter(is_open));
        let question = self.question(&open)?;
        fields[question] = Field::Question;
        let is_number_column = |column| self.all(column, is_number);
        let (before, mut answers): (Vec<_>, Vec<_>) =
            open.into_iter().filter(|&it| it != question).partition(|&it| it < question);
        // The answers follow the question, unless nothing but tags does.
        let stand_before = answers.iter().all(|&it| self.is_category(it) && !is_number_column(it));
        for &column in before.iter().rev() {
            if self.most(|_, cells| super::is_round_title(cell(cells, column))) {
                fields[column] = Field::Round;
            } else if stand_before
                && (before.len() == 1 && answers.is_empty() || !self.counts_rows(column))
                && (answers.is_empty() || is_number_column(column) || !self.is_category(column))
            {
                answers.insert(0, column);
            } else if self.counts_rows(column) {
                fields[column] = Field::RowNumber;
            }
        }
        self.answers(question, answers)
            .into_iter()
            .for_each(|(column, field)| fields[column] = field);
        fields
            .iter()
            .any(|it| matches!(it, Field::Correct | Field::Option | Field::Options))
            .then_some(fields)
    }

    fn answers(&self, question: usize, mut columns: Vec<usize>) -> Vec<(usize, Field)> {
        let all_as =
            |columns: &[usize], field| Vec::from_iter(columns.iter().map(|&it| (it, field)));
        let mut extras = Vec::new();
        // What trails the answers: an explanation, a picture, a tag.
        while let [first, .., last] = columns[..] {
            let is_picture = |it: &str| {
                it.is_empty()
                    || it.contains("://")
                    || !mentions::split(&mentions::mention(it)).1.is_empty()
            };
            let is_long = self.chars(last) > EXPLANATION_CHARS.max(3 * self.chars(first));
            match () {
                () if self.all(last, is_picture) => extras.push((last, Field::Picture)),
                () if is_long
                    && !self.all(last, |it| it.starts_with('['))
                    && (columns.len() > 2 || !self.is_list(last)) =>
                {
                    extras.push((last, Field::Explanation))
                }
                () if self.is_category(last) && self.chars(last) > 5 => {}
                () => break,
            }
            columns.pop();
        }
        // The first column that can be a key is one, since a level or a time can follow it.
        let key_after = (2..columns.len()).find(|&at| self.is_key(columns[at], &columns[..at]));
        let holds = |list, key| {
            self.most(|_, cells| {
                let (items, key) = (lists::split(cell(cells, list)).0, cell(cells, key));
                items.len() > 1 && (items.iter().any(|it| it == key) || is_label(key, items.len()))
            })
        };
        let answers = match (&columns[..], key_after) {
            (&[option, mark, ..], _)
                if self.repeats(question) && self.all(mark, |it| mark_of(it).is_some()) =>
            {
                vec![(option, Field::Option), (mark, Field::Mark)]
            }
            ([_, _, ..], _) if self.has_marks(&columns) => all_as(&columns, Field::Option),
            (&[key, ref options @ ..], _)
                if self.is_key(key, options)
                    && (key_after.is_none() || !self.all(key, is_number))
                    && !self.is_right_first(&columns) =>
            {
                [vec![(key, Field::Correct)], all_as(options, Field::Option)].concat()
            }
            (_, Some(at)) if !self.is_right_first(&columns) || at + 1 == columns.len() => {
                [all_as(&columns[..at], Field::Option), vec![(columns[at], Field::Correct)]]
                    .concat()
            }
            (&[list, key, ..], _) if holds(list, key) => {
                vec![(list, Field::Options), (key, Field::Correct)]
            }
            (&[key, list, ..], _) if holds(list, key) && !self.all(key, is_number) => {
                vec![(list, Field::Options), (key, Field::Correct)]
            }
            (&[right, ref others @ ..], _) => {
                let is_like = |&&it: &&usize| {
                    self.all(right, is_number) || !self.all(it, |it| it.is_empty() || is_number(it))
                };
                let wrong = Vec::from_iter(others.iter().take_while(is_like).copied());
                [vec![(right, Field::Correct)], all_as(&wrong, Field::Wrong)].concat()
            }
            ([], _) => Vec::new(),
        };
        [answers, extras].concat()
    }

    /// In sums with small answers, a right answer can pass for a key. But a key would sometimes
    /// equal one of the numbers beside it, and options never do.
    fn is_right_first(&self, columns: &[usize]) -> bool {
        let all_differ = |cells: &[String]| {
            HashSet::<&str>::from_iter(columns.iter().map(|&it| cell(cells, it))).len()
                == columns.len()
        };
        columns.iter().all(|&column| self.all(column, is_number))
            && columns
                .iter()
                .all(|&column| self.cells(column).any(|it| is_label(it, columns.len())))
            && self.rows.iter().all(|(_, cells)| all_differ(cells))
    }
}

/// A first row whose names we do not know is still a header if it is unlike the rows `below`.
pub fn is_header(first: &[String], below: &Sample) -> bool {
    let Some(fields) = below.fields() else { return false };
    let column = |field| fields.iter().position(|&it| it == field);
    let Some(question) = column(Field::Question) else { return false };
    let title = cell(first, question);
    let is_name = title.split_whitespace().count() <= 2 && !asks(title);
    let is_known = classify(title)
        .is_some_and(|it| it.field == Field::Question && ["", "text"].contains(&it.rest.trim()));
    // Where the keys are numbers or letters, the first row's own settles it.
    let has_odd_key = column(Field::Correct).and_then(|key| {
        let labels = |cells: &[String]| is_label(cell(cells, key), *OPTION_COUNT.end());
        (column(Field::Option).is_some() && below.most(|_, cells| labels(cells)))
            .then(|| !labels(first))
    });
    let others_ask = || below.rows.len() > 2 && below.most(|_, cells| asks(cell(cells, question)));
    is_known || (is_name && has_odd_key.unwrap_or_else(others_ask))
}

/// Where rows have any number of options and then a key, moves the keys into one column.
pub fn align_keys(sheet: &mut Sheet) {
    let sample = Sample::of(sheet, 0);
    let width = sample.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let ends_in_key = |cells: &[String]| {
        filled_count(cells) > 3 && is_label(cell(cells, cells.len() - 1), cells.len() - 2)
    };
    // After a key and a level, a short row lacks the level rather than an option.
    let has_two_labels = |cells: &[String]| {
        !is_number(cell(cells, 1)) && is_label(cell(cells, cells.len() - 2), width)
    };
    if sample.most(|_, cells| ends_in_key(cells) && !has_two_labels(cells)) {
        for cells in sheet.rows.values_mut().filter(|it| it.len() < width && ends_in_key(it)) {
            let (key, padding) = (cells.len() - 1, vec![String::new(); width - cells.len()]);
            cells.splice(key..key, padding);
        }
    }
}
