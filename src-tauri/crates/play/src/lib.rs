//! The app without a host: rounds, undo, progress and the formats that they are saved in.
//!
//! A host gives [`App`] the stored documents, entropy and the time, passes it the page's requests,
//! and writes the documents that it hands back. Nothing here touches a clock, a file or a thread.

mod app;
mod bests;
mod catalog;
mod clock;
mod decision;
mod desk;
mod error;
mod history;
mod job;
mod ledger;
mod levels;
mod paged;
mod progress;
mod protocol;
mod record;
mod round;
mod saves;
mod scene;
mod settings;
mod share;
mod table;
pub mod typed;
mod typescript;

pub use app::App;
pub use clock::Now;
pub use error::Error;
pub use job::{Job, Step, Thought};
pub use ledger::{Added, Backup, BackupFault, Bots, Key, Parcel};
pub use levels::{BadPack, Pack, PackFault, Shape};
pub use saves::{Document, Documents, FORMAT, Notice, SaveFailure};
pub use share::{CodeFault, describe_code, qr_rows};
pub use typescript::{Declarations, declarations};

/// The answer to a request.
pub type Reply = Result<serde_json::Value, Error>;
