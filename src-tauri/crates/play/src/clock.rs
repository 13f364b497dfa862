/// The time, as the host reads it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// The wall clock, which the player may change at any moment.
    pub unix_ms: u64,
    /// Counts from any fixed moment and never goes back. Every duration comes from it.
    pub steady_ms: u64,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    banked_ms: u64,
    running_since: Option<u64>,
}

impl Stopwatch {
    pub fn stopped_at(banked_ms: u64) -> Self {
        Self { banked_ms, running_since: None }
    }

    pub fn read(self, now: Now) -> u64 {
        let lap = self.running_since.map_or(0, |since| now.steady_ms.saturating_sub(since));
        self.banked_ms.saturating_add(lap)
    }

    pub fn add(&mut self, ms: u64) {
        self.banked_ms = self.banked_ms.saturating_add(ms);
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool, now: Now) {
        *self = Self { banked_ms: self.read(now), running_since: running.then_some(now.steady_ms) };
    }
}
