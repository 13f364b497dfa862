use std::fs;

use serde_json::{Value, json};

use crate::device::{Device, failed};

const FORMAT_1: &str = include_str!("../../../../../tests/fixtures/sync-1/devices.json");

fn with_file(bytes: &[u8]) -> Device {
    let mut device = Device::new("New", 0);
    fs::write(device.file(), bytes).expect("a write");
    device.restart();
    device
}

#[test]
fn format_1_is_read_and_written_back_the_same() {
    let utf16: Vec<u8> =
        format!("\u{feff}{FORMAT_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [FORMAT_1.as_bytes(), &utf16] {
        let device = with_file(bytes);
        let status = device.command(json!({"type": "automatic", "on": false}));
        let phone = json!({"id": "2021222324252627", "name": "手机", "syncedUnixMs": 1_767_225_600_000_u64, "unsent": null, "reach": "call"});
        assert_eq!(json!([status["name"], status["devices"]]), json!(["Desk", [phone]]));
        assert_eq!(device.stored(), serde_json::from_str::<Value>(FORMAT_1).expect("JSON"));
    }
}

#[test]
fn a_newer_file_is_left_alone_and_a_damaged_one_set_aside() {
    let device = with_file(br#"{"format":2}"#);
    let status = device.send("invite");
    assert_eq!((&status["activity"], &status["listening"]), (&failed("storage"), &json!(false)));
    assert_eq!(device.stored(), json!({"format": 2}));

    let half = &FORMAT_1.as_bytes()[..99];
    let device = with_file(half);
    device.pair(&Device::new("Desk", 0));
    assert_eq!(fs::read(device.file().with_extension("damaged")).expect("a file"), half);
}

#[test]
fn a_leftover_draft_does_not_block_pairing() {
    let device = Device::new("New", 0);
    fs::create_dir(device.file().with_file_name("draft")).expect("a folder");
    device.pair(&Device::new("Desk", 0));
}

#[test]
fn keys_are_private_and_in_no_export() {
    let (desk, phone) = (Device::new("Desk", 1), Device::new("Phone", 1));
    phone.pair(&desk);
    let export = desk.request(json!({"type": "backup", "command": {"type": "export"}})).to_string();
    let stored = desk.stored();
    for key in [&stored["privateKey"], &stored["paired"][0]["key"]] {
        assert!(!export.contains(key.as_str().expect("a key")));
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(fs::metadata(desk.file()).expect("a file").permissions().mode() & 0o777, 0o600);
    }
}
