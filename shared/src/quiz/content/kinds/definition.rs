//! What a kind of item has to say about itself.

use std::ops::RangeInclusive;

use super::options::{Checks, Options, Shuffle};
use crate::quiz::content::{DEFAULT_TIME_S, OPTION_COUNT, Point, QuestionDraft};
use crate::quiz::figure::Decimal;
use crate::refusal::{Fault, Problem};
use crate::text::Lang;

pub type Wording = fn(Lang) -> &'static str;

/// What an item asks of the room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asks {
    Knowledge,
    Opinion,
    Nothing,
}

/// A row of the spreadsheet template. Each is model-written.
pub struct Example {
    /// The question and its answers, between `|`.
    pub cells: Wording,
    pub correct: &'static [usize],
}

/// Reads what a player has typed. The server has the one with dictionaries.
pub trait Judge {
    fn is_spelt_as(&self, key: &str, typed: &str) -> bool;
    /// The same, but it forgives what a fair host would.
    fn means(&self, key: &str, typed: &str) -> bool;
    /// Every way to read the text as one number.
    fn numbers_in(&self, typed: &str) -> Vec<Decimal>;
}

/// The implementing type holds what one question of the kind has besides its text, time and points.
pub trait Definition: Sized {
    const NAME: Wording;
    /// Tells an author what to put under the question.
    const INSTRUCTION: Wording;
    /// Tells a player what to do, where a tap on one option is not the answer.
    const TASK: Option<Wording> = None;
    /// Other products' names for it in a spreadsheet, in lower case and without spaces.
    const ALIASES: &[&str];
    /// `None` if cells cannot hold one.
    const EXAMPLE: Option<Example>;
    const ASKS: Asks = Asks::Knowledge;
    /// It is answered by tapping or typing words, and judged by itself.
    const IS_SIMPLE: bool = false;
    /// Its `time_s` is counted down.
    const IS_TIMED: bool = true;
    const TIME_S: i64 = DEFAULT_TIME_S;
    /// Players type, and the draft lists accepted answers rather than options.
    const IS_TYPED: bool = false;
    /// How many options or accepted answers the draft lists.
    const LISTED: RangeInclusive<usize> = OPTION_COUNT;
    /// The host may accept an answer that the judge has not.
    const HAS_NEAR_MISSES: bool = false;
    /// The key is the order of the options, not a choice among them.
    const IS_ORDERED: bool = false;

    /// Every field of the kind's own, in the order of the editor.
    fn check(draft: &QuestionDraft) -> Checks;

    /// It must take any draft, since the editor previews unfinished ones.
    fn read(draft: QuestionDraft) -> Self;

    fn write(self, draft: &mut QuestionDraft);

    /// Fits a draft that has just been given this kind in the editor.
    fn adopt(_draft: &mut QuestionDraft, _was_another: bool, _lang: Lang) {}

    /// Puts a draft into the form in which the editor shows it, and changes no answer.
    fn straighten(_draft: &mut QuestionDraft) {}

    /// What players are offered, with its key.
    fn options(&self) -> Option<&Options> {
        None
    }

    /// The accepted answers, as they are shown after the close.
    fn typed_key(&self) -> Vec<String> {
        Vec::new()
    }

    fn judge_options(&self, _picks: &[usize]) -> Result<bool, Fault> {
        Err(Fault::new("text", Problem::Empty))
    }

    /// An error refuses the answer, which then costs no attempt.
    fn judge_text(&self, _typed: &str, _judge: &impl Judge) -> Result<bool, Fault> {
        Err(Fault::new("options", Problem::Empty))
    }

    fn judge_point(&self, _point: Point) -> Result<bool, Fault> {
        Err(Fault::new(if Self::IS_TYPED { "text" } else { "options" }, Problem::Empty))
    }

    /// The bar that this pick, at this place of an answer, adds to.
    fn vote(&self, _place: usize, pick: usize) -> Option<usize> {
        Some(pick)
    }

    /// `is_asked` says whether the host has asked for mixed options.
    fn shuffle(&mut self, _order: Shuffle, _is_asked: bool) {}

    /// Undoes a shuffle that the host asked for.
    fn unshuffle(&mut self, _order: Shuffle) {}
}
