//! Pixel's events as letters and rows, written in the transaction of their cause.

use stihia_backend::pixel::{scores, shots, stock};
use stihia_backend::rooms::Outlet;
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{
    Errand, Letter, Media, PixelChore, Post, Receipt, Target, Weight, Wording,
};
use stihia_shared::Millis;
use stihia_shared::account::UserId;
use stihia_shared::chance::Seed;
use stihia_shared::chat::{ChatId, Cue, Venue};
use stihia_shared::pixel::text::{ending, pixels, private, round, standing};
use stihia_shared::pixel::{
    Ballot, Cause, Clue, Draft, Event, Picture, PixelGame, Reveal, Setup, Verdict,
};
use stihia_shared::text::Lang;
use stihia_shared::text::markup::bold;

use super::buttons::{self, Act, Tap, with_start};
use super::chores;
use crate::rooms::{ChatRooms, Letters};

pub type PixelRooms = ChatRooms<PixelGame, PixelLetters>;

#[derive(Default)]
pub struct PixelLetters;

impl Letters<PixelGame> for PixelLetters {
    fn setup(chat: ChatId, seed: Seed) -> Setup {
        Setup { seed, venue: chat.into() }
    }
}

impl Outlet<PixelGame> for PixelLetters {
    fn record(&self, _: &str, game: &PixelGame, event: &Event, now: Millis) -> Vec<Statement> {
        Desk {
            venue: game.venue(),
            group: game.venue().chat,
            name: game.group(),
            is_on: game.is_on(),
            now,
        }
        .write(event)
    }

    async fn publish(&self, _: &str, _: Event) {}
}

pub fn picture_post(picture: &Picture, cause: Option<&Cause>) -> Post {
    let media = Media::Shots { shots: picture.shots.clone(), blocks: Some(picture.blocks) };
    Post { media: Some(media), ..Post::new(|lang| round::caption(lang, picture, cause)) }
}

struct Desk<'a> {
    venue: Venue,
    group: ChatId,
    name: &'a str,
    is_on: bool,
    now: Millis,
}

