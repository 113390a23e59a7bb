//! Gold as people read it.

use super::Gold;
use crate::text::Lang;
use crate::text::numbers::number;

pub fn gold(lang: Lang, amount: Gold) -> String {
    let (sign, amount) = (if amount < 0 { "−" } else { "" }, amount.abs());
    let fraction = format!("{}{:02}", lang.pick(',', '.'), amount % 100);
    let fraction = fraction.trim_end_matches('0').trim_end_matches([',', '.']);
    format!("{sign}{}{fraction}", number(lang, amount / 100))
}
