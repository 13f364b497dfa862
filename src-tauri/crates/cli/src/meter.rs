//! A progress count on standard error, for long runs.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

const QUIET_AT_FIRST: Duration = Duration::from_secs(1);

/// Shows nothing unless standard error is a terminal.
pub struct Meter {
    began: Instant,
    total: Option<u64>,
}

impl Meter {
    pub fn of(total: Option<u64>) -> Self {
        Self { began: Instant::now(), total }
    }

    /// Shows the count while `work` runs, and clears it so that output starts on a clean line.
    pub fn during<T>(&self, done: u64, work: impl FnOnce() -> T) -> T {
        if self.began.elapsed() < QUIET_AT_FIRST || !io::stderr().is_terminal() {
            return work();
        }
        let total = self.total.map(|total| format!(" of {total}")).unwrap_or_default();
        show(&format!("{done}{total} done"));
        let result = work();
        show("");
        result
    }
}

fn show(text: &str) {
    // A failure to show progress must not stop the command.
    let _ = write!(io::stderr(), "\r{text:40}\r");
}
