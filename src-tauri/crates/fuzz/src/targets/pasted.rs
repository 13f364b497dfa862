//! Finding a pairing code, a share code or a backup in pasted text. No checksum is added, so this
//! covers what surrounds the contents: encodings, other words, look-alike symbols, mail quoting.

use std::net::Ipv4Addr;

use ninelives_play::{Backup, describe_code};
use ninelives_sync::{Code, DEFAULT_PORT};

use crate::{fixture, fixture_lines};

pub fn seeds() -> Vec<Vec<u8>> {
    let addresses = [Ipv4Addr::new(192, 168, 1, 7), Ipv4Addr::new(10, 0, 0, 2)];
    let mut texts = Vec::new();
    for (addresses, port) in
        [(&addresses[..], DEFAULT_PORT), (&addresses[1..], DEFAULT_PORT), (&addresses[..], 4000)]
    {
        let code = Code::new(addresses, port, 12345).expect("local addresses");
        texts.extend([
            format!("My code is {code}."),
            code.link(None, ninelives_sync::Purpose::Sync),
            code.link(Some("https://example.org/9/"), ninelives_sync::Purpose::Sync),
        ]);
    }
    for line in &fixture_lines("codes-1.jsonl")[..3] {
        texts.push(format!("试试 {}", line["code"]));
    }
    let backup = fixture("format-1/same-id-won.json");
    texts.extend([backup.lines().map(|line| format!("> {line}\n")).collect(), backup]);
    let utf16 = |text: &String| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()
    };
    texts.iter().flat_map(|text| [text.clone().into_bytes(), utf16(text)]).collect()
}

pub fn run(input: &[u8]) {
    if let Some(code) = Code::find(&String::from_utf8_lossy(input)) {
        assert_eq!(
            Code::find(&code.link(None, ninelives_sync::Purpose::Sync)).as_ref(),
            Some(&code)
        );
        let typed = Code::find(&code.to_string()).expect("its own code");
        assert_eq!((typed.secret(), typed.addresses()[0]), (code.secret(), code.addresses()[0]));
        for address in code.addresses() {
            assert!(Code::new(&[*address.ip()], 1, 0).is_some(), "{address} is not local");
        }
    }
    if let Ok(held) = describe_code(input) {
        let followed = [input, b" and more"].concat();
        assert_eq!(describe_code(&followed).expect("the same code"), held);
    }
    if let Ok(backup) = Backup::read(input) {
        let text = backup.text();
        assert_eq!(Backup::read(text.as_bytes()).expect("its own backup").text(), text);
    }
}
