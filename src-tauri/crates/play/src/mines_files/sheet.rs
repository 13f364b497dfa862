//! A board or a position as people and spreadsheets write it: a row on each line, perhaps under a title.

use ninelives_games::{
    Cell, Field, RuleError, Size,
    mines::{Layout, Options, Position},
};

use super::{
    MinesFile,
    row::{Entry, entries, has_gaps},
    title::{self, Stated},
};
use crate::error::{Error, MinesFileFault};

const EXPECTED: &str = "* x . - 0-8";
/// The mines of the classic sizes, for a position that gives none.
const USUAL_MINES: [(usize, usize); 4] = [(64, 10), (81, 10), (256, 40), (480, 99)];

/// A text with numbers can be a board or a position, and `wants_position` then decides.
pub(super) fn read(text: &str, wants_position: bool) -> Result<MinesFile, Error> {
    let lines =
        text.split(['\n', '\r']).filter(|line| line.contains('\t') || !line.trim().is_empty());
    let lines = lines.filter(|line| !line.starts_with("```"));
    let lines: Vec<_> = lines.take(2 * Options::MAX_SIDE).collect();
    let (title, lines) = lines.split_at(title::length(&lines));
    let (lines, footer) = lines.split_at(lines.len() - title::footer_length(lines));
    let Some(first) = lines.first() else {
        return Err(if title.is_empty() {
            Error::FileEmpty
        } else {
            MinesFileFault::Unknown.into()
        });
    };
    match read_rows(title, lines, footer, wants_position) {
        Ok(MinesFile::Position(_)) | Err(_) if title::is_column_numbers(first) => {
            Err(MinesFileFault::Labels.into())
        }
        file => file,
    }
}

fn read_rows(
    title: &[&str],
    lines: &[&str],
    footer: &[&str],
    wants_position: bool,
) -> Result<MinesFile, Error> {
    let mut rows: Vec<_> = lines.iter().map(|line| entries(line)).collect();
    let has_numbers = rows.iter().flatten().any(|it| matches!(it, Entry::Number(1..)));
    if has_numbers && lines.iter().any(|line| has_gaps(line)) {
        return Err(MinesFileFault::Gaps.into());
    }
    trim(&mut rows, !title.is_empty(), !footer.is_empty())?;
    let size = Size::new(rows.len(), rows.first().map_or(0, Vec::len));
    check(&rows, size)?;
    let cells = rows.concat();
    let flags = cells.iter().filter(|it| matches!(it, Entry::Flag(_) | Entry::Mine)).count();
    let stated = title::stated_mines(&[title, footer].concat(), size);
    let total = stated.map(|it| it.total(flags));
    let mine = mine(&cells, total).filter(|_| !(wants_position && has_numbers));
    if let Some(mine) = mine {
        let layout = board(&cells, size, mine)?;
        // A board shows no flags, so a count of the mines that are left cannot be checked.
        return match stated {
            Some(Stated::Total(stated)) if stated != layout.mines() => {
                Err(MinesFileFault::Count { stated, found: layout.mines() }.into())
            }
            _ => Ok(MinesFile::board(layout)),
        };
    }
    let blank = if are_blanks_open(&cells, size) { '0' } else { '.' };
    let symbol = |index: usize| match cells[index] {
        Entry::Number(number) => char::from(b'0' + number),
        Entry::Flag(_) | Entry::Mine => 'F',
        Entry::Blank | Entry::Empty => blank,
        _ => '.',
    };
    let usual = USUAL_MINES.iter().find(|it| it.0 == size.area()).map(|it| it.1);
    let covered = (0..cells.len()).filter(|&index| symbol(index) == '.').count();
    let likely = usual.unwrap_or(size.area().div_ceil(6)).clamp(flags, flags + covered);
    let mines = total.unwrap_or(likely);
    Ok(MinesFile::Position(Position { cells: size.draw(symbol), mines }))
}

/// A position with a symbol for covered cells may leave its zeros blank. No zero touches a covered cell.
fn are_blanks_open(cells: &[Entry], size: Size) -> bool {
    let is_covered = |index: &usize| matches!(cells[*index], Entry::Covered(_));
    let is_blank = |index: usize| matches!(cells[index], Entry::Blank | Entry::Empty);
    let mut covered = (0..cells.len()).filter(is_covered).peekable();
    covered.peek().is_some()
        && !cells.contains(&Entry::Number(0))
        && !covered.any(|index| size.around(index).any(is_blank))
}

