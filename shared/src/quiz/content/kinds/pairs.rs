//! Options to pair with their matches.

use super::definition::{Definition, Example, Wording};
use super::options::{Checks, Options, Shuffle, check_order};
use crate::input::{check_count, check_text};
use crate::quiz::content::{MAX_OPTION_CHARS, OPTION_COUNT, QuestionDraft};
use crate::refusal::Fault;
use crate::text::Lang;

texts! {
    name { ru: "Пары", en: "Matching" }
    instruction {
        ru: "Запишите верные пары, а игра перемешает. Игроку нужно собрать их все.",
        en: "Write the right pairs, and the game will mix them. A player needs every pair.",
    }
    task { ru: "Подберите пару каждому", en: "Find the match of each" }
    example {
        ru: "Соедините страну и её столицу.|Канада=Оттава|Австралия=Канберра|Турция=Анкара",
        en: "Match each country with its capital.|Canada=Ottawa|Australia=Canberra|Turkey=Ankara",
    }
}

const TIME_S: i64 = 45;

/// The key has, for each option, the place of its match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    options: Options,
    pub(super) matches: Vec<String>,
}

impl Definition for Match {
    const NAME: Wording = name;
    const INSTRUCTION: Wording = instruction;
    const ALIASES: &[&str] = &["match", "pairs", "соответствие", "сопоставление"];
    const EXAMPLE: Option<Example> = Some(Example { cells: example, correct: &[] });
    const TASK: Option<Wording> = Some(task);
    const TIME_S: i64 = TIME_S;

    fn check(draft: &QuestionDraft) -> Checks {
        let (mut checks, count) = (Options::check_texts(draft, Self::LISTED), draft.options.len());
        checks.extend(Options::check_unlike("options", &draft.options));
        checks.push(check_count("matches", draft.matches.len(), count..=count));
        let matches = draft.matches.iter().enumerate().take(*OPTION_COUNT.end());
        checks.extend(
            matches.map(|(at, it)| check_text(&format!("matches[{at}]"), it, MAX_OPTION_CHARS)),
        );
        checks.extend(Options::check_unlike("matches", &draft.matches));
        checks.extend(
            (!draft.correct.is_empty()).then(|| check_order("correct", &draft.correct, count)),
        );
        checks
    }

    fn read(mut draft: QuestionDraft) -> Self {
        let (mut matches, count) = (std::mem::take(&mut draft.matches), draft.options.len());
        matches.resize(count, String::new());
        if check_order("correct", &draft.correct, count).is_err() {
            draft.correct = (0..count).collect();
        }
        Self { options: Options::read(draft), matches }
    }

    fn write(self, draft: &mut QuestionDraft) {
        self.options.write(draft);
        draft.matches = self.matches;
    }

    fn adopt(draft: &mut QuestionDraft, _: bool, _: Lang) {
        draft.correct.clear();
    }

    fn straighten(draft: &mut QuestionDraft) {
        let Self { options, matches } = Self::read(draft.clone());
        draft.matches = options.key.iter().map(|&place| matches[place].clone()).collect();
        draft.correct.clear();
    }

    fn options(&self) -> Option<&Options> {
        Some(&self.options)
    }

    fn judge_options(&self, picks: &[usize]) -> Result<bool, Fault> {
        check_order("options", picks, self.matches.len())?;
        Ok(picks == self.options.key)
    }

    fn vote(&self, place: usize, pick: usize) -> Option<usize> {
        (self.options.key.get(place) == Some(&pick)).then_some(place)
    }

    /// Always, or the two lists would be their own key. They stay mixed, which changes no pair.
    fn shuffle(&mut self, order: Shuffle, _: bool) {
        let (key, mut shown) = (&mut self.options.key, order(self.matches.len()));
        // Of two pairs, "never as shown" would be the whole answer.
        if shown == *key && shown.len() > 2 {
            shown.rotate_left(1);
        }
        self.matches = shown.iter().map(|&old| self.matches[old].clone()).collect();
        *key = key.iter().filter_map(|old| shown.iter().position(|it| it == old)).collect();
    }
}
