//! The kinds of item, each in a file of its own, and the one list of them.

mod answers;
mod cards;
mod choice;
mod closest;
mod cloud;
mod definition;
mod multiple;
mod number;
mod options;
mod order;
mod pairs;
mod pin;
mod poll;
mod slider;
mod text;
mod true_false;

use std::ops::RangeInclusive;

use self::definition::{Asks, Definition};
pub use self::definition::{Example, Judge};
pub(super) use self::options::put_back;
use self::options::{Checks, Options, Shuffle};
pub use self::slider::Slider;
use super::{Kind, Picture, Point, QuestionDraft, Target};
use crate::refusal::Fault;
use crate::text::Lang;

/// Makes [`Body`], and two macros that run the same code for whichever kind is at hand. They are
/// matches rather than a table, so that a page downloads only what it calls.
macro_rules! register {
    ($($module:ident::$kind:ident),+ $(,)?) => {
        /// What a question has that is particular to its kind.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Body {
            $($kind($module::$kind)),+
        }

        impl Kind {
            pub const ALL: [Self; [$(Self::$kind),+].len()] = [$(Self::$kind),+];
        }

        impl Body {
            pub(super) fn read(draft: QuestionDraft) -> Self {
                match draft.played_kind() {
                    $(Kind::$kind => Self::$kind(Definition::read(draft))),+
                }
            }

            pub(super) fn kind(&self) -> Kind {
                match self {
                    $(Self::$kind(_) => Kind::$kind),+
                }
            }
        }

        macro_rules! with_kind {
            ($value:expr, $alias:ident => $work:expr) => {
                match $value {
                    $(Kind::$kind => {
                        type $alias = $module::$kind;
                        $work
                    })+
                }
            };
        }

        macro_rules! with_body {
            ($value:expr, $name:ident => $work:expr) => {
                match $value {
                    $(Body::$kind($name) => $work),+
                }
            };
        }
    };
}

// In the order of the editor's menu.
register!(
    choice::Choice,
    multiple::Multiple,
    true_false::TrueFalse,
    text::Text,
    number::Number,
    order::Order,
    closest::Closest,
    pairs::Match,
    pin::Pin,
    poll::Poll,
    cloud::Cloud,
    cards::Round,
    cards::Slide,
    cards::Break
);

/// Each is explained in [`Definition`].
impl Kind {
    pub fn name(self, lang: Lang) -> &'static str {
        with_kind!(self, K => K::NAME(lang))
    }

    pub fn instruction(self, lang: Lang) -> &'static str {
        with_kind!(self, K => K::INSTRUCTION(lang))
    }

    pub fn task(self, lang: Lang) -> Option<&'static str> {
        with_kind!(self, K => K::TASK.map(|task| task(lang)))
    }

    pub fn aliases(self) -> &'static [&'static str] {
        with_kind!(self, K => K::ALIASES)
    }

    pub fn example(self) -> Option<Example> {
        with_kind!(self, K => K::EXAMPLE)
    }

    pub fn time_s(self) -> i64 {
        with_kind!(self, K => K::TIME_S)
    }

    pub fn is_scored(self) -> bool {
        with_kind!(self, K => K::ASKS == Asks::Knowledge)
    }

    /// It is only shown, and takes no answer.
    pub fn is_card(self) -> bool {
        with_kind!(self, K => K::ASKS == Asks::Nothing)
    }

    pub fn is_simple(self) -> bool {
        with_kind!(self, K => K::IS_SIMPLE)
    }

    pub fn is_timed(self) -> bool {
        with_kind!(self, K => K::IS_TIMED)
    }

    pub fn is_typed(self) -> bool {
        with_kind!(self, K => K::IS_TYPED)
    }

    pub fn listed(self) -> RangeInclusive<usize> {
        with_kind!(self, K => K::LISTED)
    }

    pub fn has_near_misses(self) -> bool {
        with_kind!(self, K => K::HAS_NEAR_MISSES)
    }

    pub fn is_ordered(self) -> bool {
        with_kind!(self, K => K::IS_ORDERED)
    }

    pub(super) fn check(self, draft: &QuestionDraft) -> Checks {
        with_kind!(self, K => K::check(draft))
    }

    pub(super) fn adopt(self, draft: &mut QuestionDraft, was_another: bool, lang: Lang) {
        with_kind!(self, K => K::adopt(draft, was_another, lang))
    }

    pub(super) fn straighten(self, draft: &mut QuestionDraft) {
        with_kind!(self, K => K::straighten(draft))
    }

    /// The parts of one answer, or the accepted answers, on one line.
    pub fn list(self, parts: &[String]) -> String {
        parts.join(if self.is_ordered() { " → " } else { ", " })
    }
}

impl Body {
    pub(super) fn write(self, draft: &mut QuestionDraft) {
        with_body!(self, it => it.write(draft))
    }

    fn listed(&self) -> Option<&Options> {
        with_body!(self, it => it.options())
    }

    pub fn options(&self) -> &[String] {
        self.listed().map_or(&[], |it| &it.texts)
    }

    /// Empty, or one for each option.
    pub fn option_pictures(&self) -> &[Option<Picture>] {
        self.listed().map_or(&[], |it| &it.pictures)
    }

    /// The correct answer, in the form in which options are answered.
    pub fn key(&self) -> &[usize] {
        self.listed().map_or(&[], |it| &it.key)
    }

    pub fn matches(&self) -> &[String] {
        if let Self::Match(it) = self { &it.matches } else { &[] }
    }

    pub fn slider(&self) -> Option<&Slider> {
        if let Self::Number(it) = self { it.slider.as_ref() } else { None }
    }

    pub fn target(&self) -> Option<Target> {
        if let Self::Pin(it) = self { it.0 } else { None }
    }

    pub fn typed_key(&self) -> Vec<String> {
        with_body!(self, it => it.typed_key())
    }

    pub fn judge_options(&self, picks: &[usize]) -> Result<bool, Fault> {
        with_body!(self, it => it.judge_options(picks))
    }

    pub fn judge_text(&self, typed: &str, judge: &impl Judge) -> Result<bool, Fault> {
        with_body!(self, it => it.judge_text(typed, judge))
    }

    pub fn judge_point(&self, point: Point) -> Result<bool, Fault> {
        with_body!(self, it => it.judge_point(point))
    }

    pub fn vote(&self, place: usize, pick: usize) -> Option<usize> {
        with_body!(self, it => it.vote(place, pick))
    }

    pub(super) fn shuffle(&mut self, order: Shuffle, is_asked: bool) {
        with_body!(self, it => it.shuffle(order, is_asked))
    }

    pub(super) fn unshuffle(&mut self, order: Shuffle) {
        with_body!(self, it => it.unshuffle(order))
    }
}
