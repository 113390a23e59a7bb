//! The one reader of questions and answers in text: Aiken, lettered tests, ЧГК packs, chgksuite,
//! MyTestX and what chat assistants write. `lines` tells what each line is, `runs` finds the lists
//! of options, `blocks` cuts the text into questions, and `question` reads each of them.

mod blocks;
mod in_line;
mod key_list;
pub mod key_table;
mod lines;
mod question;
mod runs;
mod suite;
mod words;

use stihia_shared::quiz::text::import as t;
use stihia_shared::refusal::FileProblem;

use self::blocks::{Block, Piece};
pub use self::lines::Line;
use self::lines::Tagged;
use self::question::Habits;
use self::words::Part;
pub use self::words::is_round_title;
use super::excerpt;
use super::key::truth_of;
use super::labels::Labelling;
use super::parsed::Parsed;

/// A longer first line is an introduction.
const TITLE_CHARS: usize = 100;

pub struct Document {
    lines: Vec<Tagged>,
    pieces: Vec<Piece>,
}

impl Document {
    pub fn of(lines: Vec<Line>) -> Self {
        let mut lines = key_table::spell_out(&lines);
        key_list::join_rows(&mut lines);
        let mut lines = lines::tag(lines);
        runs::find(&mut lines);
        runs::find_round_titles(&mut lines);
        Self { pieces: blocks::cut(&lines), lines }
    }

    fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.pieces.iter().filter_map(Piece::block)
    }

    /// How many questions say what their answer is.
    pub fn answered_count(&self) -> usize {
        self.blocks().filter(|it| it.has_answer() || it.has_marks(&self.lines)).count()
    }

    pub fn with_options_count(&self) -> usize {
        self.blocks().filter(|it| it.has_options(&self.lines)).count()
    }

    /// The commas in such lines part no cells.
    pub fn has_answers_in_brackets(&self) -> bool {
        let ends_so = |line: &&Tagged| in_line::after_sentence(&line.whole).is_some();
        2 * self.lines.iter().filter(ends_so).count() > self.lines.len()
    }

    pub fn read(self, parsed: &mut Parsed) -> Result<(), FileProblem> {
        self.read_with(false, parsed)
    }

    /// For a text in which nothing is named as an answer: `Question? (Answer)` on each line.
    pub fn or_with_answers_in_line(mut self, parsed: &mut Parsed) -> Result<(), FileProblem> {
        if let Some(pieces) = in_line::cut(&self.lines) {
            self.pieces = pieces;
            parsed.guess(t::answers_in_line(parsed.lang));
            return self.read_with(true, parsed);
        }
        if let Some(pieces) = blocks::in_pairs(&self.lines) {
            parsed.guess(t::answers_on_next_line(parsed.lang));
            return Self { pieces, ..self }.read(parsed);
        }
        // The host of questions that lack answers is better served by a list of them.
        if self.blocks().next().is_some() {
            self.read(parsed)
        } else {
            Err(FileProblem::UnknownForm)
        }
    }

    fn read_with(self, answers_in_line: bool, parsed: &mut Parsed) -> Result<(), FileProblem> {
        let (lang, lines) = (parsed.lang, &self.lines[..]);
        let is_of_pack = |it: &Block| {
            it.fields
                .iter()
                .any(|(part, _)| matches!(part, Part::Accepted | Part::Source | Part::Author))
        };
        let keys =
            Vec::from_iter(self.blocks().map(|it| question::key_of(it, lines, answers_in_line)));
        let leanings = self.blocks().zip(&keys).map(|(it, key)| question::leaning(it, lines, key));
        let truths = keys.iter().filter(|it| truth_of(question::first_clause(it)).is_some());
        let habits = Habits {
            keys_are_texts: leanings.sum::<isize>() > 0,
            is_of_truths: keys.len() > 1 && 2 * truths.count() > keys.len(),
            is_pack: self.blocks().any(is_of_pack),
            is_test: 2 * self.with_options_count() > self.blocks().count(),
            has_falsehoods: keys
                .iter()
                .any(|it| truth_of(question::first_clause(it)) == Some(false)),
            alphabet: Labelling::alphabet_of(keys.iter().map(String::as_str)),
            answers_in_line,
        };
        let mut round = String::new();
        for (count, piece) in self.pieces.iter().enumerate() {
            match piece {
                Piece::Title(title) => parsed.quiz.title.clone_from(title),
                Piece::Round(title) => {
                    parsed.begin_round(title);
                    round = parsed.last_round().into();
                }
                Piece::StrayKeys(keys) => parsed.remark(0, t::stray_keys(lang, excerpt(keys))),
                Piece::KeysInOrder => parsed.guess(t::keys_in_order(lang)),
                Piece::Stray(range) => {
                    let mut stray = &lines[range.clone()];
                    let first = &stray[0].whole;
                    if count == 0
                        && parsed.quiz.title.is_empty()
                        && first.chars().count() <= TITLE_CHARS
                        && !first.contains([':', '?'])
                    {
                        parsed.quiz.title.clone_from(first);
                        stray = &stray[1..];
                    }
                    if let Some(line) = stray.first() {
                        let text = Vec::from_iter(stray.iter().take(5).map(|it| it.whole.as_str()))
                            .join(" ");
                        parsed.pass_over(line.number, &t::at_line(lang, line.number), &text);
                    }
                }
                Piece::Question(block) => {
                    let (number, mut by_highlight) = (lines[block.first].number, false);
                    // Nobody counts the lines of a pack.
                    let place = match block.number.filter(|_| habits.is_pack && !round.is_empty()) {
                        Some(own) => format!("{}, {}", excerpt(&round), t::at_number(lang, own)),
                        None => t::at_line(lang, number),
                    };
                    parsed.take(number, &place, |entry| {
                        question::fill(block, lines, habits, entry)
                            .map(|it| by_highlight = it.by_highlight)
                    })?;
                    if by_highlight {
                        parsed.guess(t::bold_is_right(lang));
                    }
                }
            }
        }
        Ok(())
    }
}
