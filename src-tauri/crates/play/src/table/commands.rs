//! What a table does at the page's request.

use ninelives_games::{RuleError, Seed};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use ts_rs::TS;

use super::{
    matches::Match,
    scene::{Preset, Scene, Setup},
    seat::Seat,
    state::{BoardAndOptions, Leaving, Table},
};
use crate::{
    catalog::Decision,
    data::{Delay, PlayerData},
    error::Error,
    job::{Reply, Step},
    record::Record,
    task::Task,
};

/// Seeds that the app picks are short enough to read out to a friend.
const SEEDS: usize = 1_000_000_000;

/// Answered with a `Scene`, unless it says otherwise.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Command<Options, Action, Question> {
    /// Answered with a `Setup`.
    Setup {
        /// Options to add to every preset. The bests and locks are then given for those modes.
        #[serde(default)]
        #[ts(type = "object", optional)]
        modes: Option<Map<String, Value>>,
    },
    /// The game under way, else a new one with the last options.
    Open,
    /// The game under way with these options, else a new one.
    OpenWith {
        options: Options,
    },
    New {
        #[ts(optional)]
        options: Option<Options>,
        #[ts(optional)]
        seed: Option<Seed>,
        /// The game under way is not given up, but waits among the unfinished ones.
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        keep: bool,
    },
    /// The same board from the start.
    Restart,
    /// Returns to the last unfinished game to leave the table.
    GoBack,
    Play {
        action: Action,
        /// Repeats the action, from 1 to 200 times, or until the game ends.
        #[ts(optional, as = "Option<u8>")]
        times: Option<Times>,
    },
    /// Answered with the game's own answer.
    Ask {
        question: Question,
    },
    /// Answered with the board's par, or `null`. Later scenes have it too.
    FindPar,
    Undo,
    /// Undoes until only this many moves are in effect.
    Rewind {
        moves: usize,
    },
    Redo,
    Pause,
    Resume,
    /// Keeps a little JSON for this board, which later scenes have. Answered with `null`.
    Bookmark {
        #[ts(type = "unknown")]
        bookmark: Value,
    },
}

/// Bounded, so that one request cannot keep a core busy for long.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Times(usize);

impl TryFrom<i64> for Times {
    type Error = String;

    fn try_from(times: i64) -> Result<Self, String> {
        match times {
            1..=200 => Ok(Self(times as usize)),
            _ => Err(format!("times must be from 1 to 200, not {times}")),
        }
    }
}

/// The state that holds the tables. A job finds its table again through this when it finishes.
pub(crate) trait Tables: 'static {
    fn table(&mut self, game: &str) -> Result<(&mut Table, &mut PlayerData), Error>;
}

pub(crate) fn handle<S: Tables>(
    command: Command<Value, Value, Value>,
    table: &mut Table,
    data: &mut PlayerData,
) -> Result<Step<S>, Error> {
    // A sync or a replay may have given the board away since the last request.
    table.update(data);
    match command {
        Command::Setup { modes } => {
            let presets = Preset::all(table.game, &modes.unwrap_or_default(), data)?;
            let options = table.options_to_offer(data);
            let open_matches = Match::open(table.game, data);
            let scene = Scene::of(table, data).ok();
            return Ok(Step::Reply(json!(Setup { presets, options, open_matches, scene })));
        }
        Command::Open => {
            if let Some(version) = table.synced_game(data).map(|game| game.version().clone()) {
                table.resume(&version, data)?;
            }
            if table.open_round(data).is_none() {
                return deal(None, None, true, table, data);
            }
            if table.game.is_real_time() {
                table.pause(data);
            }
            table.show(data);
        }
        Command::OpenWith { options } => {
            if !table.resume_where(|it| it.options == options && it.challenge.is_none(), data)? {
                return deal(Some(options), None, true, table, data);
            }
            table.show(data);
        }
        Command::New { options, seed, keep } => return deal(options, seed, keep, table, data),
        // A finished round of a match is already scored, so Restart deals the next one.
        Command::Restart if table.next_round().is_some() => {
            return deal(None, None, true, table, data);
        }
        Command::Restart => restart(table, data)?,
        Command::GoBack => {
            table.go_back(data)?;
            table.show(data);
        }
        Command::Play { action, times } => {
            let (state, Times(times)) =
                (live_seat(table)?.round.state().copy(), times.unwrap_or(Times(1)));
            table.paused_since_job = false;
            return Ok(Step::job(
                move || Ok(state.decide(&action, times)),
                unless_stale(table, commit),
            ));
        }
        Command::Ask { question } => {
            let task =
                Task::advise(table.game.id(), table.seat()?.round.record(data.now), question);
            return Ok(Step::task(task, unless_stale(table, give_advice)));
        }
        Command::FindPar => return find_par(table),
        Command::Undo => rewind(table.seat()?.round.cursor().saturating_sub(1), table, data)?,
        Command::Rewind { moves } => rewind(moves, table, data)?,
        Command::Redo => redo(table, data)?,
        Command::Bookmark { bookmark } => {
            table.bookmarks.set(&table.seat.as_ref().ok_or(Error::NoRound)?.round, bookmark)?;
            // Saved like a tick, so that it does not start a sync.
            table.save(Delay::Tick, data);
            return Ok(Step::Reply(Value::Null));
        }
        Command::Pause => table.pause(data),
        Command::Resume => table.seat()?.round.set_paused(false, data.now),
    }
    scene(table, data).map(Step::Reply)
}

