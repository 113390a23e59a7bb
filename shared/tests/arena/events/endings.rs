//! The ways in which a tournament ends, and what is recorded of it.

use stihia_shared::arena::Missing;
use stihia_shared::arena::events::EventError;
use stihia_shared::quiz::teams::{SourceId, TeamPlayer, TeamResult};
use stihia_shared::text::Lang;

use super::cup::*;

fn records(cup: &Cup) -> Vec<Standings> {
    let concluded = |event: &Output| {
        if let Output::Concluded(it) = event { Some((**it).clone()) } else { None }
    };
    cup.events.iter().filter_map(concluded).collect()
}

#[test]
fn it_ends_at_its_time_or_after_three_hours_and_the_best_score_wins() {
    for (typed, length) in [("start 1 10", 10 * MINUTE), ("start 1", 3 * HOUR)] {
        let mut cup = Cup::new();
        let [[red, _], [blue, _]] = cup.teams();
        for bad in [0, 181] {
            assert_eq!(faulty_field(cup.try_order(&format!("start 1 {bad}"))), "minutes");
        }
        cup.order(typed);
        cup.kill(blue, red);
        let left = MONDAY_NOON + length - cup.now();
        cup.wait(left - 1);
        assert!(!cup.board().over);
        cup.wait(1);
        assert_eq!((cup.board().winner, cup.page().card.tournament), (team_wins("BLUE"), None));
    }
}

#[test]
fn equal_scores_are_a_draw() {
    let mut cup = Cup::new();
    let [one, _] = cup.loners();
    cup.order("start 1 1");
    cup.wait(MINUTE);
    let board = cup.board();
    assert_eq!(
        (board.over, &board.winner, board.appearance(&cup.line(one)).outcome),
        (true, &None, Outcome::Draw)
    );
}

#[test]
fn the_last_team_left_wins_whatever_its_score() {
    let mut cup = Cup::new();
    let [[red, last], [blue, other]] = cup.teams();
    cup.order("start 1");
    cup.kill(blue, red);
    cup.say(blue, "unpart 1").unwrap();
    assert!(!cup.board().over);
    cup.order(&format!("disqualify 1 {other}"));
    assert_eq!((cup.board().winner, cup.me(last).event), (team_wins("RED"), None));
    assert_eq!(
        cup.board().verdict(Lang::En),
        "[RED]\u{A0}Red Foxes wins by outlasting the others, at 0:1"
    );
    assert_eq!(cup.board().teams[0].mark.tag, tag("RED"));
    assert_eq!(
        [red, blue, other].map(|it| cup.line(it).exit.unwrap()),
        [Exit::Eliminated, Exit::Withdrew, Exit::Disqualified]
    );
}

#[test]
fn when_the_last_two_fall_together_the_score_decides() {
    let mut cup = Cup::new();
    let [one, other, third] = cup.loners();
    cup.order("start 1");
    cup.kill(other, third);
    let fight = cup.attack(one, other);
    cup.finish(fight, &[one, other]);
    assert_eq!((cup.board().winner, cup.line(other).score), (Some(Winner::Player(other)), 2));
}

#[test]
fn the_creator_names_a_winner_and_running_fights_are_called_off() {
    let mut cup = Cup::new();
    let [[red], [blue]] = cup.teams();
    cup.order("team add 1 NONE 3 Nobody");
    assert_eq!(cup.try_order("win 1 RED"), refused(EventError::NotRunning));
    cup.order("start 1");
    let fight = cup.attack(red, blue);
    assert_eq!(cup.try_order("win 1 NONE"), missing(Missing::Team));
    cup.order("win 1 blue");
    let view = cup.view_as(red, fight);
    assert_eq!(
        (view.stage, view.winner, view.key, cup.me(red).fight),
        (FightStage::Over, None, None, None)
    );
    cup.order("win 1 BLUE");
    assert_eq!(cup.try_order("win 1 RED"), refused(EventError::NotRunning));
    assert_eq!(records(&cup).len(), 1);
}

#[test]
fn the_disqualified_leave_their_fight_and_cannot_win() {
    let mut cup = Cup::new();
    let [cheat, other, _] = cup.loners();
    cup.order("start 1");
    let fight = cup.attack(cheat, other);
    assert_eq!(cup.try_order("disqualify 1 77"), missing(Missing::Player));
    cup.order(&format!("disqualify 1 P{cheat}"));
    cup.say(cheat, "unpart 1").unwrap();
    assert_eq!((cup.view(fight).stage, cup.me(cheat).place), (FightStage::Over, Place::Temple));
    assert_eq!((cup.line(cheat).exit, cup.line(cheat).deaths), (Some(Exit::Disqualified), 0));
    assert_eq!(cup.try_order(&format!("win 1 {cheat}")), refused(EventError::Disqualified));
}

