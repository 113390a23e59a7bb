//! Rate limits that let a hall join from one address and still stop the guessing of codes.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use governor::{DefaultKeyedRateLimiter, Quota};
use quick_cache::sync::Cache;
use stihia_shared::account::UserId;
use stihia_shared::refusal::Refusal;

use crate::ids::TokenHash;

const REMEMBERED: usize = 20_000;
const GUESSER_BAN: Duration = Duration::from_secs(60);
const FORGET_EVERY: Duration = Duration::from_secs(60);

pub struct Limits {
    enforced: bool,
    calls: DefaultKeyedRateLimiter<UserId>,
    sign_ins: DefaultKeyedRateLimiter<IpAddr>,
    new_games: DefaultKeyedRateLimiter<IpAddr>,
    strangers: DefaultKeyedRateLimiter<IpAddr>,
    polled_sockets: DefaultKeyedRateLimiter<IpAddr>,
    screens: DefaultKeyedRateLimiter<TokenHash>,
    /// A person's first few tries are more likely typos than guesses.
    typos_by_user: DefaultKeyedRateLimiter<UserId>,
    typos_by_network: DefaultKeyedRateLimiter<IpAddr>,
    code_checks: DefaultKeyedRateLimiter<IpAddr>,
    guesses_by_user: DefaultKeyedRateLimiter<UserId>,
    guesses_by_network: DefaultKeyedRateLimiter<IpAddr>,
    known_codes: Cache<(IpAddr, String), ()>,
    guessers: Cache<UserId, Instant>,
}

fn limiter<K: Hash + Eq + Clone>(burst: u32, refill: Duration) -> DefaultKeyedRateLimiter<K> {
    let quota = Quota::with_period(refill).zip(NonZeroU32::new(burst));
    let (quota, burst) = quota.expect("the limits below are not zero");
    DefaultKeyedRateLimiter::keyed(quota.allow_burst(burst))
}

/// One IPv6 customer holds a whole /64.
fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Limits {
    pub fn start(enforced: bool) -> Arc<Self> {
        let limits = Arc::new(Self {
            enforced,
            calls: limiter(300, Duration::from_millis(20)),
            // A hall of 2,000, twice over.
            sign_ins: limiter(5_000, Duration::from_millis(100)),
            // A game can hold its code for a week, and one address must not take them all.
            new_games: limiter(1_000, Duration::from_secs(5)),
            guesses_by_user: limiter(15, Duration::from_secs(6)),
            strangers: limiter(60, Duration::from_secs(1)),
            polled_sockets: limiter(5_000, Duration::from_millis(10)),
            screens: limiter(600, Duration::from_millis(10)),
            typos_by_user: limiter(2, Duration::from_secs(600)),
            // Half of that hall can mistype before anyone has got in.
            typos_by_network: limiter(1_000, Duration::from_secs(5)),
            code_checks: limiter(100, Duration::from_secs(5)),
            guesses_by_network: limiter(200, Duration::from_secs(5)),
            known_codes: Cache::new(REMEMBERED),
            guessers: Cache::new(REMEMBERED),
        });
        let weak = Arc::downgrade(&limits);
        tokio::spawn(async move {
            while weak.upgrade().inspect(|limits| limits.forget_the_quiet()).is_some() {
                tokio::time::sleep(FORGET_EVERY).await;
            }
        });
        limits
    }

    pub fn call(&self, user: UserId) -> Result<(), Refusal> {
        self.spend(&self.calls, &user, Refusal::RateLimited)
    }

    pub fn sign_in(&self, address: IpAddr) -> Result<(), Refusal> {
        self.spend(&self.sign_ins, &network(address), Refusal::RateLimited)
    }

    pub fn new_game(&self, address: IpAddr) -> Result<(), Refusal> {
        self.spend(&self.new_games, &network(address), Refusal::RateLimited)
    }

    /// Trying a code costs the same whether it is right or wrong, or the refusals would tell which
    /// it was. A code that this network already knows is free, so that one prankster cannot lock
    /// a hall out of its own game, but it is not free to someone who was just caught guessing.
    pub fn try_code(&self, user: UserId, address: IpAddr, code: &str) -> Result<(), Refusal> {
        if self.guessers.get(&user).is_some_and(|caught| caught.elapsed() < GUESSER_BAN) {
            return Err(Refusal::TooManyGuesses);
        }
        if self.knows_code(address, code) {
            return Ok(());
        }
        self.spend(&self.guesses_by_user, &user, Refusal::TooManyGuesses)
            .inspect_err(|_| self.guessers.insert(user, Instant::now()))?;
        let by_network = |limiter| self.spend(limiter, &network(address), Refusal::TooManyGuesses);
        self.spend(&self.typos_by_user, &user, Refusal::TooManyGuesses)
            .and_then(|()| by_network(&self.typos_by_network))
            .or_else(|_| by_network(&self.guesses_by_network))
    }

    /// The same for someone who has not signed in. A known code costs too, or the free ones would
    /// stand out. Past this limit a page goes on without the check.
    pub fn check_code(&self, address: IpAddr) -> Result<(), Refusal> {
        self.spend(&self.code_checks, &network(address), Refusal::TooManyGuesses)
    }

    pub fn stranger(&self, address: IpAddr) -> Result<(), Refusal> {
        self.spend(&self.strangers, &network(address), Refusal::RateLimited)
    }

    pub fn polling(&self, address: IpAddr) -> Result<(), Refusal> {
        self.spend(&self.polled_sockets, &network(address), Refusal::RateLimited)
    }

    pub fn screen(&self, key: TokenHash) -> Result<(), Refusal> {
        self.spend(&self.screens, &key, Refusal::RateLimited)
    }

    pub fn is_enforced(&self) -> bool {
        self.enforced
    }

    pub fn knows_code(&self, address: IpAddr, code: &str) -> bool {
        self.known_codes.get(&(network(address), code.to_owned())).is_some()
    }

    pub fn learn_code(&self, address: IpAddr, code: &str) {
        self.known_codes.insert((network(address), code.to_owned()), ());
    }

    fn spend<K: Hash + Eq + Clone>(
        &self,
        limiter: &DefaultKeyedRateLimiter<K>,
        key: &K,
        refusal: Refusal,
    ) -> Result<(), Refusal> {
        if self.enforced && limiter.check_key(key).is_err() { Err(refusal) } else { Ok(()) }
    }

    fn forget_the_quiet(&self) {
        self.calls.retain_recent();
        self.sign_ins.retain_recent();
        self.new_games.retain_recent();
        self.strangers.retain_recent();
        self.screens.retain_recent();
        self.polled_sockets.retain_recent();
        self.typos_by_user.retain_recent();
        self.typos_by_network.retain_recent();
        self.code_checks.retain_recent();
        self.guesses_by_user.retain_recent();
        self.guesses_by_network.retain_recent();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[tokio::test]
    async fn one_address_cannot_open_games_without_end() {
        let limits = Limits::start(true);
        let opened = (0..2_000).filter(|_| limits.new_game(address("192.0.2.1")).is_ok()).count();
        assert!((1_000..2_000).contains(&opened), "{opened}");
        assert_eq!(limits.new_game(address("192.0.2.2")), Ok(()));
    }

    #[test]
    fn addresses_are_grouped_by_customer() {
        assert_eq!(network(address("2001:db8:0:1::7")), network(address("2001:db8:0:1:ffff::8")));
        assert_ne!(network(address("2001:db8:0:1::7")), network(address("2001:db8:0:2::7")));
        assert_eq!(network(address("::ffff:192.0.2.1")), address("192.0.2.1"));
    }
}
