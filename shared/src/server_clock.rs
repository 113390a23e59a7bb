//! A device's estimate of the server's clock. Countdowns never trust the device's own.

use crate::Millis;

/// The bounds on `server time − local time` that every reply so far agrees with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerClock {
    least: Millis,
    most: Millis,
}

impl ServerClock {
    /// The server read its clock at some moment between `sent_at` and `received_at`.
    pub fn measure(sent_at: Millis, server_time: Millis, received_at: Millis) -> Self {
        Self { least: server_time - received_at, most: server_time - sent_at }
    }

    /// Narrows the estimate. A reply that contradicts it means that the device slept or a clock
    /// jumped, and replaces it.
    pub fn refine(&mut self, newer: Self) {
        let both = Self { least: self.least.max(newer.least), most: self.most.min(newer.most) };
        *self = if both.least <= both.most { both } else { newer };
    }

    pub fn at(self, local_time: Millis) -> Millis {
        local_time + self.least.midpoint(self.most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_reply_does_not_spoil_a_good_estimate() {
        let mut clock = ServerClock::measure(0, 300_020, 40);
        clock.refine(ServerClock::measure(1_000, 301_030, 6_000));
        assert_eq!(clock.at(10_000), 310_000);
    }

    #[test]
    fn the_estimate_recovers_after_the_device_sleeps() {
        let mut clock = ServerClock::measure(0, 300_020, 40);
        clock.refine(ServerClock::measure(1_000, 901_050, 1_100));
        assert_eq!(clock.at(2_000), 902_000);
    }
}
