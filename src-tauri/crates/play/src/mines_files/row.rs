//! One line of a text board, as cells.

use ninelives_games::{half_width, mines::Options};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entry {
    Mine,
    Number(u8),
    /// A safe cell of a board. In a position it is covered, or an open zero.
    Blank,
    /// The same, written as nothing.
    Empty,
    /// Only a position has these two.
    Covered(char),
    Flag(char),
    Other(char),
    /// More than one symbol between two separators.
    Several,
}

impl Entry {
    fn of_symbol(typed: char) -> Self {
        match half_width(typed).to_ascii_lowercase() {
            '*' | 'x' | '×' | '💣' => Self::Mine,
            digit @ '0'..='8' => Self::Number(digit as u8 - b'0'),
            '.' | '-' | '_' | '·' => Self::Blank,
            '?' | '#' => Self::Covered(typed),
            'f' | '🚩' => Self::Flag(typed),
            _ => Self::Other(typed),
        }
    }

    fn of_field(field: &str) -> Self {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        // A table of floats has `1.0`.
        let mut symbols =
            field.strip_suffix(".0").filter(|it| !it.is_empty()).unwrap_or(field).chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => Self::Empty,
            (Some(only), None) => Self::of_symbol(only),
            _ if field == "-1" => Self::Mine,
            _ => Self::Several,
        }
    }
}

pub(super) fn is_cell(symbol: char) -> bool {
    !matches!(Entry::of_symbol(symbol), Entry::Other(_))
}

fn is_separator(symbol: char) -> bool {
    matches!(half_width(symbol), ',' | ';' | '\t')
}

/// Stops a little past the longest row, so that a huge line costs nothing.
pub(super) fn entries(line: &str) -> Vec<Entry> {
    let most = 2 * Options::MAX_SIDE;
    if line.contains(is_separator) && !is_padded(line) {
        return line.split(is_separator).take(most).map(Entry::of_field).collect();
    }
    let words = line.split(|it: char| it.is_whitespace() || it == '"' || is_separator(it));
    let symbols = words.flat_map(|word| if word == "-1" { "*" } else { word }.chars());
    symbols.take(most).map(Entry::of_symbol).collect()
}

/// Whether a line is one run of symbols, with tabs or the like only around it.
fn is_padded(line: &str) -> bool {
    let mut fields = line.split(is_separator).map(str::trim).filter(|it| !it.is_empty());
    fields.next().is_some_and(|it| it.chars().count() > 3) && fields.next().is_none()
}

/// Whether a line has spaces among runs of symbols, where they could be cells or could be nothing.
pub(super) fn has_gaps(line: &str) -> bool {
    let words =
        Vec::from_iter(line.split(' ').filter(|it| !it.trim().is_empty()).take(Options::MAX_SIDE));
    let is_run = |word: &&str| word.chars().count() > 1 && *word != "-1";
    !line.contains(is_separator) && words.len() > 1 && words.iter().any(is_run)
}

/// Whether a line is as wide as its neighbour, and is cells but for one symbol or one word.
pub(super) fn is_like(line: &str, neighbour: &str) -> bool {
    let all = entries(line);
    let written = all.iter().filter(|&&it| it != Entry::Empty);
    let (others, cells): (Vec<&Entry>, Vec<_>) =
        written.partition(|it| matches!(it, Entry::Other(_) | Entry::Several));
    let has_one_symbol = others.iter().all(|&it| it == others[0] && *it != Entry::Several);
    let has_one_word = cells.len() > 1 && cells.len() + 1 == all.len();
    all.len() == entries(neighbour).len() && !cells.is_empty() && (has_one_symbol || has_one_word)
}
