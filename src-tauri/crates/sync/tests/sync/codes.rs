use std::net::Ipv4Addr;

use ninelives_games::{Random, Seed};
use ninelives_sync::{Code, DEFAULT_PORT};

const SYMBOLS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn code(address: &str, port: u16, secret: u32) -> Code {
    Code::new(&[address.parse().expect("an address")], port, secret).expect("a local address")
}

fn samples() -> Vec<Code> {
    let mut random = Random::new(Seed(1));
    let places = ["192.168.0.0", "192.168.255.255", "10.0.0.0", "172.31.255.255", "169.254.7.7"];
    let ports = [DEFAULT_PORT, 1, u16::MAX];
    let all = places.iter().flat_map(|place| ports.map(|port| (place, port)));
    all.map(|(place, port)| code(place, port, random.word() as u32)).collect()
}

#[test]
fn codes_keep_their_spelling() {
    let spelt = [("192.168.1.20", DEFAULT_PORT), ("10.0.0.7", DEFAULT_PORT), ("127.0.0.1", 40_000)]
        .map(|(address, port)| code(address, port, 123_456).to_string());
    assert_eq!(spelt, ["7H4-008-M94", "7H4-000-200-7PA", "7H4-012-800-372-0RM"]);
}

#[test]
fn a_code_is_read_however_it_was_typed() {
    for code in samples() {
        let shown = code.to_string();
        let widen = |symbol| char::from_u32(symbol as u32 + 0xFEE0).expect("a character");
        for typed in [
            shown.to_lowercase(),
            shown.replace('-', ""),
            shown.replace('-', " \r\n"),
            shown.replace('-', "—"),
            shown.replace('0', "o").replace('1', "l"),
            shown.replace('1', "I"),
            shown.chars().map(widen).collect(),
            format!("\u{feff} Here is the code for you and the cat: {shown}. Use it now!"),
            format!("配对码是{}，快点", shown.replace('-', "")),
            format!("<{}>", code.link(None, ninelives_sync::Purpose::Sync).to_uppercase()),
        ] {
            assert_eq!(Code::find(&typed).as_ref(), Some(&code), "{typed}");
        }
    }
}

#[test]
fn any_one_slip_is_noticed() {
    for shown in samples().iter().map(Code::to_string) {
        let right: Vec<char> = shown.chars().collect();
        let places: Vec<_> = (0..right.len()).filter(|&place| right[place] != '-').collect();
        let mut slips = Vec::new();
        for (index, &place) in places.iter().enumerate() {
            let mut swapped = right.clone();
            swapped.swap(place, places[index.saturating_sub(1)]);
            slips.push(swapped);
            slips.extend(
                SYMBOLS.chars().map(|it| [&right[..place], &[it], &right[place + 1..]].concat()),
            );
        }
        for slip in slips.into_iter().filter(|slip| *slip != right).map(String::from_iter) {
            for typed in [slip.replace('-', ""), slip.replace('-', " "), slip] {
                assert_eq!(Code::find(&typed), None, "{typed} for {shown}");
            }
        }
    }
}

#[test]
fn a_link_carries_more_addresses_but_only_local_ones() {
    let addresses = [Ipv4Addr::new(192, 168, 1, 20), Ipv4Addr::new(10, 1, 2, 3)];
    let code = Code::new(&addresses, DEFAULT_PORT, 5).expect("a code");
    for link in [None, Some("https://example.org/nine-lives/")]
        .map(|web| code.link(web, ninelives_sync::Purpose::Sync))
    {
        let found = Code::find(&format!("Open {link}/203.0.113.9.")).expect("a link");
        assert_eq!(Vec::from_iter(found.addresses().iter().map(|it| *it.ip())), addresses);
    }
    for outside in ["203.0.113.9", "172.32.0.0", "192.169.0.0", "9.255.255.255", "0.0.0.0"] {
        assert_eq!(Code::new(&[outside.parse().expect("an address")], DEFAULT_PORT, 5), None);
    }
}

#[test]
fn no_text_panics_or_names_an_address_outside() {
    let mut random = Random::new(Seed(2));
    let pieces =
        ["ninelives://pair/", "-", " ", "/", ".", "猫", "Ｚ", "zzz", "000", "7", "k", "\0"];
    for _ in 0..5000 {
        let text: String = (0..random.below(24)).map(|_| pieces[random.below(12)]).collect();
        for address in Code::find(&text).iter().flat_map(Code::addresses) {
            let ip = address.ip();
            assert!(ip.is_private() || ip.is_link_local() || ip.is_loopback(), "{text}");
        }
    }
    assert_eq!(Code::find(&format!("{}{}", samples()[0], " ".repeat(10_000))), None);
}
