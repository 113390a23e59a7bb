//! What holds under any play.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::select;
use stihia_shared::arena::rules::ItemRules;
use stihia_shared::game::{Game, Timeline};

use crate::isle::*;
use crate::seeded::seeded;

const PEOPLE: i64 = 8;

#[derive(Clone, Debug)]
enum Step {
    Wait(Millis),
    Reconnect,
    Quiz,
    /// Everyone who can answer does, so that fights last.
    AllAnswer(u8),
    /// Its fight and its item are those of `other`.
    Move(Move),
}

#[derive(Clone, Debug)]
enum Move {
    Plain(Action),
    Attack { portal: bool },
    Intervene,
    Status(bool),
    Answer(bool),
    Aim,
    Use(usize),
    Drop(usize),
    Surrender,
}

fn step() -> impl Strategy<Value = (i64, i64, Step)> {
    let places = [vec![Place::Shore; 12], vec![Place::Temple; 5], Place::all().collect()].concat();
    let plain = prop_oneof![
        12 => select(places).prop_map(Action::Go),
        8 => select(Vec::from_iter(Ware::all().chain([Ware::StatusChanges; 4]))).prop_map(Action::Buy),
        3 => select(&Faction::ALL).prop_map(|faction| Action::Enter { name: "P".into(), faction }),
        1 => Just(Action::Spar),
    ];
    let moves = prop_oneof![
        100 => plain.prop_map(Move::Plain),
        1 => Just(Move::Plain(Action::Forget)),
        40 => prop::bool::weighted(0.2).prop_map(|portal| Move::Attack { portal }),
        80 => Just(Move::Intervene),
        20 => prop::bool::weighted(0.8).prop_map(Move::Status),
        20 => any::<bool>().prop_map(Move::Answer),
        10 => Just(Move::Aim),
        30 => (0..3_usize).prop_map(Move::Use),
        4 => (0..3_usize).prop_map(Move::Drop),
        4 => Just(Move::Surrender),
    ];
    let step = prop_oneof![
        150 => moves.prop_map(Step::Move),
        20 => select(&[1, 4_000, 8_000, 14_999, 15_000]).prop_map(Step::Wait),
        1 => select(&[MINUTE, 5 * MINUTE, 11 * HOUR, 31 * DAY]).prop_map(Step::Wait),
        20 => any::<u8>().prop_map(Step::AllAnswer),
        2 => Just(Step::Reconnect),
        1 => Just(Step::Quiz),
    ];
    (1..=PEOPLE, 1..=PEOPLE, step)
}

fn characters(isle: &Isle) -> Vec<CharacterView> {
    (1..=PEOPLE)
        .filter_map(|id| isle.island().character_view(UserId(id), isle.now()).ok())
        .collect()
}

/// Mostly of the actor's own fight and items, and sometimes of someone else's.
fn action_for(isle: &Isle, by: UserId, other: UserId, wanted: Move) -> Action {
    let of = |user| isle.island().character_view(user, isle.now()).ok();
    let fight_of = |user| of(user).and_then(|it| it.fight);
    let fight = fight_of(by).or(fight_of(other)).unwrap_or(FightId(other.0));
    let item =
        |slot: usize| of(by).and_then(|it| it.items.get(slot).map(|it| it.id)).unwrap_or(other.0);
    match wanted {
        Move::Plain(action) => action,
        Move::Attack { portal } => Action::Attack { victim: other, portal },
        Move::Intervene => {
            Action::Intervene { fight: fight_of(other).unwrap_or(fight), against: other }
        }
        Move::Status(open) => Action::SetStatus { fight, open },
        Move::Answer(first) => {
            let round = isle.island().fight(fight).map_or(1, |_| isle.view(fight).round);
            Action::Answer {
                fits: None,
                fight,
                round,
                options: vec![usize::from(first)],
                text: None,
            }
        }
        Move::Aim => Action::Aim { fight, target: Some(other) },
        Move::Use(slot) => Action::Use { fight, item: item(slot) },
        Move::Drop(slot) => Action::Drop(item(slot)),
        Move::Surrender => Action::Surrender(fight),
    }
}

