//! Events, their tournaments, teams and applications.

use stihia_shared::arena::Missing;
use stihia_shared::arena::events::EventError;
use stihia_shared::paging::Window;
use stihia_shared::team::Color;

use super::cup::*;

fn roster(cup: &Cup) -> Vec<(UserId, Option<Tag>, bool)> {
    cup.page().roster.into_iter().map(|it| (it.user.id, it.tag, it.accepted)).collect()
}

#[test]
fn an_event_costs_fifty_gold_and_staff_nothing() {
    let mut cup = Cup::new();
    assert_eq!(cup.me(cup.creator).gold, 0);
    let paid = |it: &Output| {
        matches!(
            it,
            Output::Ledger { line: LedgerLine { gold: -5_000, reason: Reason::Event, .. }, .. }
        )
    };
    assert!(cup.events.iter().any(paid));

    let poor = cup.enter(Fire);
    cup.set(poor, "gold", 4_999);
    assert_eq!(cup.say(poor, "create Mine"), banned(ArenaError::NoGold));
    assert_eq!(cup.me(poor).gold, 4_999);
    cup.say(ADMIN.id, "create Free").unwrap();
    assert_eq!(cup.island().latest_event(), EventId(2));
}

#[test]
fn the_list_is_public_with_the_running_first_and_then_ones_own() {
    let mut cup = Cup::new();
    cup.say(ADMIN.id, "create Second").unwrap();
    cup.say(ADMIN.id, "create Third").unwrap();
    cup.order("describe 1 Every Friday,\nat \"eight\"");
    let listed = |cup: &Cup, by, mine| {
        let list = cup.island().event_list(caller(by), mine, Window::new(None, None));
        Vec::from_iter(list.events.iter().map(|card| card.event.0))
    };
    assert_eq!(listed(&cup, UserId(77), false), [3, 2, 1]);
    assert_eq!(listed(&cup, cup.creator, false), [1, 3, 2]);
    assert_eq!(listed(&cup, cup.creator, true), [1]);
    assert_eq!(cup.page_of(UserId(77)).card.about, "Every Friday,\nat \"eight\"");
    cup.loners::<2>();
    cup.order("start 1");
    assert_eq!(listed(&cup, ADMIN.id, false), [1, 3, 2]);
}

#[test]
fn only_the_creator_organises_and_staff_may_remove() {
    let mut cup = Cup::new();
    let [[red], _] = cup.teams();
    for typed in [
        "describe 1 x",
        "cancel 1",
        "team add 1 X 3 X",
        "accept 1 2",
        "decline 1 2",
        "start 1",
        "win 1 RED",
        "disqualify 1 2",
        "respawn count 1 RED 1",
        "team chest add 1 RED Box",
        "chat 1 off",
    ] {
        for by in [red, ADMIN.id] {
            assert_eq!(cup.say(by, typed), Err(EventError::CreatorOnly.into()), "{typed}");
        }
    }
    assert_eq!(cup.page_of(red).checklist, None);
    assert_eq!(cup.say(red, "remove 1"), Err(EventError::CreatorOnly.into()));
    cup.say(ADMIN.id, "remove 1").unwrap();
    assert_eq!(cup.try_order("start 1"), missing(Missing::Event));
    assert!(cup.events.contains(&Output::EventRemoved(CUP)));
}

#[test]
fn an_event_has_one_active_tournament_and_any_number_in_turn() {
    let mut cup = Cup::new();
    assert_eq!(cup.try_order("start 1"), refused(EventError::NoTournament));
    let [one, _] = cup.loners();
    assert_eq!(cup.try_order("tournament 1 Other tdm"), refused(EventError::TournamentActive));
    cup.order("cancel 1");
    for number in 1..=3 {
        cup.order("tournament 1 Friday night dm");
        cup.order("start 1");
        assert_eq!(cup.try_order("tournament 1 Other dm"), refused(EventError::TournamentActive));
        assert_eq!(cup.try_order("cancel 1"), refused(EventError::TournamentRunning));
        cup.order(&format!("win 1 {one}"));
        assert_eq!((cup.board().tournament, &*cup.board().name), (number, "Friday night"));
    }
    assert_eq!(cup.me(cup.creator).gold, 0);
}

