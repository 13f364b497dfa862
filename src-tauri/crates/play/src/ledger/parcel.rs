use std::{borrow::Cow, collections::BTreeSet, sync::Arc};

use ninelives_games::order;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{
    BackupFault,
    check::Referee,
    file::{Checksum, Kind, Lists, SIGNATURE, Writer, line},
    unfinished::Unfinished,
};
use crate::{
    Error,
    history::Finished,
    levels::{Shelf, Version},
    record::{RoundId, is_id},
    table::Shared,
    typed,
};

/// Items of progress that have been checked, ready for [`App::merge`](crate::App::merge).
#[derive(Clone, Debug, Default)]
pub struct Parcel {
    pub(super) games: Vec<Arc<Finished>>,
    pub(super) kept: Vec<Unfinished>,
    pub(super) levels: Vec<Version>,
    pub(super) removed: BTreeSet<RoundId>,
    pub(super) removed_levels: BTreeSet<String>,
}

/// All of a player's progress, as one file.
#[derive(Clone, Debug, Default)]
pub struct Backup(pub Parcel);

impl Parcel {
    pub const MAX_BYTES: usize = 4 << 20;
    /// Several times the longest game that the pilot plays.
    const MAX_ITEM_BYTES: usize = Self::MAX_BYTES - 1024;
    /// Of unfinished games, and of levels.
    const MAX_VERSIONS: usize = 10_000;

    /// Plays every game through, so call it without holding the app.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(Error::FileTooLarge { max: Self::MAX_BYTES });
        }
        Ok(Self::parse(str::from_utf8(bytes).map_err(|_| BackupFault::NotBackup)?)?)
    }

    fn parse(text: &str) -> Result<Self, BackupFault> {
        let lists = Lists::parse(text)?;
        if lists.kept.len().max(lists.levels.len()) > Self::MAX_VERSIONS {
            let max = Self::MAX_VERSIONS;
            return Err(BackupFault::damaged(format!("it has over {max} kept games or levels")));
        }
        let (mut parcel, mut sum) = (Self::default(), Checksum::default());
        let mut referee = Referee::for_file(text.len());
        let bad_game = |number| move |detail| BackupFault::BadGame { number, detail };
        for (raw, number) in lists.games.into_iter().zip(1..) {
            let game = referee.finished(item(raw, &mut sum)?).map_err(bad_game(number))?;
            parcel.games.push(Arc::new(game));
        }
        for (raw, number) in lists.kept.into_iter().zip(parcel.games.len() + 1..) {
            parcel.kept.push(referee.unfinished(item(raw, &mut sum)?).map_err(bad_game(number))?);
        }
        for &raw in &lists.levels {
            let level = item::<Version>(raw, &mut sum)?.checked(lists.levels.len());
            parcel.levels.push(level.map_err(BackupFault::damaged)?);
        }
        for raw in lists.removed {
            parcel.removed.insert(marker(raw, &mut sum)?.into());
        }
        for raw in lists.removed_levels {
            parcel.removed_levels.insert(marker(raw, &mut sum)?);
        }
        if sum != lists.checksum {
            return Err(BackupFault::damaged("its checksum does not match"));
        }
        Ok(parcel)
    }
}

fn item<T: Serialize + DeserializeOwned>(
    raw: &RawValue,
    checksum: &mut Checksum,
) -> Result<T, BackupFault> {
    if raw.get().len() > Parcel::MAX_ITEM_BYTES {
        return Err(BackupFault::damaged("an item is larger than 4 MB"));
    }
    let item = serde_json::from_str(raw.get()).map_err(BackupFault::damaged)?;
    checksum.add(&line(&item));
    Ok(item)
}

fn marker(raw: &RawValue, checksum: &mut Checksum) -> Result<String, BackupFault> {
    let id = Some(item::<String>(raw, checksum)?).filter(|id| is_id(id));
    id.ok_or_else(|| BackupFault::damaged("a marker is not 16 hexadecimal digits"))
}

impl Backup {
    pub const MAX_BYTES: usize = 256 << 20;

    pub(super) fn of(shelf: &Shelf, Shared { history, ledger, .. }: &Shared) -> Self {
        Self(Parcel {
            games: history.lines().cloned().collect(),
            kept: ledger.kept.games.clone(),
            levels: shelf.levels().to_vec(),
            removed: ledger.removed.lines().cloned().collect(),
            removed_levels: shelf.removed().cloned().collect(),
        })
    }

    /// Whether a file that begins with these bytes is meant as a backup, whole or not.
    pub fn is_meant(bytes: &[u8]) -> bool {
        // Without its zeros, UTF-16 spells the signature as UTF-8 does.
        let narrow: Vec<_> = bytes.iter().copied().filter(|&byte| byte != 0).collect();
        String::from_utf8_lossy(&narrow).contains(SIGNATURE)
    }

    /// Plays every game through. One bad item refuses them all.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(Error::FileTooLarge { max: Self::MAX_BYTES });
        }
        let text = match str::from_utf8(bytes) {
            // The usual file is not copied.
            Ok(text) if text.starts_with('{') && !text.contains('\0') => Cow::from(text),
            _ => match typed::text(bytes) {
                Some(text) => Cow::from(text),
                None if Self::is_meant(bytes) => Err(BackupFault::damaged("some is not text"))?,
                None => Err(BackupFault::NotBackup)?,
            },
        };
        let parcel = Parcel::parse(typed::object(&text)).or_else(|fault| {
            // A short one may have been pasted through something that changed its punctuation.
            let may_mend = text.len() <= Parcel::MAX_BYTES && !text.is_ascii();
            let plain = may_mend.then(|| typed::json(&text).ok()).flatten();
            plain.and_then(|plain| Parcel::parse(&plain.to_string()).ok()).ok_or(fault)
        });
        Ok(Self(parcel?))
    }

    pub fn merge(&mut self, Self(other): Self) {
        self.0.games.extend(other.games);
        self.0.kept.extend(other.kept);
        self.0.levels.extend(other.levels);
        self.0.removed.extend(other.removed);
        self.0.removed_levels.extend(other.removed_levels);
    }

    /// The file's text, with an item on each line. The same items always give the same bytes.
    pub fn text(&self) -> String {
        let Parcel { games, kept, levels, removed, removed_levels } = &self.0;
        let finished: BTreeSet<_> = games.iter().map(|game| &game.record.id).collect();
        let is_open = |id| !removed.contains(id) && !finished.contains(id);
        let games = games.iter().map(|it| (it.ended_unix_ms, it.record.id.as_str(), line(it)));
        let kept = kept.iter().filter(|it| is_open(&it.record.id));
        let kept = kept.map(|it| (0, it.record.id.as_str(), line(it)));
        let levels = levels.iter().filter(|it| !removed_levels.contains(&it.version));
        let levels = levels.map(|it| (it.place, it.version.as_str(), line(&it.without_par())));

        let mut writer = Writer::default();
        let mut write = |kind, mut items: Vec<(u64, &str, String)>| {
            order::sort_by(&mut items, Ord::cmp);
            let mut seen = BTreeSet::new();
            let once = items.into_iter().filter(|(_, id, _)| seen.insert((*id).to_owned()));
            once.for_each(|(_, _, text)| writer.push(kind, &text));
        };
        write(Kind::Game, games.collect());
        write(Kind::Kept, kept.collect());
        write(Kind::Level, levels.collect());
        removed.iter().for_each(|id| writer.push(Kind::Removed, &line(id)));
        removed_levels.iter().for_each(|id| writer.push(Kind::RemovedLevel, &line(id)));
        writer.finish()
    }
}
