//! The bots of a demo. They give ordinary commands, at times drawn from the seed.

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::{Action, Command, QuizGame, Stage};
use crate::Millis;
use crate::account::{Caller, User, UserId};
use crate::quiz::text::show;
use crate::quiz::{Element, Skill};
use crate::refusal::Absence;
use crate::text::Lang;

const HOST_ID: UserId = UserId(-100);
/// Between one bot's arrival, choice or check-in and the next one's.
const STEP_MS: Millis = 700;
const RIGHT_PERCENT: u8 = 70;
/// Bots think for long enough that a person can beat them.
const ANSWER_AFTER_MS: (Millis, Millis) = (2_000, 6_500);
const SKILL_AFTER_MS: (Millis, Millis) = (1_000, 5_000);
const PATIENCE_MS: Millis = 1_800_000;
/// The bot host gives a newcomer time to read the element cards, then the card that they chose,
/// then to play a skill after answering, and then to read the result.
const LOBBY_MS: Millis = 25_000;
const AFTER_CHOICE_MS: Millis = 12_000;
const AFTER_ANSWERS_MS: Millis = 4_000;
const REVIEW_MS: Millis = 8_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Demo {
    bots: Vec<User>,
}

impl Demo {
    pub fn new(lang: Lang) -> Self {
        let bot = |(number, name): (i64, &str)| User { id: UserId(-number), name: name.into() };
        Self { bots: (1..).zip(show::bot_names(lang)).map(bot).collect() }
    }

    /// A game with this host runs itself.
    pub fn host(lang: Lang) -> User {
        User { id: HOST_ID, name: show::bot_host(lang).into() }
    }
}

type Move = (Millis, Action);

impl QuizGame {
    pub(super) fn next_bot_move(&self) -> Option<(Millis, Command)> {
        let bots =
            self.setup.demo.as_ref().filter(|_| self.paused_at.is_none())?.bots.iter().enumerate();
        let playing = bots.filter_map(|(seat, bot)| Some((bot.id, self.player_move(seat, bot)?)));
        let hosting = Some(self.setup.host.id).filter(|id| id.is_bot()).zip(self.host_move());
        let (id, (at, action)) = playing.chain(hosting).min_by_key(|(_, (at, _))| *at)?;
        Some((at, Command::new(Caller { id, staff: false }, action)))
    }

    fn player_move(&self, seat: usize, bot: &User) -> Option<Move> {
        let in_turn = |since: Millis| since + STEP_MS * (seat as Millis + 1);
        let Some(player) = self.roster.players.get(&bot.id) else {
            let welcome = self.roster.absent.get(&bot.id) != Some(&Absence::Kicked)
                && self.check_door(bot.id).is_ok()
                && matches!(self.stage, Stage::Waiting | Stage::Checking { .. });
            let join = || (in_turn(self.setup.created_at), Action::Join { name: bot.name.clone() });
            return welcome.then(join);
        };
        match &self.stage {
            Stage::Waiting | Stage::Checking { .. }
                if self.roster.person(bot.id).element.is_none() =>
            {
                let element = Some(Element::ALL[seat % Element::ALL.len()]);
                Some((in_turn(self.setup.created_at + STEP_MS), Action::Element { element }))
            }
            // With nobody confirmed, check-in goes back to the lobby rather than on without the person.
            Stage::Checking { deadline } if !player.confirmed && !self.awaits_a_person() => {
                Some((in_turn(deadline - self.setup.rules.check_in_ms), Action::Confirm))
            }
            Stage::Asking(round) => {
                let moves = [self.bot_answer(bot.id, round), self.bot_skill(seat, bot.id, round)];
                moves.into_iter().flatten().min_by_key(|(at, _)| *at)
            }
            _ => None,
        }
    }

    fn awaits_a_person(&self) -> bool {
        let mut people = self.roster.players.iter().filter(|(id, _)| !id.is_bot());
        self.setup.host.id.is_bot() && people.all(|(_, player)| !player.confirmed)
    }

    fn bot_answer(&self, bot: UserId, round: &Round) -> Option<Move> {
        let (index, question) = (round.index, &self.setup.quiz.questions[round.index]);
        let knows = self.setup.seed.percentile("bot_knows", &[index as i64, bot.0]) < RIGHT_PERCENT;
        let wrong: Vec<usize> =
            (0..question.options.len()).filter(|it| !question.correct.contains(it)).collect();
        let guess = crate::chance::pick(&wrong, bot.0.unsigned_abs()).filter(|_| !knows);
        let options = guess.map_or_else(|| question.correct.clone(), |option| vec![option]);
        let at = self.bot_time("bot_answer", bot, round, ANSWER_AFTER_MS);
        (!round.answers.contains_key(&bot)).then_some((at, Action::Answer { index, options }))
    }

    /// Every other bot plays on a question, each starting from a different skill.
    fn bot_skill(&self, seat: usize, bot: UserId, round: &Round) -> Option<Move> {
        if (seat + round.index) % 2 == 1 || round.skills.contains_key(&bot) {
            return None;
        }
        let player = self.roster.players.get(&bot)?;
        let playable = |skill: &Skill| {
            !(player.has_spent(*skill) || skill.is_attack() && self.attack_lock(bot).is_some())
        };
        let mut skills = Skill::ALL;
        skills.rotate_left((seat + 2 * round.index) % Skill::ALL.len());
        let skill = skills.into_iter().find(playable)?;
        let at = self.bot_time("bot_skill", bot, round, SKILL_AFTER_MS);
        Some((at, Action::Skill { index: round.index, skill }))
    }

    fn bot_time(
        &self,
        purpose: &str,
        bot: UserId,
        round: &Round,
        (from, to): (Millis, Millis),
    ) -> Millis {
        let share = self.setup.seed.percentile(purpose, &[round.index as i64, bot.0]);
        round.opened_at + from + (to - from) * Millis::from(share) / 100
    }

    fn host_move(&self) -> Option<Move> {
        let players = &self.roster.players;
        match &self.stage {
            Stage::Waiting => {
                let chose = |id: &UserId| !id.is_bot() && self.roster.person(*id).element.is_some();
                let pause = if players.keys().any(chose) { AFTER_CHOICE_MS } else { LOBBY_MS };
                // Someone who has gone away is not called to check-in for ever.
                let is_fresh = self.active_at < self.setup.created_at + PATIENCE_MS;
                (is_fresh && !players.is_empty()).then_some((self.active_at + pause, Action::Start))
            }
            Stage::Asking(round) if players.keys().all(|id| round.answers.contains_key(id)) => {
                Some((self.active_at + AFTER_ANSWERS_MS, Action::Close { index: round.index }))
            }
            Stage::Reviewing { .. } => {
                Some((self.active_at + REVIEW_MS, Action::Next { index: self.current_index()? }))
            }
            _ => None,
        }
    }
}