#[test]
fn a_team_has_its_own_tag_of_latin_letters_and_its_own_colour() {
    let mut cup = Cup::new();
    cup.order("team add 1 abcde 12 Five");
    assert_eq!(cup.page().teams[0].mark.tag.to_string(), "ABCDE");
    for bad in ["ABCDEF", "КОТ", "A1", "A-B"] {
        assert_eq!(faulty_field(cup.try_order(&format!("team add 1 {bad} 1 X"))), "tag");
    }
    for bad in [0, 13] {
        assert_eq!(faulty_field(cup.try_order(&format!("team add 1 X {bad} X"))), "color");
    }
    assert_eq!(faulty_field(cup.try_order(&format!("team add 1 X 1 {}", "я".repeat(65)))), "name");
    assert_eq!(cup.try_order("team add 1 AbCdE 1 X"), refused(EventError::TagTaken));
    assert_eq!(cup.try_order("team add 1 X white X"), refused(EventError::ColorTaken));
    assert_eq!(cup.page().teams.len(), 1);
}

#[test]
fn an_edited_team_keeps_its_players_and_a_removed_one_takes_them_along() {
    let mut cup = Cup::new();
    let [[red], [blue]] = cup.teams();
    assert_eq!(cup.try_order("team edit 1 RED BLUE 1 X"), refused(EventError::TagTaken));
    cup.order("team edit 1 red FOX 1 Just Foxes");
    assert_eq!(cup.page().teams[0].name, "Just Foxes");
    assert_eq!(roster(&cup), [(red, Some(tag("FOX")), true), (blue, Some(tag("BLUE")), true)]);
    assert_eq!(cup.try_order("team remove 1 RED"), missing(Missing::Team));
    cup.order("team remove 1 FOX");
    assert_eq!(roster(&cup), [(blue, Some(tag("BLUE")), true)]);
}

#[test]
fn an_application_can_be_changed_until_it_is_accepted() {
    let mut cup = Cup::new();
    cup.teams::<0>();
    let user = cup.enter(Fire);
    assert_eq!(cup.say(user, "part 1"), refused(EventError::TagNeeded));
    assert_eq!(cup.say(user, "part 1 GREEN"), missing(Missing::Team));
    assert_eq!(cup.say(UserId(77), "part 1 RED"), Err(Missing::Character.into()));
    cup.say(user, "part 1 RED").unwrap();
    cup.say(user, "part 1 blue").unwrap();
    assert_eq!(roster(&cup), [(user, Some(tag("BLUE")), false)]);

    cup.order(&format!("accept 1 p{user}"));
    assert_eq!(cup.say(user, "part 1 RED"), refused(EventError::AlreadyAccepted));
    cup.say(user, "part 1 BLUE").unwrap();
    assert_eq!(roster(&cup), [(user, Some(tag("BLUE")), true)]);
    cup.say(user, "unpart 1").unwrap();
    assert_eq!(roster(&cup), []);

    cup.say(user, "part 1 RED").unwrap();
    cup.order(&format!("decline 1 {user}"));
    assert_eq!(cup.try_order(&format!("accept 1 {user}")), missing(Missing::Player));
}

#[test]
fn a_player_is_named_among_the_applicants_and_the_name_stays_out_of_the_journal() {
    let mut cup = Cup::new();
    let [one, other, outsider] = [(); 3].map(|()| cup.enter(Fire));
    for user in [one, other, outsider] {
        cup.act(user, Action::Rename("Алёна Ли".into())).unwrap();
    }
    cup.say(one, "part 1").unwrap();
    cup.order("accept 1 алена  ли");
    assert!(!format!("{:?}", cup.journal.last()).contains("алена"));
    cup.say(other, "part 1").unwrap();
    assert_eq!(cup.try_order("decline 1 Алёна Ли"), refused(EventError::AmbiguousName));
    cup.act(other, Action::Rename(one.to_string())).unwrap();
    cup.order(&format!("decline 1 {one}"));
    assert_eq!(roster(&cup), [(other, None, false)]);
}

#[test]
fn the_checklist_says_what_is_missing_and_only_its_blockers_stop_the_start() {
    let mut cup = Cup::new();
    assert_eq!(cup.checklist().blockers, [EventError::NoTournament]);
    let [loner] = cup.loners();
    assert_eq!(cup.try_order("start 1"), refused(EventError::FewPlayers));
    cup.order("cancel 1");
    cup.teams::<0>();
    let ([red, _], waiting) = ([cup.recruit("RED"), cup.recruit("RED")], cup.enter(Fire));
    cup.say(waiting, "part 1 BLUE").unwrap();
    assert_eq!(cup.try_order("start 1"), refused(EventError::FewTeams));

    cup.recruit("BLUE");
    cup.disconnect(red);
    let no_kit = |name, count| Warning::NoKit { tag: Some(tag(name)), count };
    let warnings = vec![
        Warning::Applications { count: 1 },
        Warning::Teamless { count: 1 },
        Warning::Offline { count: 1 },
        no_kit("BLUE", 1),
        no_kit("RED", 2),
        Warning::NoRegion,
    ];
    assert_eq!(cup.checklist(), Checklist { blockers: Vec::new(), warnings });
    cup.order("start 1");
    assert_eq!(cup.board().participants, 3);
    assert_eq!(
        [red, loner, waiting].map(|it| cup.me(it).place),
        [REGION, Place::Shore, Place::Shore]
    );
    assert_eq!(
        cup.try_order(&format!("accept 1 {waiting}")),
        refused(EventError::TournamentRunning)
    );
}

