//! A finished game's record, as a file. A whole hall may ask for it at once, so it is written once.

use bytes::Bytes;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use stihia_shared::account::Caller;
use stihia_shared::quiz::text::record as t;
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;

use super::export::{ExportError, File, file_name};
use crate::Backend;

/// A record takes about 75 bytes for each player on each question.
const CACHED_BYTES: u64 = 64 << 20;
const CACHED_RECORDS: usize = 32;

/// By the game's id and the record's edition.
pub type Records = Cache<(String, usize), Bytes, ByLength>;

#[derive(Clone)]
pub struct ByLength;

impl<K> Weighter<K, Bytes> for ByLength {
    /// Many small records must not fill the room that is meant for one large one.
    fn weight(&self, _: &K, record: &Bytes) -> u64 {
        (record.len() as u64).max(CACHED_BYTES / CACHED_RECORDS as u64)
    }
}

pub fn record_cache() -> Records {
    // One shard, since an item must fit in its own.
    let options = quick_cache::OptionsBuilder::new()
        .shards(1)
        .estimated_items_capacity(CACHED_RECORDS)
        .weight_capacity(CACHED_BYTES)
        .build();
    let options = options.expect("both capacities are given");
    Cache::with_options(options, ByLength, Default::default(), Default::default())
}

impl Backend {
    /// The file's name and the record's edition, if the caller may have it.
    pub(super) async fn describe_record(
        &self,
        game: &str,
        by: Caller,
        lang: Lang,
    ) -> Result<(String, usize), Refusal> {
        self.in_quiz(game, by, None, move |game, by, _| {
            let (edition, title) = (game.record_edition(by.id)?, game.summary(by.id)?.title);
            Ok((file_name(&format!("{title} ({})", t::file_suffix(lang)), "json"), edition))
        })
        .await
    }

    pub(super) async fn record_file(
        &self,
        game: String,
        by: Caller,
        lang: Lang,
    ) -> Result<File, Refusal> {
        let (name, edition) = self.describe_record(&game, by, lang).await?;
        let write = async {
            let record = self.in_quiz(&game, by, None, |game, by, _| game.record(by.id)).await?;
            self.run_blocking(move || {
                Ok(serde_json::to_vec(&record).map_err(ExportError::from)?.into())
            })
            .await
        };
        let bytes = self.records.get_or_insert_async(&(game.clone(), edition), write).await?;
        Ok(File { name, bytes })
    }
}