/// Holds each move to the referee, and calls `check` after every step.
fn play(seed: u8, steps: Vec<(i64, i64, Step)>, mut check: impl FnMut(&Isle)) -> Isle {
    let mut isle = Isle::seeded(seed);
    let rules = Rules {
        power_base: 120,
        level_experience: 2,
        bloodlust_start: 2,
        starting_gold: 2_500,
        revival_ms: 8 * SECOND,
        prison_ms: 15 * SECOND,
        wolf_scroll: ItemRules { durability: 2, ..Rules::default().wolf_scroll },
        ..Rules::default()
    };
    isle.command(Command::Configure(Settings { rules, ..Settings::default() }.into())).unwrap();
    if seed.is_multiple_of(4) {
        isle.command(Command::SetOpening(Opening::read("11-22", "UTC").unwrap())).unwrap();
    }
    for n in 0..PEOPLE as usize {
        let user = isle.enter(Faction::ALL[n % 4]);
        for kind in [ItemKind::Potion, ItemKind::WolfScroll] {
            isle.buy(user, Ware::Item(kind)).unwrap();
        }
    }
    for (number, (by, other, step)) in steps.into_iter().enumerate() {
        let (by, other) = (UserId(by), UserId(other));
        match step {
            Step::Wait(duration) => isle.wait(duration),
            Step::Reconnect if isle.online.contains(&by) => isle.disconnect(by),
            Step::Reconnect => isle.connect(by),
            Step::Quiz => {
                let placings = vec![Placing { user: by, rank: other.0 as usize }];
                isle.command(Command::QuizEnded { game: number.to_string(), players: 8, placings })
                    .unwrap();
            }
            Step::AllAnswer(rights) => {
                for (n, me) in characters(&isle).into_iter().enumerate() {
                    let _may_be_refused =
                        me.fight.map(|it| isle.try_answer(me.person.id, it, rights >> n & 1 == 1));
                }
            }
            Step::Move(wanted) => {
                let action = action_for(&isle, by, other, wanted);
                let (allowed, before, told) =
                    (isle.allows(by, &action), isle.island().clone(), isle.events.len());
                let tried = isle.act(by, action.clone());
                assert!(allowed.is_none_or(|it| it == tried.is_ok()), "{by} {action:?}: {tried:?}");
                assert!(
                    tried.is_ok() || (*isle.island() == before && isle.events.len() == told),
                    "{action:?}"
                );
            }
        }
        check(&isle);
    }
    isle
}

