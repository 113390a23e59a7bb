//! What holds for any sheet.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use stihia_shared::account::UserId;
use stihia_shared::quiz::rules::RulesName;
use stihia_shared::quiz::scoring::{DraftAnswer, DraftSkill, Entrant, Rolls, SheetDraft};
use stihia_shared::quiz::{Bonus, EffectId, Element, Skill};

prop_compose! {
    /// Rolls lean low, so that drawbacks meet each other often.
    fn any_player()(
        element in proptest::option::weighted(0.85, select(&Element::ALL)),
        total in -2_000..6_000_i64,
        streak in 0..12_u32,
        rolls in prop::array::uniform4(0..60_u8),
        answer in proptest::option::weighted(0.8, (0..=20_000_i64, proptest::bool::weighted(0.7))),
        skill in proptest::option::weighted(0.6, (select(&Skill::ALL), 0..100_usize)),
    ) -> (Entrant, Option<(i64, bool)>, Option<(Skill, usize)>) {
        let [drawback, ash, gust, gust_double] = rolls;
        let rolls = Rolls { drawback, ash, gust, gust_double };
        (Entrant { id: UserId(0), element, avatar: false, total, streak, rolls }, answer, skill)
    }
}

prop_compose! {
    fn any_sheet()(
        base in prop_oneof![0..200_i64, 0..=100_000_i64],
        bonuses in subsequence(&Bonus::ALL, 0..=10),
        hall_cap in proptest::option::of(1..12_u32),
        lucky_roll: u64,
        people in prop::collection::vec(any_player(), 2..16),
    ) -> SheetDraft {
        let count = people.len();
        let (mut players, mut answers, mut skills) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (entrant, answer, skill)) in people.into_iter().enumerate() {
            let player = UserId(index as i64);
            players.push(Entrant { id: player, avatar: index == 1, ..entrant });
            answers.extend(answer.map(|(at_ms, correct)| DraftAnswer { player, at_ms, correct }));
            skills.extend(skill.map(|(skill, aim)| {
                let target = Some(UserId(((index + 1 + aim % (count - 1)) % count) as i64));
                DraftSkill { player, skill, target }
            }));
        }
        answers.sort_by_key(|answer| answer.at_ms);
        let rules = RulesName::Classic;
        SheetDraft { base, time_ms: 20_000, bonuses, rules, hall_cap, lucky_roll, players, answers, skills }
    }
}

proptest! {
    #![proptest_config(crate::seeded(1_000))]

    #[test]
    fn effects_sum_to_points(sheet in any_sheet()) {
        for row in sheet.score().unwrap().players {
            prop_assert_eq!(row.effects.values().sum::<i64>(), row.points);
            prop_assert_eq!(sheet.players[row.id.0 as usize].total + row.points, row.total);
        }
    }

    #[test]
    fn theft_conserves_points(sheet in any_sheet()) {
        let sum = |sheet: &SheetDraft| -> i64 {
            sheet.score().unwrap().players.iter().map(|row| row.points).sum()
        };
        let mut honest = sheet.clone();
        honest.skills.retain(|play| play.skill != Skill::Thief);
        prop_assert_eq!(sum(&sheet), sum(&honest));
    }

    #[test]
    fn the_order_of_the_player_list_does_not_matter(sheet in any_sheet()) {
        let mut reversed = sheet.clone();
        reversed.players.reverse();
        prop_assert_eq!(sheet.score(), reversed.score());
    }

    #[test]
    fn the_close_only_adds_to_what_the_answer_showed(sheet in any_sheet()) {
        let sheet = sheet.to_sheet().unwrap();
        for row in sheet.score().rows {
            if let Some(early) = sheet.row_so_far(row.id) {
                let shown: Vec<_> = early.effects.iter().collect();
                prop_assert_eq!(&row.effects.iter().take(shown.len()).collect::<Vec<_>>(), &shown);
                prop_assert_eq!(row.streak, early.streak);
            }
        }
    }

    #[test]
    fn a_shielded_row_is_never_negative(sheet in any_sheet()) {
        let result = sheet.score().unwrap();
        for play in sheet.skills.iter().filter(|play| play.skill == Skill::Shield) {
            let row = result.players.iter().find(|row| row.id == play.player).unwrap();
            prop_assert!(row.points >= 0, "{row:?}");
        }
    }

    #[test]
    fn whirlpools_pay_out_no_more_than_their_pools(sheet in any_sheet()) {
        let rows = sheet.score().unwrap().players;
        let paid: i64 = rows.iter().filter_map(|row| row.effects.get(&EffectId::WaterWhirlpoolShare)).sum();
        let pools = sheet.players.iter()
            .filter(|it| it.element == Some(Element::Water) && it.rolls.drawback < 16)
            .count() as i64;
        prop_assert!(paid <= pools * (sheet.base * 27 / 100));
    }
}
