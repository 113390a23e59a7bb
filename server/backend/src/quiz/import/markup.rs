//! HTML, and raised or lowered letters, as plain text.

use super::mentions::mention;

const RAISED: (&str, &str) = ("0123456789+-−–=()nixyoо", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱˣʸ°°");
const LOWERED: (&str, &str) = ("0123456789+-−–=()nx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙₓ");
/// What shows that a flashcard's side is HTML.
const SIGNS: [&str; 9] = ["<br", "<div", "<p>", "<b>", "<i>", "<img ", "<span", "<sup>", "&nbsp;"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Raised,
    Lowered,
}

impl Script {
    /// By its name in Word's and Excel's files.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "superscript" => Some(Self::Raised),
            "subscript" => Some(Self::Lowered),
            _ => None,
        }
    }

    /// 10³ must not become 103. The ending of 1st needs no raising.
    pub fn write(self, text: &str) -> String {
        let ((plain, shifted), sign) =
            if self == Self::Raised { (RAISED, '^') } else { (LOWERED, '_') };
        let shift = |c: char| match c.is_whitespace() {
            true => Some(c),
            false => shifted.chars().nth(plain.chars().position(|it| it == c)?),
        };
        let is_ending = ["st", "nd", "rd", "th"].contains(&text.trim())
            || !text.contains(|c: char| c.is_ascii_alphanumeric());
        match text.chars().map(shift).collect() {
            Some(shifted) => shifted,
            None if is_ending => text.into(),
            None if text.chars().count() == 1 => format!("{sign}{text}"),
            None => format!("{sign}({text})"),
        }
    }
}

pub fn is_html(text: &str) -> bool {
    SIGNS.iter().any(|sign| text.contains(sign))
}

/// Pictures and recordings stay in it as mentions.
pub fn html_to_text(html: &str) -> String {
    let (mut rewritten, mut script) = (String::new(), None::<Script>);
    for (count, piece) in html.split('<').enumerate() {
        let Some((tag, text)) = piece.split_once('>').filter(|_| count > 0) else {
            rewritten.extend([if count > 0 { "&lt;" } else { "" }, piece]);
            continue;
        };
        match tag.split_whitespace().next().unwrap_or_default().to_lowercase().as_str() {
            "sup" => script = Some(Script::Raised),
            "sub" => script = Some(Script::Lowered),
            "/sup" | "/sub" => script = None,
            "div" | "/div" => rewritten += "<br>",
            "img" | "source" | "audio" | "video" => {
                let source =
                    tag.split_once("src=").and_then(|(_, it)| it.split(['"', '\'']).nth(1));
                rewritten.extend(source.map(|it| format!(" {} ", mention(it))));
            }
            _ => rewritten.extend(["<", tag, ">"]),
        }
        rewritten += &script.map_or(text.into(), |it| it.write(text));
    }
    tidy(&nanohtml2text::html2text(&rewritten))
}

/// With single spaces, and no blank lines.
pub fn tidy(text: &str) -> String {
    let lines = text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
    Vec::from_iter(lines.filter(|line| !line.is_empty())).join("\n")
}
