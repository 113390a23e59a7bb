//! Opens the rule of an effect, an element, a skill or a bonus, wherever it is shown.

use leptos::prelude::*;
use stihia_shared::quiz::rules::Rules;
use stihia_shared::quiz::text::{Source, fairness, show};
use stihia_shared::quiz::{Bonus, EffectId, Kit};

use super::{Icon, Symbol, TraitList, sheet};
use crate::browser::Erase;
use crate::lang;

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(
    not(feature = "hydrate"),
    expect(dead_code, reason = "only a game shows kits and bonuses")
)]
pub enum Topic {
    Effect(EffectId),
    Kit(Kit),
    Bonus(Bonus),
}

#[derive(Clone, Copy)]
pub struct RuleOpener(Option<RwSignal<Option<Topic>>>);

impl RuleOpener {
    /// Lets everything below open a rule, which this part's [`RuleSheet`] then shows.
    pub fn provide() -> Self {
        let opener = Self(Some(RwSignal::new(None)));
        provide_context(opener);
        opener
    }

    pub fn open(self, topic: Topic) {
        self.0.inspect(|open| open.set(Some(topic)));
    }

    #[cfg(feature = "hydrate")]
    pub fn is_open(self) -> bool {
        self.0.is_some_and(|open| open.read().is_some())
    }

    pub fn close(self) {
        self.0.inspect(|open| open.set(None));
    }
}

pub fn use_rules() -> RuleOpener {
    use_context().unwrap_or(RuleOpener(None))
}

/// `own` is the reader's kit, and `boosted` whether the elements are boosted where they look.
#[component]
pub fn RuleSheet(rules: &'static Rules, own: Signal<Kit>, boosted: Signal<bool>) -> impl IntoView {
    let (lang, opener) = (lang(), use_rules());
    let explain = move |topic| {
        let (title, body, kit) = match topic {
            Topic::Kit(_) if rules.is_plain() => {
                (rules.name.name(lang), explained("bulb", fairness::plain_rule(lang).into()), None)
            }
            Topic::Kit(kit) => {
                let traits = view! { <TraitList traits=kit.traits(lang, rules) /> };
                (kit.name(lang), traits.erase(), Some(kit))
            }
            Topic::Bonus(bonus) => {
                (bonus.name(lang), explained(bonus.symbol(), bonus.rule(lang, rules)), None)
            }
            Topic::Effect(id) => {
                let kit = if let Source::Kit(kit) = id.source() { Some(kit) } else { None };
                (
                    id.name(lang),
                    explained(id.symbol(), id.rule(lang, rules, own.get_untracked())),
                    kit,
                )
            }
        };
        let elemental = kit.is_some_and(|kit| !matches!(kit, Kit::Plain | Kit::Avatar));
        let boost = (elemental && boosted.get_untracked()).then(|| {
            format!("{} {}", show::boosted_here(lang), Bonus::AllElementsBoost.rule(lang, rules))
        });
        let body = view! { {body}{boost.map(|text| view! { <p class="muted">{text}</p> })} };
        sheet(title, move || opener.close(), body)
    };
    move || opener.0?.get().map(explain)
}

pub fn explained(icon: &'static str, rule: String) -> AnyView {
    view! { <div class="explained" data-kit=icon><span class="orb"><Icon name=icon /></span><p>{rule}</p></div> }
        .erase()
}
