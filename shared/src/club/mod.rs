//! Clubs: the dates of their nights, and their seasons.

pub mod dates;
mod error;
pub mod schedule;
pub mod season;
pub mod text;
pub mod typed_date;
pub mod wire;

pub use error::ClubError;

pub const DEFAULT_ZONE: &str = "Europe/Moscow";
/// Of a club, and of a season. A Telegram group's title can be as long.
pub const MAX_CLUB_NAME_CHARS: usize = 128;
