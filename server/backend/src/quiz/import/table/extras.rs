//! The cells that only some rows have: a slider's scale, stakes, notes, media and matches.

use stihia_shared::quiz::content::{Kind, Picture};
use stihia_shared::quiz::text::{files, import as t};
use stihia_shared::quiz::wire::Field;

use super::row::Row;
use crate::quiz::import::attachments::is_recording;
use crate::quiz::import::entry::Entry;
use crate::quiz::import::excerpt;
use crate::quiz::import::key::mark_of;
use crate::quiz::import::mentions::Spot;
use crate::quiz::media_cell::MediaCell;

impl Row<'_> {
    pub(super) fn fill_media(&self, entry: &mut Entry) {
        let (picture, media) = (self.cell(Field::Picture), self.cell(Field::Media));
        match picture {
            "" => {}
            name if is_recording(name) => entry.attach(Spot::Question, name),
            id => {
                entry.question.picture =
                    Some(Picture { id: id.into(), alt: self.cell(Field::Alt).into() })
            }
        }
        if !media.is_empty() && MediaCell::read(media, &mut entry.question).is_err() {
            entry.change(t::unreadable_field(entry.lang, files::media(entry.lang)));
        }
        for (column, name) in self.held.pictures {
            let option = self.columns.options.iter().position(|&it| it == Some(*column));
            let spot = match self.columns.fields.get(*column) {
                Some(Field::Correct | Field::Explanation) => Spot::Reveal,
                _ => option.map_or(Spot::Question, Spot::Option),
            };
            entry.attach(spot, name);
        }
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
        entry.question.wager = mark_of(stakes).unwrap_or_else(|| {
            let (field, yes) = (files::wager(entry.lang).to_lowercase(), files::yes(entry.lang));
            entry.change(t::replaced(entry.lang, field, excerpt(stakes), yes));
            true
        });
        if entry.question.wager || self.exported {
            entry.question.topic = self.cell(Field::Topic).into();
        }
        if kind == Kind::Break && entry.question.text.is_empty() && !entry.may_be_unfinished {
            entry.question.text = kind.name(entry.lang).into();
        }
        let told = std::mem::replace(&mut entry.question.notes, self.cell(Field::Notes).into());
        entry.tell_host(&told);
    }

    /// The cell of the match of the option at `slot`.
    pub(super) fn match_at(&self, slot: usize) -> &str {
        let cell = self.columns.matches.get(&slot).and_then(|&column| self.held.cells.get(column));
        cell.map_or("", |cell| self.tidy(cell))
    }
}
