//! The cells that only some rows have: a slider's scale, stakes, notes, media and matches.

use stihia_shared::quiz::content::{Kind, Picture};
use stihia_shared::quiz::text::files as t;

use super::columns::Field;
use super::key::truth_of;
use super::parsed::{Entry, excerpt};
use super::row::Row;
use crate::quiz::media_cell::MediaCell;

/// What people put between the two halves of a pair, when they write it in one cell.
const PAIR_SIGNS: [&str; 7] = ["->", "=>", "→", "=", " — ", " – ", " - "];

impl Row<'_> {
    pub(super) fn fill_media(&self, entry: &mut Entry) {
        let (picture, media) = (self.cell(Field::Picture), self.cell(Field::Media));
        entry.question.picture = (!picture.is_empty())
            .then(|| Picture { id: picture.into(), alt: self.cell(Field::Alt).into() });
        if !media.is_empty() && MediaCell::read(media, &mut entry.question).is_err() {
            entry.change(t::unreadable_field(entry.lang, t::media(entry.lang)));
        }
        entry.drop_links();
    }

    /// A `draft` keeps its cells as they stand.
    pub(super) fn fill_extras(&self, draft: bool, entry: &mut Entry) {
        let (kind, stakes) = (entry.question.kind, self.cell(Field::Wager));
        if kind == Kind::Number || self.exported {
            [entry.question.min, entry.question.max, entry.question.step] =
                [Field::Min, Field::Max, Field::Step].map(|field| match draft {
                    true => self.cell(field).into(),
                    false => entry.figure(self.cell(field)),
                });
        }
        entry.question.wager = match stakes.to_lowercase().as_str() {
            "" | "0" | "-" | "—" => false,
            "1" | "+" | "x" | "х" | "v" | "✓" => true,
            word => truth_of(word).unwrap_or_else(|| {
                entry.change(t::replaced(
                    entry.lang,
                    t::wager(entry.lang).to_lowercase(),
                    excerpt(stakes),
                    t::yes(entry.lang),
                ));
                true
            }),
        };
        if entry.question.wager || self.exported {
            entry.question.topic = self.cell(Field::Topic).into();
        }
        if kind == Kind::Break && entry.question.text.is_empty() && !entry.may_be_unfinished {
            entry.question.text = kind.name(entry.lang).into();
        }
        entry.question.notes = self.cell(Field::Notes).into();
    }

    /// The cell of the match of the option at `slot`.
    pub(super) fn match_at(&self, slot: usize) -> &str {
        let cell = self.columns.matches.get(&slot).and_then(|&column| self.cells.get(column));
        cell.map_or("", |cell| self.tidy(cell))
    }
}

impl Entry {
    /// With no matches of their own, the options may each hold a whole pair.
    pub fn split_pairs(&mut self) {
        let item = &mut self.question;
        let split = |sign: &&str| {
            let halves = |option: &String| {
                option.split_once(sign).map(|(one, other)| (one.trim().into(), other.trim().into()))
            };
            item.options.iter().map(halves).collect::<Option<(Vec<String>, Vec<String>)>>()
        };
        if item.matches.iter().all(String::is_empty)
            && let Some(lists) = PAIR_SIGNS.iter().find_map(split)
        {
            (item.options, item.matches) = lists;
        }
    }
}
