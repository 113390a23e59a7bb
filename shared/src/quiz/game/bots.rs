//! The bots of a demo. They give ordinary commands, at times drawn from the seed.

use super::bot_answers::bot_answer;
use super::round::Round;
use super::{Action, Command, QuizGame, Shown, Stage};
use crate::Millis;
use crate::account::{Caller, User, UserId};
use crate::quiz::content::Clip;
use crate::quiz::{Element, Points, Skill, highest_stake};
use crate::refusal::Absence;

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
/// It cuts a break short, and waits for the stakes for no longer than this.
const BREAK_MS: Millis = 15_000;
const STAKES_MS: Millis = 25_000;

type Move = (Millis, Action);

/// They see the game, and change it only through commands.
pub(super) struct Bots<'a> {
    pub game: &'a QuizGame,
}

impl Bots<'_> {
    pub fn next_move(&self) -> Option<(Millis, Command)> {
        let bots = self
            .game
            .setup
            .demo
            .as_ref()
            .filter(|_| !self.game.clock.is_paused())?
            .bots
            .iter()
            .enumerate();
        let playing = bots.filter_map(|(seat, bot)| Some((bot.id, self.player_move(seat, bot)?)));
        let hosting = Some(self.game.setup.host.id).filter(|id| id.is_bot()).zip(self.host_move());
        let (id, (at, action)) = playing.chain(hosting).min_by_key(|(_, (at, _))| *at)?;
        Some((at, Command::new(Caller { id, staff: false }, action)))
    }

    fn player_move(&self, seat: usize, bot: &User) -> Option<Move> {
        let in_turn = |since: Millis| since + STEP_MS * (seat as Millis + 1);
        let Some(player) = self.game.roster.players.get(&bot.id) else {
            let welcome = self.game.roster.absent.get(&bot.id) != Some(&Absence::Kicked)
                && self.game.check_door(bot.id).is_ok()
                && matches!(self.game.stage, Stage::Waiting | Stage::Checking { .. });
            let join =
                || (in_turn(self.game.setup.created_at), Action::Join { name: bot.name.clone() });
            return welcome.then(join);
        };
        match &self.game.stage {
            Stage::Waiting | Stage::Checking { .. }
                if self.game.roster.person(bot.id).element.is_none() =>
            {
                let element = Some(Element::ALL[seat % Element::ALL.len()]);
                Some((in_turn(self.game.setup.created_at + STEP_MS), Action::Element { element }))
            }
            // With nobody confirmed, check-in goes back to the lobby rather than on without the person.
            Stage::Checking { deadline } if !player.confirmed && !self.awaits_a_person() => {
                Some((in_turn(deadline - self.game.setup.rules.check_in_ms), Action::Confirm))
            }
            Stage::Showing { what: Shown::Topic, .. }
                if !self.game.stakes.contains_key(&bot.id) =>
            {
                let (index, worth) = (self.game.current_index()?, self.game.current_item()?.points);
                let share =
                    1 + self.game.setup.seed.percentile("bot_stake", &[index as i64, bot.id.0]);
                let points =
                    highest_stake(player.total, worth) * Points::from(share) / 10_000 * 100;
                Some((self.game.clock.active_at + STEP_MS, Action::Wager { index, points }))
            }
            Stage::Asking(round) if !round.is_held => {
                let moves = [self.bot_answer(bot.id, round), self.bot_skill(seat, bot.id, round)];
                moves.into_iter().flatten().min_by_key(|(at, _)| *at)
            }
            _ => None,
        }
    }

    fn awaits_a_person(&self) -> bool {
        let mut people = self.game.roster.players.iter().filter(|(id, _)| !id.is_bot());
        self.game.setup.host.id.is_bot() && people.all(|(_, player)| !player.confirmed)
    }

    fn bot_answer(&self, bot: UserId, round: &Round) -> Option<Move> {
        let (index, question) = (round.index, &self.game.setup.quiz.questions[round.index]);
        let knows =
            self.game.setup.seed.percentile("bot_knows", &[index as i64, bot.0]) < RIGHT_PERCENT;
        let roll = self.game.setup.seed.roll("bot_guess", &[index as i64, bot.0]);
        let at = self.bot_time("bot_answer", bot, round, ANSWER_AFTER_MS);
        (!round.answers.contains_key(&bot)).then(|| (at, bot_answer(question, index, knows, roll)))
    }

    /// Every other bot plays on a question, each starting from a different skill.
    fn bot_skill(&self, seat: usize, bot: UserId, round: &Round) -> Option<Move> {
        if (seat + round.index) % 2 == 1 || round.sheet.is_flat() || round.skills.contains_key(&bot)
        {
            return None;
        }
        let player = self.game.roster.players.get(&bot)?;
        let playable = |skill: &Skill| {
            !(player.has_spent(*skill) || skill.is_attack() && self.game.attack_lock(bot).is_some())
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
        let share = self.game.setup.seed.percentile(purpose, &[round.index as i64, bot.0]);
        round.opened_at + from + (to - from) * Millis::from(share) / 100
    }

    fn after(&self, pause_ms: Millis, clip: &Option<Clip>) -> Millis {
        (self.game.clock.active_at + pause_ms).max(self.game.clip_end(clip))
    }

    fn host_move(&self) -> Option<Move> {
        let players = &self.game.roster.players;
        match &self.game.stage {
            Stage::Waiting => {
                let chose =
                    |id: &UserId| !id.is_bot() && self.game.roster.person(*id).element.is_some();
                let is_chosen = players.keys().any(chose) || self.game.setup.rules.is_plain();
                let pause = if is_chosen { AFTER_CHOICE_MS } else { LOBBY_MS };
                // Someone who has gone away is not called to check-in for ever.
                let is_fresh = self.game.clock.active_at < self.game.setup.created_at + PATIENCE_MS;
                (is_fresh && !players.is_empty())
                    .then_some((self.game.clock.active_at + pause, Action::Start))
            }
            Stage::Asking(round) if round.is_held || round.awaited == 0 => Some((
                self.game.clock.active_at + AFTER_ANSWERS_MS,
                Action::Close { index: round.index },
            )),
            Stage::Showing { what, .. } => {
                let (index, clip) = (self.game.current_index()?, &self.game.current_item()?.clip);
                let (open, next) = (Action::Open { index, from: None }, Action::Next { index });
                Some(match what {
                    Shown::Topic if self.game.stakes.len() < players.len() => {
                        (self.after(STAKES_MS, &None), open)
                    }
                    Shown::Topic => (self.after(AFTER_ANSWERS_MS, &None), open),
                    Shown::Reading => (self.after(AFTER_ANSWERS_MS, clip), open),
                    Shown::Card => (self.after(REVIEW_MS, clip), next),
                    Shown::Break { .. } => (self.after(BREAK_MS, &None), next),
                })
            }
            Stage::Reviewing { .. } => Some((
                self.after(REVIEW_MS, &self.game.current_item()?.reveal_clip),
                Action::Next { index: self.game.current_index()? },
            )),
            _ => None,
        }
    }
}
