//! How much one address may ask for. A whole class may be behind it, and stays within all of this.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

pub const BODY_BYTES: usize = 8 << 10;
/// The host on this computer may send a whole list of questions as JSON.
pub const STUDIO_BODY_BYTES: usize = 16 << 20;
pub const HEADER_BYTES: usize = 16 << 10;
/// For the headers to arrive, and then for the body.
pub const READ_TIMEOUT: Duration = Duration::from_secs(10);
pub const CONNECTIONS: usize = 2_000;
/// A browser opens up to six while it loads the page, and 200 pupils may load it at once.
pub const CONNECTIONS_PER_ADDRESS: usize = 1_500;

/// Opening the page takes about a hundred requests.
const REQUESTS: Quota = Quota::per_second(count(400)).allow_burst(count(24_000));
/// Right codes count too, or the limit itself would tell a guesser which one is right. An hour of
/// guessing tries about 2,000 of the 16 million codes.
const CODES: Quota = Quota::per_minute(count(30)).allow_burst(count(400));

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).expect("a limit is not 0")
}

pub struct Limits {
    pub requests: DefaultKeyedRateLimiter<IpAddr>,
    pub codes: DefaultKeyedRateLimiter<IpAddr>,
}

impl Limits {
    pub fn new() -> Self {
        Self { requests: RateLimiter::keyed(REQUESTS), codes: RateLimiter::keyed(CODES) }
    }

    pub fn forget_idle_addresses(&self) {
        self.requests.retain_recent();
        self.codes.retain_recent();
    }
}
