//! Clubs on the server: their members, their schedule and their seasons. A club uses the quiz, which
//! knows only the id of the club whose night it is.

mod access;
mod announcements;
mod booking;
mod calendar_file;
mod calls;
mod canvas;
mod groups;
mod heard;
mod history;
mod members;
pub(crate) mod names;
mod nights;
mod overview;
mod pattern;
mod picture;
mod plugin;
pub(crate) mod questions;
mod results;
mod seasons;
mod standings;
mod store;
mod table_post;
mod workbook;

pub use announcements::{GOING_BUTTON, NOT_GOING_BUTTON};
pub use booking::Date;
pub(crate) use members::enrol;
pub(crate) use plugin::ClubPlugin;
use stihia_shared::club::schedule::{Command, Schedule};
use stihia_shared::refusal::Refusal;
pub use store::Club;
pub use table_post::TablePicture;

use self::announcements::ScheduleOutlet;
use crate::rooms::{IDLE_AFTER, Rooms};
use crate::storage::{Database, Statement};
use crate::{Backend, Config};

/// What clubs keep in memory.
pub(crate) struct Clubs {
    /// A club's room has its id.
    schedules: Rooms<Schedule, ScheduleOutlet>,
    tables: standings::Tables,
}

impl Clubs {
    pub fn new(database: &Database, config: &Config) -> Self {
        let outlet = ScheduleOutlet { config: config.clone() };
        let schedules = Rooms::new(database.clone(), config.clock.clone(), outlet, IDLE_AFTER);
        Self { schedules, tables: standings::cache() }
    }
}

impl Backend {
    async fn in_schedule<T: Send + 'static>(
        &self,
        club: &str,
        view: impl FnOnce(&Schedule) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.games.clubs.schedules.call(club, |timeline| view(timeline.game())).await
    }

    /// Writes `extra` in one transaction with the command's effects.
    async fn change_schedule(
        &self,
        club: &str,
        command: Command,
        extra: Vec<Statement>,
    ) -> Result<(), Refusal> {
        self.games.clubs.schedules.call_with(club, |timeline| timeline.apply(command), extra).await
    }
}
