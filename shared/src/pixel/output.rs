//! What comes out of a group's game. An output holds all that its message needs, since the game may
//! have moved on by the time that is written.

use serde::{Deserialize, Serialize};

use super::rules::Pixels;
use super::{Draft, Transfer};
use crate::Millis;
use crate::account::{User, UserId};
use crate::chat::Cue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Moved(Transfer),
    Scored {
        user: UserId,
        points: i64,
    },
    /// The game needs these pictures kept, until `Released`.
    Holds(Vec<String>),
    Released,

    /// With the width in blocks, if a preview is due.
    Drafted {
        draft: Draft,
        preview: Option<i64>,
    },
    DraftExpired {
        creator: UserId,
    },
    /// A draft that its creator did not cancel themselves.
    DraftStopped {
        creator: UserId,
    },
    EntryUsed(String),

    Shown {
        picture: Picture,
        cause: Cause,
    },
    Missed {
        cue: Cue,
        tries_left: i64,
    },
    Nudged {
        picture: Picture,
    },
    PassCounted {
        cue: Cue,
        withdrawn: bool,
        votes: usize,
        needed: usize,
    },
    Revealed(Reveal),
    /// Without the answer.
    Stopped {
        refunded: Pixels,
    },
    VoteOpened(Ballot),
    /// With the votes for each guess, and last for nobody. `refunded` is given if nobody has won.
    VoteClosed {
        ballot: Ballot,
        votes: Vec<usize>,
        refunded: Option<Pixels>,
    },
    Achieved {
        user: User,
        achievements: Vec<Achievement>,
    },

    BountyAdded {
        cue: Cue,
        by: User,
        amount: Pixels,
        pot: Pixels,
    },
    Sold {
        purchase: i64,
        buyer: UserId,
        clue: Clue,
        balance: Pixels,
    },
    Refunded {
        buyer: UserId,
        price: Pixels,
    },

    Reminded {
        turn: i64,
        user: UserId,
    },
    Unreached {
        username: Option<String>,
    },
    TurnExpired,
    /// A set-up was stopped while its creator had the turn.
    TurnOpened,
    /// The bot wants an entry of the library, for a round of its own.
    Summoned {
        turn: i64,
        after_ms: Millis,
    },
}

/// A running round as the group sees it. Nothing here tells the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub shots: Vec<String>,
    pub blocks: i64,
    /// `None` in hard mode.
    pub creator: Option<User>,
    /// From 0, of `steps`: a stage, or a turn in hard mode.
    pub step: usize,
    pub steps: usize,
    pub tries_left: i64,
    pub prize: Pixels,
    pub pot: Pixels,
    /// Until the step ends by itself, and until the round does. Quiet hours come on top.
    pub step_ms: Millis,
    pub round_ms: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Start,
    /// The bot has started a round instead of this player.
    TurnTaken(User),
    Miss(Cue),
    Silence,
    /// The game has moved to another topic.
    Moved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reveal {
    /// The library's entry, whose answer everyone now knows.
    pub entry: Option<String>,
    pub title: String,
    pub shot: String,
    pub blocks: i64,
    /// The clues, in the order that they were first given.
    pub album: Vec<String>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Win),
    Unsolved {
        defeat: Defeat,
        refunded: Pixels,
    },
    /// Unsolved in hard mode, and the pot waits for the vote.
    ToVote(Defeat),
    Stopped {
        refunded: Pixels,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defeat {
    OutOfTries,
    Silence,
    OutOfTime,
    GaveUp { votes: usize, needed: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub winner: User,
    pub step: usize,
    pub hard: bool,
    /// Not so once this creator and winner have had their wins for the day.
    pub paid: bool,
    pub prize: Pixels,
    pub points: i64,
    pub pot: Pixels,
    /// The creator with their bonus and points, if they earn any.
    pub host: Option<(User, Pixels, i64)>,
}

/// Someone's latest wrong guess in a round, and in hard mode the earlier with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub by: User,
    pub text: String,
    pub step: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ballot {
    pub round: i64,
    pub guesses: Vec<Guess>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    LastLetter(char),
    FirstLetter(char),
    Shape(String),
    Screenshot { shot: String, blocks: i64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Achievement {
    FirstWin,
    FirstStage,
    HardWin,
    Veteran,
    /// Not named until it is earned.
    TurnTaken,
}

impl Achievement {
    pub const ALL: [Self; 5] =
        [Self::FirstWin, Self::FirstStage, Self::HardWin, Self::Veteran, Self::TurnTaken];
}
