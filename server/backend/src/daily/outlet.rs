//! The outputs as outbox items. What needs the database, as names and questions do, goes through a job.

use serde::{Deserialize, Serialize};
use serde_json::json;
use stihia_shared::Millis;
use stihia_shared::chat::{ChatId, Venue};
use stihia_shared::daily::{BLITZ_QUESTIONS, Daily, Output, Placing, Tag, text as t};

use crate::club::questions::mark_played_as;
use crate::quiz::gist::Gist;
use crate::rooms::Outlet;
use crate::storage::Statement;
use crate::telegram::{OutboxAction, OutboxItem, Poll, Post, Priority, Target};

/// As many as are worth a message.
const LISTED: usize = 10;
/// A blitz's end takes back its poll that still waits.
const BLITZ_KEY: &str = "blitz";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    Daily { club: String, task: Task },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Ask { turn: u64 },
    NoteSent { tag: Tag, is_delivered: bool },
    PostWeek { top: Vec<Placing>, unlisted: usize, asked: usize },
    PostBlitz { top: Vec<Placing>, unlisted: usize, asked: usize, venue: Venue },
    Warn { left: usize },
}

/// What a poll is known by.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Receipt {
    DailyPoll { club: String, chat: ChatId, tag: Tag },
}

impl Receipt {
    /// What to write as its poll leaves the outbox.
    pub fn settle(self, is_delivered: bool, now: Millis) -> Vec<Statement> {
        let Self::DailyPoll { club, chat, tag } = self;
        job(club, chat, Task::NoteSent { tag, is_delivered }).write(now)
    }
}

fn job(club: String, chat: ChatId, task: Task) -> OutboxItem {
    OutboxItem::new(chat, Priority::Job, OutboxAction::Job(json!(Job::Daily { club, task })))
}

pub(crate) struct DailyOutlet;

impl Outlet<Daily> for DailyOutlet {
    fn record(&self, _: &str, daily: &Daily, output: &Output, now: Millis) -> Vec<Statement> {
        let (club, chat) = (&daily.club, daily.venue.chat);
        let top = |table: &[Placing]| {
            (table[..table.len().min(LISTED)].to_vec(), table.len().saturating_sub(LISTED))
        };
        let order = |task| job(club.clone(), chat, task).write(now);
        match *output {
            Output::Due { turn } => order(Task::Ask { turn }),
            Output::RunningOut { left } => order(Task::Warn { left }),
            Output::Week { ref table, asked } => {
                let (top, unlisted) = top(table);
                order(Task::PostWeek { top, unlisted, asked })
            }
            Output::BlitzOver { ref table, asked, venue } => {
                let (top, unlisted) = top(table);
                [
                    vec![OutboxItem::withdraw(chat, BLITZ_KEY.into())],
                    order(Task::PostBlitz { top, unlisted, asked, venue }),
                ]
                .concat()
            }
            Output::Poll { tag, question: (ref fingerprint, ref question), venue, open_s } => {
                let post = Post {
                    poll: Some(Poll { question: question.clone(), open_s }),
                    receipt: Some(json!(Receipt::DailyPoll { club: club.clone(), chat, tag })),
                    target: Target::New,
                    ..Post::new(|lang| match tag {
                        Tag::Daily { .. } => t::daily_question(lang).into(),
                        Tag::Blitz { index, .. } => {
                            t::blitz_question(lang, index + 1, BLITZ_QUESTIONS)
                        }
                    })
                };
                let item = match tag {
                    Tag::Daily { .. } => post.to(venue, Priority::News).keyed("daily".into()),
                    // It leaves the last of the group's allowance to the other games' results.
                    Tag::Blitz { .. } => post.to(venue, Priority::Reply).keyed(BLITZ_KEY.into()),
                };
                // True or false is a poll of two options, and its answer tells nothing.
                let answers =
                    question.correct.iter().filter_map(|&it| question.options.get(it).cloned());
                let gist = Gist::new(
                    &question.text,
                    &Vec::from_iter(answers.filter(|_| question.options.len() > 2)),
                );
                [item.write(now), vec![mark_played_as(club, fingerprint, &gist, now)]].concat()
            }
        }
    }

    async fn publish(&self, _: &str, _: &Daily, _: Output, _: Millis) {}
}
