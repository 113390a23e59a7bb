//! What only a player sees.

mod answer_pad;
mod appeal;
mod elements;
mod latecomer;
mod play;
mod result;
mod skills;
mod team;
mod write_access;

pub use answer_pad::AnswerPad;
pub use appeal::my_answers;
pub use elements::ElementPicker;
pub use latecomer::play_button;
pub use skills::SkillPanel;
pub use write_access::WriteAccess;

super::lazy::lazy_parts! {
    playing {
        play, load_play: play::play;
    }
    finishing {
        appeal_button, load_appeal_button: appeal::appeal_button;
        team_choice, load_team_choice: team::team_choice;
        team_standings, load_team_standings: team::team_standings;
    }
}
