//! A board or a position as people and spreadsheets write it: a row on each line, perhaps under a title.

use ninelives_games::{
    Cell, Field, RuleError, Size, half_width,
    mines::{Layout, Options, Position},
};

use super::MinesFile;
use crate::error::{Error, MinesFileFault};

const EXPECTED: &str = "* x . - 0-8";
const MAX_TITLE_LINES: usize = 20;
/// The mines of the classic sizes, for a position that gives none.
const USUAL_MINES: [(usize, usize); 4] = [(64, 10), (81, 10), (256, 40), (480, 99)];

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Mine,
    Number(u8),
    /// A safe cell of a board, or a covered one of a position.
    Blank,
    /// The same, written as nothing.
    Empty,
    /// Only a position has these two.
    Covered(char),
    Flag(char),
    Other(char),
}

impl Entry {
    fn of_symbol(typed: char) -> Self {
        match half_width(typed).to_ascii_lowercase() {
            '*' | 'x' | '×' | 'm' | '9' | '💣' => Self::Mine,
            digit @ '0'..='8' => Self::Number(digit as u8 - b'0'),
            '.' | '-' | '_' | '·' => Self::Blank,
            '?' | '#' => Self::Covered(typed),
            'f' | '🚩' => Self::Flag(typed),
            _ => Self::Other(typed),
        }
    }

    fn of_field(field: &str) -> Self {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        let mut symbols = field.chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => Self::Empty,
            (Some(only), None) => Self::of_symbol(only),
            _ if field == "-1" => Self::Mine,
            (_, Some(second)) => Self::Other(second),
        }
    }

    fn is_other(self) -> bool {
        matches!(self, Self::Other(_))
    }
}

/// Stops a little past the longest row, so that a huge line costs nothing.
fn entries(line: &str) -> Vec<Entry> {
    let is_separator = |it| matches!(half_width(it), ',' | ';' | '\t' | '|');
    let most = 2 * Options::MAX_SIDE;
    if line.contains(is_separator) && !is_padded(line, is_separator) {
        return line.split(is_separator).take(most).map(Entry::of_field).collect();
    }
    let words = line.split(|it: char| it.is_whitespace() || it == '"' || is_separator(it));
    let symbols = words.flat_map(|word| if word == "-1" { "*" } else { word }.chars());
    symbols.take(most).map(Entry::of_symbol).collect()
}

/// Whether a line is one run of symbols, with tabs or the like only around it.
fn is_padded(line: &str, is_separator: impl Fn(char) -> bool) -> bool {
    let mut fields = line.split(is_separator).map(str::trim).filter(|it| !it.is_empty());
    fields.next().is_some_and(|it| it.chars().count() > 3) && fields.next().is_none()
}

/// A line of words. One with a slip among many cells is a row, and is refused for that slip.
fn is_title(line: &str, below: Option<&str>) -> bool {
    let row = entries(line);
    let (others, written) = (
        row.iter().filter(|it| it.is_other()).count(),
        row.iter().filter(|&&it| it != Entry::Empty).count(),
    );
    let is_as_wide = below.is_some_and(|below| entries(below).len() == row.len());
    // Such as `9 9 10` or `30x16`.
    let is_size = line.chars().all(|it| it.is_ascii_digit() || " x×/,;\t".contains(it))
        && (2..=3).contains(&numbers(line).count());
    (others > 0 && (2 * others >= written || !is_as_wide))
        || (is_size && !is_as_wide && below.is_some())
}

fn numbers(line: &str) -> impl Iterator<Item = usize> {
    line.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok())
}

