//! What says which options are correct: their numbers, their letters or their text.

use stihia_shared::quiz::text::import as t;
use stihia_shared::text::Lang;

use super::entry::{Entry, Skip};
use super::excerpt;
use super::labels::{Labelling, split_label};
use super::lists;
use crate::quiz::folded;

pub fn truth_of(word: &str) -> Option<bool> {
    match word.trim().to_lowercase().as_str() {
        "true" | "yes" | "правда" | "истина" | "верно" | "да" => Some(true),
        "false" | "no" | "ложь" | "неправда" | "неверно" | "нет" => {
            Some(false)
        }
        _ => None,
    }
}

/// A cell that says yes or no in any way.
pub fn mark_of(cell: &str) -> Option<bool> {
    match cell.trim().to_lowercase().as_str() {
        "" | "0" | "-" | "—" | "f" | "n" => Some(false),
        "1" | "100" | "+" | "*" | "x" | "х" | "v" | "t" | "y" | "✓" | "✅" => Some(true),
        word => truth_of(word),
    }
}

/// What wins when a number is both an option's position and an option's text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prefer {
    /// And the host is told.
    Position,
    /// There is no doubt, as in an export.
    OnlyPosition,
    Text,
}

/// The options, among which blank ones keep their places.
#[derive(Clone, Copy)]
pub struct Slots<'a> {
    pub texts: &'a [String],
    pub labelling: Labelling,
}

fn loosely(text: &str) -> String {
    let text = folded(text).replace(['«', '»', '"', '“', '”'], "");
    text.trim_end_matches(['.', ';', ',']).into()
}

impl Slots<'_> {
    fn is_filled(self, slot: usize) -> bool {
        self.texts.get(slot).is_some_and(|it| !it.is_empty())
    }

    fn find(self, text: &str) -> Option<usize> {
        let by = |form: fn(&str) -> String| {
            let wanted = form(text);
            self.texts.iter().position(|it| !wanted.is_empty() && form(it) == wanted)
        };
        let by_truth = || {
            self.texts
                .iter()
                .position(|it| truth_of(it).is_some_and(|it| Some(it) == truth_of(text)))
        };
        by(|it| it.trim().into()).or_else(|| by(loosely)).or_else(by_truth)
    }

    pub fn by_text(self, key: &str) -> Option<Vec<usize>> {
        let each =
            || lists::split(key).0.iter().map(|it| self.find(it)).collect::<Option<Vec<_>>>();
        self.find(key).map(|slot| vec![slot]).or_else(each).filter(|it| !it.is_empty())
    }

    pub fn by_position(self, key: &str) -> Option<Vec<usize>> {
        self.labelling.positions(key).filter(|it| it.iter().all(|&slot| self.is_filled(slot)))
    }

    /// 1 if the key can only be a text, and -1 if it can only be a position.
    pub fn leaning(self, key: &str) -> isize {
        isize::from(self.by_text(key).is_some()) - isize::from(self.by_position(key).is_some())
    }

    /// `2) Baikal`, `B (Baikal)` and `B — Baikal` name one option twice.
    fn spelt_out(self, key: &str) -> Option<usize> {
        let (label, text) = split_label(key).or_else(|| key.split_once([' ', ':']))?;
        let slot = self.labelling.position(label).filter(|&it| self.is_filled(it))?;
        let bare = text.trim_start_matches(['-', '–', '—', ' ', '(']).trim_end_matches([')', '.']);
        let own = loosely(&self.texts[slot]);
        // A reason can follow the option's text.
        let goes_on = |text: &str| {
            loosely(text).strip_prefix(&own).is_some_and(|it| it.starts_with(['.', ',', ' ']))
        };
        let is_remark =
            self.labelling.has_letters() && text.trim_start().starts_with(['-', '–', '—', '(']);
        let names_other = || self.find(text).or(self.find(bare)).is_some();
        (own == loosely(text)
            || own == loosely(bare)
            || ((goes_on(bare) || is_remark) && !names_other()))
        .then_some(slot)
    }

    fn all_spelt_out(self, key: &str) -> Option<Vec<usize>> {
        let each =
            || lists::split(key).0.iter().map(|it| self.spelt_out(it)).collect::<Option<Vec<_>>>();
        each().filter(|it| it.len() > 1).or_else(|| Some(vec![self.spelt_out(key)?]))
    }

    pub fn fits(self, key: &str) -> bool {
        self.read(key, Prefer::Position, &mut Entry::new(Lang::En)).is_ok()
    }

    /// The correct options, counted among the filled slots.
    pub fn read(self, key: &str, prefer: Prefer, entry: &mut Entry) -> Result<Vec<usize>, Skip> {
        // In `A) C` the second letter is the option's text.
        let spelt_out =
            self.all_spelt_out(key).filter(|_| prefer != Prefer::OnlyPosition && key.contains(')'));
        let (lang, counted) = (entry.lang, spelt_out.clone().or_else(|| self.by_position(key)));
        let is_one_option = self.texts.iter().any(|it| it.trim() == key.trim());
        let has_digits = key.contains(|c: char| c.is_ascii_digit());
        if counted.is_some()
            && spelt_out.is_none()
            && !is_one_option
            && self.labelling.mistakes(key)
        {
            entry.change(t::key_by_look(lang, excerpt(key)));
        }
        let picked = match (counted, self.by_text(key)) {
            _ if key.is_empty() => return Err(t::no_key(lang).into()),
            (Some(counted), _) if prefer == Prefer::OnlyPosition || spelt_out.is_some() => counted,
            (Some(_), Some(named)) if prefer == Prefer::Text && has_digits => named,
            (Some(counted), Some(named)) if counted == named => counted,
            (Some(_), Some(named)) if is_one_option && key.trim().parse::<usize>().is_err() => {
                entry.change(t::key_as_text(lang, excerpt(key)));
                named
            }
            (Some(counted), named) => {
                if named.is_some() || (prefer == Prefer::Text && has_digits) {
                    entry.change(t::key_as_number(lang, excerpt(key)));
                }
                counted
            }
            (None, Some(named)) => named,
            (None, None) => (self.all_spelt_out(key))
                .or_else(|| {
                    let positions = self
                        .labelling
                        .run_together(key, self.texts.len())
                        .filter(|_| prefer != Prefer::Text || !has_digits)?;
                    entry
                        .changes
                        .extend(has_digits.then(|| t::key_run_together(lang, excerpt(key))));
                    Some(positions)
                })
                .filter(|it| it.iter().all(|&slot| self.is_filled(slot)))
                .ok_or_else(|| t::unknown_key(lang, excerpt(key)))?,
        };
        Ok(self.among_filled(picked))
    }

    pub fn among_filled(self, slots: Vec<usize>) -> Vec<usize> {
        slots.into_iter().map(|slot| (0..slot).filter(|&it| self.is_filled(it)).count()).collect()
    }
}
