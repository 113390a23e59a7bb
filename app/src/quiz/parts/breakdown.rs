//! A player's points on a question, effect by effect.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use stihia_shared::quiz::wire::{Breakdown, Outcome};
use stihia_shared::quiz::{Bonus, Effect, EffectId, Kit, Points, Skill};
use stihia_shared::text::numbers::signed;

use crate::browser::Tasks;
use crate::components::{Icon, Symbol};
use crate::lang;

const COUNT_UP_FRAMES: Points = 20;
const FRAME_MS: u32 = 30;

fn outcome_symbol(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Right => "check",
        Outcome::Wrong => "cross",
        Outcome::Abstained => "minus",
    }
}

#[component]
pub fn OutcomeMark(outcome: Outcome) -> impl IntoView {
    let symbol = outcome_symbol(outcome);
    view! {
        <span class="outcome-mark" data-outcome=symbol role="img" aria-label=outcome.name(lang())>
            <Icon name=symbol />
        </span>
    }
    .into_any()
}

/// The children are a line under the verdict.
#[component]
pub fn Verdict(outcome: Outcome, breakdown: Memo<Breakdown>, children: Children) -> impl IntoView {
    let (lang, points) = (lang(), count_up(move || breakdown.read().points));
    view! {
        <section class="card verdict" data-outcome=outcome_symbol(outcome)>
            <header>
                <OutcomeMark outcome />
                <h2>{outcome.name(lang)}</h2>
                <b class="points">{move || signed(lang, points.get())}</b>
            </header>
            {children()}
            <EffectList breakdown=breakdown.into() />
        </section>
    }
    .into_any()
}

/// A figure that runs up to each new value.
fn count_up(target: impl Fn() -> Points + 'static) -> ReadSignal<Points> {
    let (shown, set_shown) = signal(0);
    let query = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    let still = query.is_some_and(|query| query.matches());
    leptos::prelude::Effect::new(move || {
        let (from, to) = (shown.get_untracked(), target());
        if still {
            return set_shown.set(to);
        }
        // The effect's next run cancels this one.
        Tasks::here().spawn(async move {
            for frame in 1..=COUNT_UP_FRAMES {
                set_shown.set(from + (to - from) * frame / COUNT_UP_FRAMES);
                TimeoutFuture::new(FRAME_MS).await;
            }
        });
    });
    shown
}

#[component]
pub fn EffectList(breakdown: Signal<Breakdown>) -> impl IntoView {
    let lang = lang();
    let row = move |Effect { id, points }| {
        let symbol = effect_symbol(id);
        view! {
            <li data-kit=symbol class:loss={points < 0}>
                <Icon name=symbol />
                <span>{id.name(lang)}</span>
                <b>{signed(lang, points)}</b>
            </li>
        }
    };
    let effects = move || Vec::from_iter(breakdown.read().effects());
    view! {
        <ul class="effects"><For each=effects key=|it| (it.id, it.points) children=row /></ul>
        {move || breakdown.read().kit_loss.map(|loss| view! { <p class="muted">{loss.explain(lang)}</p> })}
    }
    .into_any()
}

fn effect_symbol(id: EffectId) -> &'static str {
    use EffectId::*;
    match id {
        Speed => "speed",
        StreakBonus => "streak",
        LuckyBonus => "lucky",
        FireSpeed | FireSpark | FireBurn | FireAsh => Kit::Fire.symbol(),
        WaterFlow | WaterEmpathy | WaterWhirlpool | WaterWhirlpoolShare => Kit::Water.symbol(),
        EarthPatience | EarthCollapse => Kit::Earth.symbol(),
        AirGust | AirGustDouble | AirDraft => Kit::Air.symbol(),
        AvatarAura | AvatarFirst | AvatarPresence | AvatarRift => Kit::Avatar.symbol(),
        QProgressiveBonus => Bonus::Progressive.symbol(),
        QSequentialOrderBonus => Bonus::SequentialOrder.symbol(),
        QReverseScoring => Bonus::ReverseScoring.symbol(),
        QTopThree => Bonus::TopThree.symbol(),
        QBottomThree => Bonus::BottomThree.symbol(),
        QBottomTwoByScorePlus => Bonus::BottomTwoByScorePlus.symbol(),
        SkillBoost => Skill::Boost.symbol(),
        SkillShield | SkillShieldBonus => Skill::Shield.symbol(),
        SkillTide => Skill::Tide.symbol(),
        SkillGambit => Skill::Gambit.symbol(),
        SkillThiefGain | SkillThiefLoss => Skill::Thief.symbol(),
    }
}
