//! Hook in one chat, as a pure state machine. It holds only what is still going on, so it is stored
//! whole after every change.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{RULES, Verdict};
use crate::Millis;
use crate::account::{User, UserId};
use crate::chance::Seed;
use crate::chat::Cue;
use crate::game::{Change, Game};
use crate::refusal::Refusal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: Seed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Start {
        player: User,
        cue: Cue,
    },
    /// What came of the mute that a loss asked for.
    Settle {
        attempt: i64,
        verdict: Verdict,
    },
    Switch {
        on: bool,
    },
    Moderator {
        user: UserId,
        on: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// Counts the chat's attempts.
    pub number: i64,
    pub player: User,
    pub cue: Cue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HookError {
    Off,
    Cooldown { left: Millis },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Refused {
        cue: Cue,
        error: HookError,
    },
    /// Every step but the last, which is the result.
    Step {
        attempt: Attempt,
        step: u8,
    },
    Escaped {
        attempt: Attempt,
    },
    /// With `mute_until`, the game expects a [`Command::Settle`].
    Lost {
        attempt: Attempt,
        mute_until: Option<Millis>,
    },
    Settled {
        attempt: Attempt,
        verdict: Verdict,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Struggle {
    attempt: Attempt,
    escapes: bool,
    step: u8,
    next_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Rest {
    since: Millis,
    /// The end of the mute that was asked for.
    mute_until: Option<Millis>,
    /// A mute counts from the result until it is known to have failed.
    spared: bool,
    unsettled: Option<Attempt>,
}

impl Rest {
    fn end(&self) -> Millis {
        self.mute_until.filter(|_| !self.spared).unwrap_or(self.since) + RULES.cooldown_ms
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HookGame {
    seed: Seed,
    on: bool,
    moderators: BTreeSet<UserId>,
    attempts: i64,
    /// In order of the next step.
    struggles: Vec<Struggle>,
    rests: BTreeMap<UserId, Rest>,
    refused_at: BTreeMap<UserId, Millis>,
}

impl HookGame {
    pub fn is_on(&self) -> bool {
        self.on
    }

    pub fn is_moderator(&self, user: UserId) -> bool {
        self.moderators.contains(&user)
    }

    /// A restriction that ends at this time is the game's, even if Telegram never confirmed it.
    pub fn mute_until(&self, user: UserId) -> Option<Millis> {
        self.rests.get(&user)?.mute_until
    }

    fn start(&mut self, player: &User, cue: Cue, now: Millis, outputs: &mut Vec<Output>) -> Change {
        if self.struggles.iter().any(|it| it.attempt.player.id == player.id) {
            return Change::None;
        }
        let left = self.rests.get(&player.id).map(|rest| rest.end() - now).filter(|&left| left > 0);
        let error = match self.on {
            true => left.map(|left| HookError::Cooldown { left }),
            false => Some(HookError::Off),
        };
        let is_recent = |at: Millis| now - at < RULES.refusal_gap_ms;
        if let Some(error) = error {
            if self.refused_at.get(&player.id).is_some_and(|&at| is_recent(at)) {
                return Change::None;
            }
            self.refused_at.insert(player.id, now);
            outputs.push(Output::Refused { cue, error });
        } else {
            self.attempts += 1;
            let attempt = Attempt { number: self.attempts, player: player.clone(), cue };
            let escapes = RULES.escapes(&self.seed, attempt.number);
            self.step(Struggle { attempt, escapes, step: 0, next_at: now }, now, outputs);
        }
        self.rests.retain(|_, rest| rest.end() > now);
        self.refused_at.retain(|_, at| is_recent(*at));
        Change::Made
    }

    fn step(&mut self, struggle: Struggle, now: Millis, outputs: &mut Vec<Output>) {
        let step = struggle.step + 1;
        if step < RULES.steps {
            outputs.push(Output::Step { attempt: struggle.attempt.clone(), step });
            return self.struggles.push(Struggle {
                step,
                next_at: now + RULES.step_ms,
                ..struggle
            });
        }
        let Struggle { attempt, escapes, .. } = struggle;
        let player = attempt.player.id;
        let muted = !escapes && !self.is_moderator(player);
        // On a whole second, which is all that Telegram can be told.
        let mute_until = muted.then(|| (now + RULES.mute_ms).div_euclid(1_000) * 1_000);
        let rest = Rest {
            since: now,
            mute_until,
            spared: false,
            unsettled: muted.then(|| attempt.clone()),
        };
        if escapes {
            outputs.push(Output::Escaped { attempt });
        } else {
            outputs.push(Output::Lost { attempt: attempt.clone(), mute_until });
            outputs.extend(
                (!muted).then_some(Output::Settled { attempt, verdict: Verdict::Moderator }),
            );
        }
        self.rests.insert(player, rest);
    }

    fn settle(&mut self, number: i64, verdict: Verdict, outputs: &mut Vec<Output>) -> Change {
        for rest in self.rests.values_mut() {
            if let Some(attempt) = rest.unsettled.take_if(|attempt| attempt.number == number) {
                rest.spared = verdict != Verdict::Muted;
                outputs.push(Output::Settled { attempt, verdict });
                return Change::Made;
            }
        }
        Change::None
    }
}

impl Game for HookGame {
    const KIND: &'static str = "hook";
    const KEEPS_HISTORY: bool = false;

    type Setup = Setup;
    type Command = Command;
    type Output = Output;
    type Snapshot = Self;

    fn new(Setup { seed }: Setup) -> Self {
        Self {
            seed,
            on: true,
            moderators: BTreeSet::new(),
            attempts: 0,
            struggles: Vec::new(),
            rests: BTreeMap::new(),
            refused_at: BTreeMap::new(),
        }
    }

    fn apply(
        &mut self,
        command: &Command,
        now: Millis,
        outputs: &mut Vec<Output>,
    ) -> Result<Change, Refusal> {
        let changed = match *command {
            Command::Start { ref player, cue } => return Ok(self.start(player, cue, now, outputs)),
            Command::Settle { attempt, verdict } => {
                return Ok(self.settle(attempt, verdict, outputs));
            }
            Command::Switch { on } => std::mem::replace(&mut self.on, on) != on,
            Command::Moderator { user, on: true } => self.moderators.insert(user),
            Command::Moderator { user, on: false } => self.moderators.remove(&user),
        };
        Ok(Change::made_if(changed))
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.struggles.first().map(|struggle| struggle.next_at)
    }

    fn expire(&mut self, now: Millis, outputs: &mut Vec<Output>) {
        let struggle = self.struggles.remove(0);
        self.step(struggle, now, outputs);
    }

    fn snapshot(&self) -> Option<Self> {
        Some(self.clone())
    }

    fn restore(snapshot: Self) -> Self {
        snapshot
    }
}
