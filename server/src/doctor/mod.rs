//! `stihia doctor`: what is wrong with these settings, and what to do about it. It changes nothing.

mod bot;
mod database;
mod site;
mod video;

use anyhow::{Result, ensure};

use crate::settings::Options;

enum Finding {
    Fine(String),
    /// It works, and could work better.
    Note(String),
    Fix(String),
}

#[tokio::main]
pub async fn run(options: &Options) -> Result<()> {
    let settings = options.bot();
    let has_bot = !matches!(settings, Ok(None));
    let (database, site, bot) = tokio::join!(
        database::examine(&options.storage.database),
        site::examine(options.public_url.as_ref(), has_bot),
        bot::examine(settings, options),
    );
    let video = vec![video::examine(options).await];
    let mut to_fix = 0;
    for (part, findings) in
        [("Database", vec![database]), ("Public URL", site), ("Bot", bot), ("Video", video)]
    {
        println!("{part}");
        for finding in findings {
            to_fix += usize::from(matches!(finding, Finding::Fix(_)));
            match finding {
                Finding::Fine(text) => println!("  ok    {text}"),
                Finding::Note(text) => println!("  note  {text}"),
                Finding::Fix(text) => println!("  FIX   {text}"),
            }
        }
    }
    ensure!(to_fix == 0, "{to_fix} to fix");
    Ok(())
}
