//! Cuts a text into its questions, and each question into its parts.

use std::ops::Range;

use super::key_list;
use super::lines::{Role, Tagged};
use super::runs::{self, Lead, begins_options, has_mark};
use super::words::{Part, is_prelude, round_name};
use crate::quiz::import::markup::Highlight;
use crate::quiz::import::mentions::is_mentioned;

const WRAPPED_ANSWER_CHARS: usize = 45;

pub enum Piece {
    Title(String),
    Round(String),
    Question(Block),
    /// Lines that belong to no question.
    Stray(Range<usize>),
    StrayKeys(String),
    /// A key was given out by order, and not by number.
    KeysInOrder,
}

impl Piece {
    pub fn block(&self) -> Option<&Block> {
        if let Self::Question(block) = self { Some(block) } else { None }
    }
}

/// One question, as the indexes of its lines.
#[derive(Default)]
pub struct Block {
    pub first: usize,
    pub number: Option<usize>,
    /// As [`round_name`] gives it.
    round: String,
    /// The line whose text follows the question's number or label.
    pub labelled: Option<usize>,
    /// It began with a word such as «Вопрос», so no number inside it begins another.
    is_announced: bool,
    /// Its text and its options.
    pub asked: Vec<usize>,
    /// Where its last list begins.
    pub run: Option<usize>,
    pub fields: Vec<(Part, Vec<usize>)>,
    /// From a key at the end.
    pub listed_key: Option<String>,
}

impl Block {
    /// One that has nothing but its text.
    pub fn of_lines(asked: Range<usize>, labelled: Option<usize>) -> Self {
        Self { first: asked.start, asked: asked.collect(), labelled, ..Self::default() }
    }

    pub fn field(&self, part: Part) -> impl Iterator<Item = &[usize]> {
        self.fields.iter().filter(move |it| it.0 == part).map(|it| &it.1[..])
    }

    pub fn has_answer(&self) -> bool {
        self.listed_key.is_some() || self.field(Part::Answer).next().is_some()
    }

    pub fn has_options(&self, lines: &[Tagged]) -> bool {
        self.run.is_some_and(|run| begins_options(lines, run))
    }

    pub fn has_marks(&self, lines: &[Tagged]) -> bool {
        let is_marked = |&at: &usize| {
            has_mark(&lines[at])
                || (lines[at].highlight > Highlight::None && lines[at].run.is_some())
        };
        self.asked.iter().skip(1).any(is_marked)
    }
}

struct Cutter<'a> {
    lines: &'a [Tagged],
    leads: Vec<Option<Lead>>,
    pieces: Vec<Piece>,
    open: Option<Block>,
    /// The number that the next question would have.
    expected: usize,
    /// A numbered list whose items are questions.
    listing: Option<usize>,
    /// The pieces before this one can get no key any more.
    keyed_until: usize,
    round: String,
}

pub fn cut(lines: &[Tagged]) -> Vec<Piece> {
    let leads = runs::leads(lines);
    let mut cutter = Cutter {
        lines,
        leads,
        pieces: Vec::new(),
        open: None,
        expected: 1,
        listing: None,
        keyed_until: 0,
        round: String::new(),
    };
    let mut at = 0;
    while at < lines.len() {
        at = cutter.take_key_list(at).unwrap_or_else(|| {
            cutter.take(at);
            at + 1
        });
    }
    cutter.close();
    cutter.pieces
}

/// Each question has its answer on the line below it. `None` unless most lines alternate so.
pub fn in_pairs(lines: &[Tagged]) -> Option<Vec<Piece>> {
    let asks = |at: usize| lines.get(at).map(|it| it.whole.ends_with('?'));
    let (mut pieces, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        let is_pair = (asks(at), asks(at + 1)) == (Some(true), Some(false));
        let (labelled, fields) = (Some(at), vec![(Part::Answer, vec![at + 1])]);
        pieces.push(match lines[at].role {
            _ if is_pair => Piece::Question(Block {
                first: at,
                asked: vec![at],
                labelled,
                fields,
                ..Block::default()
            }),
            Role::Round => Piece::Round(lines[at].rest.clone()),
            _ => Piece::Stray(at..at + 1),
        });
        at += 1 + usize::from(is_pair);
    }
    let pairs = pieces.iter().filter_map(Piece::block).count();
    (pairs > 1 && 5 * pairs >= 2 * lines.len()).then_some(pieces)
}

