//! A browser's pairing code. The input is its body, and the target adds the length and the checksum.

use data_encoding::BASE32_NOPAD;
use ninelives_sync::{Card, local_range};

pub fn seeds() -> Vec<Vec<u8>> {
    let start = [&[1; 43][..], b"\x04name\x16abcdefghijklmnopqrstuv"].concat();
    let (address, name) = ([6, 9, 9, 192, 168, 0, 7], [18; 19]);
    vec![[&start[..], &address].concat(), [&start[..], &name, &address].concat()]
}

pub fn run(body: &[u8]) {
    let groups = (body.len() + 5).div_ceil(5);
    let mut bytes = [&[groups as u8], body].concat();
    bytes.resize(5 * groups - 4, 0);
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    let Some(Ok(card)) = Card::find(&format!("9LVM{}", BASE32_NOPAD.encode(&bytes))) else {
        return;
    };
    assert_eq!(Card::find(&card.link(None, ninelives_sync::Purpose::Sync)), Some(Ok(card.clone())));
    let answer = card.answer_to(&card);
    let (candidates, others): (Vec<_>, Vec<_>) =
        answer.lines().partition(|line| line.starts_with("a=candidate:"));
    assert_eq!(others.len(), 15, "a card has added a line");
    for host in candidates.iter().filter_map(|line| line.split(' ').nth(4)) {
        assert!(host.ends_with(".local") || host.parse().ok().and_then(local_range).is_some());
    }
}
