//! Which questions can be a quiz poll. One that is past Telegram's limits is never cut to fit.

use serde::{Deserialize, Serialize};

use super::text as t;
use crate::quiz::content::{Kind, Question};
use crate::text::Lang;

const MAX_QUESTION_CHARS: usize = 300;
const MAX_OPTION_CHARS: usize = 100;
const MAX_EXPLANATION_CHARS: usize = 200;
const MAX_EXPLANATION_LINES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PollQuestion {
    pub text: String,
    pub options: Vec<String>,
    /// In rising order.
    pub correct: Vec<usize>,
    pub explanation: String,
    pub time_s: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Misfit {
    Kind,
    Media,
    LongQuestion,
    LongOption,
    LongExplanation,
}

impl Misfit {
    pub fn reason(self, lang: Lang) -> String {
        match self {
            Self::Kind => t::wrong_kind(lang).into(),
            Self::Media => t::has_media(lang).into(),
            Self::LongQuestion => t::long_question(lang, MAX_QUESTION_CHARS),
            Self::LongOption => t::long_option(lang, MAX_OPTION_CHARS),
            Self::LongExplanation => {
                t::long_explanation(lang, MAX_EXPLANATION_CHARS, MAX_EXPLANATION_LINES)
            }
        }
    }
}

/// Telegram does not say how it counts, so an emoji is taken for two characters.
fn length(text: &str) -> usize {
    text.trim().encode_utf16().count()
}

impl TryFrom<&Question> for PollQuestion {
    type Error = Misfit;

    fn try_from(question: &Question) -> Result<Self, Misfit> {
        let (body, explanation) = (&question.body, question.explanation.trim());
        let has_picture =
            question.picture.is_some() || body.option_pictures().iter().any(Option::is_some);
        let misfits = [
            (
                !matches!(question.kind(), Kind::Choice | Kind::TrueFalse | Kind::Multiple),
                Misfit::Kind,
            ),
            (has_picture || question.clip.is_some(), Misfit::Media),
            (length(&question.text) > MAX_QUESTION_CHARS, Misfit::LongQuestion),
            (body.options().iter().any(|it| length(it) > MAX_OPTION_CHARS), Misfit::LongOption),
            (length(explanation) > MAX_EXPLANATION_CHARS, Misfit::LongExplanation),
            (explanation.lines().count() > MAX_EXPLANATION_LINES, Misfit::LongExplanation),
        ];
        if let Some((_, misfit)) = misfits.into_iter().find(|it| it.0) {
            return Err(misfit);
        }
        let mut correct = body.key().to_vec();
        correct.sort_unstable();
        Ok(Self {
            text: question.text.trim().into(),
            options: body.options().iter().map(|it| it.trim().into()).collect(),
            correct,
            explanation: explanation.into(),
            time_s: question.time_s,
        })
    }
}
