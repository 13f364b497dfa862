//! Codes as people paste them.

use ninelives_play::describe_code;
use serde_json::{Value, json};

use crate::{player::Player, support::refusal};

/// Each code of version 1, and what it holds.
pub fn fixtures() -> Vec<(String, Value)> {
    let lines = include_str!("../../../../../../tests/fixtures/codes-1.jsonl").lines();
    let read = |line| {
        let mut line: Value = serde_json::from_str(line).unwrap();
        (line["code"].as_str().unwrap().to_owned(), line["holds"].take())
    };
    lines.map(read).collect()
}

fn wrapped(code: &str, width: usize, between: &str) -> String {
    let lines: Vec<_> = code.as_bytes().chunks(width).flat_map(str::from_utf8).collect();
    lines.join(between)
}

#[test]
fn version_1_codes_survive_a_chat() {
    assert!(fixtures().len() >= 7);
    for (code, holds) in fixtures() {
        let wide = |symbol| char::from_u32(u32::from(symbol) + 0xFEE0).unwrap();
        let texts = [
            code.clone(),
            code.to_lowercase(),
            code.chars().map(wide).collect(),
            code.replace('0', "O").replace('1', "l").replace('L', "1").replace('C', "С"),
            format!("> {}\r\n", wrapped(&code, 3, "\r\n> ")),
            wrapped(&code, 1, "\u{200b}"),
            wrapped(&code, 5, " - "),
            format!("\u{feff}“ninelives://code/{code}/”"),
            format!("<https://9lives.example/9lvs/#{code}>."),
            format!("Nine Lives 9 lives试试{code}andtellme1234"),
            format!("cut short: {} so again: {code}", &code[..code.len() / 2]),
        ];
        for text in texts {
            assert_eq!(describe_code(text.as_bytes()).as_ref(), Ok(&holds), "{text}");
        }
        let utf16: Vec<_> = code.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(describe_code(&utf16).as_ref(), Ok(&holds));
        assert_eq!(describe_code(&[b"caf\xe9 ", code.as_bytes()].concat()), Ok(holds));
    }
}

#[test]
fn any_slip_after_the_prefix_is_called_damage() {
    for (code, _) in fixtures() {
        for place in 4..code.len() {
            let (before, symbol, after) =
                (&code[..place], &code[place..=place], &code[place + 1..]);
            let other = if symbol == "7" { "K" } else { "7" };
            for text in
                [before.into(), format!("{before}{after}"), format!("{before}{other}{after}")]
            {
                assert_eq!(refusal(describe_code(text.as_bytes())), "damaged", "{text}");
            }
        }
    }
}

#[test]
fn other_text_holds_no_code_and_too_much_is_refused() {
    for text in ["", "Play Nine Lives! 9 lives, ninelives://pair/ABCD", "{\"levels\": []}"] {
        assert_eq!(refusal(describe_code(text.as_bytes())), "noCode");
    }
    assert_eq!(refusal(describe_code("9LVS1".repeat(9999).as_bytes())), "damaged");
    let refused = describe_code(&vec![b' '; (2 << 20) + 1]).unwrap_err();
    assert_eq!(json!(refused), json!({"kind": "badCode", "cause": "tooLong", "max": 2 << 20}));
}

#[test]
fn a_link_leads_to_the_web_app_if_its_address_is_known() {
    let mut player = Player::at("cat");
    player.let_the_cat_go();
    let address = "https://nine.example/lives/";
    for (kind, web_address, start) in [
        ("board", Some(address), Some(format!("{address}#"))),
        ("replay", Some(address), Some(format!("{address}#"))),
        ("board", None, Some("ninelives://code/".to_owned())),
        ("replay", None, None),
        ("replay", Some(&address.repeat(100)), None),
    ] {
        let subject = json!({"kind": kind, "game": "cat"});
        let command = json!({"type": "share", "subject": subject, "webAddress": web_address});
        let shared = player.try_share(command).unwrap();
        assert_eq!(shared["link"], json!(start.map(|it| it + shared["code"].as_str().unwrap())));
    }
}
