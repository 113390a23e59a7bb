//! Whether a draft is within its limits, and which field is at fault if not.

use super::{
    ANSWER_COUNT, BASE_POINTS, Kind, MAX_ALT_CHARS, MAX_QUESTION_CHARS, MAX_TITLE_CHARS,
    OPTION_COUNT, Picture, QUESTION_COUNT, QuestionDraft, QuizDraft, TIME_S,
};
use crate::input::{check_count, check_distinct, check_length, check_range, check_text, require};
use crate::refusal::{Fault, Problem};

impl QuizDraft {
    /// Whether it can be played.
    pub fn check(&self) -> Result<(), Fault> {
        self.title_faults().into_iter().next().map_or(Ok(()), Err)?;
        check_count("questions", self.questions.len(), QUESTION_COUNT)?;
        self.questions.iter().enumerate().try_for_each(|(index, question)| {
            question.check().map_err(|fault| fault.inside(&format!("questions[{index}]")))
        })
    }

    /// What is wrong outside the questions.
    pub fn title_faults(&self) -> Vec<Fault> {
        let title = check_text("title", &self.title, MAX_TITLE_CHARS);
        [title, check_alt("cover.alt", &self.cover)].into_iter().filter_map(Result::err).collect()
    }

    /// All that is asked of a draft that is saved unfinished.
    pub fn check_size(&self) -> Result<(), Fault> {
        check_count("questions", self.questions.len(), 0..=*QUESTION_COUNT.end())?;
        self.questions.iter().enumerate().try_for_each(|(index, question)| {
            question.check_size().map_err(|fault| fault.inside(&format!("questions[{index}]")))
        })
    }
}

impl QuestionDraft {
    /// All that is asked of an unfinished question.
    pub fn check_size(&self) -> Result<(), Fault> {
        let most = 0..=*OPTION_COUNT.end();
        check_count("options", self.options.len(), most.clone())?;
        check_count("option_pictures", self.option_pictures.len(), most.clone())?;
        check_count("matches", self.matches.len(), most.clone())?;
        check_count("correct", self.correct.len(), most)?;
        check_count("answers", self.answers.len(), 0..=*ANSWER_COUNT.end())
    }

    pub fn check(&self) -> Result<(), Fault> {
        self.faults().into_iter().next().map_or(Ok(()), Err)
    }

    /// Every field at fault, in the order of the editor.
    pub fn faults(&self) -> Vec<Fault> {
        // A round's title stands over each of its questions.
        let most = if self.kind == Kind::Round { MAX_TITLE_CHARS } else { MAX_QUESTION_CHARS };
        let mut checks = vec![check_text("text", &self.text, most)];
        checks.extend(
            self.pictures()
                .map(|(field, it)| check_length(&format!("{field}.alt"), &it.alt, MAX_ALT_CHARS)),
        );
        checks.extend(self.clips().map(|(field, clip)| clip.check(field)));
        checks.extend(self.kind.check(self));
        checks.extend(self.kind.is_timed().then(|| check_range("time_s", self.time_s, TIME_S)));
        checks
            .extend(self.kind.is_scored().then(|| check_range("points", self.points, BASE_POINTS)));
        let unscored = Problem::Unfit {
            ru: "ставить можно только на вопрос с верным ответом",
            en: "only a question with a correct answer can have stakes",
        };
        checks.extend([
            require(!self.wager || self.kind.is_scored(), "wager", unscored),
            check_length("topic", &self.topic, MAX_TITLE_CHARS),
            check_distinct("bonuses", &self.bonuses),
            check_length("explanation", &self.explanation, MAX_QUESTION_CHARS),
            check_length("notes", &self.notes, MAX_QUESTION_CHARS),
        ]);
        checks.into_iter().filter_map(Result::err).collect()
    }
}

fn check_alt(field: &str, picture: &Option<Picture>) -> Result<(), Fault> {
    picture.iter().try_for_each(|picture| check_length(field, &picture.alt, MAX_ALT_CHARS))
}
