//! What a request says about whoever sent it.

use std::net::{IpAddr, SocketAddr};

use http::HeaderMap;
use http::header::{ACCEPT_LANGUAGE, AUTHORIZATION, HOST, HeaderName, ORIGIN};
use ipnet::IpNet;
use stihia_shared::quiz::wire::SCREEN_TOKEN_PREFIX;
use stihia_shared::text::Lang;

/// Not `Debug`: it holds a token.
#[derive(Clone)]
pub struct Visitor {
    pub address: IpAddr,
    pub token: Option<String>,
    pub lang: Lang,
    /// The site's address as the visitor typed it.
    pub origin: Option<String>,
}

impl Visitor {
    pub fn new(address: IpAddr, headers: &HeaderMap) -> Self {
        let token = header(headers, AUTHORIZATION)
            .and_then(|value| value.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .map(|(_, token)| token.trim().into());
        // A page that hides its origin sends `null`.
        let origin = (header(headers, ORIGIN).filter(|it| it.starts_with("http")).map(Into::into))
            .or_else(|| Some(["http://", header(headers, HOST)?].concat()));
        Self { address, token, lang: accepted_lang(headers), origin }
    }

    pub fn has_screen_token(&self) -> bool {
        self.token.as_ref().is_some_and(|token| token.starts_with(SCREEN_TOKEN_PREFIX))
    }
}

/// Each proxy adds whom it heard from to the end of `X-Forwarded-For`, so the list is read from the
/// end, and only as far as trusted proxies wrote it. The rest is whatever the client chose to send.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev();
    let read = |hop: &[u8]| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
    };
    let mut address = peer;
    while trusted.iter().any(|proxies| proxies.contains(&address.to_canonical()))
        && let Some(before) = hops.next().and_then(read)
    {
        address = before;
    }
    address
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
    fn only_what_trusted_proxies_wrote_is_believed() {
        let trusted = ["10.0.0.0/8".parse().unwrap()];
        let cases: [(&str, &[&str], &str); 8] = [
            ("192.0.2.1", &["198.51.100.1"], "192.0.2.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &["198.51.100.1, 192.0.2.1"], "192.0.2.1"),
            ("10.0.0.1", &["198.51.100.1", "192.0.2.1,10.0.0.2"], "192.0.2.1"),
            ("10.0.0.1", &["10.0.0.9, 192.0.2.1:4711"], "192.0.2.1"),
            ("10.0.0.1", &["not one, 192.0.2.1"], "192.0.2.1"),
            ("10.0.0.1", &["198.51.100.1, unknown"], "10.0.0.1"),
            ("::ffff:10.0.0.1", &["2001:db8::1"], "2001:db8::1"),
        ];
        for (peer, lines, client) in cases {
            let name = HeaderName::from_static("x-forwarded-for");
            let headers =
                HeaderMap::from_iter(lines.iter().map(|it| (name.clone(), it.parse().unwrap())));
            assert_eq!(
                client_address(peer.parse().unwrap(), &headers, &trusted).to_string(),
                client
            );
        }
    }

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
