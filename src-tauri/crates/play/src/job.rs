use std::any::Any;

use crate::{Error, Reply};

/// What handling a request leads to.
pub enum Step {
    Reply(Reply),
    /// Run this without holding the app, then pass the result to [`App::conclude`](crate::App::conclude).
    Think(Job),
}

/// Work that may take a while. It owns a copy of the position, so the app stays free meanwhile.
pub struct Job {
    game: &'static str,
    revision: u64,
    work: Box<dyn FnOnce() -> Result<Box<dyn Any + Send>, Error> + Send>,
}

pub struct Thought {
    pub(crate) game: &'static str,
    /// The table's revision when the job began. If that has moved on, the thought is dropped.
    pub(crate) revision: u64,
    pub(crate) result: Result<Box<dyn Any + Send>, Error>,
}

impl Job {
    pub(crate) fn new<T: Any + Send>(
        game: &'static str,
        revision: u64,
        work: impl FnOnce() -> Result<T, Error> + Send + 'static,
    ) -> Self {
        Self { game, revision, work: Box::new(|| Ok(Box::new(work()?))) }
    }

    pub fn run(self) -> Thought {
        Thought { game: self.game, revision: self.revision, result: (self.work)() }
    }
}
