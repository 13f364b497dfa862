use ninelives_sync::{Card, SyncFailure};

const NAME: &str = "0b9e5e52-7c1d-4d3a-9f55-1a2b3c4d5e6f.local";

fn offer(first_byte: &str, hosts: &[&str]) -> String {
    let candidates = hosts.iter().map(|host| {
        format!("a=candidate:7 1 udp 2113937151 {host} 50123 typ host generation 0\r\n")
    });
    format!(
        "v=0\r\n{}a=candidate:8 1 tcp 1518280447 10.9.9.9 9 typ host tcptype active\r\n\
         a=ice-ufrag:a+/Z\r\na=ice-pwd:abcdefghijklmnopqrstuvwx\r\n\
         a=fingerprint:sha-256 {first_byte}{}\r\n",
        String::from_iter(candidates),
        ":5C".repeat(31),
    )
}

fn card(hosts: &[&str]) -> Card {
    Card::of_offer(&offer("A0", hosts), 7).unwrap()
}

#[test]
fn the_other_browser_gets_back_what_the_offer_held_of_the_local_network() {
    let shown = card(&["8.8.8.8", "192.168.1.20", "2001:db8::1", NAME]);
    let read = Card::find(&shown.link(Some("https://example.org/"), ninelives_sync::Purpose::Sync))
        .unwrap()
        .unwrap();
    assert_eq!(read, shown);
    let other = Card::of_offer(&offer("9F", &["10.0.0.2"]), 8).unwrap();
    let answer = read.answer_to(&other);
    let hosts = answer.lines().filter(|line| line.starts_with("a=candidate"));
    assert!(hosts.map(|line| line.split(' ').nth(4).unwrap()).eq(["192.168.1.20", NAME]));
    for line in
        ["a=ice-ufrag:a+/Z\r", "a=ice-pwd:abcdefghijklmnopqrstuvwx\r", "256 A0:5C:", "active"]
    {
        assert!(answer.contains(line), "{line}");
    }
    assert!(other.answer_to(&read).contains("a=setup:passive"));
    assert_eq!(Card::of_offer(&offer("A0", &["8.8.8.8"]), 7), Err(SyncFailure::NoNetwork));
}

#[test]
fn a_card_reads_the_same_however_a_chat_has_carried_it() {
    let card = card(&["192.168.1.20"]);
    let link = card.link(None, ninelives_sync::Purpose::Sync);
    let wrapped = Vec::from_iter(link.as_bytes().chunks(17).map(String::from_utf8_lossy));
    let full_width = link.chars().filter_map(|it| char::from_u32(u32::from(it) + 0xFEE0));
    for text in [
        link.to_lowercase(),
        format!("[12:01] Me: “{link}”. Paste it there"),
        wrapped.join("\r\n> "),
        wrapped.join("\u{200b}"),
        full_width.collect(),
    ] {
        assert_eq!(Card::find(&text), Some(Ok(card.clone())), "{text}");
    }
    assert_eq!(Card::find("ninelives://pair/9LV-M08-M94"), None);
}

#[test]
fn any_wrong_or_missing_symbol_is_named_as_damage() {
    let link = card(&[NAME]).link(None, ninelives_sync::Purpose::Sync);
    for at in link.find("9LVM").unwrap() + 4..link.len() {
        let wrong = if &link[at..=at] == "A" { "B" } else { "A" };
        for symbol in [wrong, ""] {
            let text = [&link[..at], symbol, &link[at + 1..]].concat();
            assert_eq!(Card::find(&text), Some(Err(SyncFailure::DamagedCode)), "{text}");
        }
    }
}
