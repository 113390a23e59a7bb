//! What a quiz tells its Telegram group: the invitation and the podium.

use stihia_shared::Millis;
use stihia_shared::quiz::content::Programme;
use stihia_shared::quiz::game::{Finale, PODIUM, Placing, Setup};
use stihia_shared::quiz::text::telegram as t;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::{bold, plain};
use stihia_shared::text::numbers::{PLAYERS, POINTS, QUESTIONS, ordinal};

use crate::Config;
use crate::storage::Statement;
use crate::telegram::{Post, Press, Priority, Target, Wording};

/// With the longest names, this many still fit in one message.
const LISTED_BELOW_PODIUM: usize = 12;

pub fn invitation_key(game: &str) -> String {
    format!("invitation:{game}")
}

pub fn invitation(setup: &Setup, config: &Config) -> Vec<Statement> {
    let Some(venue) = setup.venue.filter(|_| setup.starts_at.is_none()) else { return Vec::new() };
    let wording = |lang| {
        let questions = QUESTIONS.count(lang, setup.quiz.scored_count());
        let (title, host) = (bold(&setup.quiz.title), plain(&setup.host.name));
        let mut lines = vec![t::invitation(lang, title, questions, host, &setup.code)];
        lines.extend(browser_line(lang, config, &setup.code));
        Wording::from(lines.join("\n"))
            .button(t::join(lang), Press::OpenApp { start: setup.code.clone() })
    };
    Post::new(wording)
        .to(venue, Priority::News)
        .keyed(invitation_key(&setup.id))
        .write(setup.created_at)
}

/// The way in for someone who has no Telegram at hand.
pub fn browser_line(lang: Lang, config: &Config, code: &str) -> Option<String> {
    let site = config.public_url.as_ref().filter(|_| !config.no_guests)?;
    Some(t::in_browser(lang, format!("{}/j/{code}", site.origin().ascii_serialization())))
}

/// The invitation loses its button, since its code may go to another game.
pub fn ending(game: &str, finale: &Finale, now: Millis) -> Vec<Statement> {
    let Some(venue) = finale.venue else { return Vec::new() };
    let title = bold(&finale.title);
    let closing =
        |lang| if finale.aborted { t::stopped(lang, &title) } else { t::played(lang, &title) };
    let closing = Post { target: Target::Earlier, ..Post::new(closing) };
    let closing = closing.to(venue, Priority::News).keyed(invitation_key(game));
    let podium =
        (!finale.aborted).then(|| Post::new(|lang| podium(lang, finale)).to(venue, Priority::News));
    podium.into_iter().chain([closing]).flat_map(|item| item.write(now)).collect()
}

fn podium(lang: Lang, finale: &Finale) -> String {
    let line = |row: &Placing| {
        let place = if row.rank > PODIUM { ordinal(lang, row.rank) + " " } else { String::new() };
        let (name, points) = (bold(&row.name), POINTS.count(lang, row.points));
        format!("{} {place}{name} — {points}", t::medal(row.rank))
    };
    let listed = finale.placings.partition_point(|it| it.rank <= PODIUM) + LISTED_BELOW_PODIUM;
    let mut table = Vec::from_iter(finale.placings.iter().take(listed).map(line));
    let unlisted = finale.placings.len().saturating_sub(listed);
    table.extend((unlisted > 0).then(|| t::more_winners(lang, unlisted)));

    let head = t::podium(lang, bold(&finale.title), PLAYERS.count(lang, finale.player_count));
    let drawn = finale.winners.iter().filter(|winner| winner.place.is_none());
    let drawn = drawn.map(|winner| t::random_winner(lang, bold(&winner.row.person.label())));
    Vec::from_iter([head, table.join("\n")].into_iter().chain(drawn)).join("\n\n")
}
