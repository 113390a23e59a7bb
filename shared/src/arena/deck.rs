//! The questions that fights draw from. They stay outside the game, which is dealt one at a time.

use serde::{Deserialize, Serialize};

use crate::account::UserId;
use crate::chance::Seed;
use crate::quiz::content::Question;
use crate::text::Lang;

/// So many misses in a row mean that little is left, and the rest is then searched in order.
const BLIND_DRAWS: i64 = 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// The same for a copy of the question in another quiz.
    pub id: u64,
    pub question: Question,
    /// A bundled question has both languages, with one key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub english: Option<Question>,
}

impl Card {
    pub fn new(question: Question, english: Option<Question>) -> Self {
        let picture = question.picture.as_ref().map_or("", |picture| &picture.id);
        let content = [&question.text, picture, &question.key_texts().join("\n")].join("\n");
        Self { id: Seed([0; 32]).roll(&content, &[]), question, english }
    }

    pub fn wording(&self, lang: Lang) -> &Question {
        lang.pick(None, self.english.as_ref()).unwrap_or(&self.question)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Deck(Vec<(Option<UserId>, Card)>);

impl Deck {
    pub fn add(&mut self, owner: Option<UserId>, card: Card) {
        self.0.push((owner, card));
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// A card that is not among `asked` and is not of a quiz of `fighters`, with its options mixed.
    pub(super) fn draw(
        &self,
        seed: &Seed,
        [fight, round]: [i64; 2],
        asked: &[u64],
        fighters: &[UserId],
    ) -> Option<Card> {
        let blind = (0..BLIND_DRAWS).filter_map(|attempt| {
            let roll = seed.roll("question", &[fight, round, attempt]);
            self.0.get(roll.checked_rem(self.0.len() as u64)? as usize)
        });
        let (_, card) = blind.chain(&self.0).find(|(owner, card)| {
            !asked.contains(&card.id) && owner.is_none_or(|owner| !fighters.contains(&owner))
        })?;
        let (mut card, order) = (card.clone(), seed.roll("order", &[fight, round]) as usize);
        for wording in [&mut card.question].into_iter().chain(&mut card.english) {
            wording.arrange(seed, order, true);
        }
        Some(card)
    }
}