#[test]
fn a_tournament_starts_only_in_the_islands_hours_and_goes_on_past_closing() {
    let mut cup = Cup::new();
    let [one, other] = cup.loners();
    cup.command(Command::SetOpening(Opening::read("13:00-14:00", "UTC").unwrap())).unwrap();
    assert_eq!(cup.try_order("start 1"), refused(EventError::OutsideHours));
    cup.wait(HOUR);
    cup.order("start 1");
    cup.wait(HOUR + MINUTE);
    assert_eq!(cup.try_attack(one, other), Ok(()));
}

#[test]
fn nobody_plays_in_two_tournaments() {
    let mut cup = Cup::new();
    let [busy, _] = cup.loners();
    cup.order("start 1");
    cup.say(ADMIN.id, "create Other").unwrap();
    cup.say(ADMIN.id, "tournament 2 Late dm").unwrap();
    for user in [busy, cup.enter(Fire), cup.enter(Fire)] {
        cup.say(user, "part 2").unwrap();
        cup.say(ADMIN.id, &format!("accept 2 {user}")).unwrap();
    }
    let page = |cup: &Cup| cup.island().event_view(EventId(2), ADMIN, cup.now()).unwrap();
    assert!(
        page(&cup).checklist.unwrap().warnings.contains(&Warning::PlayingElsewhere { count: 1 })
    );
    cup.say(ADMIN.id, "start 2").unwrap();
    assert_eq!((page(&cup).board.unwrap().participants, cup.me(busy).event), (2, Some(CUP)));
}

#[test]
fn limits_are_refused_by_name() {
    let mut cup = Cup::new();
    assert_eq!(faulty_field(cup.try_order(&format!("describe 1 {}", "я".repeat(501)))), "text");
    assert_eq!(faulty_field(cup.try_order("respawn count 1 -2")), "count");
    for user in (1_000..).take(MAX_ROSTER + 1).map(UserId) {
        cup.act(user, Action::Enter { name: "P".into(), faction: Fire }).unwrap();
        let wanted = if user.0 < 1_500 { Ok(()) } else { refused(EventError::RosterFull) };
        assert_eq!(cup.say(user, "part 1"), wanted);
    }
    (0..MAX_OWNED).for_each(|_| cup.say(ADMIN.id, "create More").unwrap());
    assert_eq!(cup.say(ADMIN.id, "create More"), refused(EventError::OwnedLimit));
}

/// Machado, Oliveira and Fernandes's matrices (2009) at full severity, and distances in Oklab.
#[test]
fn the_twelve_colours_stay_apart_for_colour_blind_people_and_carry_readable_text() {
    type Matrix = [[f64; 3]; 3];
    let sights: [Matrix; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    let cones = [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.630]];
    let oklab = [[0.210, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]];
    let dot = |row: [f64; 3], it: [f64; 3]| row.iter().zip(it).map(|(a, b)| a * b).sum::<f64>();
    let times = |matrix: Matrix, it| matrix.map(|row| dot(row, it));
    let linear = |color: Color| {
        color
            .rgb()
            .map(|it| f64::from(it) / 255.0)
            .map(|it| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) })
    };
    assert_eq!(Color::all().count(), 12);
    for one in Color::all() {
        let light = dot([0.2126, 0.7152, 0.0722], linear(one)) + 0.05;
        assert!(if one.is_dark() { 1.05 / light } else { light / 0.05 } >= 4.5, "{one:?}");
        for (other, sight) in
            Color::all().filter(|&it| it != one).flat_map(|it| sights.map(|sight| (it, sight)))
        {
            let seen = |color| {
                times(
                    oklab,
                    times(cones, times(sight, linear(color)).map(|it| it.clamp(0.0, 1.0)))
                        .map(f64::cbrt),
                )
            };
            let apart =
                seen(one).iter().zip(seen(other)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt();
            assert!(apart > 0.1, "{one:?} and {other:?}: {apart}");
        }
    }
}
