//! An island with a deck, one node, and a clock that the test moves.

use std::collections::BTreeSet;

use serde_json::{Value, json};
pub use stihia_shared::Millis;
pub use stihia_shared::account::UserId;
pub use stihia_shared::arena::rules::Rules;
pub use stihia_shared::arena::wire::*;
pub use stihia_shared::arena::*;
use stihia_shared::chance::Seed;
use stihia_shared::game::{Entry, Game, Timeline};
use stihia_shared::paging::Window;
pub use stihia_shared::quiz::Element::{Air, Earth, Fire, Water};
use stihia_shared::quiz::content::QuestionDraft;
pub use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;

pub const SECOND: Millis = 1_000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;
/// Monday 5 January 2026, noon in UTC.
pub const MONDAY_NOON: Millis = 1_767_614_400_000;
pub const RECAP: Millis = 4 * SECOND;

pub type Tried = Result<(), Refusal>;

pub fn banned(ban: ArenaError) -> Tried {
    Err(ban.into())
}

pub fn question(text: String) -> QuestionDraft {
    let options = ["right", "wrong", "no", "never"].map(String::from).into();
    QuestionDraft { text, options, correct: vec![0], ..QuestionDraft::default() }
}

pub fn setup(seed: u8) -> Setup {
    Setup { seed: Seed([seed; 32]), created_at: MONDAY_NOON }
}

pub struct Isle {
    timeline: Timeline<Island>,
    pub deck: Deck,
    pub events: Vec<Output>,
    pub journal: Vec<Entry<Command>>,
    pub online: BTreeSet<UserId>,
    last_id: i64,
}

impl Isle {
    pub fn seeded(seed: u8) -> Self {
        let mut deck = Deck::default();
        (0..40).for_each(|n| deck.add(None, Card::new(question(format!("Q{n}")).into(), None)));
        let mut timeline = Timeline::new(Island::new(setup(seed)));
        timeline.advance(MONDAY_NOON);
        Self {
            timeline,
            deck,
            events: Vec::new(),
            journal: Vec::new(),
            online: BTreeSet::new(),
            last_id: 0,
        }
    }

    pub fn new() -> Self {
        Self::seeded(0)
    }

    pub fn tuned(tune: impl FnOnce(&mut Rules)) -> Self {
        let (mut isle, mut settings) = (Self::new(), Settings::default());
        tune(&mut settings.rules);
        isle.command(Command::Configure(settings.into())).unwrap();
        isle
    }

    /// One right answer kills.
    pub fn deadly() -> Self {
        Self::tuned(|rules| rules.power_base = 10_000)
    }

    /// As a restart would: from the stored form.
    pub fn restart(&mut self) {
        self.reload(json!(self.island()));
        self.command(Command::Resume).unwrap();
    }

    fn reload(&mut self, stored: Value) {
        let now = self.now();
        self.timeline = Timeline::new(Island::restore(serde_json::from_value(stored).unwrap()));
        self.timeline.advance(now);
    }

    pub fn island(&self) -> &Island {
        self.timeline.game()
    }

    pub fn now(&self) -> Millis {
        self.timeline.now()
    }

    fn settle(&mut self) {
        while let Some(ask) = self.island().deal(&self.deck) {
            self.timeline.apply(ask).unwrap();
        }
        let progress = self.timeline.take_progress();
        self.events.extend(progress.outputs);
        self.journal.extend(progress.entries);
    }

    pub fn command(&mut self, command: Command) -> Tried {
        self.timeline.advance(self.now());
        let tried = self.timeline.apply(command);
        self.wait_unheard(0);
        tried
    }

    pub fn act(&mut self, by: UserId, action: Action) -> Tried {
        self.command(Command::Act(by, action))
    }

    /// Each deadline fires on time, and the node says nothing.
    pub fn wait_unheard(&mut self, duration: Millis) {
        let until = self.now() + duration;
        self.settle();
        while let Some(due) = self.timeline.next_wake().filter(|&due| due <= until) {
            self.timeline.advance(due);
            self.settle();
        }
        self.timeline.advance(until);
    }