/// Drops a job's result if the table changes before the job is done.
fn unless_stale<S: Tables, Done, Finish: FnOnce(Done, &mut Table, &mut PlayerData) -> Reply>(
    table: &Table,
    finish: Finish,
) -> impl FnOnce(Done, &mut S) -> Reply + use<S, Done, Finish> {
    let (game, revision) = (table.game.id(), table.revision);
    move |done, app| {
        let (table, data) = app.table(game)?;
        if table.revision == revision { finish(done, table, data) } else { Err(Error::Stale) }
    }
}

fn scene(table: &mut Table, data: &mut PlayerData) -> Reply {
    Ok(json!(Scene::for_page(table, data)?))
}

fn deal<S: Tables>(
    options: Option<Value>,
    seed: Option<Seed>,
    keep: bool,
    table: &mut Table,
    data: &mut PlayerData,
) -> Result<Step<S>, Error> {
    let game = table.game;
    let variant = match &options {
        Some(options) => game.for_dealing(options)?,
        None => table.next_variant(data),
    };
    // Only a new deal with the same options gives a game up. A daily or a challenge is always kept.
    let gives_up = |seat: &Seat| {
        !keep
            && !seat.round.origin.can_be_reopened()
            && (options.is_none() || seat.round.variant.options == variant.options)
    };
    let leaving =
        if table.seat.as_ref().is_some_and(gives_up) { Leaving::GiveUp } else { Leaving::Wait };
    let rival = data.ghost(game.id(), &variant);
    let (rival, seed) = (rival.map(|it| it.id.clone()), rival.map(|it| it.seed).or(seed));
    let seed = seed.unwrap_or_else(|| Seed(data.random.below(SEEDS) as u64));
    let options = variant.options.clone();
    let finish = unless_stale(table, move |record, table, data| {
        let reply = start(Record { rival, ..record }, leaving, table, data)?;
        table.chosen = Some(variant);
        Ok(reply)
    });
    Ok(Step::job(move || game.deal(&options, seed), finish))
}

fn start(record: Record, leaving: Leaving, table: &mut Table, data: &mut PlayerData) -> Reply {
    table.set_round(Seat::new(table.game.id(), record, data)?, leaving, data);
    table.show(data);
    scene(table, data)
}

fn restart(table: &mut Table, data: &mut PlayerData) -> Result<(), Error> {
    let round = &table.seat()?.round;
    if !round.can_restart() {
        return Ok(());
    }
    // A race is against the best run on its seed, which may be the one that has just ended.
    let best = data.ghost(round.game.id(), &round.variant);
    let record = Record {
        assisted: round.game.has_hidden_board() && round.has_begun() && !round.variant.has_stars,
        rival: best
            .filter(|it| it.seed == round.seed)
            .map(|it| it.id.clone())
            .or(round.rival.clone()),
        ..round.origin.written_to(round.bare_board())
    };
    start(record, Leaving::GiveUp, table, data).map(drop)
}

/// The seat, unless its round must be resumed before it takes input.
fn live_seat(table: &mut Table) -> Result<&mut Seat, Error> {
    let seat = table.seat()?;
    if seat.round.game.is_real_time() && seat.round.is_paused() {
        Err(Error::Paused)
    } else {
        Ok(seat)
    }
}

fn commit(decision: Result<Decision, Error>, table: &mut Table, data: &mut PlayerData) -> Reply {
    let seat = live_seat(table)?;
    if let Err(Error::Rules(RuleError::NoEffect { .. })) = decision {
        seat.round.count_idle_click();
    }
    seat.is_changed |= seat.round.commit(decision?, data.now);
    table.changed(if table.game.is_real_time() { Delay::Tick } else { Delay::Move }, data);
    if table.paused_since_job {
        table.pause(data);
    }
    scene(table, data)
}

fn find_par<S: Tables>(table: &mut Table) -> Result<Step<S>, Error> {
    let (game, round) = (table.game.id(), &table.seat()?.round);
    let key = BoardAndOptions::of(round);
    Ok(Step::task(Task::par(game, round.bare_board()), move |par, app: &mut S| {
        let (table, _) = app.table(game)?;
        table.par = Some((key, par.as_u64()));
        table.has_unsent_scene = true;
        Ok(par)
    }))
}

fn give_advice(answer: Value, table: &mut Table, data: &mut PlayerData) -> Reply {
    let seat = table.seat()?;
    data.note_help(seat.round.board);
    if seat.round.outcome().is_none() && !std::mem::replace(&mut seat.round.assisted, true) {
        seat.is_changed = true;
        table.has_unsent_scene = true;
        // Only saved, not marked as changed, so that a move that is being worked out is not dropped.
        table.save(Delay::Move, data);
    }
    Ok(answer)
}

fn rewind(moves: usize, table: &mut Table, data: &mut PlayerData) -> Result<(), Error> {
    let seat = table.seat()?;
    let had_ended = seat.round.outcome().is_some();
    seat.round.rewind(moves, data.now)?;
    // The ending stays in the history, so playing on needs a new id.
    if had_ended {
        seat.round.id = data.draw_id();
    }
    seat.is_changed = true;
    table.changed(Delay::Move, data);
    Ok(())
}

fn redo(table: &mut Table, data: &mut PlayerData) -> Result<(), Error> {
    let seat = table.seat()?;
    seat.round.redo(data.now)?;
    seat.is_changed = true;
    // An ending that is redone is in the history already.
    if seat.round.outcome().is_some() {
        let Record { seed, moves, .. } = seat.round.record(data.now);
        let records = data.history.pages.lines().map(|line| &line.finished.record);
        let filed = records.rev().find(|it| it.seed == seed && it.moves == moves);
        if let Some(filed) = filed.cloned() {
            seat.remove_versions(data);
            // Reloaded from the history, because the clock has run on since that result.
            seat.round = data.restore(seat.round.game.id(), &filed)?;
        }
    }
    table.changed(Delay::Move, data);
    Ok(())
}
