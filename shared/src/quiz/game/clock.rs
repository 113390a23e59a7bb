//! Whether a stage's countdown runs, and the time that it is owed for pauses and outages.

use super::stage::Stage;
use crate::Millis;
use crate::calendar::DAY_MS;

/// A forgotten game is aborted, which frees its code. A week lets a host invite well ahead.
pub const ABANDONED_AFTER_MS: Millis = 7 * DAY_MS;

/// For the news of a clip to reach every screen, so that all start together.
const CLIP_LEAD_MS: Millis = 600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Clock {
    /// The last command, or the last change of stage. Once the game is over, its end.
    pub active_at: Millis,
    /// When the current clip starts, if there is one.
    pub clip_at: Millis,
    paused_at: Option<Millis>,
}

impl Clock {
    pub fn new(active_at: Millis) -> Self {
        Self { active_at, clip_at: 0, paused_at: None }
    }

    pub fn start_clip(&mut self, now: Millis) {
        self.clip_at = self.time(now) + CLIP_LEAD_MS;
    }

    fn delay(&mut self, stage: &mut Stage, by: Millis) {
        stage.delay(by);
        self.clip_at += by;
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    /// The time on the countdown, which stands still in a pause.
    pub fn time(&self, now: Millis) -> Millis {
        self.paused_at.unwrap_or(now)
    }

    /// The deadline that people see.
    pub fn countdown(&self, stage: &Stage) -> Option<Millis> {
        stage.deadline().filter(|_| !self.is_paused())
    }

    /// What was left when it was paused.
    pub fn paused_ms(&self, stage: &Stage) -> Option<Millis> {
        Some(stage.deadline()? - self.paused_at?)
    }

    pub fn next_deadline(&self, stage: &Stage, starts_at: Option<Millis>) -> Option<Millis> {
        let date = starts_at.filter(|_| *stage == Stage::Waiting).unwrap_or(self.active_at);
        let abandoned_at = self.active_at.max(date) + ABANDONED_AFTER_MS;
        self.countdown(stage).or(stage.ending().is_none().then_some(abandoned_at))
    }

    /// Says whether it was running.
    pub fn pause(&mut self, now: Millis) -> bool {
        let was_running = !self.is_paused();
        self.paused_at.get_or_insert(now);
        was_running
    }

    /// The pause is cut out of the stage, so it costs no points for speed. Says whether there was one.
    pub fn resume(&mut self, stage: &mut Stage, now: Millis) -> bool {
        self.paused_at.take().map(|paused_at| self.delay(stage, now - paused_at)).is_some()
    }

    /// A new countdown owes nothing for a pause of the last one.
    pub fn restart(&mut self) {
        self.paused_at = None;
    }

    /// Like a pause, an outage is cut out of the stage. Says whether a countdown was running.
    pub fn give_back(&mut self, stage: &mut Stage, since: Millis, now: Millis) -> bool {
        let Some(deadline) = self.countdown(stage) else { return false };
        self.delay(stage, now - since.max(self.active_at).min(deadline));
        true
    }
}
