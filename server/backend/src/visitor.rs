//! What a request says about whoever sent it.

use std::net::IpAddr;

use http::HeaderMap;
use http::header::{ACCEPT_LANGUAGE, AUTHORIZATION, HOST, HeaderName, ORIGIN};
use stihia_shared::text::Lang;
use url::Url;

/// Not `Debug`: it holds a token.
#[derive(Clone)]
pub struct Visitor {
    pub address: IpAddr,
    pub token: Option<String>,
    pub lang: Lang,
    /// The site's address as the visitor typed it.
    pub origin: Option<Url>,
}

impl Visitor {
    pub fn new(address: IpAddr, headers: &HeaderMap) -> Self {
        let token = header(headers, AUTHORIZATION)
            .and_then(|value| value.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map(|(_, token)| token.trim().into());
        let origin = (header(headers, ORIGIN).and_then(|origin| origin.parse().ok()))
            .or_else(|| format!("http://{}", header(headers, HOST)?).parse().ok());
        Self { address, token, lang: accepted_lang(headers), origin }
    }
}

/// The first of the visitor's languages that Stihia speaks. Someone who names only others gets
/// English, and someone who names none gets Russian.
pub fn accepted_lang(headers: &HeaderMap) -> Lang {
    // Browsers list languages by preference, so the weights add nothing.
    let listed = header(headers, ACCEPT_LANGUAGE).unwrap_or_default().split(',');
    let mut wanted = listed
        .filter_map(|item| item.trim().split(['-', ';']).next())
        .filter(|tag| !["", "*"].contains(tag))
        .peekable();
    let otherwise = if wanted.peek().is_none() { Lang::Ru } else { Lang::En };
    wanted.find_map(Lang::from_tag).unwrap_or(otherwise)
}

fn header(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_follows_the_browser() {
        let cases = [
            ("", Lang::Ru),
            ("*", Lang::Ru),
            ("en-GB,ru;q=0.5", Lang::En),
            ("kk, ru-RU;q=0.8, en;q=0.3", Lang::Ru),
            ("de-DE,de;q=0.9", Lang::En),
            ("ru;q=NaN,;;,en;q=x=y", Lang::Ru),
        ];
        for (value, lang) in cases {
            let headers = HeaderMap::from_iter([(ACCEPT_LANGUAGE, value.parse().unwrap())]);
            assert_eq!(accepted_lang(&headers), lang, "{value}");
        }
    }
}
