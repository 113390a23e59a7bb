//! The files that a host takes away.

mod quiz;
mod report;
pub(crate) mod sheet;
mod template;

pub use quiz::quiz_file;
pub use report::{report_file, report_name};
use rust_xlsxwriter::{Format, FormatAlign};
use stihia_shared::refusal::Refusal;
pub use template::template_file;

pub use crate::file::File;

/// Leaves room for the rest of a name within what file systems allow.
const STEM_CHARS: usize = 80;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Xlsx(#[from] rust_xlsxwriter::XlsxError),
    #[error(transparent)]
    Csv(#[from] csv::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

/// The cause goes to the log.
impl From<ExportError> for Refusal {
    fn from(error: ExportError) -> Self {
        tracing::error!(%error, "could not write a file");
        Self::Unavailable
    }
}

/// A title as a name that any system can save.
pub fn file_name(title: &str, extension: &str) -> String {
    let words = title.split(|c: char| !(c.is_alphanumeric() || "-()".contains(c)));
    let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    let stem: String = stem.chars().take(STEM_CHARS).collect();
    format!("{}.{extension}", if stem.is_empty() { "quiz" } else { stem.trim() })
}

fn header_format() -> Format {
    Format::new().set_bold().set_font_color("#FFFFFF").set_background_color("#4F36C7")
}

/// A cell formatted as text stays text when it is edited: 1,3 or =2+2 is not computed.
fn text_format() -> Format {
    Format::new().set_num_format("@").set_text_wrap().set_align(FormatAlign::Top)
}
