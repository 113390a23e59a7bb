//! Counts the open connections of each address, so that one cannot fill the memory with them.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use ipnet::IpNet;
use stihia_backend::Config;

/// A hall of 2,000 behind one router, with a socket and two more connections each.
const PER_ADDRESS: usize = 6_000;

#[derive(Clone)]
pub struct Crowds {
    open: Arc<Mutex<HashMap<IpAddr, usize>>>,
    /// Everyone comes through these. `None` if nothing is limited.
    proxies: Option<Vec<IpNet>>,
}

/// One open connection.
pub struct Place {
    open: Arc<Mutex<HashMap<IpAddr, usize>>>,
    address: IpAddr,
}

impl Crowds {
    pub fn new(config: &Config) -> Self {
        let proxies = (!config.no_rate_limit).then(|| config.trusted_proxies.clone());
        Self { open: Arc::default(), proxies }
    }

    /// `None` if the address has too many already.
    pub fn enter(&self, address: IpAddr) -> Option<Place> {
        let address = address.to_canonical();
        let is_limited = |proxies: &Vec<IpNet>| !proxies.iter().any(|it| it.contains(&address));
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        let count = open.entry(address).or_default();
        if *count >= PER_ADDRESS && self.proxies.as_ref().is_some_and(is_limited) {
            return None;
        }
        *count += 1;
        Some(Place { open: self.open.clone(), address })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        match open.get_mut(&self.address) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = open.remove(&self.address),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_full_until_a_connection_closes_but_a_proxy_never_is() {
        let config =
            Config { trusted_proxies: vec!["10.0.0.0/8".parse().unwrap()], ..Config::default() };
        let crowds = Crowds::new(&config);
        let fill = |address: &str| {
            Vec::from_iter((0..=PER_ADDRESS).filter_map(|_| crowds.enter(address.parse().unwrap())))
        };
        let mut held = fill("192.0.2.1");
        assert_eq!([held.len(), fill("10.0.0.1").len()], [PER_ADDRESS, PER_ADDRESS + 1]);
        held.pop();
        assert_eq!(fill("192.0.2.1").len(), 1);
    }
}