impl Cutter<'_> {
    fn close(&mut self) {
        self.pieces.extend(self.open.take().map(Piece::Question));
    }

    fn begin(&mut self, at: usize, number: Option<usize>) {
        let lines = self.lines;
        let is_waiting = |it: &mut Block| {
            it.labelled.is_none() && it.fields.is_empty() && is_prelude(&lines[it.first].whole)
        };
        let mut asked = self.open.take_if(is_waiting).map(|it| it.asked).unwrap_or_default();
        self.close();
        let is_announced = matches!(lines[at].role, Role::Start(_));
        let labelled = (is_announced || number.is_some()).then_some(at);
        self.expected = number.unwrap_or(self.expected)
            + usize::from(labelled.is_some() || !is_prelude(&lines[at].whole));
        asked.push(at);
        self.open = Some(Block {
            first: asked[0],
            round: self.round.clone(),
            number,
            labelled,
            is_announced,
            asked,
            ..Block::default()
        });
    }

    fn pass_over(&mut self, at: usize) {
        self.close();
        match self.pieces.last_mut() {
            _ if self.lines[at].role == Role::About && self.lines[at].whole.starts_with('№') => {}
            Some(Piece::Stray(range)) => range.end = at + 1,
            _ => self.pieces.push(Piece::Stray(at..at + 1)),
        }
    }

    /// Adds a line to the part that is being read.
    fn go_on(&mut self, at: usize) {
        let Some(block) = &mut self.open else { return self.pass_over(at) };
        match block.fields.last_mut() {
            Some((part, lines))
                if *part != Part::Options
                    || self.lines[at].run.is_none() && block.run.is_none() =>
            {
                lines.push(at)
            }
            _ => {
                block.run = self.lines[at].run.or(block.run);
                block.asked.push(at);
            }
        }
    }

    fn take(&mut self, at: usize) {
        let (lines, line) = (self.lines, &self.lines[at]);
        let Some(block) = &mut self.open else { return self.take_outside(at) };
        let is_asking = block.fields.iter().all(|it| it.0 == Part::Options);
        let block_is_answered = block.has_answer() && !block.is_announced;
        let is_bare = is_asking && block.run.is_none();
        // «Ответ:» with its value on the next line, or «Вопрос 1:».
        let awaits_value = matches!(
            lines[at - 1].role,
            Role::Start(_) | Role::Field(_) | Role::Answers | Role::Numbered(..)
        ) && lines[at - 1].rest.is_empty();
        // «Ответ — одно слово» is part of a question whose answer is yet to come.
        let is_instruction = is_asking
            && !line.whole.contains(':')
            && self.leads[at] == Some(Lead::ToAnswer)
            && (lines[at + 1].role != Role::Plain
                || line.rest.starts_with(char::is_lowercase) && block.is_announced);
        match line.role {
            // «Вопрос: а что же это?» ends a long question.
            Role::Start(None)
                if is_bare && (awaits_value || !line.after_blank && block.number.is_some()) =>
            {
                self.go_on(at)
            }
            Role::Start(number) => self.begin(at, number),
            Role::Field(Part::Answer) if is_instruction => self.go_on(at),
            // A comment can begin with the word.
            Role::Field(Part::Answer) if awaits_value && block.has_answer() => self.go_on(at),
            Role::Field(Part::Source | Part::Author) | Role::About | Role::Title
                if is_bare
                    && !line.rest.is_empty()
                    && (block.is_announced || self.leads[at].is_some()) =>
            {
                self.go_on(at)
            }
            Role::Answers
                if is_bare && line.rest.is_empty() && self.leads[at] == Some(Lead::ToOptions) =>
            {
                block.fields.push((Part::Options, vec![at]))
            }
            Role::Answers => block.fields.push((Part::Answer, vec![at])),
            Role::Field(part) => block.fields.push((part, vec![at])),
            _ if awaits_value && !(line.after_blank && matches!(line.role, Role::Round)) => {
                self.go_on(at)
            }
            Role::Round | Role::Title | Role::About => self.take_outside(at),
            Role::Numbered(number, sign) if self.begins_numbered(at, number, sign) => {
                self.begin(at, Some(number))
            }
            _ if line.run.is_some() => self.go_on(at),
            _ if (block_is_answered && is_prelude(&line.whole)) || self.begins_unnumbered(at) => {
                self.begin(at, None)
            }
            _ if line.after_blank && self.is_complete(at) => self.pass_over(at),
            Role::Plain if self.ends_answer(at) => self.take_after_answer(at),
            _ => self.go_on(at),
        }
    }

    fn take_outside(&mut self, at: usize) {
        let (line, lead) = (&self.lines[at], self.leads[at]);
        match line.role {
            Role::Round | Role::Title => {
                self.close();
                if line.role == Role::Round {
                    self.round = round_name(&line.rest);
                }
                let piece = if line.role == Role::Round { Piece::Round } else { Piece::Title };
                self.pieces.push(piece(line.rest.clone()));
            }
            Role::Start(number) => self.begin(at, number),
            Role::Numbered(number, sign) if sign != ' ' || lead.is_some() => {
                self.listing = line.run;
                self.begin(at, Some(number));
            }
            Role::Plain | Role::Lettered(_) | Role::Bullet
                if lead.is_some() && line.run.is_none() =>
            {
                self.begin(at, None)
            }
            _ => self.pass_over(at),
        }
    }

    fn begins_numbered(&self, at: usize, number: usize, sign: char) -> bool {
        let (Some(block), line) = (&self.open, &self.lines[at]) else { return true };
        let (is_expected, leads) = (number == self.expected, self.leads[at].is_some());
        let is_answered = block.has_answer();
        match line.run {
            Some(run) if self.listing == Some(run) => true,
            // A list of sources can run on into the next question's number.
            Some(_) => is_answered && is_expected && leads && !block.is_announced,
            None if block.is_announced => is_answered && self.leads[at] == Some(Lead::ToAnswer),
            None if sign == ' ' => {
                (is_expected || number == 1)
                    && (is_answered || line.after_blank)
                    && (leads || line.after_blank)
            }
            None => {
                is_expected
                    || (leads && (is_answered || block.run.is_some()))
                    || (line.after_blank && block.run.is_some() && !is_answered)
            }
        }
    }

    fn begins_unnumbered(&self, at: usize) -> bool {
        let (Some(block), Some(lead), line) = (&self.open, self.leads[at], &self.lines[at]) else {
            return false;
        };
        let is_last = self.lines[at + 1].role != Role::Plain;
        match block.fields.last().filter(|it| it.0 != Part::Options) {
            Some(_)
                if block.is_announced
                    && lead == Lead::ToOptions
                    && self.lines[at + 1].role == Role::Bullet =>
            {
                false
            }
            Some(_) if lead == Lead::ToAnswer && !block.has_answer() && !line.after_blank => false,
            Some((Part::Comment | Part::Source, _))
                if block.is_announced && lead == Lead::ToOptions =>
            {
                false
            }
            Some((Part::Comment | Part::Source, _)) => line.after_blank || is_last,
            Some(_) => true,
            None if !block.has_options(self.lines) => false,
            None if block.has_marks(self.lines) => lead == Lead::ToOptions || line.after_blank,
            None => lead == Lead::ToOptions && (line.after_blank || block.labelled.is_none()),
        }
    }

    /// A short answer is complete on its line, so the next line is none of it.
    fn ends_answer(&self, at: usize) -> bool {
        let (above, line) = (&self.lines[at - 1], &self.lines[at]);
        let is_in_answer =
            matches!(self.open.as_ref().and_then(|it| it.fields.last()), Some((Part::Answer, _)));
        let may_be_wrapped =
            above.whole.chars().count() >= WRAPPED_ANSWER_CHARS && !line.is_paragraph;
        is_in_answer
            && !may_be_wrapped
            && !line.whole.starts_with(char::is_lowercase)
            && !is_mentioned(&line.whole)
    }

    /// It is a comment if more parts of the question follow.
    fn take_after_answer(&mut self, at: usize) {
        let next = self.lines[at..].iter().find(|it| it.role != Role::Plain).map(|it| it.role);
        match (&mut self.open, next) {
            (Some(block), Some(Role::Field(_))) => block.fields.push((Part::Comment, vec![at])),
            _ => self.pass_over(at),
        }
    }

    /// After a blank line, nothing goes on with a list of options or with a short field.
    fn is_complete(&self, at: usize) -> bool {
        self.open.as_ref().is_some_and(|block| match block.fields.last() {
            // A chat assistant says goodbye after its last explanation.
            Some((Part::Comment | Part::Source, _)) => {
                at + 1 == self.lines.len() && block.has_options(self.lines)
            }
            Some((part, _)) if *part != Part::Options => true,
            _ => {
                block.has_options(self.lines)
                    && self.leads[at].is_none()
                    && (!block.is_announced || block.has_marks(self.lines))
            }
        })
    }

    /// If a key to several questions begins here, hands it out and returns the line after it.
    fn take_key_list(&mut self, at: usize) -> Option<usize> {
        let has_options = self.open.as_ref().is_some_and(|it| !it.has_answer() && it.run.is_some());
        (self.lines[at].role == Role::Answers
            || (has_options && key_list::begins_bare(&self.lines[at])))
        .then_some(())?;
        let closed =
            self.pieces[self.keyed_until..].iter_mut().rev().filter_map(|piece| match piece {
                Piece::Question(block) => Some(block),
                _ => None,
            });
        let mut waiting =
            Vec::from_iter(self.open.iter_mut().chain(closed).take_while(|it| !it.has_answer()));
        waiting.reverse();
        let numbers = Vec::from_iter(
            waiting
                .iter()
                .zip(1..)
                .map(|(it, place)| (it.round.as_str(), it.number.unwrap_or(place))),
        );
        let list = key_list::read(&self.lines[at..], &self.leads[at..], &numbers)?;
        waiting.into_iter().zip(list.keys).for_each(|(block, key)| block.listed_key = key);
        self.close();
        self.pieces
            .extend((!list.unclaimed.is_empty()).then_some(Piece::StrayKeys(list.unclaimed)));
        self.pieces.extend(list.is_by_order.then_some(Piece::KeysInOrder));
        self.keyed_until = self.pieces.len();
        Some(at + list.line_count)
    }
}
