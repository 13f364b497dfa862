//! Work for a solver, as plain data, so that a worker that shares no memory with the app can do it.

use std::sync::{Arc, Weak};

use ninelives_games::{
    StopFlag,
    cat::{
        Budget, Mind,
        levels::{JUDGE_NODES, Level, judge},
    },
    mines::Position,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{catalog, error::Error, record::Record};

/// Self-contained: [`Task::run`] gives the same answer on any thread or worker.
#[derive(Serialize, Deserialize)]
pub struct Task(Work, #[serde(skip)] StopFlag);

/// The tasks that hosts are running, so that unwanted ones can be stopped.
#[derive(Default)]
pub(crate) struct RunningTasks(Vec<Weak<Task>>);

impl RunningTasks {
    pub fn begin(&mut self, task: &Arc<Task>) {
        self.stop_where(|earlier| !task.can_wait_for(earlier));
        self.0.push(Arc::downgrade(task));
    }

    pub fn stop_where(&mut self, is_unwanted: impl Fn(&Task) -> bool) {
        self.0.retain(|task| task.strong_count() > 0);
        let running = self.0.iter().filter_map(Weak::upgrade);
        running.filter(|task| is_unwanted(task)).for_each(|task| task.1.stop());
    }
}

#[derive(Serialize, Deserialize)]
enum Work {
    Advise { game: String, record: Box<Record>, question: Value },
    Par { game: String, record: Box<Record> },
    Review { game: String, record: Box<Record>, from: usize },
    Judge { level: Level, nodes: u64 },
    Analyse { position: Position },
}

impl Task {
    fn new(work: Work) -> Self {
        Self(work, StopFlag::default())
    }

    pub(crate) fn advise(game: &str, record: Record, question: Value) -> Self {
        Self::new(Work::Advise { game: game.to_owned(), record: Box::new(record), question })
    }

    pub(crate) fn par(game: &str, record: Record) -> Self {
        Self::new(Work::Par { game: game.to_owned(), record: Box::new(record) })
    }

    pub(crate) fn review(game: &str, record: Record, from: usize) -> Self {
        Self::new(Work::Review { game: game.to_owned(), record: Box::new(record), from })
    }

    pub(crate) fn judge(level: Level, quick: bool) -> Self {
        // Against the perfect cat, more nodes seldom help.
        let is_brief = quick || level.cat == Mind::Perfect;
        let nodes = if is_brief { JUDGE_NODES } else { Budget::BACKGROUND.0 / 4 };
        Self::new(Work::Judge { level, nodes })
    }

    pub(crate) fn analyse(position: Position) -> Self {
        Self::new(Work::Analyse { position })
    }

    /// Nobody wants its answer any more.
    pub fn is_stopped(&self) -> bool {
        self.1.is_stopped()
    }

    /// Whether an earlier task may keep running when this one begins. A question about another position
    /// stops it, but a replay's review and its questions run together. Any task stops a search for par.
    fn can_wait_for(&self, earlier: &Self) -> bool {
        let is_same_game =
            |one: &Record, other: &Record| one.id == other.id && one.moves == other.moves;
        match (&self.0, &earlier.0) {
            (
                Work::Advise { record, question, .. },
                Work::Advise { record: other, question: asked, .. },
            ) => {
                is_same_game(record, other) && (record.cursor == other.cursor || question != asked)
            }
            (Work::Advise { record, .. }, Work::Review { record: other, .. })
            | (Work::Review { record, .. }, Work::Advise { record: other, .. }) => {
                is_same_game(record, other)
            }
            (Work::Par { .. }, earlier) => !matches!(earlier, Work::Par { .. }),
            (Work::Judge { level: one, .. }, Work::Judge { level: other, .. }) => one == other,
            _ => false,
        }
    }

    pub fn run(&self) -> Result<Value, Error> {
        let answer = self.1.watch(|| self.answer());
        if self.is_stopped() { Err(Error::Stale) } else { answer }
    }

    fn answer(&self) -> Result<Value, Error> {
        match &self.0 {
            Work::Advise { game, record, question } => {
                catalog::find(game)?.advise(record, question)
            }
            Work::Par { game, record } => Ok(json!(catalog::find(game)?.par(record)?)),
            Work::Review { game, record, from } => {
                Ok(json!(catalog::find(game)?.review(record, *from)?))
            }
            Work::Analyse { position } => Ok(json!(position.advise()?)),
            Work::Judge { level, nodes } => Ok(json!(judge(level, *nodes)?)),
        }
    }
}
