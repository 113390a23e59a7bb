//! What the caller's games want of them now. A page that is not a game's asks this.

use stihia_shared::refusal::Refusal;
use stihia_shared::summons::Summonses;

use crate::Call;

impl Call {
    pub async fn my_summonses(&self) -> Result<Summonses, Refusal> {
        let by = self.caller().await?;
        let mut summonses = Vec::new();
        for game in self.backend.plugins() {
            summonses.extend(game.summonses(&self.backend, by).await?);
        }
        Ok(Summonses { summonses })
    }
}