    pub fn wait(&mut self, duration: Millis) {
        self.wait_unheard(duration);
        self.report(Vec::new());
    }

    /// The server is down for so long.
    pub fn outage(&mut self, duration: Millis) {
        self.timeline.advance(self.now() + duration);
        self.report(Vec::new());
    }

    fn report(&mut self, went: Vec<UserId>) {
        let came = self.online.iter().copied().collect();
        self.command(Command::Presence { node: 0, came, went }).unwrap();
    }

    pub fn connect(&mut self, user: UserId) {
        self.online.insert(user);
        self.report(Vec::new());
    }

    pub fn disconnect(&mut self, user: UserId) {
        self.online.remove(&user);
        self.report(vec![user]);
    }

    pub fn enter_as(&mut self, user: UserId, faction: Faction) -> UserId {
        self.act(user, Action::Enter { name: format!("P{user}"), faction }).unwrap();
        self.connect(user);
        user
    }

    /// A new character, connected, in the first sector.
    pub fn enter(&mut self, faction: Faction) -> UserId {
        self.last_id += 1;
        self.enter_as(UserId(self.last_id), faction)
    }

    /// Sets a field of the character as it is stored, to spare the fights that would earn it.
    pub fn set(&mut self, user: UserId, field: &str, value: i64) {
        let mut stored = json!(self.island());
        *stored["characters"][user.to_string()].get_mut(field).unwrap() = value.into();
        self.reload(stored);
    }

    pub fn veteran(&mut self, faction: Faction, level: i64) -> UserId {
        let user = self.enter(faction);
        self.set(user, "experience", 10 * (level - 1).pow(2));
        user
    }

    pub fn me(&self, user: UserId) -> CharacterView {
        self.island().character_view(user, self.now()).unwrap()
    }

    pub fn look(&self, user: UserId, place: Option<Place>) -> IslandView {
        self.island().island_view(user, place, Window::new(None, None), self.now()).unwrap()
    }

    /// As the server does, it falls back on the archive.
    pub fn stored(&self, id: FightId) -> &Fight {
        let archived = || {
            self.events.iter().find_map(|it| match it {
                Output::Ended(fight) if fight.id == id => Some(&**fight),
                _ => None,
            })
        };
        self.island().fight(id).or_else(archived).unwrap()
    }

    pub fn view_as(&self, viewer: UserId, id: FightId) -> FightView {
        self.island().fight_view(self.stored(id), viewer, Lang::En, self.now())
    }

    pub fn view(&self, id: FightId) -> FightView {
        self.view_as(UserId(0), id)
    }

    pub fn fighter(&self, id: FightId, user: UserId) -> FighterView {
        self.view(id).fighter(user).unwrap().clone()
    }

    pub fn auras(&self, id: FightId) -> [Option<(AuraId, i64)>; 2] {
        self.view(id).sides.map(|side| side.aura.map(|aura| (aura.id, aura.tenths)))
    }

    pub fn killer_of(&self, id: FightId, victim: UserId) -> Option<UserId> {
        let deeds = self.stored(id).log_of(None).deeds;
        let fall = deeds.iter().find_map(|deed| match *deed {
            Deed::Fell { whom, killer, .. } if whom == victim => Some(killer),
            _ => None,
        });
        fall.unwrap()
    }

    pub fn go(&mut self, user: UserId, place: Place) {
        self.act(user, Action::Go(place)).unwrap();
    }

    /// Walks to the temple and back.
    pub fn buy(&mut self, user: UserId, ware: Ware) -> Tried {
        let from = self.me(user).place;
        self.go(user, Place::Temple);
        let bought = self.act(user, Action::Buy(ware));
        self.go(user, from);
        bought
    }

