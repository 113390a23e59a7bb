//! Whether the public URL leads to a running Stihia, in the way that Telegram and players need.

use reqwest::header::{CONNECTION, LOCATION, UPGRADE, X_FRAME_OPTIONS};
use reqwest::{Client, StatusCode};
use stihia_app::BUILD_HEADER;
use stihia_bot::api::{explain, http_client};
use url::Url;

use super::Finding::{self, Fine, Fix, Note};

pub async fn examine(site: Option<&Url>, has_bot: bool) -> Vec<Finding> {
    let Some(site) = site else {
        return vec![match has_bot {
            true => Fix("None is set, so the bot cannot open the app. Set --public-url to the site's HTTPS address.".into()),
            false => Note("None is set, so invitations use the address that the host opened.".into()),
        }];
    };
    let mut findings = Vec::new();
    if has_bot && site.scheme() != "https" {
        findings.push(Fix("Telegram opens only HTTPS. Put a proxy with a certificate in front, and set its address.".into()));
    }
    match async { visit(&http_client()?, site, has_bot).await }.await {
        Ok(found) => findings.extend(found),
        Err(error) => findings.push(Fix(format!(
            "{site} does not answer: {}. Check that the server and its proxy are running, the DNS record and the certificate.",
            explain(error)
        ))),
    }
    findings
}

async fn visit(http: &Client, site: &Url, has_bot: bool) -> Result<Vec<Finding>, reqwest::Error> {
    let home = http.get(site.clone()).send().await?;
    if let Some(target) = home.headers().get(LOCATION) {
        return Ok(vec![Fix(format!(
            "{site} redirects to {target:?}. Set --public-url to the final address."
        ))]);
    }
    let api = http.post(format!("{site}api/v1/account/me")).send().await?;
    if !api.headers().contains_key(BUILD_HEADER) {
        return Ok(vec![Fix(format!(
            "{site} answers with {}, but not as Stihia. Start the server, and point the proxy at its --listen address.",
            home.status()
        ))]);
    }
    let mut findings = vec![Fine(format!("{site} leads to Stihia."))];
    if has_bot && home.headers().contains_key(X_FRAME_OPTIONS) {
        findings.push(Fix("The proxy adds X-Frame-Options, which blanks the app in Telegram Web. Remove that header.".into()));
    }
    let socket = http
        .get(format!("{site}socket.io/?EIO=4&transport=websocket"))
        .header(CONNECTION, "upgrade")
        .header(UPGRADE, "websocket")
        .header("sec-websocket-version", "13")
        .header("sec-websocket-key", "c3RpaGlhJ3MgZG9jdG9yLg==");
    findings.push(match socket.send().await.map(|reply| reply.status()) {
        Ok(StatusCode::SWITCHING_PROTOCOLS) => Fine("WebSockets get through.".into()),
        _ => Fix("WebSockets do not get through, so games will lag. Let the proxy pass Upgrade on /socket.io.".into()),
    });
    Ok(findings)
}
