//! Files that are named as arguments.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use ninelives_play::{Backup, Error};

/// The size limit of a backup, which is the largest kind of file.
const MAX_BYTES: usize = Backup::MAX_BYTES;

/// Any error names the file.
pub fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> io::Result<T>) -> io::Result<T> {
    bytes(path)
        .and_then(|bytes| parse(&bytes))
        .map_err(|cause| io::Error::other(format!("{}: {cause}", path.display())))
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES as u64 {
        return Err(io::Error::other(Error::FileTooLarge { max: MAX_BYTES }));
    }
    // A pipe has no length. One byte past the limit is enough to refuse it.
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
