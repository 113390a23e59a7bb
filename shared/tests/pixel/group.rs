//! A group with Pixel on, and a clock that the test moves.

use stihia_shared::Millis;
use stihia_shared::account::{User, UserId};
use stihia_shared::chance::Seed;
use stihia_shared::chat::{ChatId, Cue, MessageRef, Venue};
use stihia_shared::game::{Game, Timeline};
use stihia_shared::pixel::rules::Amount;
use stihia_shared::pixel::*;

pub const MINUTE: Millis = 60_000;
pub const HOUR: Millis = 60 * MINUTE;
/// Monday 5 January 2026, noon in UTC.
pub const MONDAY_NOON: Millis = 1_767_614_400_000;
pub const TITLE: &str = "Шёпот сердца";
/// Sets the rounds, unless a test says otherwise.
pub const HOST: i64 = 100;
/// Has added the library's entry.
pub const LIBRARIAN: i64 = 200;
pub const VENUE: Venue = Venue { chat: ChatId(-1), topic: Some(5) };
pub const CUE: Cue = Cue { venue: VENUE, message: MessageRef { address: -1, id: 7 } };

pub type Outcome = Result<Vec<Output>, PixelError>;

pub fn user(id: i64) -> User {
    User { id: UserId(id), name: format!("P{id}") }
}

pub fn shots(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("s{number}")).collect()
}

pub fn entry() -> Puzzle {
    let barred = [UserId(LIBRARIAN)].into();
    Puzzle { titles: vec![TITLE.into()], shots: shots(4), entry: Some("entry".into()), barred }
}

#[track_caller]
pub fn reveal(outputs: &[Output]) -> Reveal {
    outputs
        .iter()
        .find_map(|it| if let Output::Revealed(it) = it { Some(it.clone()) } else { None })
        .unwrap()
}

#[track_caller]
pub fn win(outputs: &[Output]) -> Win {
    let Verdict::Won(win) = reveal(outputs).verdict else { panic!("{outputs:?}") };
    win
}

pub struct Group(Timeline<PixelGame>);

impl Group {
    pub fn at(seed: u8, now: Millis) -> Self {
        let mut group =
            Self(Timeline::new(PixelGame::new(Setup { seed: Seed([seed; 32]), venue: VENUE })));
        group.0.advance(now);
        group.set(Setting::On { venue: VENUE, group: "Club".into() });
        group
    }

    pub fn new() -> Self {
        Self::at(0, MONDAY_NOON)
    }

    /// With a round of the host's running, which has so many screenshots to sell.
    pub fn playing(extras: usize) -> Self {
        let mut group = Self::new();
        group.start(HOST, extras);
        group
    }

    /// The same where everyone starts with 1,000 💠.
    pub fn rich(extras: usize) -> Self {
        let mut group = Self::new();
        group.set(Setting::Amount(Amount::Start, vec![1_000]));
        group.start(HOST, extras);
        group
    }

    pub fn game(&self) -> &PixelGame {
        self.0.game()
    }

    pub fn now(&self) -> Millis {
        self.0.now()
    }

    pub fn status(&self) -> Status {
        self.game().status(self.now())
    }

    #[track_caller]
    pub fn picture(&self) -> Picture {
        let Status::Playing(picture) = self.status() else { panic!("{:?}", self.status()) };
        picture
    }

    pub fn holder(&self) -> Option<i64> {
        if let Status::Turn { holder, .. } = self.status() { Some(holder.id.0) } else { None }
    }

    pub fn round(&self) -> i64 {
        self.game().stoppable(UserId(0)).map_or(0, |it| it.round)
    }

    pub fn balance(&self, id: i64) -> i64 {
        self.game().balance(UserId(id))
    }

    pub fn send(&mut self, command: Command) -> Outcome {
        match self.0.apply(command) {
            Ok(()) => Ok(self.0.take_progress().outputs),
            Err(refusal) => Err(refusal.as_game_error::<PixelError>().unwrap().clone()),
        }
    }

    pub fn set(&mut self, setting: Setting) -> Vec<Output> {
        self.send(Command::Set(setting)).unwrap()
    }

