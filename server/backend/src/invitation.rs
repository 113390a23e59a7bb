//! The link and the QR code that lead into a game.

use std::fmt::Write;

use qrcode::{Color, EcLevel, QrCode};
use stihia_shared::quiz::wire::Invitation;
use url::{Host, Url};

use crate::Config;

/// The address to give to other people. A phone cannot open the host's `localhost`.
pub fn site_url<'a>(config: &'a Config, origin: Option<&'a Url>) -> Option<&'a Url> {
    let is_local = |url: &Url| match url.host() {
        Some(Host::Domain(domain)) => domain == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        None => true,
    };
    let reachable = origin.filter(|origin| !is_local(origin));
    config.public_url.as_ref().or(reachable).or(config.lan_url.as_ref()).or(origin)
}

/// `None` if the address is too long for a QR code.
pub fn invitation(site: &Url, mini_app: Option<&Url>, code: &str) -> Option<Invitation> {
    let web_url = format!("{}/j/{code}", site.origin().ascii_serialization());
    let url = mini_app.map_or_else(|| web_url.clone(), |app| format!("{app}?startapp={code}"));
    let qr = QrCode::with_error_correction_level(&url, EcLevel::M).ok()?;
    let mut qr_path = String::new();
    for (y, row) in qr.to_colors().chunks(qr.width()).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            if run[0] == Color::Dark {
                write!(qr_path, "M{x} {y}h{0}v1h-{0}z", run.len()).ok()?;
            }
            x += run.len();
        }
    }
    Some(Invitation { url, web_url, screen_path: None, qr_size: qr.width(), qr_path })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_uses_an_address_that_others_can_open() {
        let (public, lan) = ("https://quiz.example/", "http://192.0.2.7:3000/");
        let (local, typed) = ("http://localhost:3000/", "http://laptop.example:3000/");
        let cases = [
            (Some(public), Some(lan), typed, public),
            (None, Some(lan), typed, typed),
            (None, Some(lan), local, lan),
            (None, Some(lan), "http://127.0.0.1:3000/", lan),
            (None, None, local, local),
        ];
        for (public_url, lan_url, origin, expected) in cases {
            let url = |text: &str| text.parse::<Url>().unwrap();
            let (public_url, lan_url) = (public_url.map(url), lan_url.map(url));
            let config = Config { public_url, lan_url, ..Config::default() };
            assert_eq!(site_url(&config, Some(&url(origin))).unwrap().as_str(), expected);
        }
    }
}
