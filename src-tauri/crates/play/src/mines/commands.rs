//! Opening other programs' files, exporting a board, and advice on a position.

use ninelives_games::{
    Cell, Game, GameSoFar, RuleError, Seed,
    mines::{Layout, Mines, Move, Position, PositionAdvice, Refusal},
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::files::{MinesFile, Remark, ReplayDetails, mbf};
use crate::{
    app_state::AppState,
    catalog,
    error::{CodeFault, Error},
    job::{Step, replies},
    opening::{Arrival, Incoming, Opened, Source},
    record::{Id, Record, Timed},
    replay::Replay,
    task::Task,
};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum MinesCommand {
    /// Exports the mines' places, which counts as help on that board.
    Export {
        /// Without one, it is the board on the table.
        #[ts(optional)]
        replay: Option<Id>,
    },
    /// Where a replay came from, if that was a file.
    Origin {
        replay: Id,
    },
    Analyse {
        position: Position,
    },
}

replies!(MinesReplies { export: Exported, origin: Option<ReplayDetails>, analyse: PositionAdvice });

#[derive(Serialize, TS)]
struct Exported {
    mbf: Vec<u8>,
    csv: String,
}

pub(crate) fn handle(command: MinesCommand, app: &mut AppState) -> Result<Step<AppState>, Error> {
    Ok(Step::Reply(match command {
        MinesCommand::Export { replay } => {
            let (table, data) = app.table(Mines::ID)?;
            let (game, now) = (table.game, data.now);
            let record = match replay {
                Some(replay) => app.replays.get(&replay)?.record.clone(),
                None => table.seat()?.round.record(now),
            };
            let layout = layout_of(&record)?;
            let (table, data) = app.table(Mines::ID)?;
            data.note_help(game.board(&record));
            table.update(data);
            MinesReplies::export(Exported { mbf: mbf::write(&layout), csv: csv(&layout) })
        }
        MinesCommand::Origin { replay } => app.replays.get(&replay)?.file_details.clone(),
        MinesCommand::Analyse { position } => {
            let finish = |advice, _: &mut AppState| Ok(advice);
            return Ok(Step::task(Task::analyse(position), finish));
        }
    }))
}

fn csv(layout: &Layout) -> String {
    let line = |row: &String| Vec::from_iter(row.chars().map(String::from)).join(",") + "\r\n";
    layout.solved().iter().map(line).collect()
}

fn layout_of(record: &Record) -> Result<Layout, Error> {
    let (options, deal) =
        (Deserialize::deserialize(&record.options)?, Deserialize::deserialize(&record.deal)?);
    let mut state = Mines::start(&options, &deal, record.seed)?;
    let mut moves = record.notations();
    while state.layout().is_none() {
        Mines::apply(&mut state, &moves.next().ok_or(CodeFault::NotDealt)?.parse()?)?;
    }
    let layout = state.layout().cloned().ok_or(CodeFault::NotDealt)?;
    Ok(Some(layout).filter(Layout::is_classic).ok_or(RuleError::from(Refusal::NotClassic))?)
}

fn board_record(layout: &Layout, first: Option<Cell>) -> Result<Record, Error> {
    let (options, deal) = Mines::load(&layout.rows())?;
    let first = first.map(|cell| Timed { notation: Move::Dig(cell).to_string(), after_ms: 0 });
    Ok(Record::dealt(json!(options), Seed(0), json!(deal)).with_moves(first.as_slice()))
}

fn game_record(layout: &Layout, game: &GameSoFar<Mines>) -> Result<Record, Error> {
    let before = std::iter::once(&0).chain(&game.times_ms);
    let moves = game.moves.iter().zip(game.times_ms.iter().zip(before));
    let timed = moves.map(|(played, (at, before))| Timed {
        notation: played.to_string(),
        after_ms: at - before,
    });
    let record = board_record(layout, None)?.with_moves(&Vec::from_iter(timed));
    Ok(Record { elapsed_ms: game.elapsed_ms, idle_clicks: game.idle_clicks as u32, ..record })
}

/// A text as it was read, for the player to agree to.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesPreview")]
pub(crate) struct Preview {
    /// A position's cells, or a board's mines and numbers.
    cells: Vec<String>,
    mines: Option<usize>,
    is_board: bool,
    remarks: Vec<Remark>,
}

/// What a file was read as. Reading it changes nothing in the app.
enum Read {
    Incoming(Box<Incoming>),
    Position(Position),
    /// With the board whose mines it shows.
    Preview(Preview, Option<Box<Incoming>>),
}

/// Answered with an `Opened`, or with a [`Preview`] of a text that has remarks, until the player has
/// `agreed` to that. A replay is only shown: it joins no history.
pub(crate) fn open(
    bytes: Vec<u8>,
    wants_position: bool,
    agreed: bool,
    anyway: bool,
    unix_ms: u64,
) -> Step<AppState> {
    let read = move || {
        let mines = catalog::find(Mines::ID)?;
        let incoming = |it| Box::new(Incoming::new(it, Source::File, unix_ms));
        let (file, remarks) = MinesFile::read_with_remarks(&bytes, wants_position)?;
        let must_ask = !agreed && !remarks.is_empty();
        Ok(match file {
            MinesFile::Board { layout, first } => {
                // The board is checked first, so that the player never previews one that is then
                // refused.
                let board =
                    incoming(Arrival::Board(mines, Box::new(board_record(&layout, first)?)));
                if must_ask {
                    let (cells, mines) = (layout.solved(), Some(layout.mines()));
                    Read::Preview(Preview { cells, mines, is_board: true, remarks }, Some(board))
                } else {
                    Read::Incoming(board)
                }
            }
            MinesFile::Position(Position { cells, mines }) if must_ask => {
                Read::Preview(Preview { cells, mines, is_board: false, remarks }, None)
            }
            MinesFile::Position(position) => Read::Position(position),
            MinesFile::Replay(recording) => {
                let (game, _, details) = recording.play()?;
                let record = game_record(&recording.layout, &game)?;
                let mut replay = Replay::new(mines, record, None, false)?;
                replay.file_details = json!(details);
                Read::Incoming(incoming(Arrival::Replay(Box::new(replay))))
            }
        })
    };
    Step::job(read, move |read, app: &mut AppState| {
        Ok(json!(match read {
            Read::Incoming(incoming) => incoming.open(anyway, app)?,
            Read::Position(position) => Opened::Position { position },
            Read::Preview(preview, board) => {
                board.map_or(Ok(()), |mut it| it.give_away(anyway, &mut app.data))?;
                return Ok(json!(preview));
            }
        }))
    })
}
