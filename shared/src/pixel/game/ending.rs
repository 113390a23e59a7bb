//! The three ends of a round: won, unsolved and stopped.

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::{Context, Phase, PixelGame};
use crate::Millis;
use crate::account::{User, UserId};
use crate::pixel::rules::{HOST_BONUS_STAGES, LOOK_BACK_MS, Pixels, VETERAN_ROUNDS};
use crate::pixel::{
    Account, Achievement, Defeat, Output, PixelError, Reason, Reveal, Verdict, Win,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PaidWin {
    creator: UserId,
    winner: UserId,
    at: Millis,
}

impl PixelGame {
    pub(super) fn win(&mut self, round: &Round, winner: User, step: usize, cx: &mut Context) {
        let paid = self.count_win(round, winner.id, cx.now);
        let (prize, points) = if paid { round.reward(step) } else { (0, 0) };
        let host = round.creator.clone().filter(|_| paid && HOST_BONUS_STAGES.contains(&step));
        let host = host.map(|host| (host, round.rules.host_bonus, round.rules.host_points));

        self.reward(winner.id, prize, points, Reason::Prize, cx);
        self.pay(Account::Pot, winner.id, round.pot(), Reason::Pot, cx);
        if let Some((host, bonus, points)) = &host {
            self.reward(host.id, *bonus, *points, Reason::HostBonus, cx);
        }
        let (hard, pot) = (round.is_hard(), round.pot());
        let win = Win { winner: winner.clone(), step, hard, paid, prize, points, pot, host };
        self.reveal(round, Verdict::Won(win), cx);

        let earned = [
            Some(Achievement::FirstWin),
            (step == 0).then_some(Achievement::FirstStage),
            hard.then_some(Achievement::HardWin),
        ];
        self.award(&winner, earned.into_iter().flatten(), cx);
        self.finish(round, Some(winner), cx);
    }

    /// Whether this win pays.
    fn count_win(&mut self, round: &Round, winner: UserId, now: Millis) -> bool {
        self.paid_wins.retain(|win| win.at > now - LOOK_BACK_MS);
        let Some(creator) = round.creator.as_ref().map(|it| it.id) else { return true };
        let theirs =
            self.paid_wins.iter().filter(|it| (it.creator, it.winner) == (creator, winner));
        let paid = (theirs.count() as i64) < round.rules.paid_wins;
        self.paid_wins.extend(paid.then_some(PaidWin { creator, winner, at: now }));
        paid
    }

    fn reward(
        &mut self,
        user: UserId,
        pixels: Pixels,
        points: i64,
        reason: Reason,
        cx: &mut Context,
    ) {
        self.pay(Account::Bank, user, pixels, reason, cx);
        cx.outputs.extend((points > 0).then_some(Output::Scored { user, points }));
    }

    pub(super) fn lose(&mut self, round: Round, defeat: Defeat, cx: &mut Context) {
        if round.is_hard() && !round.guesses.is_empty() {
            self.reveal(&round, Verdict::ToVote(defeat), cx);
            return self.open_vote(round, cx);
        }
        let refunded = self.return_stakes(&round, cx);
        self.reveal(&round, Verdict::Unsolved { defeat, refunded }, cx);
        self.finish(&round, None, cx);
    }

    pub(super) fn return_stakes(&mut self, round: &Round, cx: &mut Context) -> Pixels {
        for (&user, &stake) in &round.stakes {
            self.pay(Account::Pot, user, stake, Reason::BountyRefund, cx);
        }
        round.pot()
    }

    fn reveal(&self, round: &Round, verdict: Verdict, cx: &mut Context) {
        // Before a vote the album has been posted already.
        let clues = (1..round.open_shots()).chain(round.issued.iter().copied());
        let clues = clues.filter(|_| !matches!(self.phase, Phase::Voting(..)));
        cx.tell(Output::Revealed(Reveal {
            entry: round.puzzle.entry.clone(),
            title: round.puzzle.title().into(),
            shot: round.puzzle.shots.first().cloned().unwrap_or_default(),
            blocks: round.blocks(),
            album: clues.map(|place| round.puzzle.shots[place].clone()).collect(),
            verdict,
        }));
    }

    /// After a round that was played to its end.
    pub(super) fn finish(&mut self, round: &Round, winner: Option<User>, cx: &mut Context) {
        if let Some(creator) = &round.creator {
            let (now, player) = (cx.now, self.player(creator.id, cx));
            (player.hosted, player.active_at) = (player.hosted + 1, Some(now));
            let veteran = player.hosted >= VETERAN_ROUNDS;
            self.award(creator, veteran.then_some(Achievement::Veteran), cx);
        }
        self.clear_table(cx);
        self.give_turn(winner);
        self.perhaps_take_turn(round.number, cx);
    }

    pub(super) fn clear_table(&mut self, cx: &mut Context) {
        self.phase = Phase::Idle;
        self.forget_purchases();
        cx.tell(Output::Released);
    }

    pub(super) fn stop(
        &mut self,
        by: UserId,
        admin: bool,
        round: i64,
        reveal: bool,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        let asked = self.stoppable(by).filter(|it| it.round == round && (it.running || !reveal));
        if asked.ok_or(PixelError::Stale)?.title.is_none() && !admin {
            return Err(PixelError::CannotStop);
        }
        cx.outputs.extend(self.turn.holder.is_some().then_some(Output::TurnOpened));
        self.call_off(Some(by), reveal, cx);
        Ok(())
    }

    /// Neither a win nor a loss: everything that was paid comes back, and the turn opens.
    pub(super) fn call_off(&mut self, by: Option<UserId>, reveal: bool, cx: &mut Context) {
        match self.phase.clone() {
            Phase::Idle => {}
            Phase::Drafting(draft) if by == Some(draft.creator.id) => {}
            Phase::Drafting(draft) => cx.tell(Output::DraftStopped { creator: draft.creator.id }),
            Phase::Playing(round) | Phase::Voting(round, _) => {
                self.cancel_vote(cx);
                let refunded = self.return_stakes(&round, cx) + self.refund_round(round.number, cx);
                match reveal {
                    true => self.reveal(&round, Verdict::Stopped { refunded }, cx),
                    false => cx.tell(Output::Stopped { refunded }),
                }
            }
        }
        self.clear_table(cx);
        self.give_turn(None);
    }
}
