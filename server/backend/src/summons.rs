//! What the caller's games want of them now. A page that is not a game's asks this.

use stihia_shared::refusal::Refusal;
use stihia_shared::summons::Summonses;

use crate::Call;

impl Call {
    pub async fn my_summonses(&self) -> Result<Summonses, Refusal> {
        let by = self.caller().await?;
        let mut summonses = Vec::from_iter(self.backend.summons_to_fight(by.id).await);
        summonses.extend(self.backend.summonses_to_quizzes(by).await?);
        Ok(Summonses { summonses })
    }
}