/// Where safe cells are written out, empty ones around the board are a spreadsheet's margin.
fn trim(rows: &mut Vec<Vec<Entry>>, has_title: bool, has_footer: bool) -> Result<(), Error> {
    let is_empty = |row: &Vec<Entry>| row.iter().all(|&it| it == Entry::Empty);
    if !rows.iter().flatten().any(|it| matches!(it, Entry::Blank | Entry::Number(0))) {
        let is_unclear = (has_title && rows.first().is_some_and(is_empty))
            || (has_footer && rows.last().is_some_and(is_empty));
        return if is_unclear { Err(MinesFileFault::EmptyRow.into()) } else { Ok(()) };
    }
    rows.truncate(rows.iter().rposition(|row| !is_empty(row)).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().take_while(|row| is_empty(row)).count());
    let margin = |ends: fn(&[Entry]) -> usize| rows.iter().map(|row| ends(row)).min().unwrap_or(0);
    let left = margin(|row| row.iter().take_while(|&&it| it == Entry::Empty).count());
    let right = margin(|row| row.iter().rev().take_while(|&&it| it == Entry::Empty).count());
    rows.iter_mut()
        .for_each(|row| *row = row.get(left..row.len() - right).unwrap_or_default().to_vec());
    Ok(())
}

fn check(rows: &[Vec<Entry>], size: Size) -> Result<(), Error> {
    if size.rows.max(size.cols) > Options::MAX_SIDE {
        return Err(MinesFileFault::TooLarge { max: Options::MAX_SIDE }.into());
    }
    Field::ROWS.check(size.rows, 1..=Options::MAX_SIDE)?;
    Field::COLUMNS.check(size.cols, 1..=Options::MAX_SIDE)?;
    for (row, entries) in rows.iter().enumerate() {
        for (col, &entry) in entries.iter().enumerate() {
            match entry {
                Entry::Other(char::REPLACEMENT_CHARACTER) => return Err(Error::FileNotText),
                Entry::Several => {
                    return Err(MinesFileFault::Several { row: row + 1, col: col + 1 }.into());
                }
                Entry::Other(symbol) => return Err(unknown(Cell::new(row, col), symbol)),
                _ => {}
            }
        }
        if entries.len() != size.cols {
            return Err(
                RuleError::RaggedRow { row, expected: size.cols, found: entries.len() }.into()
            );
        }
    }
    Ok(())
}

fn unknown(cell: Cell, symbol: char) -> Error {
    RuleError::UnknownSymbol { cell, symbol, expected: EXPECTED }.into()
}

/// What stands for a mine, or `None` if the cells are a position.
fn mine(cells: &[Entry], stated: Option<usize>) -> Option<Entry> {
    let count = |is: fn(&Entry) -> bool| cells.iter().filter(|it| is(it)).count();
    let ones = count(|it| *it == Entry::Number(1));
    let has_numbers = count(|it| matches!(it, Entry::Number(1..))) > 0;
    if cells.contains(&Entry::Mine) || !has_numbers {
        return Some(Entry::Mine);
    }
    let shut = count(|it| matches!(it, Entry::Blank | Entry::Empty));
    let zeros = count(|it| *it == Entry::Number(0));
    let is_position = ones + shut + zeros < cells.len()
        || (shut > 0 && (zeros > 0 || stated.is_some_and(|it| it != ones)));
    (!is_position).then_some(Entry::Number(1))
}

fn board(cells: &[Entry], size: Size, mine: Entry) -> Result<Layout, Error> {
    let mines = (0..cells.len()).filter(|&index| cells[index] == mine);
    let layout = Layout::with_mines(size, mines.map(|index| size.cell(index)))?;
    for (index, &entry) in cells.iter().enumerate().filter(|&(_, &it)| it != mine) {
        let cell = size.cell(index);
        match entry {
            Entry::Number(number @ 1..) if number != layout.number(index) => {
                return Err(MinesFileFault::Misfit { row: cell.row + 1, col: cell.col + 1 }.into());
            }
            Entry::Covered(symbol) | Entry::Flag(symbol) => return Err(unknown(cell, symbol)),
            _ => {}
        }
    }
    Ok(layout)
}

/// Mines and numbers between commas.
pub(super) fn write(layout: &Layout) -> String {
    let (size, mut text) = (layout.size(), String::new());
    for index in 0..size.area() {
        let symbol =
            if layout.is_mine(index) { '*' } else { char::from(b'0' + layout.number(index)) };
        text.push(symbol);
        text += if (index + 1) % size.cols == 0 { "\r\n" } else { "," };
    }
    text
}
