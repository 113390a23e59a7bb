//! The code that players type to join.

use super::teams::TeamId;
use crate::refusal::{Fault, Problem};

pub const CODE_DIGITS: usize = 6;

/// The digits of a code as people type it: the screen shows it in two groups.
pub fn clean_code(typed: &str) -> Result<String, Fault> {
    let code: String = typed.chars().filter(|&c| !c.is_whitespace() && c != '-').collect();
    if code.len() == CODE_DIGITS && code.bytes().all(|byte| byte.is_ascii_digit()) {
        Ok(code)
    } else {
        Err(Fault::new("code", Problem::Digits { count: CODE_DIGITS }))
    }
}

/// The code in what was typed, pasted or scanned: the digits, or either kind of invitation link.
pub fn find_code(text: &str) -> Option<String> {
    let after = ["startapp=", "/j/"].into_iter().find_map(|mark| Some(text.split_once(mark)?.1));
    clean_code(after.and_then(|rest| rest.split(['&', '?', '#', '/', '-']).next()).unwrap_or(text))
        .ok()
}

pub fn grouped_code(code: &str) -> String {
    match code.split_at_checked(CODE_DIGITS / 2) {
        Some((head, tail)) => format!("{head}\u{A0}{tail}"),
        None => code.into(),
    }
}

/// The table that a link or a query names: `?team=3`, or in Telegram `startapp=123456-3`.
pub fn team_in(link: &str) -> Option<TeamId> {
    let after = |mark: &str| link.split_once(mark)?.1.split(['&', '#']).next();
    after("team=").or_else(|| Some(after("startapp=")?.split_once('-')?.1))?.trim().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_it_is_shown() {
        for typed in ["042137", " 042 137 ", "042-137", &grouped_code("042137")] {
            assert_eq!(clean_code(typed).unwrap(), "042137");
        }
    }

    #[test]
    fn a_code_is_found_in_an_invitation() {
        let links = [
            "https://t.me/a_bot/quiz?startapp=042137&mode=compact",
            "http://host/j/042137?lang=en",
        ];
        for text in links.into_iter().chain(["042 137"]) {
            assert_eq!(find_code(text).unwrap(), "042137");
        }
        assert_eq!(find_code("https://example.org/042137"), None);
    }

    #[test]
    fn a_tables_link_names_the_game_and_the_table() {
        for link in ["https://t.me/a_bot/quiz?startapp=042137-12&x=1", "/j/042137?lang=en&team=12"]
        {
            assert_eq!(
                (find_code(link).unwrap().as_str(), team_in(link)),
                ("042137", Some(TeamId(12)))
            );
        }
        for link in ["https://t.me/a-bot/quiz?startapp=042137", "/j/042137?team=mine", "042-137"] {
            assert_eq!(team_in(link), None);
        }
    }

    #[test]
    fn anything_but_six_digits_is_refused() {
        for typed in ["", "12345", "1234567", "12345a", "абв"] {
            assert_eq!(clean_code(typed).unwrap_err().field, "code");
        }
    }
}
