//! One row of a table, as a question.

use stihia_shared::quiz::Bonus;
use stihia_shared::quiz::content::{BASE_POINTS, DEFAULT_POINTS, Kind, OPTION_COUNT, TIME_S};
use stihia_shared::quiz::figure::{read_as_thousands, read_figure};
use stihia_shared::quiz::text::{files, import as t};
use stihia_shared::quiz::wire::{Field, KeyStyle};
use stihia_shared::text::Lang;

use super::columns::Columns;
use super::rows::Held;
use crate::quiz::folded;
use crate::quiz::import::entry::{Entry, Skip};
use crate::quiz::import::excerpt;
use crate::quiz::import::key::{Prefer, Slots, truth_of};

const UNJUDGED_KINDS: [&str; 2] = ["openended", "draw"];
/// Stands for an option that is only a picture, where the key is read.
const PICTURED: &str = "\u{FFFC}";

pub struct Row<'a> {
    pub held: &'a Held<'a>,
    pub columns: &'a Columns,
    pub exported: bool,
    pub style: KeyStyle,
    pub is_lettered: bool,
}

impl Row<'_> {
    pub fn cell(&self, field: Field) -> &str {
        self.tidy(self.columns.cells(self.held.cells, field).next().unwrap_or_default())
    }

    pub(super) fn tidy<'c>(&self, cell: &'c str) -> &'c str {
        if self.exported { cell } else { cell.trim() }
    }

    /// A template comes with its row numbers, and often its times, filled in. A Markdown table has a
    /// row of dashes. A break needs no text, nor does a slide with something to show.
    pub fn is_blank(&self) -> bool {
        let shows = |field| !self.cell(field).is_empty();
        let needs_no_text = match named_kind(self.cell(Field::Kind), Lang::En) {
            Ok(Some(Kind::Slide)) => shows(Field::Picture) || shows(Field::Media),
            kind => kind == Ok(Some(Kind::Break)),
        };
        !needs_no_text
            && [
                Field::Question,
                Field::Option,
                Field::Options,
                Field::Wrong,
                Field::Correct,
                Field::Draft,
            ]
            .iter()
            .all(|&it| {
                self.cell(it).is_empty()
                    || (!self.exported && self.cell(it).trim_matches(':').starts_with("---"))
            })
    }

    pub fn fill(&self, entry: &mut Entry) -> Result<(), Skip> {
        let lang = entry.lang;
        entry.question.text = self.held.text.clone();
        entry.question.explanation = self.cell(Field::Explanation).into();
        let draft = whole(self.cell(Field::Draft)).and_then(|it| usize::try_from(it).ok());
        entry.may_be_unfinished = self.exported || draft.is_some();
        self.fill_media(entry);
        if !draft.map_or(Ok(false), |count| self.fill_unfinished(count, entry))? {
            self.fill_answers(entry)?;
        }
        self.fill_extras(draft.is_some(), entry);

        // A draft keeps a number that its author has yet to mend.
        let limits = |usual| if draft.is_some() { i64::MIN..=i64::MAX } else { usual };
        let (time, points) = (self.cell(Field::Time), self.cell(Field::Points));
        entry.question.time_s = entry.fit(
            files::time(lang),
            time,
            seconds(time, self.columns.time_in_minutes),
            (limits(TIME_S), entry.question.kind.time_s()),
        );
        let nearest = read_figure(points)
            .and_then(|it| i64::try_from(it.ceil()).ok())
            .filter(|it| BASE_POINTS.contains(it));
        entry.question.points = entry.fit(
            files::points(lang),
            points,
            whole(points),
            (limits(BASE_POINTS), nearest.unwrap_or(DEFAULT_POINTS)),
        );
        for name in
            self.cell(Field::Bonuses).split([',', ';', '\n']).filter(|it| !bare(it).is_empty())
        {
            match bonus(name) {
                Some(bonus) if entry.question.bonuses.contains(&bonus) => {}
                Some(bonus) => entry.question.bonuses.push(bonus),
                None => entry.change(t::unknown_bonus(lang, excerpt(name))),
            }
        }
        Ok(())
    }

    /// Takes the cells as they stand. False if someone has since written the key in words.
    fn fill_unfinished(&self, count: usize, entry: &mut Entry) -> Result<bool, Skip> {
        let (slots, key) = (&self.held.options, self.cell(Field::Correct));
        let Some(correct) = self.columns.labelling.positions(key).or(key.is_empty().then(Vec::new))
        else {
            return Ok(false);
        };
        let filled = slots.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1);
        let question = &mut entry.question;
        question.kind = named_kind(self.cell(Field::Kind), entry.lang)?.unwrap_or_default();
        *question.listed_mut() = slots.iter().take(count.max(filled)).cloned().collect();
        if question.kind == Kind::Match {
            question.matches =
                (0..question.options.len()).map(|it| self.match_at(it).into()).collect();
        }
        question.correct = correct;
        question.tolerance = self.cell(Field::Tolerance).into();
        question.exact = truth_of(self.cell(Field::Exact)) == Some(true);
        Ok(true)
    }

    fn fill_answers(&self, entry: &mut Entry) -> Result<(), Skip> {
        let (cells, named) = (&self.held.options, named_kind(self.cell(Field::Kind), entry.lang)?);
        let is_used = |slot: usize| {
            !cells[slot].is_empty()
                || entry.question.option_picture(slot).is_some()
                || (named == Some(Kind::Match) && !self.match_at(slot).is_empty())
        };
        let used = Vec::from_iter((0..cells.len()).filter(|&slot| is_used(slot)));
        let options = Vec::from_iter(used.iter().map(|&slot| cells[slot].to_owned()));
        let mut slots = cells.clone();
        used.iter().filter(|&&it| cells[it].is_empty()).for_each(|&it| slots[it] = PICTURED.into());
        let pictures = &mut entry.question.option_pictures;
        *pictures = used.iter().filter_map(|&slot| pictures.get(slot).cloned()).collect();
        let (wrong, key) = (self.held.wrong.clone(), self.held.key.as_str());
        let mut labelling = self.held.labelling;
        labelling.from_zero |= self.style == KeyStyle::FromZero;
        let points_at = |count: usize| {
            labelling.positions(key).is_some_and(|it| it.iter().all(|&at| at < count))
        };

        let kind = match named {
            _ if !self.held.weighed.is_empty() => return self.fill_weighed(entry),
            Some(kind) => kind,
            None if !options.is_empty() || !wrong.is_empty() => Kind::Choice,
            None if key.is_empty() => return Err(t::no_key(entry.lang).into()),
            None if truth_of(key).is_some() && self.held.takes_truth => Kind::TrueFalse,
            // The options were forgotten, and this is no answer to type.
            None if !slots.is_empty() && points_at(*OPTION_COUNT.end()) => Kind::Choice,
            None => {
                entry
                    .changes
                    .extend((!slots.is_empty()).then(|| t::read_as_typed(entry.lang).into()));
                entry.set_open_answer(key);
                entry.accept(self.cell(Field::Accepted));
                entry.set_typed_kind();
                entry.question.tolerance = entry.figure(self.cell(Field::Tolerance));
                entry.question.exact = truth_of(self.cell(Field::Exact)) == Some(true);
                return Ok(());
            }
        };
        entry.question.kind = kind;
        match (kind, truth_of(key)) {
            _ if *kind.listed().end() == 0 => {
                if !options.is_empty() || !key.is_empty() {
                    entry.change(t::answers_unused(entry.lang, kind.name(entry.lang)));
                }
            }
            _ if !kind.is_scored() => entry.question.options = options,
            _ if kind.is_typed() => {
                let question = &mut entry.question;
                let adds = !(key.is_empty()
                    || points_at(options.len())
                    || options.iter().any(|it| it == key));
                question.answers = options;
                question.answers.extend(adds.then(|| key.to_owned()));
                question.tolerance = self.cell(Field::Tolerance).into();
                question.exact = truth_of(self.cell(Field::Exact)) == Some(true);
                entry.accept(self.cell(Field::Accepted));
                if matches!(kind, Kind::Number | Kind::Closest) {
                    entry.question.answers =
                        entry.question.answers.clone().iter().map(|it| entry.figure(it)).collect();
                    entry.question.tolerance = entry.figure(self.cell(Field::Tolerance));
                }
            }
            (Kind::TrueFalse, Some(truth)) if options.is_empty() => entry.set_true_or_false(truth),
            _ if options.is_empty() && !wrong.is_empty() => {
                entry.set_mixed_options(key.into(), wrong)
            }
            _ => {
                entry.question.options = options;
                if kind == Kind::Match {
                    entry.question.matches =
                        used.iter().map(|&it| self.match_at(it).into()).collect();
                    entry.split_pairs();
                }
                let is_in_order = kind.is_ordered() || kind == Kind::Match;
                let needs_no_key = key.is_empty() && (is_in_order || entry.may_be_unfinished);
                let slots = Slots { texts: &slots, labelling };
                let prefer = match self.style {
                    _ if self.exported => Prefer::OnlyPosition,
                    KeyStyle::Text => Prefer::Text,
                    _ if self.is_lettered && key.parse().is_ok_and(char::is_alphabetic) => {
                        Prefer::OnlyPosition
                    }
                    _ => Prefer::Position,
                };
                if !needs_no_key && entry.question.options.len() >= *OPTION_COUNT.start() {
                    entry.question.correct = match self.held.marked.clone() {
                        Some(marked) => slots.among_filled(marked),
                        None => slots.read(key, prefer, entry)?,
                    };
                    if named.is_none() && !self.exported && self.held.marked.is_none() {
                        entry.notice_order();
                    }
                }
            }
        }
        Ok(())
    }

    fn fill_weighed(&self, entry: &mut Entry) -> Result<(), Skip> {
        let right = self.held.weighed.iter().filter(|(_, is_full)| *is_full);
        entry.question.answers = right.map(|(answer, _)| answer.clone()).collect();
        if entry.question.answers.len() < self.held.weighed.len() {
            entry.change(t::partial_credit(entry.lang));
        }
        entry.set_typed_kind();
        Ok(())
    }
}

