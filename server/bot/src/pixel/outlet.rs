//! Pixel's outputs as outbox items and rows, written in the transaction of their cause.

use serde_json::json;
use stihia_backend::pixel::{scores, shots, stock};
use stihia_backend::rooms::Outlet;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{OutboxAction, OutboxItem, Post, Priority, Target, Wording};
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::chance::Seed;
use stihia_shared::chat::{ChatId, Cue, Venue};
use stihia_shared::pixel::text::{ending, pixels, private, round, standing};
use stihia_shared::pixel::{
    Ballot, Cause, Clue, Draft, Output, Picture, PixelGame, Reveal, Setup, Verdict,
};
use stihia_shared::text::Lang;
use stihia_shared::text::markup::bold;

use super::buttons::{self, Act, Tap, with_start};
use super::jobs::{self, PixelJob, Receipt};
use super::media::Media;
use crate::rooms::{ChatOutlet, ChatRooms};

pub type PixelRooms = ChatRooms<PixelGame, PixelOutlet>;

#[derive(Default)]
pub struct PixelOutlet;

impl ChatOutlet<PixelGame> for PixelOutlet {
    fn setup(chat: ChatId, seed: Seed) -> Setup {
        Setup { seed, venue: chat.into() }
    }
}

impl Outlet<PixelGame> for PixelOutlet {
    fn record(&self, _: &str, game: &PixelGame, output: &Output, now: Millis) -> Vec<Statement> {
        Writer {
            venue: game.venue(),
            group: game.venue().chat,
            name: game.group(),
            is_on: game.is_on(),
            now,
        }
        .write(output)
    }

    async fn publish(&self, _: &str, _: &PixelGame, _: Output, _: Millis) {}
}

pub fn picture_post(picture: &Picture, cause: Option<&Cause>) -> Post {
    let media = Media::Shots { shots: picture.shots.clone(), blocks: Some(picture.blocks) };
    Post { media: media.stored(), ..Post::new(|lang| round::caption(lang, picture, cause)) }
}

struct Writer<'a> {
    venue: Venue,
    group: ChatId,
    name: &'a str,
    is_on: bool,
    now: Millis,
}