fn steps() -> impl Strategy<Value = Vec<(i64, i64, Step)>> {
    prop::collection::vec(step(), 100..400)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_move_is_accepted_exactly_when_the_rules_allow_it_and_nobody_is_in_two_fights(seed: u8, steps in steps()) {
        play(seed, steps, |isle| {
            let people = characters(isle);
            let mut stands_in = BTreeMap::new();
            for fight in BTreeSet::from_iter(people.iter().filter_map(|it| it.fight)) {
                let view = isle.view(fight);
                assert_ne!(view.stage, FightStage::Over);
                let [one, other] = view.sides.map(|side| Vec::from_iter(side.fighters.into_iter().filter(|it| it.fate == Fate::Standing)));
                assert!(!one.is_empty() && !other.is_empty());
                assert!(one.iter().all(|it| other.iter().all(|enemy| enemy.person.faction != it.person.faction)));
                for it in [one, other].concat().into_iter().filter(|it| !it.person.id.is_bot()) {
                    assert!((1..=it.stats.health).contains(&it.health));
                    assert_eq!(stands_in.insert(it.person.id, (fight, view.sector)), None);
                }
            }
            for me in people {
                assert_eq!(stands_in.get(&me.person.id).copied(), me.fight.map(|it| (it, me.place)));
                assert!(me.fight.is_none() || me.revives_at.is_none());
                assert!((0..=20).contains(&me.bloodlust) && (0..=25).contains(&me.status_changes) && me.portals >= 0);
            }
        });
    }

    #[test]
    fn gold_and_items_come_and_go_only_by_the_ledger_and_at_the_rules_amounts(seed: u8, steps in steps()) {
        let (mut read, mut lines, mut made) = (0, 0, BTreeSet::new());
        let (mut purses, mut owners) = (BTreeMap::<UserId, i64>::new(), BTreeMap::new());
        play(seed, steps, |isle| {
            for event in &isle.events[std::mem::replace(&mut read, isle.events.len())..] {
                let &Output::Ledger { number, user, line } = event else { continue };
                lines += 1;
                assert_eq!(number, lines);
                let purse = purses.entry(user).or_default();
                let amounts = match line.reason {
                    Reason::Welcome => [2_500; 2],
                    Reason::Kill => [100; 2],
                    Reason::Quiz => [100, 600],
                    Reason::Purchase(ware) => [-Rules::default().price(ware); 2],
                    Reason::AccountDeleted => [0, -*purse],
                    Reason::WornOut | Reason::Drunk | Reason::Dropped => [0; 2],
                    Reason::Event | Reason::PutInChest | Reason::TakenFromChest => unreachable!(),
                };
                assert!(amounts.contains(&line.gold), "{line:?}");
                *purse += line.gold;
                match (line.item, line.reason) {
                    (Some(item), Reason::Purchase(_)) => assert!(made.insert(item.id) && owners.insert(item.id, user).is_none()),
                    (Some(item), _) => assert_eq!(owners.remove(&item.id), Some(user)),
                    (None, reason) => assert!(!matches!(reason, Reason::Purchase(Ware::Item(_)))),
                }
            }
            let people = characters(isle);
            assert!(people.iter().all(|me| me.gold >= 0 && me.gold == purses[&me.person.id]));
            assert_eq!(people.iter().map(|me| me.gold).sum::<i64>(), purses.values().sum::<i64>());
            assert!(people.iter().all(|me| me.items.len() <= 9 && me.items.iter().all(|it| it.durability > 0)));
            let mut held = Vec::from_iter(people.iter().flat_map(|me| me.items.iter().map(|it| (it.id, me.person.id))));
            held.sort();
            assert_eq!(held, Vec::from_iter(owners.clone()));
        });
    }

    #[test]
    fn the_journal_replays_with_no_deck_through_a_snapshot_anywhere(seed: u8, steps in steps(), cut: prop::sample::Index) {
        let isle = play(seed, steps, |_| {});
        let (mut timeline, mut events) = (Timeline::new(Island::new(setup(seed))), Vec::new());
        for (at, entry) in isle.journal.iter().enumerate() {
            if at == cut.index(isle.journal.len()) {
                let stored = serde_json::to_string(&timeline.game().snapshot()).unwrap();
                timeline = Timeline::new(Island::restore(serde_json::from_str(&stored).unwrap()));
            }
            let stored = serde_json::to_string(entry).unwrap();
            events.extend(timeline.replay(&serde_json::from_str(&stored).unwrap()).unwrap());
        }
        prop_assert!(timeline.game() == isle.island() && events == isle.events);
    }
}

/// Or the properties above would hold of nothing.
#[test]
fn random_play_reaches_every_kind_of_deed_and_of_ledger_line() {
    use proptest::strategy::ValueTree;

    let (mut runner, mut seen) =
        (proptest::test_runner::TestRunner::new(seeded(1)), BTreeSet::new());
    for seed in 0..60 {
        let kind_of = |debug: String| debug.split([' ', '(']).next().unwrap().to_owned();
        for event in play(seed, steps().new_tree(&mut runner).unwrap().current(), |_| {}).events {
            match event {
                Output::Ledger { line, .. } => {
                    _ = seen.insert(kind_of(format!("{:?}", line.reason)))
                }
                Output::Ended(fight) => {
                    let deeds = (1..=30).flat_map(|round| fight.log_of(Some(round)).deeds);
                    seen.extend(deeds.map(|deed| kind_of(format!("{deed:?}"))));
                }
                _ => {}
            }
        }
    }
    let expected = "AccountDeleted Attacked Dropped Drunk Fell Healed Hit Intervened Kill Missed Purchase Quiz \
                    Status Summoned Surrendered Welcome WornOut";
    assert_eq!(Vec::from_iter(seen).join(" "), expected);
}