/// Only the letters and digits, in lower case.
fn bare(name: &str) -> String {
    folded(name).chars().filter(|c| c.is_alphanumeric()).collect()
}

fn named_kind(cell: &str, lang: Lang) -> Result<Option<Kind>, Skip> {
    let name = bare(cell);
    let fits = |kind: &Kind| {
        kind.aliases().contains(&name.as_str())
            || Lang::ALL.iter().any(|&it| bare(kind.name(it)) == name)
    };
    match Kind::ALL.into_iter().find(fits) {
        None if UNJUDGED_KINDS.contains(&name.as_str()) => {
            Err(t::unjudged_kind(lang, excerpt(cell)))
        }
        None if !name.is_empty() => Err(t::unknown_kind(lang, excerpt(cell))),
        found => Ok(found),
    }
}

/// By its name in either language, or by its id in the API.
fn bonus(name: &str) -> Option<Bonus> {
    let id = name.trim().to_uppercase().replace([' ', '-'], "_");
    let named = |bonus: &Bonus| Lang::ALL.iter().any(|&lang| bare(bonus.name(lang)) == bare(name));
    serde_json::from_value(id.into()).ok().or_else(|| Bonus::ALL.into_iter().find(named))
}

/// Nobody means 1.000 points or 1,000 seconds as one.
fn whole(cell: &str) -> Option<i64> {
    let figure = read_as_thousands(&cell.replace('.', ",")).or(read_figure(cell))?;
    i64::try_from(figure).ok().filter(|_| figure.is_integer())
}

/// `20`, `20 сек`, `1,5 min`, `1:30` or `0:01:30`.
fn seconds(cell: &str, in_minutes: bool) -> Option<i64> {
    if cell.contains(':') {
        let add = |sum: i64, part: &str| sum.checked_mul(60)?.checked_add(whole(part)?);
        let read = cell.split(':').try_fold(0, add)?;
        // A spreadsheet takes a typed 0:30 for half an hour, and shows it as 00:30:00.
        let taken_for_hours = cell.matches(':').count() == 2 && read % 60 == 0 && read >= 600;
        return Some(if taken_for_hours { read / 60 } else { read });
    }
    let (amount, unit) = cell.split_at(cell.find(char::is_alphabetic).unwrap_or(cell.len()));
    match unit.to_lowercase().chars().next().or(in_minutes.then_some('m')) {
        _ if unit.contains(|c: char| c.is_ascii_digit()) => None,
        None | Some('s' | 'с') => whole(amount),
        Some('m' | 'м') => {
            whole(&read_figure(amount)?.checked_mul(60.into())?.normalize().to_string())
        }
        Some(_) => None,
    }
}
