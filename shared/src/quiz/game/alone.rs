//! Answers that people gave each in their own time, gathered as a finished game. It is never stored,
//! and exists so that they get the report and the review that a live game has.

use super::prizes::Ending;
use super::roster::{Answer, Played};
use super::{QuizGame, Setup, Stage, verdicts};
use crate::Millis;
use crate::account::User;
use crate::game::Game;
use crate::quiz::Effects;
use crate::quiz::content::Point;
use crate::quiz::wire::{Outcome, Reveal};

pub struct LonePlayer {
    pub user: User,
    /// One for each question that they were shown.
    pub answers: Vec<Option<LoneAnswer>>,
}

pub struct LoneAnswer {
    pub options: Vec<usize>,
    pub text: Option<String>,
    pub point: Option<Point>,
    pub at_ms: Millis,
    pub correct: bool,
    pub effects: Effects,
}

impl QuizGame {
    /// Every item of the quiz is a scored question, with its entry in `keys`. The game ends at the
    /// setup's time.
    pub fn of_lone_players(setup: Setup, keys: Vec<Reveal>, players: Vec<LonePlayer>) -> Self {
        let mut game = Self::new(setup);
        (game.opened, game.closed_count, game.reveals) = (keys.len(), keys.len(), keys);
        game.stage = Stage::Ended(Ending { aborted: false, ..Ending::ABORTED });
        for (arrival, LonePlayer { user, answers }) in players.into_iter().enumerate() {
            let history = (answers.into_iter().enumerate())
                .map(|(index, answer)| game.count_lone_answer(index, answer, arrival));
            let history = Vec::from_iter(history);
            game.roster.introduce(user.id, &user.name, None);
            let player = game.roster.players.entry(user.id).or_default();
            let right = history.iter().filter(|it| it.outcome() == Outcome::Right);
            player.right_ms = right.filter_map(Played::at_ms).sum();
            player.total = history.iter().map(|it| it.effects.sum()).sum();
            player.history = history;
        }
        game.roster.rank_players();
        game
    }

    fn count_lone_answer(
        &mut self,
        index: usize,
        answer: Option<LoneAnswer>,
        arrival: usize,
    ) -> Played {
        let reveal = &mut self.reveals[index];
        let Some(LoneAnswer { options, text, point, at_ms, correct, effects }) = answer else {
            reveal.stats.abstained += 1;
            return Played { index, ..Played::default() };
        };
        let fits = text.as_ref().map(|_| correct);
        let answer = Answer { options, text, point, at_ms, correct, fits, near: false, arrival };
        let body = &self.setup.quiz.questions[index].body;
        reveal.votes.resize(body.options().len(), 0);
        verdicts::count_votes(body, &answer, &mut reveal.votes);
        reveal.pins.extend(point.filter(|_| reveal.pins.len() < verdicts::SHOWN_PINS));
        *if correct { &mut reveal.stats.right } else { &mut reveal.stats.wrong } += 1;
        Played { index, answer: Some(answer), effects, ..Played::default() }
    }
}
