//! Links to give to other people and devices, with their QR codes.

use std::fmt::Write;

use qrcode::{Color, EcLevel, QrCode};
use stihia_shared::account::Link;
use stihia_shared::refusal::{Fault, Problem};
use url::{Host, Url};

use crate::{Call, Config};

/// A client chooses its `Host`, and a long one makes a QR code of 100 KB.
const MAX_KEPT_URL_BYTES: usize = 100;

impl Call {
    /// With `start`, the link opens the Mini App with that parameter, if there is a Mini App.
    pub(crate) fn link(&self, path: &str, start: Option<&str>) -> Result<Link, Fault> {
        with_qr_code(self.url(path, start)?).ok_or_else(unusable_address)
    }

    /// The same for a link that everyone in a game asks for.
    pub(crate) fn common_link(&self, path: &str, start: &str) -> Result<Link, Fault> {
        let url = self.url(path, Some(start))?;
        let make = || with_qr_code(url.clone()).ok_or_else(unusable_address);
        match url.len() {
            ..=MAX_KEPT_URL_BYTES => self.backend.invitations.get_or_insert_with(&url, make),
            _ => make(),
        }
    }

    pub(crate) fn url(&self, path: &str, start: Option<&str>) -> Result<String, Fault> {
        match self.backend.config.mini_app_url.as_ref().zip(start) {
            Some((app, start)) => Ok(format!("{app}?startapp={start}")),
            None => self.web_url(path),
        }
    }

    pub(crate) fn web_url(&self, path: &str) -> Result<String, Fault> {
        let origin = self.visitor.origin.as_ref().and_then(|origin| origin.parse().ok());
        let site = site_url(&self.backend.config, origin.as_ref());
        Ok(site.ok_or_else(unusable_address)?.origin().ascii_serialization() + path)
    }
}

fn unusable_address() -> Fault {
    Fault::new("Host", Problem::Malformed("not an address".into()))
}

/// The address to give to other people. A phone cannot open the host's `localhost`.
fn site_url<'a>(config: &'a Config, origin: Option<&'a Url>) -> Option<&'a Url> {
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
fn with_qr_code(url: String) -> Option<Link> {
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
    Some(Link { url, qr_size: qr.width(), qr_path })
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
