//! What a device has, and how it takes in what another has.

use std::{
    collections::{HashMap, HashSet},
    ops::AddAssign,
};

use serde::Serialize;
use ts_rs::TS;

use super::{
    batch::Batch,
    file::{Kind, Writer, line},
};
use crate::{
    data::{Delay, Deleted, Fill, PlayerData, Slot, Unfinished},
    record::DIGEST_BITS,
    table::Player,
};

/// Names an item the same on every device. In sorted order, what replaces a version comes before
/// that version's marker, so a transfer that is cut off never takes away without giving.
pub type Key = u64;

/// What a sync or an import changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Added {
    pub games: usize,
    /// Unfinished games, named or not.
    pub under_way: usize,
    pub levels: usize,
    /// Attempts at puzzles, and lessons passed.
    pub puzzles: usize,
    /// Unfinished games and levels that were deleted on another device.
    pub removed: usize,
}

impl AddAssign for Added {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.under_way += other.under_way;
        self.levels += other.levels;
        self.puzzles += other.puzzles;
        self.removed += other.removed;
    }
}

pub(crate) fn inventory(player: &mut Player) -> Vec<Key> {
    player.snapshot();
    let PlayerData { history, unfinished, levels, removed, notes, attempts, .. } = &player.data;
    let key = |kind: Kind| move |digest| (kind as u64) << DIGEST_BITS | digest;
    let mut keys: Vec<_> = history.pages.digests().map(key(Kind::Game)).collect();
    keys.extend(unfinished.games.iter().map(|it| it.version().digest()).map(key(Kind::Kept)));
    keys.extend(levels.levels.iter().map(|it| it.version.digest()).map(key(Kind::Level)));
    keys.extend(removed.digests().map(key(Kind::Removed)));
    keys.extend(levels.removed.iter().map(|it| it.digest()).map(key(Kind::RemovedLevel)));
    keys.extend(notes.digests().map(key(Kind::Note)));
    keys.extend(attempts.digests().map(key(Kind::Attempt)));
    keys.sort();
    keys
}

pub(crate) fn pack(keys: &[Key], max_bytes: usize, data: &PlayerData) -> (Vec<u8>, usize) {
    let kept = HashMap::<_, _>::from_iter(
        data.unfinished.games.iter().map(|it| (it.version().digest(), it)),
    );
    let levels =
        HashMap::<_, _>::from_iter(data.levels.levels.iter().map(|it| (it.version.digest(), it)));
    let removed_levels =
        HashMap::<_, _>::from_iter(data.levels.removed.iter().map(|it| (it.digest(), it)));
    let item = |key: Key| {
        let (kind, digest) =
            (*Kind::ALL.get((key >> DIGEST_BITS) as usize)?, key % (1 << DIGEST_BITS));
        let text = match kind {
            Kind::Game => line(&data.history.pages.get(digest)?.finished),
            Kind::Kept => line(kept.get(&digest)?),
            Kind::Level => line(&levels.get(&digest)?.without_par()),
            Kind::Removed => line(data.removed.get(digest)?),
            Kind::RemovedLevel => line(removed_levels.get(&digest)?),
            Kind::Note => line(data.notes.get(digest)?),
            Kind::Attempt => line(data.attempts.get(digest)?),
        };
        Some((kind, text))
    };
    let (mut writer, mut taken) = (Writer::default(), 0);
    for &key in keys {
        if let Some((kind, text)) = item(key) {
            if taken > 0 && writer.bytes_with(&text) > max_bytes.min(Batch::MAX_BYTES) {
                break;
            }
            writer.push(kind, &text);
        }
        taken += 1;
    }
    (writer.finish().into_bytes(), taken)
}

/// Takes in a batch from a paired device. Its markers delete here what was deleted there.
pub(crate) fn merge(mut batch: Batch, data: &mut PlayerData) -> Added {
    let mut added = add_history(&mut batch, data);
    batch.removed.into_iter().for_each(|version| data.add_marker(version, Fill::Large));
    let mut here: HashSet<_> =
        data.unfinished.games.iter().map(|it| it.version().clone()).collect();
    for game in batch.kept {
        let version = game.version();
        if !data.is_removed(version) && !data.is_finished(&game) && here.insert(version.clone()) {
            data.unfinished.arrived.extend(is_for_table(&game).then(|| version.clone()));
            data.unfinished.games.push(game);
            data.save(Slot::Kept, Delay::None);
            added.under_way += 1;
        }
    }
    added.removed = data.sweep();
    if !batch.levels.is_empty() || !batch.removed_levels.is_empty() {
        let (new, deleted) = data.levels.merge(batch.levels, batch.removed_levels);
        added += Added { levels: new, removed: deleted.len(), ..Added::default() };
        deleted.into_iter().for_each(|level| data.remember_deleted(Deleted::Level(level)));
        data.save(Slot::Levels, Delay::None);
    }
    data.saves.hurry(Delay::None, data.now);
    added
}

/// Takes in a backup. It only adds: its markers are ignored, and whatever it holds that is not here
/// comes back as a new version, which no marker on a paired device can take away again.
pub(super) fn restore(mut batch: Batch, player: &mut Player) -> Added {
    player.snapshot();
    let given_up: Vec<_> = player.given_up().collect();
    let data = &mut player.data;
    let added = add_history(&mut batch, data);
    data.sweep();
    let mut kept = data.lacking(batch.kept);
    kept.retain(|game| {
        !game.given_up || !given_up.iter().any(|it| game.is_part_of(None, &it.record))
    });
    let under_way = kept.len();
    for game in kept {
        let is_for_table = is_for_table(&game);
        let version = data.add_version(game);
        data.unfinished.arrived.extend(is_for_table.then_some(version));
    }
    let levels = data.levels.bring_back(batch.levels, &mut data.random);
    if levels > 0 {
        data.save(Slot::Levels, Delay::None);
    }
    data.saves.hurry(Delay::None, data.now);
    Added { under_way, levels, ..added }
}

/// Adds the batch's notes, finished games and attempts.
fn add_history(batch: &mut Batch, data: &mut PlayerData) -> Added {
    std::mem::take(&mut batch.notes).into_iter().for_each(|note| data.add_note(note, Fill::Large));
    let games = batch.games.drain(..).map(|it| usize::from(data.add_result(it, Fill::Large))).sum();
    let attempts = std::mem::take(&mut batch.attempts).into_iter();
    let puzzles = attempts.map(|it| usize::from(data.add_attempt(it, Fill::Large))).sum();
    Added { games, puzzles, ..Added::default() }
}

/// Whether a game that arrives is shown when its table is next opened, or waits in the list.
fn is_for_table(game: &Unfinished) -> bool {
    game.name.is_none() && !game.given_up
}
