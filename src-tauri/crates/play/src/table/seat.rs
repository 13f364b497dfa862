use serde::{Deserialize, Serialize};

use crate::{
    data::{HistoryLine, PlayerData, Unfinished},
    error::Error,
    record::{Id, Record},
    round::Round,
};

/// A round on a table, and its link to the stored [unfinished games](Unfinished).
pub(crate) struct Seat {
    pub round: Round,
    pub name: Option<String>,
    /// Its last snapshot, or the version that it was opened from.
    pub version: Option<Id>,
    /// It has been played on since then.
    pub is_changed: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSeat {
    #[serde(flatten)]
    record: Record,
    name: Option<String>,
    version: Option<Id>,
    changed: bool,
}

impl Seat {
    /// A new game, with an id of its own.
    pub fn new(game: &str, record: Record, data: &mut PlayerData) -> Result<Self, Error> {
        let record = Record { id: data.draw_id(), ..record };
        let mut round = data.restore(game, &record)?;
        round.names = data.settings.tidy_pair_names().filter(|_| round.variant.has_two_players);
        Ok(Self { round, name: None, version: None, is_changed: true })
    }

    pub fn resumed(game: &Unfinished, data: &PlayerData) -> Result<Self, Error> {
        let (round, version) = (data.restore(&game.game, &game.record)?, game.version().clone());
        Ok(Self { round, name: game.name.clone(), version: Some(version), is_changed: false })
    }

    pub(super) fn load(game: &str, stored: StoredSeat, data: &PlayerData) -> Result<Self, Error> {
        let StoredSeat { record, name, version, changed } = stored;

        let round = data.restore(game, &record)?;
        let mut seat = Self { round, name, version, is_changed: changed };
        // If its snapshot never reached the disk, it is marked as changed so that it gets a new one.
        let is_known = |it: &Id| data.unfinished.find(it).is_some() || data.is_removed(it);
        seat.is_changed |= !seat.version.as_ref().is_some_and(is_known);
        Ok(seat)
    }

    pub(super) fn store(&self, data: &PlayerData) -> StoredSeat {
        let (record, name) = (self.round.record(data.now), self.name.clone());
        StoredSeat { record, name, version: self.version.clone(), changed: self.is_changed }
    }

    pub fn to_unfinished(&self, data: &PlayerData) -> Unfinished {
        let (game, record) = (self.round.game.id().to_owned(), self.round.record(data.now));
        Unfinished { game, name: self.name.clone(), version: None, given_up: false, record }
    }

    /// Whether it has been deleted, or played on or finished on another device.
    pub fn is_gone(&self, data: &PlayerData) -> bool {
        !self.is_changed && !self.version.as_ref().is_some_and(|it| data.unfinished.is_current(it))
    }

    pub fn is_under_way(&self, data: &PlayerData) -> bool {
        self.round.is_under_way() && !self.is_gone(data)
    }

    /// Its line in the history, once it has ended.
    pub fn result<'a>(&self, data: &'a PlayerData) -> Option<&'a HistoryLine> {
        let moves = self.round.outcome().map(|_| self.round.record(data.now).moves)?;
        data.history.endings(&self.round.id).find(|line| line.finished.record.moves == moves)
    }

    /// Saves the round as an unfinished game, if it has changed. Returns whether it had.
    pub fn snapshot(&mut self, data: &mut PlayerData) -> bool {
        data.note_time(&self.round);
        if !self.is_changed || !self.round.is_under_way() {
            return false;
        }
        self.remove_versions(data);
        let version = data.add_version(self.to_unfinished(data));
        data.unfinished.own.insert(version.clone());
        (self.version, self.is_changed) = (Some(version), false);
        true
    }

    /// Takes the round out of the unfinished games, so that it is on the table alone.
    pub fn remove_versions(&mut self, data: &mut PlayerData) {
        // Removed separately, because after an undo or a rename the round no longer continues that
        // snapshot.
        if let Some(last) = self.version.take().and_then(|it| data.unfinished.find(&it)).cloned() {
            data.remove_versions(&last);
        }
        data.remove_versions(&self.to_unfinished(data));
        self.is_changed = true;
    }
}
