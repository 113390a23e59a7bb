//! Guesses, the creator's corrections, and giving up.

use super::{Context, Phase, PixelGame};
use crate::Millis;
use crate::account::{User, UserId};
use crate::chat::Cue;
use crate::input::tidy;
use crate::pixel::rules::{GUESS_GAP_MS, LOOK_BACK_MS, MIN_PASSES};
use crate::pixel::{Ballot, Cause, Defeat, Guess, MAX_TITLE_CHARS, Output, PixelError};

/// How far Telegram's clock may be behind ours before a guess is taken for an earlier round's.
const CLOCK_SLACK_MS: Millis = 120_000;

impl PixelGame {
    pub(super) fn guess(
        &mut self,
        by: User,
        text: &str,
        fits: Option<bool>,
        sent_at: Millis,
        cue: Cue,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        let (mut round, text) = (self.round_for(by.id)?.clone(), tidy(text));
        if sent_at < round.started_at - CLOCK_SLACK_MS {
            return Err(PixelError::NoRound);
        }
        match text.chars().count() {
            0 => return Err(PixelError::EmptyGuess),
            1..=MAX_TITLE_CHARS => {}
            _ => return Err(PixelError::LongTitle),
        }
        let (now, player) = (cx.now, self.player(by.id, cx));
        let since = player.guessed_at.replace(sent_at).map(|last| sent_at.saturating_sub(last));
        if let Some(since @ 0..GUESS_GAP_MS) = since {
            return Err(PixelError::TooSoon(GUESS_GAP_MS - since));
        }
        player.active_at = Some(now);

        if fits.unwrap_or_else(|| round.puzzle.is_named(&text)) {
            self.win(&round, by, round.step, cx);
            return Ok(());
        }
        // The vote is on a player, so it must see both of their guesses.
        let earlier = round.guesses.extract_if(.., |guess| guess.by.id == by.id).next();
        let earlier = earlier.filter(|_| round.is_hard()).map(|guess| guess.text + " / ");
        let text = earlier.unwrap_or_default() + &text;
        round.guesses.push(Guess { by, text, step: round.step });
        (round.misses, round.stirred, round.nudged) = (round.misses + 1, self.clock.now, false);
        if round.tries_left() > 0 {
            cx.tell(Output::Missed { cue, tries_left: round.tries_left() });
            self.phase = Phase::Playing(round);
        } else {
            self.advance(round, Cause::Miss(cue), Defeat::OutOfTries, cx);
        }
        Ok(())
    }

    /// What a guess is judged against. Empty between rounds.
    pub fn titles(&self) -> &[String] {
        self.round().map_or(&[], |round| &round.puzzle.titles)
    }

    /// The guesses that this player may still count as right.
    pub fn corrections(&self, by: UserId) -> Result<Ballot, PixelError> {
        match self.round()? {
            round if round.is_hard() => Err(PixelError::NoCorrectionsInHardMode),
            round if !round.is_by(by) => Err(PixelError::CreatorOnly),
            round if round.guesses.is_empty() => Err(PixelError::NobodyGuessed),
            round => Ok(Ballot { round: round.number, guesses: round.guesses.clone() }),
        }
    }

    /// The win is at the stage of the winner's latest guess, which is the one that the menu shows.
    pub(super) fn correct(
        &mut self,
        by: UserId,
        number: Option<i64>,
        winner: User,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        if number.is_some() && number != self.round().ok().map(|round| round.number) {
            return Err(PixelError::Stale);
        }
        self.corrections(by)?;
        let round = self.round_for(winner.id).or(Err(PixelError::WinnerKnewAnswer))?.clone();
        let guess = round.guesses.iter().find(|guess| guess.by.id == winner.id);
        self.win(&round, winner, guess.map_or(round.step, |guess| guess.step), cx);
        Ok(())
    }

    pub(super) fn pass(
        &mut self,
        by: UserId,
        cue: Cue,
        cx: &mut Context,
    ) -> Result<(), PixelError> {
        let mut round = self.round_for(by)?.clone();
        let withdrawn = !round.passes.insert(by) && round.passes.remove(&by);
        let active = self.players.values().filter(|it| it.active_at > Some(cx.now - LOOK_BACK_MS));
        let (votes, needed) = (round.passes.len(), active.count().div_ceil(2).max(MIN_PASSES));
        if votes >= needed && !withdrawn {
            self.lose(round, Defeat::GaveUp { votes, needed }, cx);
        } else {
            cx.tell(Output::PassCounted { cue, withdrawn, votes, needed });
            self.phase = Phase::Playing(round);
        }
        Ok(())
    }
}
