//! What the host sees, and with less in it, an observer. It is fetched when it is needed.

mod afterwards;
mod clock;
mod cohost_link;
mod console;
mod key_editor;
mod live;
mod next_step;
mod people;
mod person;
mod prize_editor;
mod projector_link;
mod review;
mod rules_choice;
mod settings;
mod start;
mod tables;
mod team_choice;
mod tool_sheet;
mod typed;

pub use clock::ClockControls;
pub use live::{Activations, LiveAnswers};
pub use people::Latecomers;
pub use typed::{Judge, TypedAnswers};

super::lazy::lazy_parts! {
    hosting {
        console, load_console: console::console;
        tables, load_tables: tables::tables;
        tool_sheet, load_tool_sheet: tool_sheet::tool_sheet;
        cohost_link, load_cohost_link: cohost_link::cohost_link;
        people, load_people: people::people;
        prize_editor, load_prize_editor: prize_editor::prize_editor;
        rules_choice, load_rules_choice: rules_choice::rules_choice;
        format_choice, load_format_choice: rules_choice::format_choice;
        rules_advice, load_rules_advice: rules_choice::rules_advice;
        settings, load_settings: settings::settings;
        settings_button, load_settings_button: settings::settings_button;
        start_button, load_start_button: start::start_button;
        check_in_controls, load_check_in_controls: clock::check_in_controls;
        afterwards, load_afterwards: afterwards::afterwards;
        projector_link, load_projector_link: projector_link::projector_link;
    }
}
