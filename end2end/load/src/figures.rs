//! What a run measures.

/// Times are in milliseconds.
#[derive(Default)]
pub struct Figures {
    pub answers: Vec<f64>,
    /// From the close to the arrival of a player's own result and the leaders at their socket.
    pub results: Vec<f64>,
    /// The same, until this program had read it there.
    pub results_read: Vec<f64>,
    /// From the server's receipt of the host's call to a player's receipt of the question.
    pub questions: Vec<f64>,
    /// These two count from the first question to the podium.
    pub socket_bytes: usize,
    pub calls: usize,
}

impl Figures {
    pub fn add(&mut self, other: Self) {
        self.answers.extend(other.answers);
        self.results.extend(other.results);
        self.results_read.extend(other.results_read);
        self.questions.extend(other.questions);
        self.calls += other.calls;
        self.socket_bytes += other.socket_bytes;
    }
}

/// By nearest rank.
pub fn percentile(times: &mut [f64], percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    let rank = (times.len() * percent).div_ceil(100);
    times.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}

#[cfg(test)]
mod tests {
    #[test]
    fn percentiles_go_by_nearest_rank() {
        let mut times = Vec::from_iter((1..=150).rev().map(f64::from));
        assert_eq!(
            [50, 99, 100].map(|percent| super::percentile(&mut times, percent)),
            [75.0, 149.0, 150.0]
        );
    }
}
