//! The lines above and below a board. A line is skipped only if it is surely no row.

use ninelives_games::Size;

const MAX_LINES: usize = 20;

fn numbers(line: &str) -> impl Iterator<Item = usize> {
    line.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok())
}

/// Letters that spell something, unlike a run of `x` or a slip among cells; or letters alone, as over columns.
fn has_words(line: &str) -> bool {
    let has_cells = line.matches(['.', '*']).count() > 1;
    let is_word = |run: &str| {
        let mut letters = run.chars().filter(|it| !"xXｘＸfF".contains(*it));
        let first = letters.next();
        first.is_some_and(|it| !it.is_ascii() && !has_cells)
            || (run.chars().count() > 2 && letters.any(|it| Some(it) != first))
    };
    let mut runs = line.split(|it: char| !it.is_alphabetic() && it != char::REPLACEMENT_CHARACTER);
    let mut letters = line.chars().filter(|it| it.is_alphanumeric());
    runs.any(is_word) || ['A', 'B'].iter().all(|&it| letters.next() == Some(it))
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

/// How many lines the title takes. `width` counts the cells of a line.
pub(super) fn length(lines: &[&str], width: impl Fn(&str) -> usize) -> usize {
    let is_title = |&at: &usize| {
        let (line, below) = (lines[at], &lines[at + 1..]);
        let is_rule = |mark| {
            line.trim().chars().all(|it| it == mark) && !below.iter().any(|it| it.contains(mark))
        };
        let is_narrow = below.first().is_some_and(|it| width(it) != numbers(line).count());
        has_words(line)
            || (at > 0 && line.len() > 2 && (is_rule('-') || is_rule('=')))
            || (is_label(line) && below.first().is_some_and(|it| width(it) != width(line)))
            || (is_narrow && is_size(line, below.len()))
    };
    (0..lines.len().min(MAX_LINES)).take_while(is_title).count()
}

/// How many of the last lines are words.
pub(super) fn footer_length(lines: &[&str]) -> usize {
    lines.iter().rev().take(MAX_LINES).take_while(|line| has_words(line)).count()
}

/// Whether a line counts the columns: `0,1,2,3` or `1 2 3 4`.
pub(super) fn is_column_numbers(line: &str) -> bool {
    let all = Vec::from_iter(numbers(line).take(200));
    all.len() > 3 && all[0] < 2 && all.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// From a line such as `Mines: 10`, `10 mines`, `Mines left: 7` or `9x9x10`.
pub(super) fn stated_mines(lines: &[&str], size: Size, flags: usize) -> Option<usize> {
    lines.iter().find_map(|line| {
        let line = line.to_ascii_lowercase().replace("minesweeper", "").replace("扫雷", "");
        let is_rest = ["left", "remaining", "剩"].iter().any(|it| line.contains(it));
        let named = named_count(&line).map(|it| it.saturating_add(if is_rest { flags } else { 0 }));
        named.or_else(|| {
            let [a, b, mines] = Vec::from_iter(numbers(&line).take(4))[..] else { return None };
            [(a, b), (b, a)].contains(&(size.rows, size.cols)).then_some(mines)
        })
    })
}

/// The number beside the word for mines, unless it is a side of a size.
fn named_count(line: &str) -> Option<usize> {
    let (before, after) = line.split_once("mines").or(line.split_once('雷'))?;
    let is_digit = |it: char| it.is_ascii_digit();
    let is_gap = |it: char| " :：=,;\t数颗个地".contains(it);
    let head = before.trim_end_matches(is_gap);
    let tail = after.trim_start_matches(" left").trim_start_matches(" remaining");
    let is_labelled = tail.trim_start_matches([' ', '数']).starts_with([':', '：', '=']);
    let tail = tail.trim_start_matches(is_gap);
    let (ahead, behind) = (head.trim_end_matches(is_digit), tail.trim_start_matches(is_digit));
    let is_size = |it: char| "x×*".contains(it);
    let first = head[ahead.len()..].parse().ok().filter(|_| !ahead.trim_end().ends_with(is_size));
    let last = &tail[..tail.len() - behind.len()];
    let last = last.parse().ok().filter(|_| !behind.trim_start().starts_with(is_size));
    // With a number on each side, a line that ends in one puts its words first: `Height 4 Mines 3`.
    let puts_words_first = !after.starts_with(", ") && tail.trim_end().ends_with(is_digit);
    if is_labelled || puts_words_first { last.or(first) } else { first.or(last) }
}
