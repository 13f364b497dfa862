//! Codes with a good checksum and bad contents, written from `docs/sharing.md`.

use data_encoding::{Encoding, Specification};
use ninelives_games::{Random, Seed};
use ninelives_play::describe_code;
use serde_json::{Value, json};

use super::codes::fixtures;
use crate::{player::Player, support::*};

fn base32() -> Encoding {
    let symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    Specification { symbols, ..Specification::new() }.encoding().unwrap()
}

fn varint(number: usize) -> Vec<u8> {
    match number {
        0..128 => vec![number as u8],
        _ => [vec![number as u8 | 128], varint(number >> 7)].concat(),
    }
}

fn sealed(version: char, body: &[u8]) -> String {
    let mut bytes = [&varint(body.len()), body].concat();
    bytes.extend(crc32fast::hash(&[&[version as u8], &bytes[..]].concat()).to_le_bytes());
    format!("9LVS{version}{}", base32().encode(&bytes))
}

/// The plainest packing, which uses few of the known values and no pictures.
fn packed(value: &Value) -> Vec<u8> {
    let head = |kind: u8, number| [vec![kind << 5 | 31], varint(number)].concat();
    let field = |(key, value): (&String, _)| [packed(&json!(key)), packed(value)].concat();
    match value {
        Value::Null => head(4, 0),
        Value::Bool(flag) => head(4, 1 + usize::from(*flag)),
        Value::Number(number) => head(0, number.as_u64().unwrap() as usize),
        Value::String(text) => [head(1, text.len()), text.clone().into_bytes()].concat(),
        Value::Array(all) => [head(2, all.len()), all.iter().flat_map(packed).collect()].concat(),
        Value::Object(all) => [head(3, all.len()), all.iter().flat_map(field).collect()].concat(),
    }
}

fn snake_replay(game: &str, moves: &str) -> String {
    let options = with(preset("snake", "classic"), "wrap", true);
    let values = json!([game, options, 1, null, moves, 0, false, null]);
    sealed('1', &[vec![1], list(&values).iter().flat_map(packed).collect()].concat())
}

#[test]
fn each_fault_is_named() {
    assert_eq!(describe_code(snake_replay("snake", "R3 U").as_bytes()).unwrap()["steps"], 4);
    let bomb = [vec![0x80], miniz_oxide::deflate::compress_to_vec(&vec![0; 2 << 20], 1)].concat();
    let nested = [vec![0], vec![2 << 5 | 1; 5000]].concat();
    for (code, cause) in [
        (snake_replay("snake", "R3 L"), "illegal"),
        (snake_replay("snake", "fly"), "illegal"),
        (snake_replay("snake", &"R255 ".repeat(8000)), "tooLong"),
        (snake_replay("chess", "R3"), "newer"),
        (sealed('2', b"anything"), "newer"),
        (sealed('1', b"\x3fanything"), "newer"),
        (sealed('1', &bomb), "tooLong"),
        (sealed('1', &nested), "damaged"),
    ] {
        assert_eq!(refusal(describe_code(code.as_bytes())), cause);
    }
}

#[test]
fn a_code_with_an_option_that_is_not_known_is_from_a_newer_release() {
    let board = |game: &str, options: Value, deal: Value| {
        let values = json!([game, options, 1, deal, ""]);
        sealed('1', &[vec![0], list(&values).iter().flat_map(packed).collect()].concat())
    };
    let (rows, cat) =
        (json!(["*...", "...."]), json!({"grid": "hex", "board": ["...", ".C.", "..."]}));
    let fixed = json!({"rows": 2, "cols": 4, "mines": 1, "opening": false, "winByFlags": false, "imported": true});
    assert!(describe_code(board("mines", fixed.clone(), rows.clone()).as_bytes()).is_ok());
    let contest = json!({"drivers": ["player", "easy"], "wins": [0, 0], "lives": 2});
    let level = with(crate::device::corridor("Ice"), "slides", true);
    for code in [
        board("mines", with(fixed, "grid", "triangle"), rows),
        board("snake", with(preset("snake", "classic"), "contest", contest), Value::Null),
        board("snake", with(preset("snake", "classic"), "speed", "warp"), Value::Null),
        board("cat", preset("cat", "classic"), with(cat, "holes", 2)),
        sealed('1', &[vec![2], packed(&level)].concat()),
    ] {
        assert_eq!(refusal(describe_code(code.as_bytes())), "newer");
    }
}

#[test]
fn mangled_contents_never_panic() {
    let random = &mut Random::new(Seed(1));
    let (mut taken, mut refused) = (0, 0);
    for (code, _) in fixtures() {
        let bytes = base32().decode(&code.as_bytes()[5..]).unwrap();
        let start = bytes.iter().position(|&byte| byte < 128).unwrap() + 1;
        let mut body = bytes[start..bytes.len() - 4].to_vec();
        if body[0] >= 0x80 {
            let inflated = miniz_oxide::inflate::decompress_to_vec(&body[1..]).unwrap();
            body = [vec![body[0] - 0x80], inflated].concat();
        }
        let mut player = Player::new("cat");
        for _ in 0..400 {
            let mut body = body.clone();
            for _ in 0..=random.below(2) {
                let place = random.below(body.len());
                body[place] ^= [1 << random.below(8), random.word() as u8][random.below(2)];
            }
            match player.redeem(&sealed('1', &body)) {
                Ok(_) => taken += 1,
                Err(_) => refused += 1,
            }
        }
    }
    assert!(taken > 50 && refused > 1000, "{taken} taken, {refused} refused");
}