    pub fn equip(&mut self, user: UserId, kind: ItemKind) -> ItemId {
        self.set(user, "gold", 1_000);
        self.buy(user, Ware::Item(kind)).unwrap();
        self.me(user).items.last().unwrap().id
    }

    pub fn try_attack(&mut self, by: UserId, victim: UserId) -> Tried {
        self.act(by, Action::Attack { victim, portal: false })
    }

    pub fn attack(&mut self, by: UserId, victim: UserId) -> FightId {
        self.try_attack(by, victim).unwrap();
        self.me(by).fight.unwrap()
    }

    /// Fire attacks Water.
    pub fn duel(&mut self) -> (FightId, UserId, UserId) {
        let (attacker, victim) = (self.enter(Fire), self.enter(Water));
        (self.attack(attacker, victim), attacker, victim)
    }

    pub fn intervene(&mut self, by: UserId, fight: FightId, against: UserId) -> Tried {
        self.act(by, Action::Intervene { fight, against })
    }

    /// So many of Fire against so many of Water, as the second round opens with nobody hurt.
    pub fn brawl(&mut self, sizes: [usize; 2]) -> (FightId, [Vec<UserId>; 2]) {
        let (fight, attacker, victim) = self.duel();
        self.wait(30 * SECOND);
        let mut sides = [vec![attacker], vec![victim]];
        for n in 1..sizes[0].max(sizes[1]) {
            for (at, (faction, enemy)) in
                [(Fire, victim), (Water, attacker)].into_iter().enumerate()
            {
                if n < sizes[at] {
                    sides[at].push(self.enter(faction));
                    self.intervene(sides[at][n], fight, enemy).unwrap();
                }
            }
        }
        self.round(fight, &[]);
        self.wait(RECAP);
        (fight, sides)
    }

    pub fn try_answer(&mut self, by: UserId, fight: FightId, right: bool) -> Tried {
        let view = self.view_as(by, fight);
        let wanted = if right { "right" } else { "wrong" };
        let option = view.question.and_then(|it| it.options.iter().position(|it| it == wanted));
        self.act(
            by,
            Action::Answer {
                fits: None,
                fight,
                round: view.round,
                options: vec![option.unwrap_or(0)],
                text: None,
            },
        )
    }

    pub fn answer(&mut self, by: UserId, fight: FightId, right: bool) {
        self.try_answer(by, fight, right).unwrap();
    }

    pub fn aim(&mut self, by: UserId, fight: FightId, target: UserId) {
        self.act(by, Action::Aim { fight, target: Some(target) }).unwrap();
    }

    /// Waits until the hits have landed.
    pub fn close(&mut self, fight: FightId) {
        if let Some(closes_at) = self.view(fight).closes_at {
            self.wait(closes_at - self.now());
        }
    }

    /// Plays the next round to its end: `hitters` are right, the `silent` give no answer, and the
    /// rest are wrong.
    pub fn round_without(&mut self, fight: FightId, hitters: &[UserId], silent: &[UserId]) {
        if let FightView { stage: FightStage::Recap, deadline: Some(until), .. } = self.view(fight)
        {
            self.wait(until - self.now());
        }
        for fighter in self.view(fight).sides.into_iter().flat_map(|side| side.fighters) {
            let id = fighter.person.id;
            if fighter.fate == Fate::Standing
                && !fighter.waiting
                && !fighter.answered
                && !silent.contains(&id)
            {
                self.answer(id, fight, hitters.contains(&id));
            }
        }
        self.close(fight);
    }

    pub fn round(&mut self, fight: FightId, hitters: &[UserId]) {
        self.round_without(fight, hitters, &[]);
    }

    pub fn finish(&mut self, fight: FightId, hitters: &[UserId]) {
        while self.view(fight).stage != FightStage::Over {
            self.round(fight, hitters);
        }
    }

    pub fn kill(&mut self, killer: UserId, victim: UserId) {
        let fight = self.attack(killer, victim);
        self.finish(fight, &[killer]);
    }
}
