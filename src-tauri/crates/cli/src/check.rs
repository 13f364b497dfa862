//! `check`: reads a file exactly as the app would import it.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
    process::ExitCode,
};

use ninelives_games::{
    Game,
    mines::{Mines, Options},
};
use ninelives_play::{Error, Pack, typed::board};
use serde_json::json;

pub const EXAMPLE: &str = r##"Example:
  $ echo '{"levels": [{"grid": "HEX", "board": [".##", "#c.", ".##"], "cat": "ray"}]}' > pack.json
  $ ninelives-cli check pack.json
  {"levels":[
  {"grid":"hex","board":[".##","#C.",".##"],"cat":"ray","par":1}
  ]}"##;

pub fn run(path: &Path) -> io::Result<ExitCode> {
    let text = read(path)
        .and_then(|bytes| {
            if board::is_meant(&bytes) {
                layout(&bytes).map_err(io::Error::other)
            } else {
                Pack::read(&bytes).map(|pack| pack.text()).map_err(io::Error::other)
            }
        })
        .map_err(|cause| io::Error::other(format!("{}: {cause}", path.display())))?;
    io::stdout().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn layout(bytes: &[u8]) -> Result<String, Error> {
    let (Options { rows, cols, mines, .. }, layout) = Mines::load(board::rows(bytes)?)?;
    Ok(format!("{}\n", json!({ "cols": cols, "layout": layout, "mines": mines, "rows": rows })))
}

/// Stops one byte past the limit, which is enough to refuse a file of any size.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Pack::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
