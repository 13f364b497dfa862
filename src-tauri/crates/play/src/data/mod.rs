//! All that the player has stored, but for the rounds on the tables.
//!
//! Progress is a set of items that never change, so that two devices merge by union. An item is a
//! finished game, a version of an unfinished game or of a level, a marker that says a version is
//! gone, a note, an attempt at a puzzle, or an extra. `docs/formats.md` has the rules.

mod attempt;
mod bests;
mod counting;
mod deleted;
mod extras;
mod figures;
mod history;
mod notes;
mod pages;
mod player_data;
mod saves;
mod settings;
mod storage;
mod unfinished;
mod unknown;
mod versions;

pub(crate) use attempt::{Attempt, AttemptKind};
pub(crate) use deleted::Deleted;
pub(crate) use extras::Extra;
pub(crate) use figures::Figure;
pub(crate) use history::{Finished, HistoryLine};
pub(crate) use notes::Note;
pub(crate) use pages::{Fill, Line};
pub(crate) use player_data::PlayerData;
pub(crate) use saves::{Delay, Slot};
pub use saves::{Document, FORMAT, Notice, SaveFailure};
pub(crate) use settings::LookPart;
pub use settings::Settings;
pub(crate) use storage::{load, notice_missing, set_aside, store};
pub(crate) use unfinished::{Unfinished, by_round, current_versions};
pub(crate) use unknown::Unknown;
