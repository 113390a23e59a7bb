//! Which guesses name a title.

use proptest::prelude::*;
use stihia_shared::matcher::is_title;

#[test]
fn spelling_seasons_and_small_typos_do_not_matter() {
    let cases = [
        ("Шёпот сердца", "ШЕПОТ  СЕРДЦА!|шепотсердца|шопот серца|Шёпот сердца 2"),
        ("Re:Zero", "re zero|ＲＥ：ＺＥＲＯ|rezero 2nd season|Re:Zero S2|re zero the final season"),
        (
            "Атака титанов 3 сезон",
            "атака титанов|2-й сезон Атака титанов|Атака титанов ТВ-2|атака титанов, второй сезон",
        ),
        ("Mob Psycho 100 II", "mob psycho 100|Mob Psycho|mob psycho 100 season 3 part 2"),
        ("Hunter x Hunter", "hunter×hunter|HunterXHunter 2011"),
        ("Евангелион", "ивангелион"),
        ("86", "86|８６|86 season 2"),
        ("5 сантиметров в секунду", "5 сантиметров в сикунду"),
        ("91 Days", "91days"),
        ("Кайдзю №8", "Кайдзю 8|кайдзю #8"),
        ("The 100", "the 100 season 2"),
        ("K", "k|K season 2"),
        ("🍜", "🍜"),
    ];
    for (title, guesses) in cases {
        guesses.split('|').for_each(|guess| assert!(is_title(title, guess), "{guess} for {title}"));
    }
}

#[test]
fn another_title_or_a_part_of_one_is_wrong() {
    let cases = [
        ("86", "87|8|season 2|"),
        ("Атака титанов", "атака|титанов|2 сезон|!"),
        ("91 Days", "92 days|days"),
        ("Нана", "нина"),
        ("Наруто", "боруто"),
        ("One Piece", "one punch|one"),
        ("Gundam 00", "00"),
        ("The 100", "the 4400|the"),
        ("🍜", "🍣|?"),
    ];
    for (title, guesses) in cases {
        guesses
            .split('|')
            .for_each(|guess| assert!(!is_title(title, guess), "{guess} for {title}"));
    }
}

proptest! {
    #![proptest_config(crate::seeded(2_000))]

    #[test]
    fn any_title_names_itself_and_matching_goes_both_ways(title in "\\PC{0,20}[^\\s\\pC]", other in "[ a-c2:sii]{0,9}") {
        prop_assert!(is_title(&title, &title));
        prop_assert_eq!(is_title(&title, &other), is_title(&other, &title));
    }

    #[test]
    fn a_season_never_spoils_a_right_guess(title in "[а-я]{3,9}( [a-z]{3,9}){0,3}", season in 1..20) {
        for guess in [format!("{title} {season}"), format!("{title}: сезон {season}"), format!("{title} S{season}")] {
            prop_assert!(is_title(&title, &guess) && is_title(&guess, &title), "{}", guess);
        }
    }
}
