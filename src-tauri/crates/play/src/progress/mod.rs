//! What is made of finished games: statistics, achievements, daily boards, replays and codes.

mod achievements;
mod calendar;
mod daily;
mod day;
mod lens;
mod replay;
mod results;
mod statistics;

use achievements::Achievement;
use calendar::Calendar;
pub(crate) use day::Day;
use day::Month;
pub(crate) use lens::{Lens, Through, unseated};
use ninelives_games::cat::levels::Level;
pub(crate) use replay::AnyReplay;
use replay::Frame;
use results::HistoryPage;
use serde::{Deserialize, Serialize};
use serde_json::json;
use statistics::Statistics;
use ts_rs::TS;

use crate::{
    Error, Job, Now, Reply, Step, Thought, catalog,
    desk::{Desk, find},
    record::{Record, RoundId},
    saves::{Delay, Slot},
    share::{Content, ShareCode},
    typescript::Declarations,
};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum ProgressCommand {
    /// Answered with `Statistics`.
    Statistics,
    /// Answered with a `HistoryPage` of at most 200 games.
    History {
        #[ts(optional)]
        game: Option<String>,
        skip: usize,
        take: usize,
    },
    /// Answered with a list of `Achievement`.
    Achievements,
    /// Answered with a list of `Achievement`: those that the game on a table has just earned.
    Earned { game: String },
    /// Answered with a `Calendar`.
    Calendar { today: Day, month: Month },
    /// Seats a day's board, unless it is under way. Answered with an `Opened`.
    Daily { game: String, day: Day },
    /// Answered with the first `Frame`.
    Watch {
        #[ts(type = "string")]
        id: RoundId,
    },
    /// Answered with the `Frame` at a step or else at a time, or as near as there is one.
    Seek {
        #[ts(optional)]
        step: Option<f64>,
        #[ts(optional)]
        ms: Option<f64>,
    },
    /// Seats the watched position as a new, assisted game. Answered with an `Opened`.
    PlayOn,
    /// Answered with a `ShareCode`.
    Share { subject: Subject },
    /// Answered with an `Opened`.
    Redeem { text: String },
}

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Subject {
    Board { game: String },
    Replay { game: String },
    WatchedBoard,
    WatchedReplay,
    Level { level: Level },
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Opened {
    /// The board waits on its table, with the clock stopped until it is opened.
    Table {
        game: &'static str,
    },
    Replay {
        frame: Frame,
    },
}

enum Conclusion {
    Watched(Box<dyn AnyReplay>),
    Shared(ShareCode),
    Dealt(&'static dyn Lens, Record),
    Redeemed(Content),
}

#[derive(Default)]
pub(crate) struct Progress {
    watched: Option<Box<dyn AnyReplay>>,
}

impl Progress {
    /// Stands where a table's job names its game.
    pub const JOB: &str = "progress";

    pub fn declare(declarations: &mut Declarations) {
        declarations.add::<Statistics>().add::<HistoryPage>().add::<Achievement>();
        declarations.add::<Calendar>().add::<Opened>().add::<ShareCode>();
    }

    pub fn handle(
        &mut self,
        command: ProgressCommand,
        desk: Desk,
        now: Now,
    ) -> Result<Step, Error> {
        let history = &desk.shared.history;
        Ok(Step::Reply(Ok(match command {
            ProgressCommand::Statistics => json!(Statistics::of(history)),
            ProgressCommand::History { game, skip, take } => {
                let lens = game.as_deref().map(catalog::lens).transpose()?;
                json!(HistoryPage::of(history, lens, skip, take))
            }
            ProgressCommand::Achievements => json!(achievements::of(history)),
            ProgressCommand::Earned { game } => {
                let record = find(desk.tables, &game)?.record(now).ok_or(Error::NoRound)?;
                json!(achievements::owed_to(&record.id, history))
            }
            ProgressCommand::Calendar { today, month } => {
                json!(Calendar::of(history, today, month))
            }
            ProgressCommand::Daily { game, day } => return daily::open(&game, day, desk, now),
            ProgressCommand::Watch { id } => {
                let finished = history.find(&id).ok_or(Error::NotFound)?;
                let (lens, record) = (catalog::lens(&finished.game)?, finished.record.clone());
                let rival = record.rival.as_ref().and_then(|id| history.find(id));
                let rival = rival.map(|rival| rival.record.clone());
                let replay = move || lens.replay(record, rival.as_ref(), true);
                return Ok(think(move || replay().map(Conclusion::Watched)));
            }
            ProgressCommand::Seek { step, ms } => {
                let replay = self.watched()?;
                // The casts saturate, so a negative or fractional place is as good as any.
                let step =
                    step.map(|step| step as usize).or(ms.map(|ms| replay.step_at(ms as u64)));
                step.map(|step| replay.seek(step)).transpose()?;
                json!(replay.frame())
            }
            ProgressCommand::PlayOn => {
                let replay = self.watched()?;
                return Ok(Step::Reply(seat(replay.lens(), replay.branch()?, desk, now)));
            }
            ProgressCommand::Share { subject } => return self.share(subject, desk, now),
            ProgressCommand::Redeem { text } => {
                return Ok(think(move || Content::redeem(&text).map(Conclusion::Redeemed)));
            }
        })))
    }

    pub fn conclude(&mut self, thought: Thought, desk: Desk, now: Now) -> Reply {
        match *thought.result?.downcast().map_err(|_| Error::Stale)? {
            Conclusion::Shared(code) => Ok(json!(code)),
            Conclusion::Watched(replay) => Ok(json!(self.watched.insert(replay).frame())),
            Conclusion::Dealt(lens, record)
            | Conclusion::Redeemed(Content::Board(lens, record)) => seat(lens, record, desk, now),
            Conclusion::Redeemed(Content::Replay(replay)) => {
                Ok(json!(Opened::Replay { frame: self.watched.insert(replay).frame() }))
            }
            Conclusion::Redeemed(Content::Level(level, lens, record)) => {
                desk.shelf.add(vec![level], &mut desk.shared.random)?;
                desk.shared.saves.mark(Slot::Levels, Delay::None, now);
                seat(lens, record, desk, now)
            }
        }
    }

    fn watched(&mut self) -> Result<&mut Box<dyn AnyReplay>, Error> {
        self.watched.as_mut().ok_or(Error::NoRound)
    }

    fn share(&mut self, subject: Subject, desk: Desk, now: Now) -> Result<Step, Error> {
        let write = match subject {
            Subject::Board { .. } | Subject::WatchedBoard => ShareCode::of_board,
            _ => ShareCode::of_replay,
        };
        let (lens, record) = match subject {
            Subject::Level { level } => {
                return Ok(think(move || ShareCode::of_level(&level).map(Conclusion::Shared)));
            }
            Subject::Board { game } | Subject::Replay { game } => {
                let record = find(desk.tables, &game)?.record(now).ok_or(Error::NoRound)?;
                (catalog::lens(&game)?, record)
            }
            Subject::WatchedBoard | Subject::WatchedReplay => {
                let replay = self.watched()?;
                (replay.lens(), replay.record().clone())
            }
        };
        Ok(think(move || write(lens, record).map(Conclusion::Shared)))
    }
}

/// Puts a round on its table as a new game.
fn seat(lens: &dyn Lens, record: Record, desk: Desk, now: Now) -> Reply {
    let record = Record { id: RoundId::draw(&mut desk.shared.random), ..record };
    let table = find(desk.tables, lens.game())?;
    table.adopt(&record, desk.shared, now)?;
    table.pause(desk.shared, now);
    Ok(json!(Opened::Table { game: lens.game() }))
}

/// These jobs depend on no table, so they have no revision to go stale.
fn think(work: impl FnOnce() -> Result<Conclusion, Error> + Send + 'static) -> Step {
    Step::Think(Job::new(Progress::JOB, 0, work))
}
