//! `stihia backup` and `stihia restore`.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use stihia_backend::storage;

use crate::settings::Storage;

#[derive(clap::Args)]
pub struct Options {
    /// The backup, which is an SQLite file.
    file: PathBuf,

    #[command(flatten)]
    storage: Storage,
}

#[tokio::main]
pub async fn back_up(Options { file, storage }: &Options) -> Result<()> {
    let name = file.display();
    let copied = storage::back_up(&storage.database, file).await;
    copied.map_err(|error| anyhow!("cannot back the database up to {name}: {error}"))?;
    println!("The backup is in {name}");
    Ok(())
}

#[tokio::main]
pub async fn restore(Options { file, storage }: &Options) -> Result<()> {
    let name = file.display();
    let copied = storage::restore(file, &storage.database).await;
    copied.map_err(|error| anyhow!("cannot restore {name} into the database: {error}"))?;
    println!("Restored {name} into the database");
    Ok(())
}
