use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use ninelives_play::{Document, SaveFailure};
use tauri::AppHandle;

use super::{copy, envelope::Envelope};

/// How the names of a document's two files end.
pub const COPIES: [&str; 2] = [".a.json", ".b.json"];

/// The saves folder, locked for writing for as long as this value lives.
pub struct Folder {
    handle: AppHandle,
    path: PathBuf,
    /// The sequence number in each copy of each document.
    pub(super) sequences: HashMap<String, [u64; 2]>,
    _lock: File,
}

impl Folder {
    /// `None` if another instance has it. The system lifts the lock when a process dies.
    pub(super) fn lock(handle: &AppHandle, path: &Path) -> io::Result<Option<Self>> {
        fs::create_dir_all(path)?;
        let lock = File::options().create(true).append(true).read(true).open(path.join("lock"))?;
        // Any other error means no locks here: a network drive, or a phone, which runs one instance.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Ok(None);
        }
        let (handle, path) = (handle.clone(), path.to_owned());
        Ok(Some(Self { handle, path, sequences: HashMap::new(), _lock: lock }))
    }

    /// Replaces the older copy and then the other, so that either alone holds everything.
    pub fn write(&mut self, Document { name, format, data }: Document) -> Result<(), SaveFailure> {
        let [a, b] = self.sequences.get(&name).copied().unwrap_or_default();
        let envelope = Envelope::seal(format, a.max(b).saturating_add(1), data)
            .map_err(|error| failure(error.into()))?;
        for side in if a <= b { [0, 1] } else { [1, 0] } {
            self.replace(&format!("{name}{}", COPIES[side]), &envelope).map_err(failure)?;
            self.sequences.entry(name.clone()).or_default()[side] = envelope.sequence;
        }
        Ok(())
    }

    /// The plugin empties a file before it writes it. Going through a draft means that neither a
    /// crash nor a full disk leaves half a copy, so a copy that is damaged is worth telling of.
    fn replace(&self, file: &str, envelope: &Envelope) -> io::Result<()> {
        let draft = self.path.join("draft");
        copy::write(&self.handle, &draft, envelope)?;
        fs::rename(draft, self.path.join(file))?;
        // Makes the new name last. Windows and some file systems cannot, and need not.
        let _ = File::open(&self.path).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Keeps a damaged file under a name that is never read or reused.
    pub(super) fn set_aside(&self, file: &str) -> io::Result<()> {
        let aside = |count: u32| self.path.join(format!("{file}.damaged-{count}"));
        let mut count = 1;
        while aside(count).try_exists()? {
            count += 1;
        }
        fs::rename(self.path.join(file), aside(count))
    }
}

fn failure(error: io::Error) -> SaveFailure {
    let full = matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
    SaveFailure { full, detail: error.to_string() }
}
