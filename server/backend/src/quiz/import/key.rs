//! The cell that says which options are correct: by number, by letter or by text.

use stihia_shared::quiz::text::files as t;

use super::labels::{Labelling, split_label};
use super::parsed::{Entry, Skip, excerpt};
use crate::quiz::folded;

pub fn truth_of(word: &str) -> Option<bool> {
    match word.trim().to_lowercase().as_str() {
        "true" | "yes" | "правда" | "истина" | "верно" | "да" => Some(true),
        "false" | "no" | "ложь" | "неправда" | "неверно" | "нет" => {
            Some(false)
        }
        _ => None,
    }
}

fn by_text(cell: &str, slots: &[&str]) -> Option<Vec<usize>> {
    let find = |text: &str| {
        let same = slots.iter().position(|slot| slot.trim() == text.trim());
        same.or_else(|| slots.iter().position(|slot| folded(slot) == folded(text)))
            .or_else(|| {
                slots
                    .iter()
                    .position(|slot| truth_of(slot).is_some() && truth_of(slot) == truth_of(text))
            })
            .filter(|_| !text.trim().is_empty())
    };
    let list = |separator| cell.split(separator).map(find).collect::<Option<Vec<_>>>();
    find(cell).map(|slot| vec![slot]).or_else(|| ['\n', ';', ','].into_iter().find_map(list))
}

/// The correct options, counted among the filled `slots`. The cell counts empty ones too.
/// An export always holds numbers, so with `exported` no doubt arises.
pub fn read(
    cell: &str,
    slots: &[&str],
    labelling: Labelling,
    exported: bool,
    entry: &mut Entry,
) -> Result<Vec<usize>, Skip> {
    let (lang, filled) =
        (entry.lang, |slot: &usize| slots.get(*slot).is_some_and(|it| !it.is_empty()));
    // `2) Baikal` names one option twice.
    let spelt_out = split_label(cell).and_then(|(label, text)| {
        labelling.position(label).filter(|&it| slots.get(it) == Some(&text))
    });
    let counted = spelt_out
        .filter(|_| !exported)
        .map(|it| vec![it])
        .or_else(|| labelling.positions(cell))
        .filter(|positions| positions.iter().all(filled));
    let named = by_text(cell, slots).filter(|_| !(exported && counted.is_some()));
    let is_one_option = slots.iter().any(|slot| slot.trim() == cell.trim());
    let picked = match (counted, named) {
        (Some(counted), Some(named)) if counted != named => {
            if is_one_option && cell.trim().parse::<usize>().is_err() {
                entry.change(t::key_as_text(lang, excerpt(cell)));
                named
            } else {
                entry.change(t::key_as_number(lang, excerpt(cell)));
                counted
            }
        }
        _ if cell.is_empty() => return Err(t::no_key(lang).into()),
        (counted, named) => counted.or(named).ok_or_else(|| t::unknown_key(lang, excerpt(cell)))?,
    };
    Ok(picked.into_iter().map(|slot| (0..slot).filter(filled).count()).collect())
}
