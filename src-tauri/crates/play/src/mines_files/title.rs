//! The lines above and below a board. A line is skipped only if it is surely no row.

use ninelives_games::Size;

use super::row;

const MAX_LINES: usize = 20;
const TIMES: [char; 3] = ['x', '×', '*'];

/// A count of mines in a title.
#[derive(Clone, Copy)]
pub(super) enum Stated {
    Total(usize),
    /// Those without a flag.
    Left(usize),
}

impl Stated {
    pub(super) fn total(self, flags: usize) -> usize {
        match self {
            Self::Total(mines) => mines,
            Self::Left(mines) => mines.saturating_add(flags),
        }
    }
}

fn numbers(line: &str) -> impl Iterator<Item = usize> {
    line.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok())
}

/// Letters that spell something, unlike a run of `x` or a slip among cells; or letters alone, as over columns.
fn has_words(line: &str) -> bool {
    let has_cells = line.matches(['.', '*']).count() > 1;
    let is_word = |run: &str| {
        let mut letters = run.chars().filter(|&it| !row::is_cell(it));
        let first = letters.next();
        first.is_some_and(|it| !it.is_ascii() && !has_cells)
            || (run.chars().count() > 2 && letters.any(|it| Some(it) != first))
    };
    let mut runs = line.split(|it: char| !it.is_alphabetic() && it != char::REPLACEMENT_CHARACTER);
    let mut letters = line.chars().filter(|it| it.is_alphanumeric());
    runs.any(is_word) || ['A', 'B'].iter().all(|&it| letters.next() == Some(it))
}

/// Words, and not a row with a slip in it.
fn is_prose(line: &str, neighbour: Option<&&str>) -> bool {
    has_words(line) && !neighbour.is_some_and(|it| row::is_like(line, it))
}

/// Such as `9 9 10` or `30x16`, where a side is the number of rows below.
fn is_size(line: &str, rows: usize) -> bool {
    let is_plain = line.chars().all(|it| it.is_ascii_digit() || " x×/,;\t".contains(it));
    let is_run = |side: usize| side < 2 || line.trim_start().starts_with('0');
    match Vec::from_iter(numbers(line).take(4))[..] {
        [a, b] | [a, b, _] => is_plain && !is_run(a.min(b)) && (a == rows || b == rows),
        _ => false,
    }
}

/// Such as `2024-05-01` or `No. 7`.
fn is_label(line: &str) -> bool {
    let is_date = matches!(Vec::from_iter(numbers(line).take(3))[..], [1990..2100, 1..=12, 1..=31]);
    is_date || line.trim_start().to_ascii_lowercase().starts_with("no.")
}

/// How many lines the title takes.
pub(super) fn length(lines: &[&str]) -> usize {
    let width = |line: &str| row::entries(line).len();
    let is_title = |&at: &usize| {
        let (line, below) = (lines[at], &lines[at + 1..]);
        let is_rule = |mark| {
            line.trim().chars().all(|it| it == mark) && !below.iter().any(|it| it.contains(mark))
        };
        let is_narrow = below.first().is_some_and(|it| width(it) != numbers(line).count());
        is_prose(line, below.first())
            || (at > 0 && line.len() > 2 && (is_rule('-') || is_rule('=')))
            || (is_label(line) && below.first().is_some_and(|it| width(it) != width(line)))
            || (is_narrow && is_size(line, below.len()))
    };
    (0..lines.len().min(MAX_LINES)).take_while(is_title).count()
}

/// How many of the last lines are words.
pub(super) fn footer_length(lines: &[&str]) -> usize {
    let is_footer = |&at: &usize| is_prose(lines[at], lines[..at].last());
    (0..lines.len()).rev().take(MAX_LINES).take_while(is_footer).count()
}

/// Whether a line counts the columns: `0,1,2,3` or `1 2 3 4`.
pub(super) fn is_column_numbers(line: &str) -> bool {
    let all = Vec::from_iter(numbers(line).take(200));
    all.len() > 3 && all[0] < 2 && all.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// From a line such as `Mines: 10`, `10 mines`, `Mines left: 7` or `9x9x10`.
pub(super) fn stated_mines(lines: &[&str], size: Size) -> Option<Stated> {
    lines.iter().find_map(|line| {
        let line = line.to_ascii_lowercase().replace("minesweeper", "").replace("扫雷", "");
        named_count(&line).or_else(|| {
            let [a, b, mines] = Vec::from_iter(numbers(&line).take(4))[..] else { return None };
            [(a, b), (b, a)].contains(&(size.rows, size.cols)).then_some(Stated::Total(mines))
        })
    })
}

/// The number beside the word for mines, unless it is a side of a size.
fn named_count(line: &str) -> Option<Stated> {
    let (before, rest) = line.split_once("mines").or(line.split_once('雷'))?;
    let after = rest.trim_start_matches(" left").trim_start_matches(" remaining");
    let is_labelled = after.trim_start_matches([' ', '数']).starts_with([':', '：', '=']);
    // With a number on each side, a line that ends in one puts its words first: `Height 4 Mines 3`.
    let puts_words_first =
        !after.starts_with(", ") && after.trim_end_matches(is_gap).ends_with(is_digit);
    let (first, last) = (count_before(before), count_after(before, after));
    let (mines, is_left) =
        if is_labelled || puts_words_first { last.or(first) } else { first.or(last) }?;
    Some(if is_left || after != rest { Stated::Left(mines) } else { Stated::Total(mines) })
}

/// The number in `3 mines`, and whether the words before it say that they are left.
fn count_before(before: &str) -> Option<(usize, bool)> {
    // A spreadsheet's comma only parts cells. One with a space after it parts clauses.
    let head = before.trim_end_matches([',', ';', '\t']).trim_end_matches([' ', '颗', '个', '地']);
    let words = head.trim_end_matches(is_digit);
    let mines = head[words.len()..].parse().ok()?;
    (!words.trim_end().ends_with(TIMES)).then(|| (mines, ends_in_left(words)))
}

/// The number in `mines: 3`, and whether the words around it say that they are left.
fn count_after(before: &str, after: &str) -> Option<(usize, bool)> {
    let tail = after.trim_start_matches(is_gap);
    let words = tail.trim_start_matches(is_digit);
    let mines = tail[..tail.len() - words.len()].parse().ok()?;
    let is_left =
        ends_in_left(before) || ["left", "remaining"].contains(&words.trim_matches(is_gap));
    (!words.trim_start().starts_with(TIMES)).then_some((mines, is_left))
}

fn ends_in_left(words: &str) -> bool {
    ["remaining", "剩", "剩余", "剩下"]
        .iter()
        .any(|it| words.trim_end_matches(is_gap).ends_with(it))
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// What may stand between a word and its number.
fn is_gap(symbol: char) -> bool {
    " :：=,;\t数颗个地的".contains(symbol)
}
