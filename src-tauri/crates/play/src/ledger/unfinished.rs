//! The unfinished games that other devices may know of.
//!
//! A round is sealed by entering a copy here. The first change to it then takes a new id and leaves
//! a marker for the old one. So a game that went on replaces its untouched copies, and two devices
//! that both went on keep both games.

use std::collections::BTreeSet;

use ninelives_games::Game;
use serde::{Deserialize, Serialize};

use crate::{
    Error, Now,
    paged::{Fill, Line, Paged},
    record::{Record, RoundId},
    round::Round,
    saves::{Delay, Slot},
    table::{AnyTable, Shared},
};

pub(super) const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Unfinished {
    pub game: String,
    /// `None` for a game under way, as against a copy that the player kept.
    pub name: Option<String>,
    pub record: Record,
}

#[derive(Default)]
pub(crate) struct Ledger {
    pub kept: Kept,
    /// The versions that were carried on, given up or deleted.
    pub removed: Paged<RoundId>,
}

/// Only `games` travel. The rest is how this device stands to them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Kept {
    /// Oldest first.
    pub games: Vec<Unfinished>,
    /// Sealed here and still on their tables.
    own: BTreeSet<RoundId>,
    /// Came from elsewhere since their table last changed rounds.
    arrived: BTreeSet<RoundId>,
}

impl Kept {
    /// Plays each game through, so that any can be seated. One that this release lacks is left alone.
    pub fn load(text: &str, tables: &[Box<dyn AnyTable>]) -> Result<Self, Error> {
        let kept: Self = serde_json::from_str(text)?;
        for Unfinished { game, record, .. } in &kept.games {
            let table = tables.iter().find(|table| table.game() == game);
            table.map(|table| table.replay(record)).transpose()?;
        }
        Ok(kept)
    }
}

impl Line for RoundId {
    const PER_PAGE: usize = 1000;

    fn id(&self) -> &RoundId {
        self
    }
}

impl Ledger {
    pub fn is_removed(&self, id: &RoundId) -> bool {
        self.removed.get(id.digest()).is_some()
    }

    pub fn find(&self, id: &RoundId) -> Option<&Unfinished> {
        self.kept.games.iter().find(|kept| kept.record.id == *id)
    }

    /// The latest game to arrive for a table.
    pub fn arrival(&self, game: &str) -> Option<&Record> {
        let Kept { games, arrived, .. } = &self.kept;
        let mut for_table = games.iter().filter(|kept| kept.game == game).map(|kept| &kept.record);
        for_table.rfind(|record| arrived.contains(&record.id))
    }

    /// Whether this very position is kept under a name.
    pub fn has_named(&self, game: &str, record: &Record) -> bool {
        self.named(game).any(|Unfinished { record: copy, .. }| {
            let (id, elapsed_ms, assisted) = (copy.id.clone(), copy.elapsed_ms, copy.assisted);
            *copy == Record { id, elapsed_ms, assisted, ..record.clone() }
        })
    }

    fn named(&self, game: &str) -> impl Iterator<Item = &Unfinished> {
        self.kept.games.iter().filter(move |kept| kept.name.is_some() && kept.game == game)
    }

    /// The round will outlast its place on the table.
    pub fn set_aside(&mut self, id: &RoundId) {
        self.kept.own.remove(id);
    }

    pub(super) fn receive(&mut self, game: Unfinished) {
        if game.name.is_none() {
            self.kept.arrived.insert(game.record.id.clone());
        }
        self.kept.games.push(game);
    }
}

impl Shared {
    /// Whether a version has been finished, carried on or deleted, here or elsewhere.
    pub fn is_over(&self, id: &RoundId) -> bool {
        self.ledger.is_removed(id) || self.history.find(id).is_some()
    }

    /// Returns the id that the round goes by from now on. It is a new one, so that two devices
    /// whose saves were copied by hand never give one id to different games.
    pub fn seal(&mut self, game: &str, record: Record, now: Now) -> RoundId {
        let id = self.enter(game, None, record, now);
        self.ledger.kept.own.insert(id.clone());
        id
    }

    pub fn enter(&mut self, game: &str, name: Option<String>, record: Record, now: Now) -> RoundId {
        let id = RoundId::draw(&mut self.random);
        let record = Record { id: id.clone(), ..record };
        self.ledger.kept.games.push(Unfinished { game: game.to_owned(), name, record });
        self.saves.mark(Slot::Kept, Delay::None, now);
        id
    }

    /// Follows a change to the round on a table.
    pub fn carry_on<G: Game>(&mut self, round: &mut Round<G>, delay: Delay, now: Now) {
        if self.ledger.find(&round.id).is_some() || self.ledger.is_removed(&round.id) {
            self.replace(&mut round.id, delay, now);
        }
        // The player now knows more of this board than its named copies show: going back is an undo.
        let unassisted = self.ledger.named(G::ID).filter(|copy| !copy.record.assisted);
        let outgrown = unassisted.filter(|copy| round.is_on_board_of(&copy.record));
        for mut copy in outgrown.cloned().collect::<Vec<_>>() {
            self.remove(copy.record.id.clone(), delay, now);
            copy.record = Record { id: copy.record.id.successor(), assisted: true, ..copy.record };
            if !self.is_over(&copy.record.id) && self.ledger.find(&copy.record.id).is_none() {
                self.ledger.receive(copy);
            }
        }
    }

    /// Follows a round off its table. Only the device that last played it ends it for the others.
    pub fn give_up(&mut self, id: &mut RoundId, now: Now) {
        if self.ledger.kept.own.contains(id) {
            self.replace(id, Delay::Move, now);
        }
    }

    /// A table has a new round, which no game that arrived earlier may displace.
    pub fn note_seating(&mut self, game: &str, now: Now) {
        let Kept { games, arrived, .. } = &mut self.ledger.kept;
        let mut changed = false;
        for kept in games.iter().filter(|kept| kept.game == game) {
            changed |= arrived.remove(&kept.record.id);
        }
        if changed {
            self.saves.mark(Slot::Kept, Delay::Move, now);
        }
    }

    pub(super) fn remove(&mut self, id: RoundId, delay: Delay, now: Now) {
        if !self.ledger.is_removed(&id) {
            let page = self.ledger.removed.add(id, Fill::Small);
            self.saves.mark(Slot::Removed(page), delay, now);
        }
        self.sweep(delay, now);
    }

    /// Drops the versions that are over, and says how many there were.
    pub fn sweep(&mut self, delay: Delay, now: Now) -> usize {
        let mut kept = std::mem::take(&mut self.ledger.kept);
        let count = kept.games.extract_if(.., |kept| self.is_over(&kept.record.id)).count();
        kept.own.retain(|id| !self.is_over(id));
        kept.arrived.retain(|id| !self.is_over(id));
        self.ledger.kept = kept;
        if count > 0 {
            self.saves.mark(Slot::Kept, delay, now);
        }
        count
    }

    fn replace(&mut self, id: &mut RoundId, delay: Delay, now: Now) {
        let old = std::mem::replace(id, RoundId::draw(&mut self.random));
        self.remove(old, delay, now);
    }
}
