//! A game on a table, with a clock that the test moves.

use serde_json::json;
use stihia_shared::account::{Caller, User, UserId};
use stihia_shared::chance::Seed;
use stihia_shared::game::{Entry, Game, Timeline};
use stihia_shared::paging::Window;
use stihia_shared::quiz::Skill;
use stihia_shared::quiz::content::{Quiz, QuizDraft};
use stihia_shared::quiz::game::{Action, Command, Output, QuizGame, Setup};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::teams::TeamId;
use stihia_shared::quiz::wire::{Broadcast, Me, MyRank, Phase, Results, Setting, State};
use stihia_shared::refusal::{ErrorCode, Refusal};

pub const HOST: i64 = 1_000_000;
pub const RIGHT: usize = 1;
pub const WRONG: usize = 0;
pub const EVERYONE: Window = Window { offset: 0, limit: usize::MAX };

/// Questions of three options, 20 s and 1,000 points.
pub fn draft(questions: usize) -> QuizDraft {
    let question = |index| json!({"text": format!("Q{index}"), "options": ["a", "b", "c"], "correct": [RIGHT]});
    let questions: Vec<_> = (0..questions).map(question).collect();
    serde_json::from_value(json!({"title": "Quiz", "questions": questions})).unwrap()
}

pub fn setup(draft: QuizDraft, seed: u8) -> Setup {
    setup_under(RulesChoice::Classic, draft, seed)
}

pub fn setup_under(rules: RulesChoice, draft: QuizDraft, seed: u8) -> Setup {
    let (host, seeds) =
        (User { id: UserId(HOST), name: "Host".into() }, [seed, !seed].map(|it| Seed([it; 32])));
    let setup = Setup::new(host, Quiz::try_from(draft).unwrap(), rules, seeds, 0);
    Setup { id: "game".into(), code: "123456".into(), ..setup }
}

pub fn caller(id: i64) -> Caller {
    Caller { id: UserId(id), staff: false }
}

pub fn staff(id: i64) -> Caller {
    Caller { id: UserId(id), staff: true }
}

#[track_caller]
pub fn code<T: std::fmt::Debug>(result: Result<T, Refusal>) -> ErrorCode {
    result.unwrap_err().code()
}

pub struct Table {
    timeline: Timeline<QuizGame>,
    pub journal: Vec<Entry<Command>>,
    pub outputs: Vec<Output>,
}

impl Table {
    /// Players are numbered from 1.
    pub fn lobby_of(setup: Setup, players: i64) -> Self {
        let timeline = Timeline::new(QuizGame::new(setup));
        let mut table = Self { timeline, journal: Vec::new(), outputs: Vec::new() };
        table.timeline.advance(0);
        (1..=players).for_each(|id| table.join(id).unwrap());
        table
    }

    pub fn lobby(players: i64) -> Self {
        Self::lobby_of(setup(draft(3), 0), players)
    }

    /// With the first question open.
    pub fn playing(players: i64) -> Self {
        Self::lobby(players).begin()
    }

    pub fn begin(mut self) -> Self {
        self.host(Action::Start).unwrap();
        for id in 1..=self.state(HOST).player_count as i64 {
            self.act(id, Action::Confirm).unwrap();
        }
        self.wait(5_000);
        self
    }

    pub fn game(&self) -> &QuizGame {
        self.timeline.game()
    }

    pub fn next_wake(&self) -> Option<i64> {
        self.timeline.next_wake()
    }

    pub fn now(&self) -> i64 {
        self.timeline.now()
    }

    pub fn wait(&mut self, millis: i64) {
        self.timeline.advance(self.now() + millis);
        self.collect();
    }

    /// As when the server was down: no deadline fires.
    pub fn skip(&mut self, millis: i64) {
        self.timeline.move_clock(self.now() + millis);
    }

    pub fn act_as(&mut self, by: Caller, action: Action) -> Result<(), Refusal> {
        self.send(Command::new(by, action))
    }

    pub fn send(&mut self, command: Command) -> Result<(), Refusal> {
        let result = self.timeline.apply(command);
        self.collect();
        result
    }

    fn collect(&mut self) {
        let progress = self.timeline.take_progress();
        self.journal.extend(progress.entries);
        self.outputs.extend(progress.outputs);
    }

    pub fn act(&mut self, id: i64, action: Action) -> Result<(), Refusal> {
        self.act_as(caller(id), action)
    }

    pub fn host(&mut self, action: Action) -> Result<(), Refusal> {
        self.act(HOST, action)
    }

    pub fn join(&mut self, id: i64) -> Result<(), Refusal> {
        self.act(id, Action::Join { name: format!("P{id}") })
    }

    pub fn answer(&mut self, id: i64, index: usize, option: usize) -> Result<(), Refusal> {
        self.act(id, Action::Answer { index, options: vec![option] })
    }

    pub fn skill(&mut self, id: i64, index: usize, skill: Skill) -> Result<(), Refusal> {
        self.act(id, Action::Skill { index, skill })
    }

    pub fn close(&mut self, index: usize) {
        self.host(Action::Close { index }).unwrap();
    }

    pub fn next(&mut self, index: usize) {
        self.host(Action::Next { index }).unwrap();
    }

    /// The teams are T1, T2 and so on, with ids from 1.
    pub fn set_tables(&mut self, tables: &[&[i64]]) {
        self.host(Action::Set { setting: Setting::Teams, on: true }).unwrap();
        for (team, members) in (1..).zip(tables) {
            self.host(Action::AddTeam { name: format!("T{team}") }).unwrap();
            for &id in *members {
                self.act(id, Action::JoinTeam { team: TeamId(team) }).unwrap();
            }
        }
    }

    pub fn totals<const PLAYERS: usize>(&self) -> [i64; PLAYERS] {
        std::array::from_fn(|place| self.rank(place as i64 + 1).total_points)
    }

    pub fn state(&self, id: i64) -> State {
        self.game().state(caller(id), self.now()).unwrap()
    }

    pub fn phase(&self) -> Phase {
        self.game().phase()
    }

    pub fn me(&self, id: i64) -> Me {
        self.state(id).me.unwrap()
    }

    pub fn rank(&self, id: i64) -> MyRank {
        self.game().my_rank(UserId(id)).unwrap()
    }

    pub fn results(&self) -> Results {
        self.game().results(UserId(HOST), EVERYONE).unwrap()
    }

    pub fn broadcasts(&self) -> Vec<Broadcast> {
        let broadcast = |output: &Output| match output {
            Output::Broadcast(broadcast) => Some((**broadcast).clone()),
            _ => None,
        };
        self.outputs.iter().filter_map(broadcast).collect()
    }
}
