//! Progress as a set of items that never change, so that two devices merge by union.
//!
//! An item is a finished game, a version of an unfinished game or of a level, or a marker that says
//! a version is gone. `docs/formats.md` has the rules.

mod bots;
mod check;
mod commands;
mod fault;
mod file;
mod merge;
mod parcel;
mod unfinished;

pub use bots::Bots;
pub(crate) use commands::{JOB, LedgerCommand, conclude, declare, handle};
pub use fault::BackupFault;
pub use merge::{Added, Key};
pub(crate) use merge::{inventory, merge, pack};
pub use parcel::{Backup, Parcel};
pub(crate) use unfinished::{Kept, Ledger};