#[test]
fn everyone_ends_in_the_end_region_with_pvp_off_and_the_offline_in_the_temple() {
    let mut cup = Cup::new();
    let ([winner, fallen, gone], stranger) = (cup.loners(), cup.enter(Water));
    cup.order("endregion 1 руины");
    cup.go(stranger, Place::Ruins);
    cup.order("start 1");
    cup.kill(winner, fallen);
    assert_eq!((cup.me(fallen).place, cup.me(fallen).revives_at), (Place::Ruins, None));
    assert_eq!(cup.act(fallen, Action::Go(REGION)), banned(ArenaError::PrivateSector));
    cup.disconnect(gone);
    cup.order(&format!("win 1 {winner}"));
    assert_eq!([winner, gone].map(|it| cup.me(it).place), [Place::Ruins, Place::Temple]);

    assert_eq!(cup.try_attack(stranger, winner), banned(ArenaError::PvpOff));
    assert_eq!(cup.try_attack(fallen, stranger), banned(ArenaError::PvpOff));
    cup.go(fallen, Place::Marsh);
    cup.go(fallen, Place::Ruins);
    assert_eq!(cup.try_attack(stranger, fallen), Ok(()));
}

#[test]
fn the_record_has_the_counts_the_result_and_a_line_for_each_player_but_no_names() {
    let mut cup = Cup::new();
    let [[red, cheat], [blue, other]] = cup.teams();
    cup.order("start 1");
    cup.kill(blue, cheat);
    cup.order(&format!("disqualify 1 {cheat}"));
    cup.kill(red, blue);
    cup.kill(red, other);
    let [record] = &records(&cup)[..] else { panic!() };
    assert_eq!((record.participants, record.teams.len(), record.ends_at), (4, 2, cup.now()));
    assert_eq!(record.brief().verdict(Lang::En), "[RED]\u{A0}Red Foxes wins 2:1");
    assert!(record.players.iter().all(|player| player.name.is_empty()));
    let verdict = |user| record.appearance(record.player(user).unwrap()).verdict(Lang::En);
    assert_eq!([red, cheat, blue].map(verdict), ["Won 2:1", "Lost 2:1", "Lost 1:2"]);

    let of_team = cup.island().scoreboard(CUP, Some("blue"), red, cup.now()).unwrap();
    assert_eq!(Vec::from_iter(of_team.players.iter().map(|it| it.id)), [blue, other]);
}

#[test]
fn deleting_the_creators_account_ends_the_tournament_and_frees_its_players() {
    let mut cup = Cup::new();
    let ([one, other], creator) = (cup.loners(), cup.creator);
    cup.order("start 1");
    cup.attack(one, other);
    cup.act(creator, Action::Forget).unwrap();
    let me = cup.me(one);
    assert_eq!((me.event, me.fight, me.place), (None, None, Place::Temple));
    assert_eq!(cup.island().event_card(CUP), Err(Missing::Event.into()));
    assert!(!serde_json::to_string(cup.island()).unwrap().contains("Cup"));
}

#[test]
fn a_quiz_of_the_teams_is_recorded_once_as_a_tournament() {
    let mut cup = Cup::new();
    cup.teams::<0>();
    let red = cup.recruit("RED");
    assert_eq!(cup.island().lineup(CUP, cup.creator), Err(EventError::FewTeams.into()));
    let blue = cup.recruit("BLUE");
    assert_eq!(cup.island().lineup(CUP, red), Err(EventError::CreatorOnly.into()));
    let squads = cup.island().lineup(CUP, cup.creator).unwrap().teams;
    assert_eq!(Vec::from_iter(squads.iter().map(|it| it.members.clone())), [[red], [blue]]);

    let scored = || squads.iter().zip([900, 400]);
    let result = TeamResult {
        event: SourceId(CUP.0),
        title: "Space".into(),
        ended_at: cup.now(),
        observers: 3,
        teams: scored()
            .map(|(it, score)| stihia_shared::team::TeamScore {
                mark: it.mark.clone(),
                name: it.name.clone(),
                score,
                players: 1,
            })
            .collect(),
        players: scored()
            .map(|(it, points)| TeamPlayer { id: it.members[0], tag: it.mark.tag.clone(), points })
            .collect(),
    };
    for _ in 0..2 {
        cup.command(Command::QuizHeld { game: "g".into(), result: result.clone().into() }).unwrap();
    }
    let [record] = &records(&cup)[..] else { panic!() };
    assert_eq!(
        (record.mode, record.tournament, record.spectators, &record.winner),
        (Mode::Quiz, 1, 3, &team_wins("RED"))
    );
    cup.order("start 1");
    assert_eq!(cup.board().tournament, 2);
}

#[test]
fn one_who_was_out_already_leaves_a_private_sector_at_the_end_and_if_offline_the_end_region() {
    let mut cup = Cup::new();
    let [winner, offline, hidden, walker, _] = cup.loners();
    for typed in [
        "endregion 1 ruins",
        "sector create Base",
        "team org 1 Guild",
        "org sector Guild Base",
        "start 1",
    ] {
        cup.order(typed);
    }
    [offline, hidden, walker].into_iter().for_each(|user| cup.kill(winner, user));
    cup.disconnect(offline);
    cup.go(hidden, Place::Private(SectorId(1)));
    cup.go(walker, Place::Marsh);
    cup.order(&format!("win 1 {winner}"));
    assert_eq!(
        [offline, hidden, walker].map(|it| cup.me(it).place),
        [Place::Temple, Place::Ruins, Place::Marsh]
    );
}

#[test]
fn turning_events_off_ends_a_running_tournament() {
    let mut cup = Cup::new();
    let [one, _] = cup.loners();
    cup.order("start 1");
    cup.command(Command::Configure(Settings { events_off: true, ..Settings::default() }.into()))
        .unwrap();
    assert_eq!((cup.board().over, cup.me(one).event), (true, None));
}
