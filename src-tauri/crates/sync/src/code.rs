//! An installed app's pairing code: the address to call, and the secret for the handshake.
//!
//! It is one number in Crockford's base 32, made of the secret, the address and a checksum. The
//! checksum is their remainder modulo a prime, which detects any one wrong symbol and any swap of
//! two neighbours.

use std::{
    fmt,
    net::{Ipv4Addr, SocketAddrV4},
    ops::Range,
};

use ninelives_games::half_width;

use crate::{
    address::{DEFAULT_PORT, RANGES},
    protocol::Purpose,
};

const SYMBOLS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 3;
/// A code's length in symbols: for 192.168.x.x, for any other address, and for an address with a
/// port.
const LENGTHS: [usize; 3] = [9, 12, 15];
const SECRET_BITS: usize = 19;
const CHECK_BITS: usize = 10;
const PRIME: u128 = 1021;
const APP_LINK: &str = "ninelives://";
/// In a link, this comes after the web app's address.
const WEB_LINK: &str = "#";
/// What comes next in either kind of link, and then the code.
const PATHS: [(Purpose, &str); 2] = [(Purpose::Sync, "pair/"), (Purpose::Friend, "friend/")];
const MAX_OTHERS: usize = 3;
pub const MAX_TEXT_BYTES: usize = 8192;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    secret: u32,
    /// The index of the address among all those in [`RANGES`].
    rank: u32,
    port: u16,
    /// The device's further addresses, which only a link has room for.
    others: Vec<Ipv4Addr>,
}

impl Code {
    /// The secret is taken from `random`. `None` if the first address is not a local one.
    pub fn new(addresses: &[Ipv4Addr], port: u16, random: u32) -> Option<Self> {
        let (first, others) = addresses.split_first()?;
        let others = others.iter().copied().take(MAX_OTHERS).collect();
        Some(Self { secret: random % (1 << SECRET_BITS), rank: rank(*first)?, port, others })
    }

    /// Finds a code or a link in a text, however it was typed.
    pub fn find(text: &str) -> Option<Self> {
        if text.len() > MAX_TEXT_BYTES {
            return None;
        }
        let text = text.chars().map(half_width).collect::<String>().to_ascii_lowercase();
        let linked = after_link(&text).and_then(|(_, rest)| Self::from_link(rest));
        linked.or_else(|| Self::among_words(&text))
    }

    pub fn link(&self, web_address: Option<&str>, purpose: Purpose) -> String {
        let start = link_to(&self.to_string(), web_address, purpose);
        self.others.iter().fold(start, |link, other| format!("{link}/{other}"))
    }

    pub fn addresses(&self) -> Vec<SocketAddrV4> {
        let all = address(self.rank).into_iter().chain(self.others.iter().copied());
        all.map(|ip| SocketAddrV4::new(ip, self.port)).collect()
    }

    pub fn secret(&self) -> u32 {
        self.secret
    }

    fn from_link(path: &str) -> Option<Self> {
        let in_link = |symbol: char| symbol.is_ascii_alphanumeric() || "-./".contains(symbol);
        let mut parts = path.split(|symbol| !in_link(symbol)).next()?.split('/');
        let code = Self::among_words(parts.next()?)?;
        let others = parts.filter_map(|part| part.trim_end_matches('.').parse().ok());
        let others = others.filter(|other| rank(*other).is_some()).take(MAX_OTHERS).collect();
        Some(Self { others, ..code })
    }

