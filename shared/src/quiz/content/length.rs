//! About how long an evening takes.

use super::{Clip, Kind, QuestionDraft, TIME_S};
use crate::Millis;

/// What a host usually spends on saying a title, on a slide, on a result, and on the stakes.
const TITLE_MS: Millis = 15_000;
const SLIDE_MS: Millis = 30_000;
const RESULT_MS: Millis = 20_000;
const STAKES_MS: Millis = 45_000;

impl QuestionDraft {
    pub fn length_ms(&self) -> Millis {
        let played = |clip: &Option<Clip>| clip.as_ref().map_or(0, Clip::duration_ms);
        let clock_ms = self.time_s.clamp(0, *TIME_S.end()) * 1_000;
        match self.kind {
            Kind::Round => TITLE_MS.max(played(&self.clip)),
            Kind::Slide => SLIDE_MS.max(played(&self.clip)),
            Kind::Break => clock_ms,
            _ => {
                let stakes_ms = if self.wager { STAKES_MS } else { 0 };
                stakes_ms + clock_ms + RESULT_MS.max(played(&self.reveal_clip))
            }
        }
    }
}
