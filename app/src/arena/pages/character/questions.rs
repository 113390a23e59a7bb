//! Offering one's quizzes to the Arena.

use leptos::prelude::*;
use stihia_shared::arena::rules::ROUND_MS;
use stihia_shared::arena::text::character as t;
use stihia_shared::arena::wire::{QuizOffer, QuizOffers};
use stihia_shared::quiz::text::workshop;
use stihia_shared::text::numbers::{QUESTIONS, seconds};
use stihia_shared::text::site;

use crate::arena::api;
use crate::arena::pages::link::Link;
use crate::browser::Erase;
use crate::components::{Icon, Loading, sheet, switch};
use crate::lang;

const POLL_MS: u32 = 60_000;

pub fn questions(link: Link) -> AnyView {
    let (lang, fetched, asked) = (lang(), RwSignal::new(None), RwSignal::new(None::<QuizOffer>));
    link.follow(
        || (),
        || POLL_MS,
        move || async move { api::arena_offers().await.map(|it| fetched.set(Some(it))) },
    );
    let offer = move |id: String, offered| {
        link.act(
            async move { api::arena_offer(id, offered).await.map(|it| fetched.try_set(Some(it))) },
        );
    };
    let row = move |quiz: QuizOffer| {
        let notes = [
            Some(QUESTIONS.count(lang, quiz.question_count)),
            quiz.owner.clone(),
            (!quiz.ready).then(|| t::unfinished(lang).into()),
        ];
        let title =
            if quiz.title.trim().is_empty() { workshop::unnamed(lang) } else { &quiz.title };
        let wording = [title.into(), Vec::from_iter(notes.into_iter().flatten()).join(" · ")];
        let offered = quiz.offered;
        switch(
            wording,
            move || offered,
            move || {
                if offered { offer(quiz.id.clone(), false) } else { asked.set(Some(quiz.clone())) }
            },
        )
    };
    let list = move |QuizOffers { quizzes, question_count }| {
        view! {
            <p class="muted">{t::questions_hint(lang, QUESTIONS.count(lang, question_count))}</p>
            <section class="card">
                {quizzes.is_empty().then(|| view! { <p class="muted">{t::no_quizzes(lang)}</p> })}
                <div class="switches">{quizzes.into_iter().map(row).collect_view()}</div>
                <a class="button" href="/my/quizzes"><Icon name="pencil" />{site::my_quizzes(lang)}</a>
            </section>
        }
        .erase()
    };
    let warning = move |QuizOffer { id, title, .. }| {
        let confirm = move |_| {
            offer(id.clone(), true);
            asked.set(None);
        };
        let body = view! {
            <b>{title}</b>
            <p class="caution">{t::offer_warning(lang, seconds(lang, ROUND_MS))}</p>
            <button class="button primary" on:click=confirm>{t::offer(lang)}</button>
        };
        sheet(t::offer(lang), move || asked.set(None), body)
    };
    let offers = Memo::new(move |_| fetched.get());
    view! {
        <h1>{t::questions(lang)}</h1>
        {move || offers.get().map_or_else(|| view! { <Loading /> }.erase(), list)}
        {move || asked.get().map(warning)}
    }
    .erase()
}
