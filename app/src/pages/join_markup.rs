//! `/j/CODE` as the server sends it: a form that `public/join.js` works while the app is downloading.

use leptos::prelude::*;
use stihia_shared::account::clean_name;
use stihia_shared::quiz::code::{clean_code, grouped_code};
use stihia_shared::text::site as t;

use crate::browser::address;
use crate::components::{Loading, SitePage};
use crate::lang;

pub fn join_markup() -> AnyView {
    let (lang, path) = (lang(), address::path());
    let code = address::subpage(&path);
    if clean_code(code).ok().as_deref() != Some(code) {
        return view! { <SitePage class="narrow"><Loading /></SitePage> }.into_any();
    }
    let (code, title) = (code.to_owned(), t::join_title(lang, grouped_code(code)));
    let if_empty = clean_name("").err().map(|it| t::name_problem(lang, it.problem.message(lang)));
    view! {
        <SitePage class="narrow">
            <section class="card entrance" data-code=code>
                <h1>{title}</h1>
                <Loading />
                <p class="muted" hidden>{t::join_hint(lang)}</p>
                <form class="form" hidden>
                    <label for="name">{t::name_label(lang)}</label>
                    <input id="name" autocomplete="nickname" enterkeyhint="go" />
                    <p class="error" role="alert" data-if-empty=if_empty></p>
                    <button class="button primary">{t::join_action(lang)}</button>
                </form>
            </section>
            <a class="button quiet" href="/">{t::another_code(lang)}</a>
        </SitePage>
    }
    .into_any()
}
