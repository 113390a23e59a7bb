//! The catalogue of the quizzes that come with Stihia. Their questions stay on the server.

use crate::text::Lang;

/// In each but the night.
pub const BUNDLED_QUESTIONS: usize = 12;
const NIGHT_QUESTIONS: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bundled {
    Elements,
    Space,
    Stories,
    /// Four rounds, with every kind of item.
    Night,
}

impl Bundled {
    pub const ALL: [Self; 4] = [Self::Elements, Self::Space, Self::Stories, Self::Night];

    /// Those that are scored.
    pub fn question_count(self) -> usize {
        if self == Self::Night { NIGHT_QUESTIONS } else { BUNDLED_QUESTIONS }
    }

    pub fn slug(self) -> &'static str {
        match self {
            Self::Elements => "elements",
            Self::Space => "space",
            Self::Stories => "stories",
            Self::Night => "night",
        }
    }

    /// The `quiz_id` that hosts this quiz in this language.
    pub fn quiz_id(self, lang: Lang) -> String {
        format!("bundled-{}-{}", self.slug(), lang.tag())
    }

    pub fn from_quiz_id(id: &str) -> Option<(Self, Lang)> {
        let (slug, tag) = id.strip_prefix("bundled-")?.split_once('-')?;
        Some((Self::ALL.into_iter().find(|quiz| quiz.slug() == slug)?, Lang::from_tag(tag)?))
    }

    pub fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Elements => lang.pick("Четыре стихии", "The Four Elements"),
            Self::Space => lang.pick("Поехали!", "Lift-off!"),
            Self::Stories => lang.pick("Книги, кино и музыка", "Page, Screen and Stage"),
            Self::Night => lang.pick("Большой вечер", "The Big Night"),
        }
    }

    pub fn blurb(self, lang: Lang) -> &'static str {
        match self {
            Self::Elements => {
                lang.pick("Вулканы, океаны, горы и ветра", "Volcanoes, oceans, mountains and winds")
            }
            Self::Space => {
                lang.pick("Планеты, звёзды и первые полёты", "Planets, stars and first flights")
            }
            Self::Stories => lang.pick("От Жюля Верна до Миядзаки", "From Jules Verne to Miyazaki"),
            Self::Night => lang.pick(
                "Четыре раунда: картинки, музыка, перерыв и финал со ставками",
                "Four rounds: pictures, music, a break and a final with stakes",
            ),
        }
    }
}
