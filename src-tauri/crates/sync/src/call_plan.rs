//! When to call one paired device next.

use web_time::{Duration, Instant};

use crate::config::Timing;

#[derive(Default)]
pub struct CallPlan {
    due: Option<Instant>,
    /// How many calls in a row have failed.
    failures: u32,
    is_calling: bool,
}

impl CallPlan {
    pub fn call_now(&mut self) {
        (self.due, self.failures) = (Some(Instant::now()), 0);
    }

    /// Does not move a call that is planned already, so that a run of changes neither delays it nor
    /// cuts a back-off short.
    pub fn call_in(&mut self, wait: Duration) {
        self.due.get_or_insert(Instant::now() + wait);
    }

    /// Plans a retry, waiting twice as long after each failure.
    pub fn back_off(&mut self, timing: &Timing) {
        let wait = timing.retry.saturating_mul(2_u32.saturating_pow(self.failures));
        self.call_in(wait.min(timing.longest_retry));
        self.failures += 1;
    }

    /// Brings the next call forward, unless the last one reached the device.
    pub fn retry_within(&mut self, wait: Duration) {
        if self.is_calling || self.failures > 0 {
            let soon = Instant::now() + wait;
            self.due = Some(self.due.map_or(soon, |due| due.min(soon)));
        }
    }

    pub fn cancel(&mut self) {
        self.due = None;
    }

    pub fn reset_back_off(&mut self) {
        self.failures = 0;
    }

    pub fn begin_call(&mut self) {
        self.is_calling = true;
    }

    pub fn end_call(&mut self) {
        self.is_calling = false;
    }

    /// `None` during a call, so that there is only one at a time.
    pub fn next_call(&self) -> Option<Instant> {
        self.due.filter(|_| !self.is_calling)
    }
}
