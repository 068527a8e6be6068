//! How much one device may ask for. A class of 40 stays well within all of it.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

pub const BODY_BYTES: usize = 8 << 10;
pub const HEADER_BYTES: usize = 16 << 10;
/// For the headers to arrive, and then for the body.
pub const READ_TIMEOUT: Duration = Duration::from_secs(10);
pub const CONNECTIONS: usize = 600;
/// A whole class may sit behind one address.
pub const CONNECTIONS_PER_ADDRESS: usize = 300;

#[derive(Debug)]
pub struct Limits {
    pub requests: RateLimit,
    pub wrong_codes: RateLimit,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            requests: RateLimit::new(4_000, Duration::from_millis(5)),
            wrong_codes: RateLimit::new(5, Duration::from_secs(5)),
        }
    }
}

/// A burst, and then one in every `interval`, for each address: the generic cell rate algorithm.
#[derive(Debug)]
pub struct RateLimit {
    burst: u32,
    interval: Duration,
    /// When each address will have its whole burst again. Those that have it are left out.
    rested_at: Mutex<HashMap<IpAddr, Instant>>,
}

impl RateLimit {
    fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, rested_at: Mutex::default() }
    }

    /// Counts one more, unless that would be too many.
    pub fn take(&self, address: IpAddr, now: Instant) -> bool {
        let mut rested_at = self.rested_at.lock().unwrap_or_else(PoisonError::into_inner);
        rested_at.retain(|_, at| *at > now);
        let at = rested_at.entry(address).or_insert(now);
        let is_allowed = *at - now <= self.interval * (self.burst - 1);
        if is_allowed {
            *at += self.interval;
        }
        is_allowed
    }

    /// Takes one back that turned out not to count.
    pub fn give_back(&self, address: IpAddr) {
        let mut rested_at = self.rested_at.lock().unwrap_or_else(PoisonError::into_inner);
        rested_at.entry(address).and_modify(|at| *at -= self.interval);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_address_has_a_burst_and_then_a_steady_rate() {
        let (limits, start) = (Limits::default(), Instant::now());
        let [one, other] = [1, 2].map(|last| IpAddr::from([127, 0, 0, last]));
        let allowed = |limit: &RateLimit, address, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..5_000).filter(|_| limit.take(address, now)).count()
        };
        assert_eq!([0, 1, 100].map(|at| allowed(&limits.requests, one, at)), [4_000, 200, 4_000]);
        assert_eq!([0, 4, 5].map(|at| allowed(&limits.wrong_codes, one, at)), [5, 0, 1]);
        assert_eq!(allowed(&limits.wrong_codes, other, 5), 5);
    }
}