pub(super) fn read(text: &str) -> Result<MinesFile, Error> {
    let lines =
        text.split(['\n', '\r']).filter(|line| line.contains('\t') || !line.trim().is_empty());
    let lines = lines.filter(|line| !line.starts_with("```"));
    let lines: Vec<_> = lines.take(2 * Options::MAX_SIDE).collect();
    let is_title_line = |&at: &usize| is_title(lines[at], lines.get(at + 1).copied());
    let titles = (0..lines.len().min(MAX_TITLE_LINES)).take_while(is_title_line).count();
    let mut rows: Vec<_> = lines[titles..].iter().map(|line| entries(line)).collect();
    if rows.is_empty() {
        return Err(if lines.is_empty() {
            Error::FileEmpty
        } else {
            MinesFileFault::Unknown.into()
        });
    }
    trim(&mut rows, titles > 0)?;
    let size = Size::new(rows.len(), rows.first().map_or(0, Vec::len));
    check(&rows, size)?;
    let cells = rows.concat();
    let stated = stated_mines(&lines[..titles]);
    if let Some(mines) = mines(&cells, stated) {
        return board(&cells, size, mines).map(MinesFile::board);
    }
    let symbol = |index: usize| match cells[index] {
        Entry::Number(number) => char::from(b'0' + number),
        Entry::Flag(_) => 'F',
        _ => '.',
    };
    let usual = USUAL_MINES.iter().find(|it| it.0 == size.area()).map(|it| it.1);
    let mines = stated.or(usual).unwrap_or(size.area().div_ceil(6));
    Ok(MinesFile::Position(Position { cells: size.draw(symbol), mines }))
}

/// Where safe cells are written out, empty ones around the board are a spreadsheet's margin.
fn trim(rows: &mut Vec<Vec<Entry>>, has_title: bool) -> Result<(), Error> {
    let is_empty = |row: &Vec<Entry>| row.iter().all(|&it| it == Entry::Empty);
    if !rows.iter().flatten().any(|it| matches!(it, Entry::Blank | Entry::Number(0))) {
        return if has_title && is_empty(&rows[0]) {
            Err(MinesFileFault::EmptyRow.into())
        } else {
            Ok(())
        };
    }
    rows.retain(|row| !is_empty(row));
    let margin = |ends: fn(&[Entry]) -> usize| rows.iter().map(|row| ends(row)).min().unwrap_or(0);
    let left = margin(|row| row.iter().take_while(|&&it| it == Entry::Empty).count());
    let right = margin(|row| row.iter().rev().take_while(|&&it| it == Entry::Empty).count());
    rows.iter_mut().for_each(|row| *row = row[left..row.len() - right].to_vec());
    Ok(())
}

fn check(rows: &[Vec<Entry>], size: Size) -> Result<(), Error> {
    Field::ROWS.check(size.rows, 1..=Options::MAX_SIDE)?;
    Field::COLUMNS.check(size.cols, 1..=Options::MAX_SIDE)?;
    for (row, entries) in rows.iter().enumerate() {
        for (col, &entry) in entries.iter().enumerate() {
            match entry {
                Entry::Other(char::REPLACEMENT_CHARACTER) => return Err(Error::FileNotText),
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

/// From a title such as `Mines: 10`, `10 mines` or `9x9x10`.
fn stated_mines(titles: &[&str]) -> Option<usize> {
    titles.iter().find_map(|line| {
        let line = line.to_lowercase();
        let (before, after) =
            line.split_once("mines").or(line.split_once('雷')).unwrap_or(("", ""));
        let is_before =
            before.trim_end_matches([' ', '颗', '个']).ends_with(|it: char| it.is_ascii_digit());
        let is_after = after
            .trim_start_matches([' ', ':', '：', '=', ',', ';', '\t', '数'])
            .starts_with(|it: char| it.is_ascii_digit());
        match numbers(&line).collect::<Vec<_>>()[..] {
            [_, _, mines] if before.is_empty() && after.is_empty() => Some(mines),
            _ if is_after && !(is_before && after.starts_with([',', ' '])) => numbers(after).next(),
            _ => numbers(before).last().filter(|_| is_before),
        }
    })
}

/// What stands for a mine, or `None` if the cells are a position.
fn mines(cells: &[Entry], stated: Option<usize>) -> Option<Entry> {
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