impl Writer<'_> {
    fn write(&self, output: &Output) -> Vec<Statement> {
        let &Self { group, now, .. } = self;
        match output {
            Output::Moved(transfer) => vec![scores::enter(group, transfer, now)],
            &Output::Scored { user, points } => vec![scores::score(group, user, points, now)],
            Output::Holds(ids) => ids.iter().map(|id| shots::hold(id, group)).collect(),
            Output::Released => vec![shots::release(group, now)],
            Output::EntryUsed(entry) => stock::use_up(group, entry),
            &Output::Summoned { turn, after_ms } => {
                jobs::assign(group, PixelJob::OwnRound { turn }, now + after_ms)
            }

            Output::Drafted { draft, preview } => self.draft(draft, *preview),
            Output::DraftExpired { creator } => {
                self.tell_in_private(*creator, Post::new(private::draft_expired))
            }
            Output::DraftStopped { creator } => {
                self.tell_in_private(*creator, Post::new(private::draft_stopped))
            }

            Output::Shown { picture, cause } => {
                let reply_to = if let Cause::Miss(cue) = cause { Some(cue.message) } else { None };
                self.announce(Post { pinned: true, reply_to, ..picture_post(picture, Some(cause)) })
            }
            &Output::Missed { cue, tries_left } => {
                self.answer(cue, |lang| round::missed(lang, tries_left))
            }
            Output::Nudged { picture } => {
                self.announce(Post::new(|lang| round::nudged(lang, picture)))
            }
            &Output::PassCounted { cue, withdrawn, votes, needed } => {
                let tell = if withdrawn { round::pass_withdrawn } else { round::pass_given };
                self.answer(cue, |lang| tell(lang, votes, needed))
            }
            Output::BountyAdded { cue, by, amount, pot } => {
                self.answer(*cue, |lang| round::bounty(lang, by, *amount, *pot))
            }
            Output::Revealed(reveal) => self.reveal(reveal),
            &Output::Stopped { refunded } => {
                // As news, so that it comes after a picture that is still waiting to be pinned.
                let unpin =
                    OutboxItem::new(group, Priority::News, OutboxAction::Pin { message: None });
                let notice = match self.is_on {
                    true => self.invite(|lang| ending::stopped_quietly(lang, refunded)),
                    false => {
                        self.announce(Post::new(|lang| ending::stopped_for_good(lang, refunded)))
                    }
                };
                [notice, unpin.write(now)].concat()
            }
            Output::VoteOpened(ballot) => {
                self.ballot(ballot, Post::new(|lang| self.ballot_paper(lang, ballot)))
            }
            Output::VoteClosed { ballot, votes, refunded } => {
                let tally = self.ballot(ballot, Post::new(|lang| ballot.tally(lang, votes)));
                let undecided =
                    refunded.map(|it| self.invite(|lang| ending::vote_undecided(lang, it)));
                [tally, undecided.unwrap_or_default()].concat()
            }
            Output::Achieved { user, achievements } => {
                self.announce(Post::new(|lang| standing::newly_earned(lang, user, achievements)))
            }

            &Output::Sold { purchase, buyer, ref clue, balance } => {
                let media = match clue {
                    Clue::Screenshot { shot, blocks } => {
                        Media::Shots { shots: vec![shot.clone()], blocks: Some(*blocks) }.stored()
                    }
                    _ => None,
                };
                let receipt = Some(json!(Receipt::Clue { group, purchase }));
                // As a reply, so that one which is stuck is refunded within minutes.
                let post = Post { media, receipt, ..Post::new(|lang| clue.tell(lang, balance)) };
                post.to(ChatId::private(buyer), Priority::Reply).write(now)
            }
            &Output::Refunded { buyer, price } => self.tell_in_private(
                buyer,
                Post::new(|lang| private::refunded(lang, pixels(lang, price))),
            ),

            &Output::Reminded { turn, user } => {
                let post = Post::new(|lang| private::reminder(lang, bold(self.name)));
                self.tell_in_private(
                    user,
                    Post { receipt: Some(json!(Receipt::Reminder { group, turn })), ..post },
                )
            }
            // Telegram allows a username only letters, digits and underscores.
            Output::Unreached { username: Some(name) } => {
                self.invite(|lang| round::called(lang, name))
            }
            Output::Unreached { username: None } => {
                self.invite(|lang| round::nameless(lang).into())
            }
            Output::TurnOpened => self.invite(|lang| round::turn_is_open(lang).into()),
            Output::TurnExpired => self.invite(|lang| round::turn_expired(lang).into()),
        }
    }

    fn announce(&self, post: Post) -> Vec<Statement> {
        post.to(self.venue, Priority::News).write(self.now)
    }

    /// With the button that starts the next round.
    fn invite(&self, text: impl Fn(Lang) -> String) -> Vec<Statement> {
        self.announce(Post::new(|lang| with_start(text(lang), lang, self.group)))
    }

    fn answer(&self, cue: Cue, text: impl Fn(Lang) -> String) -> Vec<Statement> {
        Post::new(text).answering(cue, Priority::Reply).write(self.now)
    }

    fn tell_in_private(&self, user: UserId, post: Post) -> Vec<Statement> {
        post.to(ChatId::private(user), Priority::News).write(self.now)
    }

    /// Of several cards that wait, as for an album, only the last is sent.
    fn draft(&self, draft: &Draft, preview: Option<i64>) -> Vec<Statement> {
        let (creator, ready) = (draft.creator.id, !draft.puzzle.titles.is_empty());
        let preview = preview.map(|blocks| {
            let shots = draft.puzzle.shots.iter().take(1).cloned().collect();
            let media = Media::Shots { shots, blocks: Some(blocks) }.stored();
            self.tell_in_private(creator, Post { media, ..Post::new(private::preview) })
        });
        let row = |act, label: &str| Tap(self.group, draft.number, act).row(label);
        let card = Post::new(|lang| {
            let mut buttons = vec![row(Act::Discard, private::discard(lang))];
            if ready {
                buttons.splice(
                    ..0,
                    [
                        row(Act::Launch, private::launch(lang)),
                        row(Act::Retitle, private::retitle(lang)),
                    ],
                );
            }
            Wording { html: draft.card(lang, self.name), buttons }
        });
        let card =
            Post { target: Target::New, ..card }.to(ChatId::private(creator), Priority::News);
        [preview.unwrap_or_default(), card.keyed("draft".into()).write(self.now)].concat()
    }

    fn reveal(&self, reveal: &Reveal) -> Vec<Statement> {
        let winner =
            if let Verdict::Won(win) = &reveal.verdict { Some(win.winner.clone()) } else { None };
        let media =
            Media::Reveal { shot: reveal.shot.clone(), blocks: reveal.blocks, winner }.stored();
        let post = Post::new(|lang| match (ending::caption(lang, reveal), &reveal.verdict) {
            (caption, Verdict::ToVote(_)) => caption.into(),
            (caption, _) => with_start(caption, lang, self.group),
        });
        let albums = Media::albums(&reveal.album)
            .map(|it| Post { media: it.stored(), ..Post::new(ending::album) });
        [Post { media, pinned: true, ..post }]
            .into_iter()
            .chain(albums)
            .flat_map(|it| self.announce(it))
            .chain(reveal.entry.as_deref().map(stock::forget_peeks))
            .collect()
    }

    fn ballot_paper(&self, lang: Lang, ballot: &Ballot) -> Wording {
        let mut buttons = buttons::for_guesses(self.group, ballot, |id| Act::Vote(Some(id)));
        buttons.push(Tap(self.group, ballot.round, Act::Vote(None)).row(ending::nobody(lang)));
        Wording { html: ballot.invite(lang), buttons }
    }

    /// The tally takes the ballot's place.
    fn ballot(&self, ballot: &Ballot, post: Post) -> Vec<Statement> {
        post.to(self.venue, Priority::News)
            .keyed(format!("ballot:{}", ballot.round))
            .write(self.now)
    }
}
