//! What a device has, and how it takes in what another has.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::AddAssign,
};

use serde::Serialize;
use ts_rs::TS;

use super::{
    Parcel,
    file::{Kind, Writer, line},
};
use crate::{
    Now,
    desk::Desk,
    levels::Shelf,
    paged::Fill,
    record::{DIGEST_BITS, digest},
    saves::{Delay, Slot},
    table::Shared,
};

/// Names an item the same on every device. In sorted order, what replaces a version comes before
/// that version's marker, so a transfer that is cut off never takes away without giving.
pub type Key = u64;

/// What a merge changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Added {
    pub games: usize,
    /// Unfinished games, named or not.
    pub under_way: usize,
    pub levels: usize,
    /// Unfinished games and levels that were replaced or deleted elsewhere.
    pub removed: usize,
    /// Games and levels that were here already, or have been replaced or deleted here.
    pub known: usize,
}

impl AddAssign for Added {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.under_way += other.under_way;
        self.levels += other.levels;
        self.removed += other.removed;
        self.known += other.known;
    }
}

fn key(kind: Kind, digest: u64) -> Key {
    (kind as u64) << DIGEST_BITS | digest
}

pub(super) fn seal(Desk { tables, shared, .. }: &mut Desk, now: Now) {
    // Sealing is no news: it would set off another sync.
    let revision = shared.saves.revision;
    for table in tables.iter_mut() {
        table.seal(shared, now);
    }
    shared.saves.revision = revision;
    shared.saves.hurry(Delay::None, now);
}

pub(crate) fn inventory(mut desk: Desk, now: Now) -> Vec<Key> {
    seal(&mut desk, now);
    let Desk { shelf, shared: Shared { history, ledger, .. }, .. } = desk;
    let mut keys: Vec<_> = history.digests().map(|digest| key(Kind::Game, digest)).collect();
    keys.extend(ledger.kept.games.iter().map(|kept| key(Kind::Kept, kept.record.id.digest())));
    keys.extend(shelf.levels().iter().map(|kept| key(Kind::Level, digest(&kept.version))));
    keys.extend(ledger.removed.digests().map(|digest| key(Kind::Removed, digest)));
    keys.extend(shelf.removed().map(|version| key(Kind::RemovedLevel, digest(version))));
    keys.sort_unstable();
    keys
}

pub(crate) fn pack(
    keys: &[Key],
    max_bytes: usize,
    shelf: &Shelf,
    Shared { history, ledger, .. }: &Shared,
) -> (Vec<u8>, usize) {
    let kept: BTreeMap<_, _> =
        ledger.kept.games.iter().map(|kept| (kept.record.id.digest(), kept)).collect();
    let levels: BTreeMap<_, _> =
        shelf.levels().iter().map(|it| (digest(&it.version), it)).collect();
    let removed_levels: BTreeMap<_, _> = shelf.removed().map(|it| (digest(it), it)).collect();
    let item = |key: Key| {
        let (kind, digest) =
            (*Kind::ALL.get((key >> DIGEST_BITS) as usize)?, key % (1 << DIGEST_BITS));
        let text = match kind {
            Kind::Game => line(history.get(digest)?),
            Kind::Kept => line(kept.get(&digest)?),
            Kind::Level => line(&levels.get(&digest)?.without_par()),
            Kind::Removed => line(ledger.removed.get(digest)?),
            Kind::RemovedLevel => line(removed_levels.get(&digest)?),
        };
        Some((kind, text))
    };
    let (mut writer, mut taken) = (Writer::default(), 0);
    for &key in keys {
        if let Some((kind, text)) = item(key) {
            if taken > 0 && writer.bytes_with(&text) > max_bytes.min(Parcel::MAX_BYTES) {
                break;
            }
            writer.push(kind, &text);
        }
        taken += 1;
    }
    (writer.finish().into_bytes(), taken)
}

pub(crate) fn merge(parcel: Parcel, Desk { tables, shelf, shared }: Desk, now: Now) -> Added {
    let Parcel { games, kept, levels, removed, removed_levels } = parcel;
    let offered = games.len() + kept.len() + levels.len();
    let mut added = Added::default();
    for game in games {
        if shared.history.find(&game.record.id).is_none() {
            tables.iter_mut().for_each(|table| table.learn(&game));
            let page = shared.history.add(game, Fill::Large);
            shared.saves.mark(Slot::History(page), Delay::None, now);
            added.games += 1;
        }
    }
    for id in removed {
        if !shared.ledger.is_removed(&id) {
            let page = shared.ledger.removed.add(id, Fill::Large);
            shared.saves.mark(Slot::Removed(page), Delay::None, now);
        }
    }
    added.removed = shared.sweep(Delay::None, now);
    let mut here: BTreeSet<_> =
        shared.ledger.kept.games.iter().map(|kept| kept.record.id.clone()).collect();
    for game in kept {
        if !shared.is_over(&game.record.id) && here.insert(game.record.id.clone()) {
            shared.ledger.receive(game);
            shared.saves.mark(Slot::Kept, Delay::None, now);
            added.under_way += 1;
        }
    }
    if let Some((new, gone)) = shelf.merge(levels, removed_levels) {
        added += Added { levels: new, removed: gone, ..Added::default() };
        shared.saves.mark(Slot::Levels, Delay::None, now);
    }
    Added { known: offered - added.games - added.under_way - added.levels, ..added }
}