    pub fn supply(&mut self, id: i64, count: usize, text: Option<&str>) -> Outcome {
        self.send(Command::Supply {
            by: user(id),
            shots: shots(count),
            text: text.map(String::from),
        })
    }

    pub fn start(&mut self, id: i64, extras: usize) -> Vec<Output> {
        self.supply(id, 1 + extras, Some(&format!("{TITLE}\nWhisper of the Heart"))).unwrap();
        self.send(Command::Launch { by: UserId(id), round: self.round() }).unwrap()
    }

    pub fn guess(&mut self, id: i64, text: &str) -> Outcome {
        self.send(Command::Guess {
            fits: None,
            by: user(id),
            text: text.into(),
            sent_at: self.now(),
            cue: CUE,
        })
    }

    /// Half a minute apart. Returns the outputs of the last.
    pub fn miss(&mut self, id: i64, times: usize) -> Vec<Output> {
        let miss = |_| {
            let outputs = self.guess(id, "Тоторо").unwrap();
            self.wait(MINUTE / 2);
            outputs
        };
        Vec::from_iter((0..times).map(miss)).pop().unwrap_or_default()
    }

    pub fn pass(&mut self, id: i64) -> Outcome {
        self.send(Command::Pass { by: user(id), cue: CUE })
    }

    pub fn bounty(&mut self, id: i64, amount: i64) -> Outcome {
        self.send(Command::Bounty { by: user(id), amount, cue: CUE })
    }

    /// At the price on the shelf.
    pub fn buy(&mut self, id: i64, item: Item) -> Outcome {
        let offers = self.game().shop_offers(UserId(id))?.offers;
        let price = offers.into_iter().find(|it| it.0 == item).map_or(0, |it| it.1);
        self.send(Command::Buy { by: UserId(id), round: self.round(), item, price })
    }

    pub fn stop(&mut self, id: i64, admin: bool, reveal: bool) -> Outcome {
        self.send(Command::Stop { by: UserId(id), admin, round: self.round(), reveal })
    }

    pub fn skip(&mut self, id: i64, to: Option<i64>) -> Outcome {
        self.send(Command::Skip { by: UserId(id), turn: None, to: to.map(user) })
    }

    /// What happens in that time, each with how long after its start.
    pub fn wait(&mut self, duration: Millis) -> Vec<(Millis, Output)> {
        let (start, mut outputs) = (self.now(), Vec::new());
        while let Some(due) = self.0.next_wake().filter(|&due| due <= start + duration) {
            self.0.advance(due);
            outputs.extend(
                self.0.take_progress().outputs.into_iter().map(|it| (self.now() - start, it)),
            );
        }
        self.0.advance(start + duration);
        outputs
    }

    /// As the server does it: from the stored snapshot alone, after being down for a while.
    pub fn restart(&mut self, downtime: Millis) -> Vec<Output> {
        let (stored, now) =
            (serde_json::to_string(&self.game().snapshot().unwrap()).unwrap(), self.now());
        let restored = PixelGame::restore(serde_json::from_str(&stored).unwrap());
        assert_eq!(&restored, self.game());
        self.0 = Timeline::new(restored);
        self.0.advance(now + downtime);
        self.0.take_progress().outputs
    }
}

/// The hours at which the group or a player is told something, and what.
pub fn diary(outputs: Vec<(Millis, Output)>) -> Vec<(f64, &'static str)> {
    let told = |(after, output): (Millis, Output)| {
        let name = match output {
            Output::Nudged { .. } => "nudge",
            Output::Shown { .. } => "picture",
            Output::Revealed(_) => "answer",
            Output::Reminded { .. } => "reminder",
            Output::TurnExpired => "turn opens",
            Output::DraftExpired { .. } => "set-up cancelled",
            Output::Summoned { .. } => "own round",
            Output::VoteClosed { .. } => "vote closes",
            _ => return None,
        };
        Some((after as f64 / HOUR as f64, name))
    };
    outputs.into_iter().filter_map(told).collect()
}
