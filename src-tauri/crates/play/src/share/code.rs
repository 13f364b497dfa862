use ninelives_games::cat::levels::Level;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::{
    board::bare_board,
    body::{self, CodeKind},
    challenge,
};
use crate::{cat, catalog::AnyGame, error::Error, opening::ChallengeLink, record::Record};

#[derive(Default, Serialize, TS)]
pub(super) struct ShareCode {
    code: String,
    /// For boards, levels and challenges, and for a replay if it has a web address and is short enough.
    link: Option<String>,
    /// The link, as rows of `#` and `.` without a quiet zone. A challenge's may leave the run out.
    qr: Option<Vec<String>>,
    /// It is a challenge whose run was too long to send.
    #[serde(rename = "isUnchecked")]
    is_unchecked: bool,
    /// It is a challenge whose run had help.
    assisted: bool,
}

impl ShareCode {
    /// Chat programs cut longer links short.
    const MAX_LINK_BYTES: usize = 2000;
    /// The most modules across a poster's QR code that still read once a chat program has shrunk it.
    const POSTER_MODULES: usize = 61;

    pub fn of_board(
        game: &'static dyn AnyGame,
        record: Record,
        web_address: Option<&str>,
    ) -> Result<Self, Error> {
        let Record { options, seed, deal, moves, .. } = bare_board(game, &record)?;
        let values = [json!(game.id()), options, json!(seed), deal, json!(moves)];
        Self::linked(CodeKind::Board, &values, web_address)
    }

    pub fn of_replay(
        game: &'static dyn AnyGame,
        record: Record,
        web_address: Option<&str>,
    ) -> Result<Self, Error> {
        let Record { options, seed, deal, moves, cursor, elapsed_ms, assisted, daily, .. } = record;
        let moves = moves.split_whitespace().take(cursor).collect::<Vec<_>>().join(" ");
        let board = [json!(game.id()), options, json!(seed), deal, json!(moves)];
        let mut values = [&board[..], &[json!(elapsed_ms), json!(assisted), json!(daily)]].concat();
        let mut kind = CodeKind::Replay;
        if record.idle_clicks > 0 {
            kind = CodeKind::ReplayWithIdleClicks;
            values.push(json!(record.idle_clicks));
        }
        let code = body::write(kind, &values)?;
        let link = web_address.map(|_| link(&code, web_address));
        Ok(Self {
            code,
            link: link.filter(|it| it.len() <= Self::MAX_LINK_BYTES),
            ..Self::default()
        })
    }

    /// A run that is too long for a link is left out.
    pub fn of_challenge(sent: &ChallengeLink, web_address: Option<&str>) -> Result<Self, Error> {
        let kind = if sent.answered.is_some() { CodeKind::Answer } else { CodeKind::Challenge };
        let write =
            |has_run| Ok::<_, Error>(body::write(kind, &challenge::values(sent, has_run)?)?);
        let whole =
            write(true).ok().filter(|it| link(it, web_address).len() <= Self::MAX_LINK_BYTES);
        let is_unchecked = whole.is_none();
        let short = write(false)?;
        let qr_of = |code: &String| qr_rows(&link(code, web_address));
        let qr = whole.as_ref().and_then(qr_of).filter(|it| it.len() <= Self::POSTER_MODULES);
        let (qr, code) = (qr.or_else(|| qr_of(&short)), whole.unwrap_or(short));
        let (link, assisted) = (Some(link(&code, web_address)), sent.friend.assisted);
        Ok(Self { link, code, qr, is_unchecked, assisted })
    }

    /// Judges the level first, so that no code is given out that would be refused.
    pub fn of_level(level: &Level, web_address: Option<&str>) -> Result<Self, Error> {
        let level = Level { par: None, ..cat::judged(&json!(level))? };
        Self::linked(CodeKind::Level, &[json!(level)], web_address)
    }

    fn linked(kind: CodeKind, values: &[Value], web_address: Option<&str>) -> Result<Self, Error> {
        let code = body::write(kind, values)?;
        let link = link(&code, web_address);
        Ok(Self { code, qr: qr_rows(&link), link: Some(link), ..Self::default() })
    }
}

/// The code goes in the fragment, which a browser sends to no server.
fn link(code: &str, web_address: Option<&str>) -> String {
    match web_address {
        Some(address) => format!("{address}#{code}"),
        None => format!("ninelives://code/{code}"),
    }
}

/// A QR code as rows of `#` (dark) and `.`, without a quiet zone. `None` if the text does not fit.
pub fn qr_rows(text: &str) -> Option<Vec<String>> {
    // A code's capitals and digits take a third less room in a segment of their own.
    let head = text.trim_end_matches(|it: char| it.is_ascii_uppercase() || it.is_ascii_digit());
    let segments =
        [QrSegment::make_bytes(head.as_bytes()), QrSegment::make_alphanumeric(&text[head.len()..])];
    let qr = QrCode::encode_segments(&segments, QrCodeEcc::Low).ok()?;
    let row = |y| (0..qr.size()).map(|x| if qr.get_module(x, y) { '#' } else { '.' }).collect();
    Some((0..qr.size()).map(row).collect())
}
