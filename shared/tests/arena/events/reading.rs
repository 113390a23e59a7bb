//! How commands are read and answered. The other files give each order in its plain form.

use proptest::prelude::*;
use stihia_shared::arena::events::text::telegram as t;
use stihia_shared::arena::events::typed::COMMANDS;
use stihia_shared::text::Lang;

use super::cup::*;
use crate::seeded::seeded;

fn meant(typed: &str) -> Vec<&'static str> {
    read(typed, None).err().unwrap().iter().map(|syntax| syntax.path).collect()
}

#[test]
fn a_command_is_read_as_people_type_it() {
    let alike = [
        ["team add 1 RED 1 Red Foxes", "  TEAM  Add #1\nRED красный «Red Foxes» "],
        ["tournament 1 Big final tdm", "Tournament №1 “Big final” ТДМ"],
        ["respawn count 1 RED -1", "respawn count 1 RED −1"],
        ["endregion 1 off", "endregion 1 Выкл"],
        ["team chest put Box wolf_scroll 2", "team chest put \"Box\" Свиток волка 2"],
        ["", "help"],
    ];
    for [plain, typed] in alike {
        assert_eq!(read(typed, None).ok().unwrap(), read(plain, None).ok().unwrap());
    }
    assert_eq!(read("stat", Some(UserId(5))).ok(), Some(Request::Stat(Some(Named::Id(UserId(5))))));
    let revoke =
        AssetOrder::Grant { sector: "marsh".into(), user: Named::Id(UserId(5)), on: false };
    assert_eq!(
        read("sector grant marsh off", Some(UserId(5))).ok(),
        Some(Request::Order(Order::Assets(revoke)))
    );
}

#[test]
fn a_mistyped_command_gets_its_usage() {
    for syntax in COMMANDS.iter().filter(|it| it.form(Lang::En).contains('<')) {
        assert_eq!(meant(syntax.path), [syntax.path]);
    }
    let cases: [(&str, &[&str]); 8] = [
        ("start one", &["start"]),
        ("start 1 soon", &["start"]),
        ("tournament 1 Final", &["tournament"]),
        ("team add 1 RED Foxes", &["team add"]),
        ("tournamnet 1 Final dm", &["tournament"]),
        ("team remvoe 1 RED", &["team remove"]),
        ("respawn", &["respawn count", "respawn region"]),
        ("juggle", &[]),
    ];
    for (typed, paths) in cases {
        assert_eq!(meant(typed), paths, "{typed}");
    }
    let usage = t::usage(Lang::En, &read("win", None).err().unwrap());
    assert!(usage.contains("/event win &lt;event&gt; &lt;tag or player&gt;"), "{usage}");
}

/// Telegram counts what is left without the tags, in UTF-16.
fn shown_length(html: &str) -> usize {
    let text = html.split('<').map(|part| part.split_once('>').map_or(part, |(_, after)| after));
    String::from_iter(text).replace("&lt;", "<").replace("&gt;", ">").encode_utf16().count()
}

#[test]
fn the_longest_replies_fit_into_a_message_and_names_stay_text() {
    let mut cup = Cup::new();
    let name = format!("<u>{}", "🔥".repeat(61));
    cup.order(&format!("tournament 1 {name} tdm"));
    let players = Vec::from_iter(('A'..='L').zip(1..).map(|(letter, color)| {
        let tag = letter.to_string().repeat(5);
        cup.order(&format!("team add 1 {tag} {color} {name}"));
        cup.order(&format!("respawn count 1 {tag} -1"));
        let user = cup.recruit(&tag);
        cup.act(user, Action::Rename(name.clone())).unwrap();
        user
    }));
    cup.order(&format!("describe 1 {}", "🔥".repeat(MAX_TEXT_CHARS)));
    let planned = cup.page();
    cup.order("start 1");
    cup.wait(HOUR + MINUTE);
    players.chunks(2).for_each(|pair| cup.kill(pair[0], pair[1]));
    let won = Standings { over: true, winner: Some(Winner::Player(players[0])), ..cup.board() };
    let history =
        History { card: planned.card.clone(), tournaments: vec![won; t::LISTED], total: 99 };
    for lang in Lang::ALL {
        let replies = [
            t::history(lang, &history, "UTC"),
            t::all_commands(lang),
            t::overview(lang, &planned),
            t::members(lang, &planned, &planned.roster),
            t::scoreboard(lang, &cup.board(), cup.now()),
        ];
        for html in replies {
            assert!(
                shown_length(&html) <= 4_096 && !html.contains("<u>"),
                "{}: {html}",
                shown_length(&html)
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn no_arguments_make_the_reader_or_the_rules_panic_and_a_refusal_changes_nothing(
        command in 0..COMMANDS.len(),
        arguments in "(1 )?([\"«» #-]|RED|off|dm|sword|[0-9]{1,20}|\\PC){0,8}",
    ) {
        if let Ok(Request::Order(order)) = read(&format!("{} {arguments}", COMMANDS[command].path), None) {
            let mut cup = Cup::new();
            cup.teams::<1>();
            let (before, by) = (cup.island().clone(), caller(cup.creator));
            if cup.command(Command::Organise(by, order.into())).is_err() {
                prop_assert_eq!(cup.island(), &before);
            }
        }
    }
}
