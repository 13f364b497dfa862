//! The app without a host: rounds, undo, progress and the formats that they are saved in.
//!
//! A host gives [`App`] the stored documents, entropy and the time, passes it the page's requests,
//! and writes the documents that it hands back. Nothing here touches a clock, a file or a thread.
//!
//! | Word | Meaning |
//! |---|---|
//! | Round | One game played, from its deal. A *record* is its stored form. |
//! | Table | Where a game's current round is. Each game has one. |
//! | Version | A snapshot of an unfinished round or of a level. A *marker* says that one was removed. |
//! | Counts | A result counts if it may set a best score or earn an achievement. |
//! | Given away | The player has had help on a board or seen its secret, so no later result on it counts. |
//!
//! `tests/app/layers.rs` lists the order in which the modules may use each other.

mod app;
mod app_state;
mod backup;
mod bots;
mod cat;
mod catalog;
mod challenge;
mod clock;
mod data;
mod day;
mod error;
mod file_kind;
mod job;
mod kept;
mod learn;
mod live;
mod mines;
mod opening;
mod origin;
mod progress;
mod protocol;
mod record;
mod replay;
mod results;
mod round;
mod scene_updates;
mod share;
mod study;
mod table;
mod task;
#[cfg(test)]
#[path = "../tests/template/tests.rs"]
mod template_tests;
pub mod text_input;
mod typescript;
mod upgrade;
mod views;

pub use app::{App, Job, JobResult, Step};
pub use backup::{Added, Backup, Batch, Key};
pub use bots::Bots;
pub use cat::Pack;
pub use clock::Now;
pub use data::{Document, FORMAT, Notice, SaveFailure, Settings};
pub use error::{BackupFault, BadPack, CodeFault, Error, MinesFileFault, PackFault, Shape};
pub use job::{Reply, reply_text};
pub use live::{ForFriend, LinkEvent, MAX_FRAME_BYTES as MAX_LIVE_BYTES};
pub use mines::files as mines_files;
pub use scene_updates::SceneUpdate;
pub use share::{describe_code, qr_rows};
pub use task::Task;
pub use typescript::declarations;
