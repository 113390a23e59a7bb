//! The skill panel: tap one to read it, then confirm.

use leptos::prelude::*;
use stihia_shared::quiz::Skill;
use stihia_shared::quiz::text::{screens as t, show};
use stihia_shared::quiz::wire::{Me, QuestionView, SkillState};
use stihia_shared::text::Lang;

use crate::browser::{Erase, telegram};
use crate::components::{Icon, Symbol, explained, sheet};
use crate::lang;
use crate::quiz::client::GameClient;

/// A skill as its owner sees it now.
#[derive(Clone, PartialEq)]
struct Availability {
    state: SkillState,
    /// Why it cannot be played, if it cannot.
    why_not: Option<String>,
    is_pending: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Clock {
    Running,
    Paused,
    Closed,
}

impl Availability {
    fn of(skill: Skill, me: &Me, clock: Clock, pending: Option<Skill>, lang: Lang) -> Self {
        let state = me.skills.get(&skill).copied().unwrap_or(SkillState::Used);
        let active = me.skills.iter().find(|&(_, &state)| state == SkillState::Active);
        let lock = me.attack_lock.filter(|_| skill.is_attack());
        let why_not = match (state, active, lock) {
            (SkillState::Used, ..) => Some(t::skill_is_used(lang).into()),
            (SkillState::Active, ..) => Some(t::skill_is_active(lang).into()),
            (_, Some((other, _)), _) => Some(t::skill_other_active(lang, other.name(lang))),
            (.., Some(lock)) => Some(lock.explain(lang)),
            _ if clock == Clock::Closed => Some(t::skill_question_closed(lang).into()),
            _ if clock == Clock::Paused => Some(t::skill_paused(lang).into()),
            _ => pending.map(|it| t::skill_on_its_way(lang, it.name(lang))),
        };
        Self { state, why_not, is_pending: pending == Some(skill) }
    }

    /// The look of its button, and the word for it.
    fn look(&self, lang: Lang) -> (&'static str, &'static str) {
        match self.state {
            SkillState::Available if self.is_pending => ("pending", t::skill_pending(lang)),
            SkillState::Available if self.why_not.is_some() => ("locked", t::skill_locked(lang)),
            SkillState::Available => ("available", self.state.name(lang)),
            SkillState::Active => ("active", self.state.name(lang)),
            SkillState::Used => ("used", self.state.name(lang)),
        }
    }
}

#[component]
pub fn SkillPanel(client: GameClient, question: Memo<QuestionView>) -> impl IntoView {
    let (lang, me, reading) = (lang(), client.watch_me(), RwSignal::new(None));
    let clock = client.watch(move |state| match state.paused_ms {
        _ if question.read().reveal.is_some() => Clock::Closed,
        Some(_) => Clock::Paused,
        None => Clock::Running,
    });
    // A newcomer's eyes are on the question, and would never find these.
    let is_new = client.watch(|state| {
        let unused = |me: &Me| me.skills.values().all(|it| *it == SkillState::Available);
        state.demo && state.me.as_ref().is_some_and(|me| me.answered && unused(me))
    });
    let note = move || match client.pending_skill.get() {
        Some(skill) => Some(t::skill_on_its_way(lang, skill.name(lang))),
        None => {
            (is_new.get() && clock.get() == Clock::Running).then(|| show::try_a_skill(lang).into())
        }
    };
    let availability = move |skill| {
        Memo::new(move |_| {
            me.read().as_ref().map(|me| {
                Availability::of(skill, me, clock.get(), client.pending_skill.get(), lang)
            })
        })
    };
    let button = move |skill: Skill| {
        let availability = availability(skill);
        let look = move || availability.read().as_ref().map(|it| it.look(lang)).unwrap_or_default();
        let badge = move || match look().0 {
            "locked" => Some("lock"),
            "active" => Some("check"),
            "used" => Some("cross"),
            _ => None,
        };
        view! {
            <button
                class="skill"
                data-state=move || look().0
                aria-label=move || format!("{}: {}", skill.name(lang), look().1)
                on:click=move |_| reading.set(Some(skill))
            >
                <Icon name=skill.symbol() />
                <small>{skill.name(lang)}</small>
                {move || badge().map(|name| view! { <span class="skill-badge"><Icon name /></span> })}
            </button>
        }
    };
    let target = move || {
        let name = me.read().as_ref()?.target.as_ref()?.label();
        Some(
            view! { <p class="skill-target"><Icon name="target" /><bdi>{t::skill_target(lang, name)}</bdi></p> },
        )
    };
    let explain = move |skill: Skill| {
        let availability = availability(skill);
        let activate = move |_| {
            telegram::vibrate("medium");
            client.play_skill(question.read_untracked().index, skill);
            reading.set(None);
        };
        let foot = move || match availability.get().and_then(|it| it.why_not) {
            Some(why_not) => view! { <p class="caution">{why_not}</p> }.erase(),
            None => view! {
                <p class="muted">{t::skill_terms(lang)}</p>
                <button class="button primary" on:click=activate>{t::activate(lang)}</button>
            }
            .erase(),
        };
        sheet(
            skill.name(lang),
            move || reading.set(None),
            (explained(skill.symbol(), skill.rule(lang, client.rules())), foot),
        )
    };
    view! {
        <section class="skill-panel" aria-label=t::skills(lang)>
            {target}
            {move || note().map(|note| view! { <p class="skill-target" role="status">{note}</p> })}
            <div class="skills">{Skill::ALL.map(button)}</div>
            {move || reading.get().map(explain)}
        </section>
    }
    .erase()
}
