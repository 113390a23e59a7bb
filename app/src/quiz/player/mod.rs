//! What only a player sees.

mod answer_pad;
mod elements;
mod play;
mod result;
mod skills;
mod write_access;

pub use answer_pad::AnswerPad;
pub use elements::ElementPicker;
pub use skills::SkillPanel;
pub use write_access::WriteAccess;

super::lazy::lazy_parts! {
    playing {
        play, load_play: play::play;
    }
}
