//! A friend's visit, over real sockets.

use std::{net::TcpStream, thread, time::Duration};

use serde_json::{Value, json};
use snow::{Builder, TransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use crate::{
    device::{Device, failed},
    proxy::{connect, receive, send},
};

fn invite_a_friend(host: &Device) -> String {
    host.command(json!({"type": "invite", "purpose": "friend"}))["invitation"]["code"]
        .as_str()
        .unwrap()
        .into()
}

fn visit(guest: &Device, code: &str) {
    guest.command(json!({"type": "join", "code": code, "purpose": "friend"}));
}

/// Does what the pages do, until both show this.
fn watch_until(devices: [&Device; 2], is_met: impl Fn(&Value) -> bool) {
    for _ in 0..6000 {
        let scenes = devices.map(|device| {
            let scene = device
                .request(json!({"type": "live", "command": {"type": "watch", "isAway": false}}));
            device.node().wake_guest();
            scene
        });
        if scenes.iter().all(&is_met) {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("the two never got there");
}

#[test]
fn two_apps_meet_even_if_each_reads_the_other_and_neither_is_paired() {
    for reads_both in [false, true, true, true] {
        let (one, other) = (Device::new("One", 1), Device::new("Other", 2));
        let codes = [&one, &other].map(invite_a_friend);
        visit(&one, &codes[1]);
        if reads_both {
            visit(&other, &codes[0]);
        }
        watch_until([&one, &other], |scene| scene["contact"] == "together");
        assert_eq!([one.saved().len(), other.saved().len()], [1, 2]);
        assert_eq!([&one.stored()["paired"], &other.stored()["paired"]], [&json!([]); 2]);
    }
}

#[test]
fn a_code_for_one_purpose_is_no_good_for_the_other() {
    let (host, caller) = (Device::new("Host", 1), Device::new("Caller", 1));
    assert_eq!(caller.join(&invite_a_friend(&host)), failed("otherPurpose"));
    visit(&caller, &host.invite());
    assert_eq!(caller.outcome(), failed("otherPurpose"));
    assert_eq!([host.saved().len(), caller.saved().len()], [1, 1]);
}

/// A guest's side of the handshake, as `docs/sync.md` describes it. Also returns the key that it was shown.
fn as_guest(host: &Device) -> (TcpStream, TransportState, Vec<u8>) {
    let secret = ninelives_sync::Code::find(&invite_a_friend(host)).unwrap().secret();
    let [friend, own] =
        ["ninelives friend", "ninelives host"].map(|it| Identity::new(it.as_bytes()));
    let (spake, message) =
        Spake2::<Ed25519Group>::start_a(&Password::new(secret.to_be_bytes()), &friend, &own);
    let (stream, mut buffer) = (connect(host.address()), [0; 1024]);
    let step = |step: u8, message: &[u8]| {
        send(&stream, &[b"9LIV\x01", &[step][..], message].concat()).unwrap()
    };
    step(3, &message);
    let shared: [u8; 32] =
        spake.finish(&receive(&stream).unwrap()[6..]).unwrap().try_into().unwrap();
    let builder = Builder::new("Noise_XXpsk0_25519_ChaChaPoly_SHA256".parse().unwrap());
    let builder = builder.prologue(b"9LIV\x01").unwrap().local_private_key(&[7; 32]).unwrap();
    let mut noise = builder.psk(0, &shared).unwrap().build_initiator().unwrap();
    let length = noise.write_message(&[], &mut buffer).unwrap();
    step(0, &buffer[..length]);
    noise.read_message(&receive(&stream).unwrap()[6..], &mut []).unwrap();
    let length = noise.write_message(&[], &mut buffer).unwrap();
    step(0, &buffer[..length]);
    let key = noise.get_remote_static().unwrap().to_vec();
    (stream, noise.into_transport_mode().unwrap(), key)
}

#[test]
fn a_guest_gets_nothing_by_any_message_of_sync() {
    let (host, other) = (Device::new("Host of mine", 3), Device::new("Other", 2));
    invite_a_friend(&host);
    let others = other.saved();
    let batch = other.host.get().app.batch(&others, 1 << 20).0;
    let hello = br#"{"name":"Guest","port":1,"asked":true}"#;
    let state = || (host.saved(), host.stored()["paired"].take());
    let (before, mut keys) = (state(), Vec::new());
    let bodies: [&[u8]; 8] =
        [b"\"storage\"", hello, &[0; 4096], &[1], &host.saved()[0].to_be_bytes(), &batch, &[], &[]];
    for (kind, body) in (0..).zip(bodies) {
        let (stream, mut noise, key) = as_guest(&host);
        keys.push(key);
        // The host may have hung up after the first.
        for (kind, body) in [(kind, body), (1, hello)] {
            let message = [&[kind], &(body.len() as u32).to_be_bytes()[..], body].concat();
            let mut frame = vec![0; message.len() + 16];
            noise.write_message(&message, &mut frame).unwrap();
            let _ = send(&stream, &frame);
        }
        while let Ok(mut frame) = receive(&stream) {
            let length = noise.read_message(&frame.clone(), &mut frame).unwrap();
            let said = String::from_utf8_lossy(&frame[5..length]);
            assert!(frame[0] == 8 && (said.is_empty() || said.contains("\"hello\"")), "{said}");
            assert!(!said.contains("of mine"));
        }
        assert_eq!(state(), before, "kind {kind}");
    }
    keys.sort();
    keys.dedup();
    assert_eq!(keys.len(), 8, "each guest is shown a key of its own");
}
