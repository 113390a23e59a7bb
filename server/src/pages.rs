//! The pages, rendered on the server in the visitor's language.

use any_spawner::Executor;
use axum::Router;
use axum::extract::{Request, State};
use axum::http::HeaderValue;
use axum::http::header::{
    CACHE_CONTROL, COOKIE, REFERRER_POLICY, SET_COOKIE, USER_AGENT, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use leptos::prelude::provide_context;
use leptos_axum::render_app_to_stream_with_context;
use stihia_app::{OldWebKit, Site, shell};
use stihia_backend::accepted_lang;
use stihia_shared::text::Lang;
use tower_http::compression::CompressionLayer;

pub fn routes(site: Site) -> Router {
    let _unless_it_has_one = Executor::init_tokio();
    Router::new().fallback(get(page)).layer(CompressionLayer::new()).with_state(site)
}

async fn page(State(site): State<Site>, request: Request) -> Response {
    let chosen = request.uri().query().and_then(|query| lang_among(query.split('&')));
    let cookies = request.headers().get(COOKIE).and_then(|it| it.to_str().ok());
    let remembered = cookies.and_then(|cookies| lang_among(cookies.split(';')));
    let lang = chosen.or(remembered).unwrap_or_else(|| accepted_lang(request.headers()));

    let agent = request.headers().get(USER_AGENT).and_then(|it| it.to_str().ok());
    let old_webkit = OldWebKit(agent.is_some_and(may_be_safari_15));
    let render = render_app_to_stream_with_context(
        move || {
            provide_context(lang);
            provide_context(old_webkit);
        },
        move || shell(site.clone()),
    );
    let headers = [
        (CACHE_CONTROL, "no-cache"),
        (VARY, "accept-language, cookie, user-agent"),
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

/// Every browser on an iPhone is WebKit. An app's own on an iPad or a Mac names no version at all.
fn may_be_safari_15(agent: &str) -> bool {
    let version = ["Version/", "iPhone OS ", "CPU OS "].iter().find_map(|mark| {
        agent.split_once(mark)?.1.split(['.', '_', ' ']).next()?.parse::<u32>().ok()
    });
    agent.contains("AppleWebKit/605") && version.is_none_or(|version| version < 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_webkit_that_may_be_old_is_allowed_eval() {
        let cases = [
            ("(iPhone; CPU iPhone OS 15_7 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148", true),
            ("(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/15.6 Safari", true),
            ("(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)", true),
            ("(iPad; CPU OS 17_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148", false),
            ("(Linux; Android 12; wv) AppleWebKit/537.36 Version/4.0 Chrome/105.0", false),
            ("(X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", false),
        ];
        for (agent, is_old) in cases {
            assert_eq!(may_be_safari_15(agent), is_old, "{agent}");
        }
    }
}