    /// Tries every run of whole words. About one in a thousand passes the checksum by chance, so
    /// runs that are written as the app shows a code are tried first. Otherwise part of a code
    /// could be read as a shorter one.
    fn among_words(text: &str) -> Option<Self> {
        let words = |text: &str| -> Vec<String> {
            let parts = text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
            parts.filter(|word| !word.is_empty()).map(str::to_owned).collect()
        };
        let is_code_sized = |words: &[String]| LENGTHS.contains(&words.concat().len());
        let is_grouped = |words: &[String]| words.iter().all(|word| word.len() == GROUP);
        let all = words(text);
        let hyphenated =
            text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '-');
        let mut shown: Vec<_> = hyphenated.map(words).chain([all.clone()]).collect();
        shown.retain(|run| is_code_sized(run) && is_grouped(run));
        if !shown.is_empty() {
            return shown.iter().find_map(|run| Self::read(&run.concat()));
        }
        let longest = LENGTHS[2];
        let mut runs: Vec<_> = (1..=longest).flat_map(|count| all.windows(count)).collect();
        runs.retain(|run| is_code_sized(run));
        runs.sort_by_cached_key(|run| (run.len() > 1, !is_grouped(run), longest - run.len()));
        runs.into_iter().find_map(|run| Self::read(&run.concat()))
    }

    fn read(symbols: &str) -> Option<Self> {
        let number = symbols.chars().try_fold(0, |sum, symbol| Some(sum << 5 | value(symbol)?))?;
        let body: u128 = number >> CHECK_BITS;
        let place_bits = place_bits(symbols.len());
        let place = body % (1 << place_bits);
        let (rank, port) = if symbols.len() == LENGTHS[2] {
            (place >> 16, place as u16)
        } else {
            (place, DEFAULT_PORT)
        };
        let secret = (body >> place_bits) as u32;
        let code = Self { secret, rank: rank as u32, port, others: Vec::new() };
        address(code.rank)?;
        (code.spelling() == (number, symbols.len())).then_some(code)
    }

    /// The code as a number, and how many symbols it is written with.
    fn spelling(&self) -> (u128, usize) {
        let rank = u128::from(self.rank);
        let (place, length) = match self.port {
            DEFAULT_PORT if rank >> place_bits(LENGTHS[0]) == 0 => (rank, LENGTHS[0]),
            DEFAULT_PORT => (rank, LENGTHS[1]),
            port => (rank << 16 | u128::from(port), LENGTHS[2]),
        };
        let body = u128::from(self.secret) << place_bits(length) | place;
        ((body << CHECK_BITS) + body % PRIME, length)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (number, length) = self.spelling();
        (0..length).rev().try_for_each(|index| {
            let symbol = char::from(SYMBOLS.as_bytes()[(number >> (5 * index)) as usize % 32]);
            write!(out, "{symbol}{}", if index % GROUP == 0 && index > 0 { "-" } else { "" })
        })
    }
}

/// Given the web app's address it is a web link, which any camera app can open.
pub fn link_to(code: &str, web_address: Option<&str>, purpose: Purpose) -> String {
    let start = web_address.map_or(APP_LINK.to_owned(), |web| format!("{web}{WEB_LINK}"));
    start + PATHS[purpose as usize].1 + code
}

/// What a link in the text is for. A typed code does not say.
pub fn purpose_of(text: &str) -> Option<Purpose> {
    after_link(text).map(|(purpose, _)| purpose)
}

fn after_link(text: &str) -> Option<(Purpose, &str)> {
    let starts = [APP_LINK, WEB_LINK].into_iter().flat_map(|start| PATHS.map(|path| (start, path)));
    starts.into_iter().find_map(|(start, (purpose, path))| {
        Some((purpose, text.split_once(&[start, path].concat())?.1))
    })
}

fn place_bits(length: usize) -> usize {
    5 * length - SECRET_BITS - CHECK_BITS
}

fn value(symbol: char) -> Option<u128> {
    let meant = match symbol.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        'U' => 'V',
        other => other,
    };
    SYMBOLS.find(meant).map(|index| index as u128)
}

/// Each range of addresses, with the ranks that stand for it.
fn numbering() -> impl Iterator<Item = (u32, Range<u32>)> {
    RANGES.into_iter().scan(0, |next, (first, prefix)| {
        let ranks = *next..*next + (1 << (32 - prefix));
        *next = ranks.end;
        Some((first.to_bits(), ranks))
    })
}

fn rank(ip: Ipv4Addr) -> Option<u32> {
    numbering().find_map(|(first, mut ranks)| ranks.nth(ip.to_bits().checked_sub(first)? as usize))
}

fn address(rank: u32) -> Option<Ipv4Addr> {
    let (first, ranks) = numbering().find(|(_, ranks)| ranks.contains(&rank))?;
    Some(Ipv4Addr::from_bits(first + (rank - ranks.start)))
}
