//! `check`: reads a file exactly as the app would import it.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use ninelives_games::mines::{Mines, Options};
use ninelives_play::{Backup, CodeFault, Error, Pack, describe_code, mines_files::MinesFile};
use serde_json::json;

use crate::files;

pub const EXAMPLE: &str = r##"Example:
  $ echo '{"levels": [{"grid": "HEX", "board": [".##", "#c.", ".##"], "cat": "ray"}]}' > pack.json
  $ ninelives-cli check pack.json
  {"levels":[
  {"grid":"hex","board":[".##","#C.",".##"],"cat":"ray","par":1}
  ]}"##;

pub fn run(path: &Path) -> io::Result<ExitCode> {
    let text = files::read(path, |bytes| normalised(bytes).map_err(io::Error::other))?;
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn normalised(bytes: &[u8]) -> Result<String, Error> {
    if bytes.is_empty() {
        return Err(Error::FileEmpty);
    }
    if Backup::is_meant(bytes) {
        return Ok(Backup::read(bytes)?.text());
    }
    let file = if MinesFile::is_meant(bytes) {
        layout(bytes)
    } else {
        Pack::read(bytes).map(|pack| pack.text()).map_err(Error::from)
    };
    // Only a backup may be this large, so the start of any other file is enough to refuse it.
    let bytes = &bytes[..bytes.len().min(Pack::MAX_BYTES + 1)];
    // Last, because a code may stand amid any text, even in a level's name.
    file.or_else(|refusal| match describe_code(bytes) {
        Err(Error::BadCode(CodeFault::NoCode)) => Err(refusal),
        Err(_) if bytes.len() > Pack::MAX_BYTES => Err(refusal),
        code => Ok(format!("{}\n", code?)),
    })
}

fn layout(bytes: &[u8]) -> Result<String, Error> {
    let (Options { rows, cols, mines, .. }, layout) =
        Mines::load(&MinesFile::read(bytes)?.layout()?.rows())?;
    Ok(format!("{}\n", json!({ "cols": cols, "layout": layout, "mines": mines, "rows": rows })))
}
