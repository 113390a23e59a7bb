//! What a pad is given to show: before the close, and with it.

use leptos::prelude::*;
use stihia_shared::quiz::content::{Kind, Picture, Point, Slider, Target};
use stihia_shared::quiz::wire::{QuestionView, Reveal, Word};

use crate::browser::Erase;
use crate::quiz::client::Given;
use crate::quiz::parts::Recap;

/// What a question offers to answer with.
#[derive(Clone, Default)]
pub struct Offer {
    pub kind: Kind,
    pub options: Vec<String>,
    /// Empty, or one for each option.
    pub pictures: Vec<Option<Picture>>,
    pub matches: Vec<String>,
    pub slider: Option<Slider>,
    /// The picture to put a pin on.
    pub board: Option<Picture>,
}

impl From<QuestionView> for Offer {
    fn from(view: QuestionView) -> Self {
        let QuestionView {
            kind, options, option_pictures, matches, min, max, step, picture, ..
        } = view;
        let slider = (!step.is_empty()).then_some(Slider { min, max, step });
        Self { kind, options, pictures: option_pictures, matches, slider, board: picture }
    }
}

impl Offer {
    pub fn picture_of(&self, option: usize) -> Option<Picture> {
        self.pictures.get(option)?.clone()
    }

    /// Each option with the match at its place in `places`.
    pub fn pairs(&self, places: &[usize]) -> Vec<String> {
        let pair = |(text, &place): (&String, &usize)| {
            Some(format!("{text}\u{A0}— {}", self.matches.get(place)?))
        };
        self.options.iter().zip(places).filter_map(pair).collect()
    }

    /// An answer in brief: the correct one if `is_key`, and otherwise the player's.
    pub fn recap(&self, is_key: bool, Given { options: picks, text, .. }: Given) -> AnyView {
        let (options, picks) = match self.kind {
            Kind::Pin => return ().erase(),
            Kind::Match => (self.pairs(&picks), (0..picks.len()).collect()),
            _ => (self.options.clone(), picks),
        };
        view! { <Recap is_key options picks text pictures=self.pictures.clone() /> }.erase()
    }
}

/// The correct answer, and how the room did.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Key {
    pub correct: Vec<usize>,
    pub votes: Vec<usize>,
    pub answers: Vec<String>,
    pub target: Option<Target>,
    pub pins: Vec<Point>,
    pub words: Vec<Word>,
    /// How many were right.
    pub right: usize,
}

impl From<Reveal> for Key {
    fn from(Reveal { correct, votes, answers, target, pins, words, stats, .. }: Reveal) -> Self {
        Self { correct, votes, answers, target, pins, words, right: stats.right }
    }
}
