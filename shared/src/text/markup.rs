//! Users' text inside a Telegram message, which is written in Telegram's HTML.

/// Draws nothing, and ends a word for Telegram's detection of links.
const WORD_JOINER: char = '\u{2060}';

/// The text as it was typed: not a tag, and not a mention, a command or a link in the bot's name.
pub fn plain(text: &str) -> String {
    let characters = Vec::from_iter(text.chars());
    let mut safe = String::new();
    for (at, &character) in characters.iter().enumerate() {
        safe.push(character);
        let before = at.checked_sub(1).map(|before| characters[before]);
        let inside_word = before.is_some_and(char::is_alphanumeric);
        let links = match character {
            '@' | '.' => true,
            '/' => !inside_word && before != Some('<'),
            _ => false,
        };
        if links && characters.get(at + 1).is_some_and(|next| next.is_alphanumeric()) {
            safe.push(WORD_JOINER);
        }
    }
    escaped(&safe)
}

/// Only not a tag, for a command that is to be copied as it is.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn bold(text: &str) -> String {
    format!("<b>{}</b>", plain(text))
}

/// For a button's label, which has no markup and little room.
pub fn shortened(text: &str, chars: usize) -> String {
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    match text.char_indices().nth(chars) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let cases = [
            ("Оля <b>&amp;</b>", "Оля &lt;b&gt;&amp;amp;&lt;/b&gt;"),
            ("@admin", "@|admin"),
            ("жми /hook", "жми /|hook"),
            ("приз.рф tg://join", "приз.|рф tg://|join"),
            ("AC/DC. Конец... @", "AC/DC. Конец... @"),
        ];
        for (typed, sent) in cases {
            assert_eq!(plain(typed).replace(WORD_JOINER, "|"), sent);
        }
    }
}
