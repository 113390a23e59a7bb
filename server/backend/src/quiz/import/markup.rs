//! HTML, Markdown, highlights and raised letters, and what is left of them in plain text.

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

/// How a text stands out. Of a question's options, those that stand out most are the right ones.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Highlight {
    #[default]
    None,
    /// Italic, or only its letter is marked.
    Slight,
    Strong,
    /// Wrong options can be red beside it.
    Green,
}

impl Highlight {
    /// Text from the web comes in all shades of grey, and those are no colours.
    pub fn of_colour([red, green, blue]: [u8; 3]) -> Self {
        match red.max(green).max(blue) - red.min(green).min(blue) {
            ..20 => Self::None,
            _ if green > red && green > blue => Self::Green,
            _ => Self::Strong,
        }
    }

    pub fn when(self, is_so: bool) -> Self {
        if is_so { self } else { Self::None }
    }

    /// `None` unless some of the options stand out from the others.
    pub fn strongest(all: &[Self]) -> Option<Vec<usize>> {
        let most = all.iter().max().filter(|&it| Some(it) != all.iter().min())?;
        Some((0..all.len()).filter(|&at| all[at] == *most).collect())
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

/// Markdown's `**bold**`, and whether it covers the line's end. `2**3**2` has none.
pub fn without_bold(line: &str) -> (String, Highlight) {
    let pieces = Vec::from_iter(line.split("**"));
    let opens = |pair: &[&str]| {
        !pair[0].ends_with(char::is_alphanumeric)
            && pair[1].starts_with(|c: char| !c.is_whitespace() && c != '*')
    };
    match pieces.len() > 2 && pieces.len() % 2 == 1 && pieces.chunks_exact(2).all(opens) {
        true => {
            (pieces.concat(), Highlight::Strong.when(pieces[pieces.len() - 1].trim().is_empty()))
        }
        false => (line.into(), Highlight::None),
    }
}

/// `*word*` or `_word_`, by its `sign`. `2*3*4`, `a_b_c` and a gap of `___` have none.
pub fn without_italics(line: &str, sign: char) -> String {
    let pieces = Vec::from_iter(line.split(sign));
    let is_italic = |around: &[&str]| {
        !around[0].ends_with(char::is_alphanumeric)
            && around[1].contains(char::is_alphabetic)
            && around[1].trim() == around[1]
            && !around[2].starts_with(char::is_alphanumeric)
    };
    let is_marked_up = pieces.len() % 2 == 1 && pieces.windows(3).step_by(2).all(is_italic);
    if is_marked_up { pieces.concat() } else { line.into() }
}

/// With single spaces, and no blank lines.
pub fn tidy(text: &str) -> String {
    let lines = text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
    Vec::from_iter(lines.filter(|line| !line.is_empty())).join("\n")
}
