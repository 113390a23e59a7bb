//! A schedule's news as messages: to the club's group, to those who are going, and to its hosts.

use stihia_shared::Millis;
use stihia_shared::calendar::DAY_MS;
use stihia_shared::club::dates::written_in_zone;
use stihia_shared::club::schedule::{BookedQuiz, News, Night, Output, Reminder, Schedule};
use stihia_shared::club::text::chat as t;
use stihia_shared::quiz::text::telegram::join;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::bold;
use stihia_shared::text::numbers::QUESTIONS;

use super::calendar_file;
use crate::Config;
use crate::quiz::announcements::{browser_line, invitation_key};
use crate::rooms::Outlet;
use crate::storage::Statement;
use crate::telegram::{Button, OutboxItem, Post, Press, Priority, Target, Wording};

/// A button's data is one of these, a colon and the night's game.
pub const GOING_BUTTON: &str = "going";
pub const NOT_GOING_BUTTON: &str = "absent";

pub(crate) struct ScheduleOutlet {
    pub config: Config,
}

impl Outlet<Schedule> for ScheduleOutlet {
    fn record(
        &self,
        _: &str,
        schedule: &Schedule,
        Output { night, news }: &Output,
        now: Millis,
    ) -> Vec<Statement> {
        let writer = Writer { config: &self.config, schedule, night, now };
        match (news, &night.quiz) {
            _ if self.config.bot_token.is_none() => Vec::new(),
            (News::NeedsQuiz, _) => writer
                .tell_host(|lang| t::needs_quiz(lang, bold(&schedule.name), writer.when(lang))),
            (News::Lapsed, _) => writer.tell_host(|lang| t::lapsed(lang, bold(&schedule.name))),
            (_, Some(quiz)) => writer.tell(*news, quiz),
            // It has not been announced.
            (_, None) => Vec::new(),
        }
    }

    async fn publish(&self, _: &str, _: &Schedule, _: Output, _: Millis) {}
}

struct Writer<'a> {
    config: &'a Config,
    schedule: &'a Schedule,
    night: &'a Night,
    now: Millis,
}

