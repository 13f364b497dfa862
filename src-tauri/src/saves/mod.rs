//! Finds the saved documents, and mends what can be mended. `docs/formats.md` describes the files.

mod copy;
mod envelope;
mod folder;

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    fs, io,
    path::Path,
};

use ninelives_play::{Document, Documents, Error, Notice};
use tauri::{AppHandle, Manager};

pub use self::folder::Folder;
use self::{copy::Found, folder::COPIES};

#[derive(Default)]
pub struct Opened {
    /// `None` if nothing may be written. A notice then says why.
    pub folder: Option<Folder>,
    pub documents: Documents,
    pub notices: Vec<Notice>,
}

/// Both copies of every document, by name.
type Survey = BTreeMap<String, [Found; 2]>;

/// Fails only with [`Error::Locked`]. Whatever else is wrong, the games can still be played.
pub fn open(handle: &AppHandle) -> Result<Opened, Error> {
    let path = match handle.path().app_data_dir() {
        Ok(data) => data.join("saves"),
        Err(error) => return Ok(read_only(Survey::new(), unavailable(error))),
    };
    let folder = Folder::lock(handle, &path).transpose().ok_or(Error::Locked)?;
    Ok(match (folder, survey(handle, &path)) {
        (_, Ok(found)) if found.values().flatten().any(|copy| matches!(copy, Found::Newer)) => {
            read_only(found, Notice::Newer)
        }
        (Ok(folder), Ok(found)) => mend(folder, found),
        (Err(error), found) => {
            read_only(found.unwrap_or_default(), unavailable(naming(&path, &error)))
        }
        (Ok(_), Err(error)) => read_only(Survey::new(), unavailable(error)),
    })
}

fn survey(handle: &AppHandle, folder: &Path) -> io::Result<Survey> {
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(folder).map_err(|error| naming(folder, &error))? {
        let file = entry?.file_name();
        let name = COPIES.iter().find_map(|ending| file.to_str()?.strip_suffix(ending));
        // Not what other programs leave beside a file, such as macOS's `._settings.a.json`.
        names.extend(name.filter(|name| !name.contains('.')).map(str::to_owned));
    }
    let read_both = |name: String| {
        let [a, b] = COPIES.map(|ending| {
            let path = folder.join(format!("{name}{ending}"));
            copy::read(handle, &path).map_err(|error| naming(&path, &error))
        });
        Ok((name, [a?, b?]))
    };
    names.into_iter().map(read_both).collect()
}

/// Sets damaged copies aside, and makes a second copy wherever there is only one.
fn mend(mut folder: Folder, found: Survey) -> Opened {
    let mut opened = Opened::default();
    let mut lone = Vec::new();
    for (name, copies) in &found {
        let damaged: Vec<_> =
            COPIES.iter().zip(copies).filter(|(_, copy)| matches!(copy, Found::Damaged)).collect();
        let set_aside = |(ending, _): &(_, _)| folder.set_aside(&format!("{name}{ending}"));
        if let Err(error) = damaged.iter().try_for_each(set_aside) {
            return read_only(found, unavailable(error));
        }
        let [a, b] = copies.each_ref().map(Found::sequence);
        folder.sequences.insert(name.clone(), [a, b]);
        let name = name.clone();
        match (damaged.is_empty(), a.max(b)) {
            (true, _) => lone.extend((a != b).then_some(name)),
            (false, 0) => opened.notices.push(Notice::Damaged { name }),
            (false, _) => opened.notices.push(Notice::Restored { name }),
        }
    }
    opened.documents = newest(found);
    for Document { name, format, data } in &opened.documents.0 {
        if lone.contains(name)
            && let Ok(data) = serde_json::from_str(data)
        {
            // A failure loses nothing, and the next start tries again.
            let _ = folder.write(Document { name: name.clone(), format: *format, data });
        }
    }
    Opened { folder: Some(folder), ..opened }
}

fn read_only(found: Survey, reason: Notice) -> Opened {
    Opened { folder: None, documents: newest(found), notices: vec![reason] }
}

fn newest(found: Survey) -> Documents {
    let document = |(name, copies): (String, [Found; 2])| {
        let Found::Whole(copy) = copies.into_iter().max_by_key(Found::sequence)? else {
            return None;
        };
        Some(Document { name, format: copy.format, data: Box::<str>::from(copy.data).into() })
    };
    Documents(found.into_iter().filter_map(document).collect())
}

fn naming(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

fn unavailable(error: impl Display) -> Notice {
    Notice::Unavailable { detail: error.to_string() }
}
