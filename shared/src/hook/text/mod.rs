//! Hook in words. The numbers come from the rules.

pub mod chat;
pub mod guide;

use super::RULES;

/// Such as `▓▓░░░ 40%`.
pub fn bar(step: u8) -> String {
    let cells =
        String::from_iter((1..=RULES.steps).map(|cell| if cell <= step { '▓' } else { '░' }));
    format!("{cells} {}%", 100 * u32::from(step) / u32::from(RULES.steps))
}
