//! Opens whatever comes from outside. Codes and files are only parsed elsewhere. This module decides
//! which board it is, whether that is a daily, and whether the player has seen it.

mod challenge;

pub(crate) use challenge::{Answered, ChallengeLink};
use ninelives_games::{cat::levels::Level, mines::Position};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::{
    app_state::AppState,
    cat,
    catalog::AnyGame,
    challenge::Comparison,
    data::{Delay, PlayerData, Slot},
    day::Period,
    error::Error,
    job::Step,
    record::{Id, Record},
    replay::{Frame, Replay},
};

pub(crate) enum Arrival {
    Board(&'static dyn AnyGame, Box<Record>),
    Replay(Box<Replay>),
    Challenge(Box<ChallengeLink>),
    Level(Level),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Code,
    /// Another program's file, in which the player can read a board's secret.
    File,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Opened {
    /// The board waits on its table, with the clock stopped until it is opened.
    Table {
        game: &'static str,
    },
    Replay {
        frame: Box<Frame>,
    },
    /// A minefield whose mines are not known.
    Position {
        position: Position,
    },
    /// A challenge on a board that the player has played, in the game that `id` names.
    Results {
        game: &'static str,
        id: Id,
        #[ts(type = "unknown")]
        options: Value,
        comparison: Box<Comparison>,
    },
    /// A challenge that the player made, from the game that `id` names.
    OwnChallenge {
        id: Id,
    },
}

/// An arrival that is ready to be opened.
pub(crate) struct Incoming {
    arrival: Arrival,
    source: Source,
    /// Set if the board is a current daily. This is found by dealing, never taken from the code or
    /// file.
    daily: Option<Record>,
}

impl Arrival {
    fn board(&self) -> Option<(&'static dyn AnyGame, u64)> {
        let (game, record) = match self {
            Self::Board(game, record) => (*game, &**record),
            Self::Replay(replay) => (replay.game, &replay.record),
            Self::Challenge(link) => (link.game, &link.board),
            Self::Level(_) => return None,
        };
        Some((game, game.board(record)?))
    }
}

impl Incoming {
    /// Deals the current dailies, so call it without holding the app.
    pub fn new(arrival: Arrival, source: Source, unix_ms: u64) -> Self {
        let daily = arrival.board().and_then(|(game, board)| {
            let mut dailies =
                Period::all_at(unix_ms).into_iter().filter_map(|it| it.deal(game).ok());
            dailies.find(|daily| game.board(daily) == Some(board))
        });
        Self { arrival, source, daily }
    }

    /// Notes that the player is about to see the board's secret. For a daily that could still
    /// count, that is refused without `anyway`.
    pub fn give_away(&mut self, anyway: bool, data: &mut PlayerData) -> Result<(), Error> {
        let (board, is_daily) =
            (self.arrival.board().map(|(_, board)| board), self.daily.is_some());
        if matches!(self.arrival, Arrival::Replay(_)) || (self.source == Source::File && is_daily) {
            // Refused until the board is given away, since a finished daily may still be tried again.
            if is_daily && !anyway && board.is_some_and(|it| !data.is_given_away(it)) {
                return Err(Error::SpoilsDaily);
            }
            self.daily = None;
            data.note_help(board);
        }
        Ok(())
    }

    /// With `anyway` it opens even if that gives away a daily, and a challenge is played even if its
    /// board has been.
    pub fn open(mut self, anyway: bool, app: &mut AppState) -> Result<Opened, Error> {
        let data = &mut app.data;
        self.give_away(anyway, data)?;
        let Self { arrival, daily, .. } = self;
        let (game, record) = match arrival {
            // A current daily is opened as the daily, since playing the board uses up the day's first
            // try.
            Arrival::Board(game, record) => (game.id(), daily.unwrap_or(*record)),
            Arrival::Challenge(link) => {
                let results = if anyway { None } else { link.results(data)? };
                return results.map_or_else(|| link.take_up(daily, app), Ok);
            }
            Arrival::Level(level) => {
                let dealt = cat::deal(&level)?;
                data.levels.add(vec![level], &mut data.random)?;
                data.save(Slot::Levels, Delay::None);
                dealt
            }
            Arrival::Replay(replay) => {
                return Ok(Opened::Replay { frame: Box::new(app.watch(*replay)) });
            }
        };
        let (table, data) = app.table(game)?;
        if !record.daily.as_ref().map_or(Ok(false), |day| table.resume_daily(day, data))? {
            app.open_board(game, record)?;
        }
        Ok(Opened::Table { game })
    }
}

/// Resumes the day's game if it has been begun, and otherwise deals it.
pub(crate) fn daily(game: &str, day: Period, app: &mut AppState) -> Result<Step<AppState>, Error> {
    let (table, data) = app.table(game)?;
    let game = table.game;
    let reply = json!(Opened::Table { game: game.id() });
    if table.resume_daily(&day.to_string(), data)? {
        return Ok(Step::Reply(reply));
    }
    let finish =
        move |record, app: &mut AppState| app.open_board(game.id(), record).map(|()| reply);
    Ok(Step::job(move || day.deal(game), finish))
}
