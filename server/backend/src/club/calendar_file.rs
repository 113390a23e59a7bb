//! A night as a file for a calendar. Its address is a secret, since a calendar has no token to show.

use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::response::Response;
use axum::routing::get;
use http::header::{
    ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE,
    X_CONTENT_TYPE_OPTIONS,
};
use ics::properties::{DtEnd, DtStart, Sequence, Summary, URL};
use ics::{Event, ICalendar, escape_text};
use stihia_shared::Millis;
use stihia_shared::chat::TELEGRAM_WEB_ORIGINS;
use stihia_shared::club::dates::for_calendar;
use stihia_shared::club::schedule::{Night, Schedule};
use stihia_shared::club::wire::club_path;
use stihia_shared::input::tidy;
use stihia_shared::refusal::Refusal;

use crate::ids::{hash, is_id};
use crate::web::answer;
use crate::{Backend, Call};

/// A night has no set end, and a calendar wants one.
const LENGTH_MS: Millis = 90 * 60_000;

pub(super) fn path(schedule: &Schedule, night: &Night) -> String {
    format!("/calendar/{}/{}.ics", schedule.club, schedule.calendar_key(night))
}

pub(super) fn routes() -> Router<Arc<Backend>> {
    Router::new().route("/calendar/{club}/{file}", get(download))
}

async fn download(call: Call, Path((club, file)): Path<(String, String)>) -> Response {
    let headers = [
        (CONTENT_TYPE, "text/calendar; charset=utf-8"),
        (CONTENT_DISPOSITION, "attachment; filename=\"quiz.ics\""),
        (ACCESS_CONTROL_ALLOW_ORIGIN, TELEGRAM_WEB_ORIGINS[0]),
        (CACHE_CONTROL, "no-store"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    answer(&call, async {
        Ok((headers, call.calendar_file(&club, file.trim_end_matches(".ics")).await?))
    })
    .await
}

impl Call {
    async fn calendar_file(&self, club: &str, key: &str) -> Result<String, Refusal> {
        self.admit_stranger()?;
        let club = Some(club).filter(|it| is_id(it)).ok_or(Refusal::NoSuchLink)?;
        let (shown, page, now) =
            (hash(key), self.web_url(&club_path(club))?, self.backend.config.clock.now());
        let write = self.backend.in_schedule(club, move |schedule| {
            // Comparing hashes tells nothing by its timing about the key.
            let night =
                schedule.nights().iter().find(|it| hash(&schedule.calendar_key(it)) == shown);
            Ok(event(schedule, night.ok_or(Refusal::NoSuchLink)?, page, now))
        });
        write.await.map_err(|it| if it == Refusal::NoSuchGame { Refusal::NoSuchLink } else { it })
    }
}

fn event(schedule: &Schedule, night: &Night, page: String, now: Millis) -> String {
    let title = night.quiz.as_ref().map_or(String::new(), |it| format!(": {}", tidy(&it.title)));
    // With the same id and a higher number, a night that has moved replaces its old entry.
    let mut event = Event::new(hex::encode(&hash(&night.game)[..16]), for_calendar(now));
    event.push(Sequence::new(night.moves.to_string()));
    event.push(DtStart::new(for_calendar(night.starts_at)));
    event.push(DtEnd::new(for_calendar(night.starts_at + LENGTH_MS)));
    event.push(Summary::new(escape_text(format!("{}{title}", schedule.name))));
    event.push(URL::new(page));
    let mut calendar = ICalendar::new("2.0", "-//Stihia//Clubs//EN");
    calendar.add_event(event);
    calendar.to_string()
}
