//! What the host sees, and with less in it, an observer. It is fetched when it is needed.

mod afterwards;
mod clock;
mod console;
mod live;
mod next_step;
mod people;
mod prize_editor;
mod projector_link;
mod rules_choice;
mod settings;
mod team_choice;
mod typed;

pub use clock::ClockControls;
pub use live::{Activations, LiveAnswers};
pub use people::Latecomers;
pub use typed::{Judge, TypedAnswers};

super::lazy::lazy_parts! {
    hosting {
        console, load_console: console::console;
        // Few games have teams, so their players fetch this module and all others are spared the code.
        teams, load_teams: super::parts::teams;
        people, load_people: people::people;
        prize_editor, load_prize_editor: prize_editor::prize_editor;
        rules_choice, load_rules_choice: rules_choice::rules_choice;
        format_choice, load_format_choice: rules_choice::format_choice;
        rules_advice, load_rules_advice: rules_choice::rules_advice;
        settings, load_settings: settings::settings;
        settings_button, load_settings_button: settings::settings_button;
        start_button, load_start_button: next_step::start_button;
        check_in_controls, load_check_in_controls: clock::check_in_controls;
        afterwards, load_afterwards: afterwards::afterwards;
        projector_link, load_projector_link: projector_link::projector_link;
    }
}