impl Desk<'_> {
    fn write(&self, event: &Event) -> Vec<Statement> {
        let &Self { group, now, .. } = self;
        match event {
            Event::Moved(transfer) => vec![scores::enter(group, transfer, now)],
            &Event::Scored { user, points } => vec![scores::score(group, user, points, now)],
            Event::Holds(ids) => ids.iter().map(|id| shots::hold(id, group)).collect(),
            Event::Released => vec![shots::release(group, now)],
            Event::EntryUsed(entry) => stock::use_up(group, entry),
            &Event::Summoned { turn, after_ms } => {
                chores::assign(group, PixelChore::OwnRound { turn }, now + after_ms)
            }

            Event::Drafted { draft, preview } => self.draft(draft, *preview),
            Event::DraftExpired { creator } => {
                self.whisper(*creator, Post::new(private::draft_expired))
            }
            Event::DraftStopped { creator } => {
                self.whisper(*creator, Post::new(private::draft_stopped))
            }

            Event::Shown { picture, cause } => {
                let reply_to = if let Cause::Miss(cue) = cause { Some(cue.message) } else { None };
                self.announce(Post { pinned: true, reply_to, ..picture_post(picture, Some(cause)) })
            }
            &Event::Missed { cue, tries_left } => {
                self.answer(cue, |lang| round::missed(lang, tries_left))
            }
            Event::Nudged { picture } => {
                self.announce(Post::new(|lang| round::nudged(lang, picture)))
            }
            &Event::PassCounted { cue, withdrawn, votes, needed } => {
                let tell = if withdrawn { round::pass_withdrawn } else { round::pass_given };
                self.answer(cue, |lang| tell(lang, votes, needed))
            }
            Event::BountyAdded { cue, by, amount, pot } => {
                self.answer(*cue, |lang| round::bounty(lang, by, *amount, *pot))
            }
            Event::Revealed(reveal) => self.reveal(reveal),
            &Event::Stopped { refunded } => {
                // As news, so that it comes after a picture that is still waiting to be pinned.
                let unpin = Letter::new(group, Weight::News, Errand::Pin { message: None });
                let notice = match self.is_on {
                    true => self.invite(|lang| ending::stopped_quietly(lang, refunded)),
                    false => {
                        self.announce(Post::new(|lang| ending::stopped_for_good(lang, refunded)))
                    }
                };
                [notice, unpin.write(now)].concat()
            }
            Event::VoteOpened(ballot) => {
                self.ballot(ballot, Post::new(|lang| self.ballot_paper(lang, ballot)))
            }
            Event::VoteClosed { ballot, votes, refunded } => {
                let tally = self.ballot(ballot, Post::new(|lang| ballot.tally(lang, votes)));
                let undecided =
                    refunded.map(|it| self.invite(|lang| ending::vote_undecided(lang, it)));
                [tally, undecided.unwrap_or_default()].concat()
            }
            Event::Achieved { user, achievements } => {
                self.announce(Post::new(|lang| standing::newly_earned(lang, user, achievements)))
            }

            &Event::Sold { purchase, buyer, ref clue, balance } => {
                let media = match clue {
                    Clue::Screenshot { shot, blocks } => {
                        Some(Media::Shots { shots: vec![shot.clone()], blocks: Some(*blocks) })
                    }
                    _ => None,
                };
                let receipt = Some(Receipt::Clue { group, purchase });
                // As a reply, so that one which is stuck is refunded within minutes.
                let post = Post { media, receipt, ..Post::new(|lang| clue.tell(lang, balance)) };
                post.to(ChatId::private(buyer), Weight::Reply).write(now)
            }
            &Event::Refunded { buyer, price } => {
                self.whisper(buyer, Post::new(|lang| private::refunded(lang, pixels(lang, price))))
            }

            &Event::Reminded { turn, user } => {
                let post = Post::new(|lang| private::reminder(lang, bold(self.name)));
                self.whisper(
                    user,
                    Post { receipt: Some(Receipt::Reminder { group, turn }), ..post },
                )
            }
            // Telegram allows a username only letters, digits and underscores.
            Event::Unreached { username: Some(name) } => {
                self.invite(|lang| round::called(lang, name))
            }
            Event::Unreached { username: None } => self.invite(|lang| round::nameless(lang).into()),
            Event::TurnOpened => self.invite(|lang| round::turn_is_open(lang).into()),
            Event::TurnExpired => self.invite(|lang| round::turn_expired(lang).into()),
        }
    }

    fn announce(&self, post: Post) -> Vec<Statement> {
        post.to(self.venue, Weight::News).write(self.now)
    }

    /// With the button that starts the next round.
    fn invite(&self, text: impl Fn(Lang) -> String) -> Vec<Statement> {
        self.announce(Post::new(|lang| with_start(text(lang), lang, self.group)))
    }

    fn answer(&self, cue: Cue, text: impl Fn(Lang) -> String) -> Vec<Statement> {
        Post::new(text).answering(cue, Weight::Reply).write(self.now)
    }

    fn whisper(&self, user: UserId, post: Post) -> Vec<Statement> {
        post.to(ChatId::private(user), Weight::News).write(self.now)
    }

    /// Of several cards that wait, as for an album, only the last is sent.
    fn draft(&self, draft: &Draft, preview: Option<i64>) -> Vec<Statement> {
        let (creator, ready) = (draft.creator.id, !draft.puzzle.titles.is_empty());
        let preview = preview.map(|blocks| {
            let shots = draft.puzzle.shots.iter().take(1).cloned().collect();
            let media = Some(Media::Shots { shots, blocks: Some(blocks) });
            self.whisper(creator, Post { media, ..Post::new(private::preview) })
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
        let card = Post { target: Target::New, ..card }.to(ChatId::private(creator), Weight::News);
        [preview.unwrap_or_default(), card.keyed("draft".into()).write(self.now)].concat()
    }

    fn reveal(&self, reveal: &Reveal) -> Vec<Statement> {
        let winner =
            if let Verdict::Won(win) = &reveal.verdict { Some(win.winner.clone()) } else { None };
        let media =
            Some(Media::Reveal { shot: reveal.shot.clone(), blocks: reveal.blocks, winner });
        let post = Post::new(|lang| match (ending::caption(lang, reveal), &reveal.verdict) {
            (caption, Verdict::ToVote(_)) => caption.into(),
            (caption, _) => with_start(caption, lang, self.group),
        });
        let albums = Media::albums(&reveal.album)
            .map(|it| Post { media: Some(it), ..Post::new(ending::album) });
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
        post.to(self.venue, Weight::News).keyed(format!("ballot:{}", ballot.round)).write(self.now)
    }
}
