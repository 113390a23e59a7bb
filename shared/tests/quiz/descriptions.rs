//! Descriptions follow the rules value, so they cannot disagree with the scoring.

use serde_json::{Value, json};
use stihia_shared::quiz::rules::{BALANCED, CLASSIC, Rules};
use stihia_shared::quiz::text::guide;
use stihia_shared::quiz::{Bonus, EffectId, Kit, Skill};
use stihia_shared::text::Lang;

fn everything(lang: Lang, rules: &Rules) -> String {
    let traits = Kit::ALL.iter().flat_map(|kit| kit.traits(lang, rules)).map(|it| it.rule);
    let skills = Skill::ALL.iter().map(|skill| skill.rule(lang, rules));
    let bonuses = Bonus::ALL.iter().map(|bonus| bonus.rule(lang, rules));
    let basics = [
        &guide::phases(lang, rules)[..],
        &guide::scoring(lang, rules),
        &guide::streak_and_lucky(lang, rules),
    ]
    .concat();
    traits
        .chain(skills)
        .chain(bonuses)
        .chain(basics.into_iter().map(|it| it.rule))
        .chain([guide::skills_note(lang, rules)])
        .collect()
}

pub fn number_paths(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Number(_) => vec![path.into()],
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(key, value)| number_paths(value, &format!("{path}/{key}")))
            .collect(),
        Value::Array(items) => (items.iter().enumerate())
            .flat_map(|(index, value)| number_paths(value, &format!("{path}/{index}")))
            .collect(),
        _ => Vec::new(),
    }
}

#[test]
fn every_number_of_the_rules_reaches_a_description() {
    // These equal the plain kit's, or are zero, and go without saying.
    let unspoken = [
        "/kits/earth/lucky",
        "/kits/fire/lucky",
        "/kits/fire/streak_cap",
        "/kits/fire/streak_step",
        "/kits/water/drawback/streak_cut",
        "/kits/water/lucky",
        "/kits/water/streak_cap",
        "/kits/water/streak_step",
    ];
    for (lang, told) in Lang::ALL.into_iter().flat_map(|it| [(it, &CLASSIC), (it, &BALANCED)]) {
        let mut silent = number_paths(&json!(told), "");
        silent.retain(|path| {
            let mut rules = json!(told);
            let number = rules.pointer_mut(path).unwrap();
            *number = (number.as_i64().unwrap() * 2 + 1).into();
            everything(lang, &serde_json::from_value(rules).unwrap()) == everything(lang, told)
        });
        silent.sort();
        assert_eq!(silent, unspoken);
    }
}

#[test]
fn english_descriptions_hold_no_russian() {
    let is_russian = |c: char| ('А'..='я').contains(&c);
    assert!(!everything(Lang::En, &BALANCED).contains(is_russian));
    assert!(everything(Lang::Ru, &CLASSIC).contains(is_russian));
}

#[test]
fn every_effect_has_a_rule_to_open() {
    // The parser's complaint lists every id, so a new effect cannot be forgotten here.
    let complaint = serde_json::from_value::<EffectId>(json!("?")).unwrap_err().to_string();
    let ids: Vec<EffectId> =
        complaint.split('`').filter_map(|id| serde_json::from_value(json!(id)).ok()).collect();
    assert!(ids.contains(&EffectId::Speed) && ids.contains(&EffectId::SkillThiefLoss));
    for (id, lang) in ids.into_iter().flat_map(|id| Lang::ALL.map(|lang| (id, lang))) {
        assert!(id.rule(lang, &CLASSIC, Kit::Plain).ends_with('.'), "{id:?}");
    }
}
