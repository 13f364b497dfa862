use std::collections::BTreeSet;

use serde_json::json;

use crate::{
    device::{Device, failed},
    proxy::{altered, connect, proxy, receive, send, serve},
};

/// The frames of a sync in which a batch goes each way, and what pairing adds before them.
const SYNC_FRAMES: usize = 14;
const PAIRING_FRAMES: usize = 3;

/// At `stage`, cuts the link or else flips a bit.
fn spoil(stage: usize, cuts: bool) -> impl Fn(usize, &mut Vec<u8>) -> bool {
    move |number, frame| {
        if let Some(last) = frame.last_mut().filter(|_| number == stage) {
            *last ^= 1;
        }
        !(cuts && number == stage)
    }
}

#[test]
fn a_sync_spoilt_at_any_stage_loses_nothing_and_the_next_completes() {
    let (mut desk, mut phone) = (Device::new("Desk", 0), Device::new("Phone", 0));
    phone.pair(&desk);
    let mut games = 0;
    for (stage, cuts) in (0..=SYNC_FRAMES).flat_map(|stage| [(stage, true), (stage, false)]) {
        desk.play(1);
        phone.play(1);
        games += 2;
        desk.invite();
        let before = [&desk, &phone].map(|device| BTreeSet::from_iter(device.saved()));
        let (address, carried) = proxy(desk.address(), spoil(stage, cuts));
        phone.misplace_peer(address);
        phone.send("start");
        let outcome = phone.outcome();
        carried.join().expect("frames");
        // The last two frames cross, and the caller may have had its own.
        if !(SYNC_FRAMES - 2..SYNC_FRAMES).contains(&stage) {
            assert_eq!(outcome["kind"] == "done", stage == SYNC_FRAMES, "{stage}: {outcome}");
            assert!(!cuts || stage == SYNC_FRAMES || outcome == failed("interrupted"));
        }

        desk.restart();
        desk.invite();
        phone.misplace_peer(desk.address());
        for (device, before) in [&desk, &phone].into_iter().zip(before) {
            assert!(before.is_subset(&BTreeSet::from_iter(device.saved())));
        }
        assert_eq!(phone.sync(&desk)[0]["kind"], "done");
        assert_eq!((desk.saved().len(), desk.saved()), (games, phone.saved()));
    }
}

#[test]
fn pairing_cut_at_any_stage_can_be_done_again() {
    for stage in 0..PAIRING_FRAMES + 5 {
        let (mut desk, phone) = (Device::new("Desk", 1), Device::new("Phone", 1));
        let code = desk.invite();
        let (address, carried) = proxy(desk.address(), spoil(stage, true));
        assert_eq!(phone.join(&altered(&code, address, 0)), failed("interrupted"));
        carried.join().expect("frames");
        desk.restart();
        phone.pair(&desk);
        assert_eq!((desk.saved().len(), desk.saved()), (2, phone.saved()));
        assert_eq!(phone.stored()["paired"].as_array().map(Vec::len), Some(1));
    }
}

#[test]
fn a_merge_that_cannot_be_saved_is_not_called_done() {
    let (desk, phone) = (Device::new("Desk", 0), Device::new("Phone", 0));
    phone.pair(&desk);
    phone.play(2);
    desk.host.get().is_full = true;
    assert_eq!(phone.sync(&desk), [failed("peerStorage"), failed("storage")]);
    desk.host.get().is_full = false;
    assert_eq!(phone.sync(&desk)[1]["kind"], "done");
    assert_eq!(desk.saved(), phone.saved());
}

#[test]
fn a_full_disk_is_blamed_on_the_device_that_has_it() {
    for caller_is_full in [true, false] {
        let (desk, phone) = (Device::new("Desk", 0), Device::new("Phone", 0));
        phone.pair(&desk);
        let (full, mut causes) =
            (if caller_is_full { &phone } else { &desk }, ["storage", "peerStorage"]);
        // With a change waiting, it fails at the save that comes before anything is sent.
        full.request(json!({"type": "table", "game": "cat", "command": {"type": "open"}}));
        full.host.get().is_full = true;
        if !caller_is_full {
            causes.reverse();
        }
        assert_eq!(phone.sync(&desk), causes.map(failed));
    }
}

#[test]
fn data_that_cannot_be_read_is_blamed_on_its_sender() {
    let (desk, mut phone) = (Device::new("Desk", 0), Device::new("Phone", 0));
    phone.pair(&desk);
    desk.invite();
    // Two frames of the handshake and two hellos come before the caller's digests.
    let (address, _) = proxy(desk.address(), spoil(4, false));
    phone.misplace_peer(address);
    phone.send("start");
    assert_eq!([phone.outcome(), desk.outcome()], [failed("peerRefusedData"), failed("badData")]);
}

#[test]
fn each_side_learns_which_release_is_older() {
    let phone = Device::new("Phone", 0);
    let code = phone.invite();
    for (version, cause) in [(0, "olderPeer"), (2, "newerPeer")] {
        let header = [b'9', b'L', b'I', b'V', version, 1];
        let stream = connect(phone.address());
        send(&stream, &header).expect("a write");
        assert!(receive(&stream).expect("an answer").starts_with(b"9LIV\x01"));

        let (address, _) =
            serve(move |caller| receive(&caller).and_then(|_| send(&caller, &header)));
        assert_eq!(phone.join(&altered(&code, address, 0)), failed(cause));
    }
    assert_eq!(phone.stored()["paired"], json!([]));
}
