//! How the four elements are doing against each other.

use super::QuizGame;
use crate::account::UserId;
use crate::quiz::Element;
use crate::quiz::teams::rounded_mean;
use crate::quiz::wire::{ElementScore, ElementScores, Outcome};
use crate::refusal::Refusal;

impl QuizGame {
    pub fn element_scores(&self, user: UserId) -> Result<ElementScores, Refusal> {
        self.role(user)?;
        let players = Vec::from_iter(
            self.roster.players.iter().map(|(&id, it)| (self.roster.person(id).element, it)),
        );
        let score = |element| {
            let own =
                Vec::from_iter(players.iter().filter(|it| it.0 == Some(element)).map(|it| it.1));
            let last = own.iter().filter_map(|it| it.history.last());
            ElementScore {
                element,
                players: own.len(),
                mean_points: rounded_mean(own.iter().map(|it| it.total)),
                right: last.filter(|it| it.outcome() == Outcome::Right).count(),
            }
        };
        Ok(ElementScores { elements: Element::ALL.map(score).into() })
    }
}
