//! The limits on the connections from one address.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};

use governor::{DefaultKeyedRateLimiter, Quota};
use quayholm_net::protocol::Notice;

use crate::origin::Origin;

const DIALS_A_SECOND: NonZeroU32 = NonZeroU32::new(20).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(400).unwrap();
/// The number of addresses past which those that have gone quiet are forgotten.
const MOST_REMEMBERED: usize = 10_000;

pub(crate) struct Gate {
    most: usize,
    open: Arc<Mutex<HashMap<Origin, usize>>>,
    dials: DefaultKeyedRateLimiter<Origin>,
}

/// One connection's place among its address's, until it is dropped.
pub(crate) struct Pass(Arc<Mutex<HashMap<Origin, usize>>>, Origin);

impl Gate {
    pub fn new(most: usize) -> Self {
        let dials = DefaultKeyedRateLimiter::keyed(Quota::per_second(DIALS_A_SECOND).allow_burst(BURST));
        Self { most, open: Arc::default(), dials }
    }

    /// Lets a connection in, or says why not. This machine has no limit, since it may be a proxy that names nobody.
    pub fn enter(&self, origin: Origin) -> Result<Option<Pass>, Notice> {
        if origin.is_local() {
            return Ok(None);
        }
        if self.dials.len() > MOST_REMEMBERED {
            self.dials.retain_recent();
        }
        self.dials.check_key(&origin).map_err(|_| Notice::FastDialling(DIALS_A_SECOND.get()))?;
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        if open.get(&origin).copied().unwrap_or(0) >= self.most {
            return Err(Notice::TooManyFromAddress(self.most));
        }
        *open.entry(origin).or_default() += 1;
        Ok(Some(Pass(self.open.clone(), origin)))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut open = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(others @ 1..) = open.remove(&self.1).map(|count| count - 1) {
            open.insert(self.1, others);
        }
    }
}