impl Writer<'_> {
    fn when(&self, lang: Lang) -> String {
        written_in_zone(lang, &self.schedule.zone, self.night.starts_at)
    }

    fn key(&self, kind: &str) -> String {
        format!("{kind}:{}", self.night.game)
    }

    fn tell(&self, news: News, quiz: &BookedQuiz) -> Vec<Statement> {
        let (title, tomorrow) = (bold(&quiz.title), self.now + DAY_MS);
        let announce = || self.announce(Post::new(|lang| self.announcement(lang, quiz)));
        let cancelled = || Post::new(|lang| t::cancelled(lang, &title, self.when(lang)));
        match news {
            News::Booked | News::Changed => announce(),
            // An edit wakes no phone, so those who are going hear of it in private.
            News::Moved => {
                let moved = Post::new(|lang| t::moved(lang, &title, self.when(lang)));
                // A lobby that was opened early is closed again.
                let lobby = Post { target: Target::Earlier, ..moved.clone() };
                let lobby = self.to_group(lobby, invitation_key(&self.night.game), tomorrow);
                [self.take_back(), announce(), lobby, self.tell_going(&moved, self.night.starts_at)]
                    .concat()
            }
            News::Cancelled if self.night.starts_at > self.now => [
                self.take_back(),
                self.announce(cancelled()),
                self.tell_going(&cancelled(), tomorrow),
            ]
            .concat(),
            News::Cancelled => self.announce(Post { target: Target::Earlier, ..cancelled() }),
            News::Swapped => {
                let swapped = Post::new(|lang| t::swapped(lang, &title));
                [self.take_back(), self.announce(Post { target: Target::Earlier, ..swapped })]
                    .concat()
            }
            News::Over => {
                let over = Post::new(|lang| t::over(lang, &title, self.when(lang)));
                [self.take_back(), self.announce(Post { target: Target::Earlier, ..over })].concat()
            }
            News::Reminder { which, stale_at } => self.remind(which, &title, stale_at),
            News::Opened { stale_at } => {
                let post = Post::new(|lang| self.lobby(lang, quiz));
                let invitation = self.to_group(
                    Post { target: Target::NewToEdit, ..post.clone() },
                    invitation_key(&self.night.game),
                    stale_at,
                );
                [invitation, self.tell_going(&post, stale_at)].concat()
            }
            News::NeedsQuiz | News::Lapsed => Vec::new(),
        }
    }

    fn to_group(&self, post: Post, key: String, stale_at: Millis) -> Vec<Statement> {
        let item = self.night.venue.map(|venue| post.to(venue, Priority::News).keyed(key));
        item.map(|it| it.write_until(self.now, stale_at)).unwrap_or_default()
    }

    fn announce(&self, post: Post) -> Vec<Statement> {
        self.to_group(post, self.key("night"), self.night.starts_at.max(self.now + DAY_MS))
    }

    /// A reminder that still waits for its turn has become untrue.
    fn take_back(&self) -> Vec<Statement> {
        Vec::from_iter(
            self.night.venue.map(|venue| OutboxItem::withdraw(venue.chat, self.key("reminder"))),
        )
    }

    fn tell_going(&self, post: &Post, stale_at: Millis) -> Vec<Statement> {
        self.night
            .going
            .iter()
            .map(|&user| post.clone().write_to_account_until(user, self.now, stale_at))
            .collect()
    }

    fn tell_host(&self, text: impl Fn(Lang) -> String) -> Vec<Statement> {
        let plan = Press::OpenApp { start: format!("plan-{}", self.schedule.club) };
        let post =
            Post::new(|lang| Wording::from(text(lang)).button(t::pick_quiz(lang), plan.clone()));
        vec![match self.night.host {
            Some(host) => post.write_to_account(host, self.now),
            None => post.write_to_hosts(&self.schedule.club, self.now),
        }]
    }

    fn button(&self, label: impl Into<String>, kind: &str) -> Button {
        Button { label: label.into(), press: Press::Callback { data: self.key(kind) } }
    }

    fn announcement(&self, lang: Lang, quiz: &BookedQuiz) -> Wording {
        let weekly = self.night.weekly.map(|_| t::every_week(lang).into());
        let about =
            Vec::from_iter([QUESTIONS.count(lang, quiz.question_count)].into_iter().chain(weekly));
        let mut html = t::announcement(lang, bold(&quiz.title), self.when(lang), about.join(" · "));
        html.extend((self.night.moves > 0).then(|| format!("\n{}", t::was_moved(lang))));
        let going = vec![
            self.button(t::going_button(lang, self.night.going.len()), GOING_BUTTON),
            self.button(t::not_going_button(lang), NOT_GOING_BUTTON),
        ];
        let wording =
            Wording { html: format!("{html}\n\n{}", t::going_hint(lang)), buttons: vec![going] };
        let Some(site) = &self.config.public_url else { return wording };
        let url =
            site.origin().ascii_serialization() + &calendar_file::path(self.schedule, self.night);
        wording.button(t::calendar_button(lang), Press::Link { url })
    }

    fn remind(&self, which: Reminder, title: &str, stale_at: Millis) -> Vec<Statement> {
        let wording = |lang| {
            let (when, going) = (self.when(lang), self.night.going.len());
            let html = match which {
                Reminder::Day => t::in_a_day(lang, title, when, going),
                Reminder::Hour => t::in_an_hour(lang, title, when, going),
            };
            Wording { html, buttons: vec![vec![self.button(t::count_me_in(lang), GOING_BUTTON)]] }
        };
        self.to_group(
            Post { target: Target::New, ..Post::new(wording) },
            self.key("reminder"),
            stale_at,
        )
    }

    fn lobby(&self, lang: Lang, quiz: &BookedQuiz) -> Wording {
        let head = t::lobby_is_open(lang, bold(&quiz.title), self.when(lang), &quiz.code);
        let lines =
            Vec::from_iter([head].into_iter().chain(browser_line(lang, self.config, &quiz.code)));
        Wording::from(lines.join("\n"))
            .button(join(lang), Press::OpenApp { start: quiz.code.clone() })
    }
}
