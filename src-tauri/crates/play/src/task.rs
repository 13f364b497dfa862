//! Work for a solver, as plain data, so that a worker that shares no memory with the app can do it.

use ninelives_games::{
    cat::{
        Budget, Mind,
        levels::{JUDGE_NODES, Level, judge},
    },
    mines::Position,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{catalog, error::Error, record::Record};

/// It needs nothing of the app: [`Task::run`] gives the same answer wherever it is called.
#[derive(Serialize, Deserialize)]
pub struct Task(Work);

#[derive(Serialize, Deserialize)]
enum Work {
    Advise { game: String, record: Box<Record>, question: Value },
    Par { game: String, record: Box<Record> },
    Review { game: String, record: Box<Record> },
    Judge { level: Level },
    Analyse { position: Position },
}

impl Task {
    pub(crate) fn advise(game: &str, record: Record, question: Value) -> Self {
        Self(Work::Advise { game: game.to_owned(), record: Box::new(record), question })
    }

    pub(crate) fn par(game: &str, record: Record) -> Self {
        Self(Work::Par { game: game.to_owned(), record: Box::new(record) })
    }

    pub(crate) fn review(game: &str, record: Record) -> Self {
        Self(Work::Review { game: game.to_owned(), record: Box::new(record) })
    }

    pub(crate) fn judge(level: Level) -> Self {
        Self(Work::Judge { level })
    }

    pub(crate) fn analyse(position: Position) -> Self {
        Self(Work::Analyse { position })
    }

    /// Whether an earlier task is worth finishing first. The player sees one position at a time, but
    /// a replay asks about its whole game too. Nothing waits for par, so a question goes before it.
    pub fn leaves_wanted(&self, earlier: &Self) -> bool {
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
            (Work::Judge { level: one }, Work::Judge { level: other }) => one == other,
            _ => false,
        }
    }

    pub fn run(&self) -> Result<Value, Error> {
        match &self.0 {
            Work::Advise { game, record, question } => {
                catalog::find(game)?.advise(record, question)
            }
            Work::Par { game, record } => Ok(json!(catalog::find(game)?.par(record)?)),
            Work::Review { game, record } => Ok(json!(catalog::find(game)?.review(record)?)),
            Work::Analyse { position } => Ok(json!(position.advise()?)),
            Work::Judge { level } => {
                // Against the perfect cat, more nodes seldom help.
                let nodes =
                    if level.cat == Mind::Perfect { JUDGE_NODES } else { Budget::BACKGROUND.0 / 4 };
                Ok(json!(judge(level, nodes)?))
            }
        }
    }
}
