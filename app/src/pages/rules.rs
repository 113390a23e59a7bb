//! `/rules`: the same descriptions that the game shows, on one page.

use leptos::prelude::*;
use stihia_shared::quiz::rules::CLASSIC;
use stihia_shared::quiz::text::{Trait, guide as t};
use stihia_shared::quiz::{Bonus, Kit, Skill};

use crate::components::{Icon, RuleCard, SitePage, Symbol, TraitList};
use crate::lang;

#[component]
pub fn Rules() -> impl IntoView {
    let (lang, rules) = (lang(), &CLASSIC);
    let card = |icon, name, rule| view! { <RuleCard icon name rule /> }.into_any();
    let section = |title: &'static str, intro: Option<String>, cards: Vec<AnyView>| {
        view! {
            <section>
                <h2>{title}</h2>
                {intro.map(|intro| view! { <p class="muted">{intro}</p> })}
                <ul class="rule-grid">{cards}</ul>
            </section>
        }
        .into_any()
    };
    let illustrated = |icons: &[&'static str], traits: Vec<Trait>| {
        icons.iter().zip(traits).map(|(icon, it)| card(*icon, it.name, it.rule)).collect()
    };
    let kit_card = |kit: Kit| {
        view! {
            <li class="card kit-rules" data-kit=kit.symbol()>
                <header>
                    <span class="orb"><Icon name=kit.symbol() /></span>
                    <div><h3>{kit.name(lang)}</h3><small>{kit.motto(lang)}</small></div>
                </header>
                <TraitList traits=kit.traits(lang, rules) />
            </li>
        }
        .into_any()
    };
    let phases =
        illustrated(&["people", "check", "avatar", "timer", "trophy"], t::phases(lang, rules));
    let scoring = illustrated(&["speed", "streak", "lucky"], t::scoring(lang, rules));
    let skills = Skill::ALL.map(|it| card(it.symbol(), it.name(lang), it.rule(lang, rules)));
    let bonuses = Bonus::ALL.map(|it| card(it.symbol(), it.name(lang), it.rule(lang, rules)));
    let sections = vec![
        section(t::phases_title(lang), None, phases),
        section(t::scoring_title(lang), None, scoring),
        section(t::elements_title(lang), None, Kit::ALL.map(kit_card).into()),
        section(t::skills_title(lang), Some(t::skills_note(lang, rules)), skills.into()),
        section(t::bonuses_title(lang), Some(t::bonuses_intro(lang).into()), bonuses.into()),
    ];
    view! {
        <SitePage class="rules">
            <header><h1>{t::title(lang)}</h1><p class="muted">{t::intro(lang)}</p></header>
            {sections}
        </SitePage>
    }
}
