use std::time::Duration;

use ninelives_sync::Timing;
use serde_json::json;
use spake2::{Ed25519Group, Identity, Password, Spake2};

use crate::{
    device::{Device, failed},
    proxy::{altered, connect, proxy, receive, send},
};

#[test]
fn pairing_brings_both_up_to_date_and_saves() {
    let (desk, phone) = (Device::new("Desk", 5), Device::new("Phone", 3));
    let [at_phone, at_desk] = phone.pair(&desk);
    let told = |it: &serde_json::Value| json!([it["device"], it["added"]["games"], it["sent"]]);
    assert_eq!([told(&at_phone), told(&at_desk)], [json!(["Desk", 5, 3]), json!(["Phone", 3, 5])]);
    assert_eq!(desk.saved().len(), 8);
    assert_eq!(desk.saved(), phone.saved());
    assert_eq!(desk.send("status")["invitation"], json!(null));
}

#[test]
fn a_link_pairs_too_and_nothing_travels_in_the_clear() {
    let (desk, phone) = (Device::new("Desk of mine", 2), Device::new("Phone of mine", 2));
    let code = desk.invite();
    let (address, carried) = proxy(desk.address(), |_, _| true);
    let link = format!("ninelives://pair/{}", altered(&code, address, 0));
    assert_eq!(phone.join(&link)["kind"], "done");
    let bytes = carried.join().expect("frames").concat();
    let seen = String::from_utf8_lossy(&bytes);
    assert!(seen.contains("9LIV") && !seen.contains("of mine") && !seen.contains("moves"));
}

#[test]
fn two_wrong_tries_are_forgiven_and_a_code_works_once() {
    let (desk, phone) = (Device::new("Desk", 1), Device::new("Phone", 0));
    let code = desk.invite();
    assert_eq!(phone.join("hello"), failed("badCode"));
    assert_eq!(desk.join(&code), failed("badCode"));
    for off_by in [1, 2] {
        assert_eq!(phone.join(&altered(&code, desk.address(), off_by)), failed("wrongCode"));
    }
    assert_eq!((phone.saved().len(), &desk.stored()["paired"]), (0, &json!([])));
    assert_eq!(phone.join(&code)["kind"], "done");
    let late = Device::new("Late", 0);
    assert_eq!(late.join(&code), failed("expired"));
    assert!(late.saved().is_empty());
}

#[test]
fn three_wrong_tries_void_the_code() {
    let (desk, phone) = (Device::new("Desk", 0), Device::new("Phone", 0));
    let code = desk.invite();
    let causes = [1, 2, 3, 0].map(|off_by| phone.join(&altered(&code, desk.address(), off_by)));
    assert_eq!(causes, ["wrongCode", "wrongCode", "voided", "voided"].map(failed));
    assert_eq!(desk.outcome(), failed("voided"));
    assert_eq!(desk.send("status")["invitation"], json!(null));
    phone.pair(&desk);
}

#[test]
fn tries_made_at_once_all_count() {
    let (desk, phone) = (Device::new("Desk", 0), Device::new("Phone", 0));
    let code = desk.invite();
    let unfinished = [1, 2, 3].map(|guess| {
        let nobody = Identity::new(b"");
        let (_, message) =
            Spake2::<Ed25519Group>::start_a(&Password::new([guess]), &nobody, &nobody);
        let stream = connect(desk.address());
        send(&stream, &[b"9LIV\x01\x01", &message[..]].concat()).expect("a write");
        assert!(receive(&stream).expect("an answer").starts_with(b"9LIV\x01\x00"));
        stream
    });
    assert_eq!(phone.join(&code), failed("voided"));
    drop(unfinished);
    assert_eq!(desk.outcome(), failed("voided"));
}

#[test]
fn a_code_expires_and_a_new_one_replaces_the_old() {
    let timing = Timing { invitation: Duration::from_millis(50), ..Timing::default() };
    let (mut desk, phone) = (Device::with("Desk", 0, timing), Device::new("Phone", 0));
    let code = desk.invite();
    assert_eq!(desk.outcome(), failed("expired"));
    assert_eq!(phone.join(&code), failed("expired"));

    desk.timing = Timing::default();
    desk.restart();
    let old = desk.invite();
    while desk.invite() == old {}
    assert_eq!(phone.join(&old), failed("wrongCode"));
}

#[test]
fn strangers_and_removed_devices_get_one_answer_and_change_nothing() {
    let [desk, other] = ["Desk", "Other"].map(|name| Device::new(name, 1));
    let [phone, stranger] = ["Phone", "Stranger"].map(|name| Device::new(name, 1));
    phone.pair(&desk);
    stranger.pair(&other);
    let id = desk.send("status")["devices"][0]["id"].take();
    desk.command(json!({"type": "remove", "id": id}));
    desk.play(1);
    let before = (desk.send("status"), desk.stored(), desk.saved());
    for mut caller in [phone, stranger] {
        caller.play(1);
        let (address, carried) = proxy(desk.address(), |_, _| true);
        caller.misplace_peer(address);
        caller.send("start");
        assert_eq!(caller.outcome(), failed("notPaired"));
        assert_eq!(carried.join().expect("frames")[1..], [b"9LIV\x01\x14"]);
    }
    assert_eq!((desk.send("status"), desk.stored(), desk.saved()), before);
}

#[test]
fn two_apps_that_read_each_other_at_once_pair_without_a_failure() {
    for _ in 0..5 {
        let (one, other) = (Device::new("One", 1), Device::new("Other", 2));
        let (first, second) = (one.invite(), other.invite());
        one.command(json!({"type": "join", "code": second}));
        other.command(json!({"type": "join", "code": first}));
        for device in [&one, &other] {
            device.until(|status| status["activity"]["kind"] == "done");
            assert_eq!(device.saved().len(), 3);
        }
    }
}

#[test]
fn a_withdrawn_code_pairs_nothing() {
    let (desk, phone) = (Device::new("Desk", 1), Device::new("Phone", 0));
    let code = desk.invite();
    desk.send("withdraw");
    assert_eq!(phone.join(&code), failed("expired"));
}

#[test]
fn only_a_device_without_games_is_offered_the_others_settings() {
    let [desk, new, used] =
        [("Desk", 1), ("New", 0), ("Used", 1)].map(|(name, games)| Device::new(name, games));
    desk.request(json!({"type": "configure", "settings": {"theme": "dark", "backedUpUnixMs": 5}}));
    new.pair(&desk);
    used.pair(&desk);
    let offered = |device: &Device| device.send("status")["offeredSettings"].take();
    assert_eq!([offered(&desk), offered(&used)], [json!(null), json!(null)]);
    assert_eq!(
        [&offered(&new)["theme"], &offered(&new)["backedUpUnixMs"]],
        [&json!("dark"), &json!(null)]
    );
    assert_eq!(new.request(json!({"type": "home"}))["settings"]["theme"], "system");
}

#[test]
fn a_call_by_a_code_ends_when_it_is_withdrawn() {
    let (desk, phone) = (Device::new("Desk", 0), Device::new("Phone", 1));
    static GATE: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let (code, shut) = (desk.invite(), GATE.lock());
    let (address, carried) = proxy(desk.address(), |_, _| GATE.lock().is_ok());
    phone.command(json!({"type": "join", "code": altered(&code, address, 0)}));
    assert_eq!(phone.send("withdraw")["activity"]["kind"], "idle");
    drop(shut);
    carried.join().expect("frames");
    assert_eq!((desk.saved().len(), &desk.stored()["paired"]), (0, &json!([])));
}
