//! The pieces that more than one viewer's screens are made of.

mod action_bar;
mod breakdown;
mod confetti;
mod copy_link;
mod game_rules;
mod invitation;
mod lucky;
mod more_below;
mod option_mark;
mod pager;
mod person;
mod picture;
mod podium;
mod prizes;
mod question;
mod recap;
mod roster;
mod scores;
mod seed;
mod standing;
mod table;
mod teams;
mod timer;

pub use action_bar::{HostAction, Waiting, use_armed};
pub use breakdown::{OutcomeMark, Verdict};
pub use confetti::Confetti;
pub use copy_link::CopyLink;
pub use game_rules::rule_sheet;
pub use invitation::{InvitationCard, qr_code};
pub use lucky::LuckyCard;
pub use more_below::more_below;
pub use option_mark::OptionMark;
pub use pager::Pager;
pub use person::{KitOrb, PersonName};
pub use picture::{option_picture, picture};
pub use podium::Podium;
pub use prizes::Prizes;
pub use question::{AnsweredCount, QuestionCard, Tally, question_face, question_frame};
pub use recap::{Explanation, Recap};
pub use roster::Roster;
pub use scores::ScoreList;
pub use seed::{
    RevealedSeed, game_of_hash_key, seed_hash_line, seen_hash_key, spaced_hex, tie_rule,
};
pub use standing::Standing;
pub use table::{Leaders, TableRows};
pub use teams::teams;
pub use timer::{PauseBanner, Timer, timer_ring};
