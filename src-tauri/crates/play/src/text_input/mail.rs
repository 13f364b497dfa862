//! Undoes what a mail program does to the JSON in a message: quoting with `> `, and wrapping.

/// The text on one line, without the quoting that stands before its first `{`.
///
/// A break may have cut a word, or taken the place of a space, and the text does not say which. So
/// there is a reading for each way that programs wrap, and a checksum must tell the right one.
pub(crate) fn unwrapped(text: &str) -> impl Iterator<Item = String> {
    let first = text.lines().find(|line| line.contains(['{', '｛'])).unwrap_or_default();
    let quote = &first[..first.len() - first.trim_start_matches(['>', ' ']).len()];
    let lines = move || text.lines().map(move |line| line.strip_prefix(quote).unwrap_or(line));
    let width = lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let ways: [fn(&str, usize) -> bool; 3] = [
        // Anywhere, or after a space that is kept.
        |_, _| false,
        // At a space.
        |_, _| true,
        // At a space, and within a word that fills a whole line.
        |line, width| line.contains(' ') || line.chars().count() < width,
    ];
    ways.into_iter().map(move |took_a_space| {
        lines().flat_map(|line| [line, if took_a_space(line, width) { " " } else { "" }]).collect()
    })
}

/// Compact JSON with the same meaning, which reads the same wherever it is wrapped or quoted.
pub(crate) fn armoured(json: &str) -> String {
    json.replace(' ', "\\u0020").replace('>', "\\u003e")
}
