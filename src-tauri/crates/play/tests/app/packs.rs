//! Packs as people save them, and as they get them wrong.

use ninelives_play::{Pack, PackFault, Reply};
use serde_json::{Value, json};

use crate::{
    levels::{corridor, with},
    player::Player,
};

fn pack(levels: &[Value]) -> String {
    json!({"levels": levels}).to_string()
}

fn import(player: &mut Player, text: &str) -> Reply {
    player.open_file("pack", text)
}

fn many(count: usize) -> Vec<Value> {
    (0..count).map(|number| with(corridor(), "name", json!(number.to_string()))).collect()
}

#[test]
fn a_pack_reads_the_same_however_it_was_saved_or_typed() {
    let name = r#""name": "Ａ“猫”，\"b\\""#;
    let clean = format!(
        "{{\"levels\": [\n{{{name}, {}}}\n]}}",
        r##""grid": "hex", "board": [".##", "#C.", ".##"], "cat": "ray", "limit": 2"##
    );
    let typed = format!(
        "｛“Levels”：　［｛{name}，{}｝］｝",
        r##""GRID ": " Ｈｅｘ", "board": ["。＃＃", "# c .", ".##"], "cat": "RAY", "limit": "２", "par": 9"##
    );
    let pasted = format!("Try these:\n```json\n{clean}\n```\n");
    let expected = Pack::read(clean.as_bytes()).unwrap();
    assert_eq!(expected.levels[0].name.as_deref(), Some("Ａ“猫”，\"b\\"));
    for text in [clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), typed, pasted] {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            let marked = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
            marked.encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(Pack::read(&bytes).as_ref(), Ok(&expected), "{text}");
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (bytes, cause) in [
        (vec![b' '; Pack::MAX_BYTES + 1], PackFault::TooLarge { max: Pack::MAX_BYTES }),
        (pack(&many(1001)).into(), PackFault::TooMany { max: 1000, found: 1001 }),
        (b"{\"name\": \"\xC3\xA8\xE9\"}".into(), PackFault::NotText),
        ("{\r\n\"猫\": ?}".into(), PackFault::NotJson { line: 2, column: 6 }),
        (b"{\0}\0".into(), PackFault::NotText),
        ("[]".into(), PackFault::NotObject),
        ("{}".into(), PackFault::MissingField { field: "levels" }),
        (pack(&[]).into(), PackFault::Empty),
        (Vec::new(), PackFault::Empty),
    ] {
        assert_eq!(Pack::read(&bytes), Err(cause.into()));
    }
}

#[test]
fn one_bad_level_is_named_and_nothing_is_added() {
    let mut player = Player::at("cat");
    for (field, value, cause) in [
        ("grid", Value::Null, "missingField"),
        ("cat", json!("tabby"), "unknownId"),
        ("board", json!("..."), "wrongField"),
        ("limit", json!(-1), "wrongField"),
        ("limit", json!(0), "rules"),
        ("board", json!(["...", ".C", "..."]), "rules"),
        ("board", json!(["...", ".C.", "..."]), "unwinnable"),
        ("board", json!([".#.", "#C#", ".#."]), "enclosed"),
    ] {
        let text = pack(&[corridor(), with(corridor(), field, value)]);
        let error = json!(import(&mut player, &text).unwrap_err());
        let found = json!([error["kind"], error["level"], error["name"], error["cause"]["kind"]]);
        assert_eq!(found, json!(["badPack", 2, "Corridor", cause]));
    }
    let named = |length| pack(&[with(corridor(), "name", json!("猫".repeat(length)))]);
    assert_eq!(json!(import(&mut player, &named(61)).unwrap_err())["cause"]["kind"], "longName");
    assert_eq!(player.list()["own"], json!([]));
    assert_eq!(import(&mut player, &named(60)).unwrap()["added"], 1);
}

#[test]
fn more_levels_than_a_pack_holds_are_exported_as_several_that_import_whole_and_only_once() {
    let (mut author, mut friend) = (Player::at("cat"), Player::at("cat"));
    import(&mut author, &pack(&many(1000))).unwrap();
    import(&mut author, &pack(&[corridor()])).unwrap();
    let packs = author.levels(json!({"type": "export"})).unwrap();
    for (number, counts) in [(0, [1000, 0]), (1, [1, 0]), (0, [0, 1000])] {
        let imported = import(&mut friend, packs[number].as_str().unwrap()).unwrap();
        assert_eq!(json!([imported["added"], imported["duplicates"]]), json!(counts));
    }
    assert_eq!(friend.levels(json!({"type": "export"})).unwrap(), packs);
}
