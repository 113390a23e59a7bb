//! The pages, rendered on the server in the visitor's language.

use axum::Router;
use axum::extract::{Request, State};
use axum::http::HeaderValue;
use axum::http::header::{
    CACHE_CONTROL, COOKIE, REFERRER_POLICY, SET_COOKIE, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use leptos::prelude::provide_context;
use leptos_axum::{generate_route_list, render_app_to_stream_with_context};
use stihia_app::{App, Site, shell};
use stihia_backend::accepted_lang;
use stihia_shared::text::Lang;

use tower_http::compression::CompressionLayer;

pub fn routes(site: Site) -> Router {
    let listed = generate_route_list(App);
    let pages = listed.iter().fold(Router::new(), |router, it| router.route(it.path(), get(page)));
    pages.fallback(get(page)).layer(CompressionLayer::new()).with_state(site)
}

async fn page(State(site): State<Site>, request: Request) -> Response {
    let chosen = request.uri().query().and_then(|query| lang_among(query.split('&')));
    let cookies = request.headers().get(COOKIE).and_then(|it| it.to_str().ok());
    let remembered = cookies.and_then(|cookies| lang_among(cookies.split(';')));
    let lang = chosen.or(remembered).unwrap_or_else(|| accepted_lang(request.headers()));

    let render = render_app_to_stream_with_context(
        move || provide_context(lang),
        move || shell(site.clone()),
    );
    let headers = [
        (CACHE_CONTROL, "no-cache"),
        (VARY, "accept-language, cookie"),
        (REFERRER_POLICY, "same-origin"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let mut response = (headers, render(request).await).into_response();
    let cookie =
        chosen.map(|it| format!("lang={}; Path=/; Max-Age=31536000; SameSite=Lax", it.tag()));
    if let Some(Ok(cookie)) = cookie.map(HeaderValue::try_from) {
        response.headers_mut().insert(SET_COOKIE, cookie);
    }
    response
}

fn lang_among<'a>(mut pairs: impl Iterator<Item = &'a str>) -> Option<Lang> {
    pairs.find_map(|pair| Lang::from_tag(pair.trim().strip_prefix("lang=")?))
}
