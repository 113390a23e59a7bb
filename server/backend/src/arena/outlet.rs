//! Where the island's outputs go: the ledger, the archive and outbox items to the database, news to the sockets.

use std::time::Duration;

use stihia_shared::Millis;
use stihia_shared::arena::text::telegram as t;
use stihia_shared::arena::wire::News;
use stihia_shared::arena::{Announcement, Island, Output};
use stihia_shared::chat::Venue;
use stihia_shared::game::Timeline;

use super::events::{posts, records};
use super::{Audience, Dealer, archive};
use crate::rooms::Outlet;
use crate::storage::Statement;
use crate::telegram::{Post, Press, Priority, Wording};

pub struct ArenaOutlet {
    pub audience: Audience,
    pub dealer: Dealer,
    pub has_bot: bool,
}

impl Outlet<Island> for ArenaOutlet {
    /// A question is fetched after its news, and that wait does cost speed.
    const BATCH_GAP: Duration = Duration::from_millis(20);

    fn supply(&self, timeline: &mut Timeline<Island>) {
        self.dealer.deal(timeline);
    }

    fn record(&self, _: &str, _: &Island, output: &Output, now: Millis) -> Vec<Statement> {
        match output {
            &Output::Ledger { number, user, line } => {
                vec![archive::write_line(number, user, line, now)]
            }
            Output::Ended(fight) => vec![archive::write_fight(fight, now)],
            Output::Announced { announcement, chats } if self.has_bot => {
                chats.iter().flat_map(|&chat| post(*announcement, chat, now)).collect()
            }
            Output::BoardChanged { chat, board } if self.has_bot => {
                posts::scoreboard(*chat, board, now)
            }
            Output::Penalised { creator, board } if self.has_bot => {
                posts::penalties(*creator, board, now)
            }
            Output::Concluded(standings) => records::write(standings),
            Output::EventRemoved(event) => records::remove(*event),
            _ => Vec::new(),
        }
    }

    async fn publish(&self, _: &str, _: &Island, output: Output, _: Millis) {
        match output {
            Output::Island => self.audience.tell(None, News::Island, false),
            Output::Character(user) => self.audience.tell(Some(user), News::Character, true),
            Output::Fight { fight, members, urgent } => {
                self.audience.tell_onlookers(fight, &members);
                for member in members {
                    self.audience.tell(Some(member), News::Fight { fight }, urgent);
                }
            }
            _ => {}
        }
    }

    fn is_heard(&self, _: &str) -> bool {
        !self.audience.is_empty()
    }
}

/// A call to a fight is of use only while the fight lasts, so it expires like a reply.
fn post(announcement: Announcement, chat: Venue, now: Millis) -> Vec<Statement> {
    let wording = |lang| {
        Wording::from(format!("⚔️ {}", announcement.wording(lang)))
            .button(t::open(lang), Press::OpenApp { start: t::START.into() })
    };
    Post::new(wording).to(chat, Priority::Reply).write(now)
}
