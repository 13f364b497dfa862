//! The whole state of the app.

use crate::{
    catalog::GAMES,
    data::{Delay, PlayerData, Unfinished},
    error::Error,
    live::Live,
    record::{Id, Record, digest},
    replay::{Frame, Replay},
    study::Study,
    table::{Leaving, Seat, Table, Tables},
    task::RunningTasks,
    views::Views,
};

/// All that a request can change.
pub struct AppState {
    pub(crate) data: PlayerData,
    pub(crate) tables: Vec<Table>,
    pub(crate) live: Live,
    pub(crate) replays: Views<Replay>,
    pub(crate) puzzles: Views<Study>,
    pub(crate) tasks: RunningTasks,
}

impl AppState {
    pub(crate) fn new(data: PlayerData) -> Self {
        let tables = GAMES.iter().map(|&game| Table::new(game)).collect();
        let (live, replays, puzzles, tasks) = Default::default();
        Self { data, tables, live, replays, puzzles, tasks }
    }

    /// Keeps a replay for later requests, and gives its first frame.
    pub(crate) fn watch(&mut self, mut replay: Replay) -> Frame {
        replay.id = self.data.draw_id();
        self.replays.put(replay.id.clone(), replay).frame(&self.data)
    }

    pub(crate) fn table(&mut self, game: &str) -> Result<(&mut Table, &mut PlayerData), Error> {
        let table = self.tables.iter_mut().find(|table| table.game.id() == game);
        Ok((table.ok_or_else(|| Error::UnknownGame { game: game.to_owned() })?, &mut self.data))
    }

    /// Puts a board on its table as a new game. Its clock waits until the table is opened.
    pub(crate) fn open_board(&mut self, game: &str, record: Record) -> Result<(), Error> {
        let (table, data) = self.table(game)?;
        table.set_round(Seat::new(game, record, data)?, Leaving::Wait, data);
        Ok(())
    }

    /// Saves each table's round as an unfinished game, so that a list, a backup or a sync includes it.
    pub(crate) fn snapshot(&mut self) {
        // Taking a snapshot changes no progress, so it must not start a sync.
        let revision = self.data.saves.revision;
        self.tables.iter_mut().for_each(|table| table.snapshot(&mut self.data));
        self.data.saves.revision = revision;
        self.data.saves.hurry(Delay::None, self.data.now);
    }

    /// The games that New or Restart gave up, and that the player can still go back to.
    pub(crate) fn given_up(&self) -> impl Iterator<Item = Unfinished> {
        let seats = self.tables.iter().filter_map(|table| table.way_back(&self.data));
        seats.filter(|seat| seat.is_changed).map(|seat| {
            let game = seat.to_unfinished(&self.data);
            let version = digest(&[game.record.id.as_str(), &game.record.moves]);
            Unfinished { version: Some(Id::of(version)), given_up: true, ..game }
        })
    }

    pub(crate) fn suspend(&mut self) {
        self.tables.iter_mut().for_each(|table| table.pause(&mut self.data));
        self.live.suspend(&mut self.data);
        self.data.saves.hurry(Delay::None, self.data.now);
    }

    pub(crate) fn erase(&mut self) {
        self.data.erase();
        self.live.forget();
        (self.replays, self.puzzles) = Default::default();
        self.tables.iter_mut().for_each(Table::clear);
    }
}

impl Tables for AppState {
    fn table(&mut self, game: &str) -> Result<(&mut Table, &mut PlayerData), Error> {
        self.table(game)
    }
}
